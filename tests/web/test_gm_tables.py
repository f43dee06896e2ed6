from pathlib import Path

from commands import ask, run
from gm_screen import answer, entry, fill, press
from playwright.sync_api import expect
from tabletop import begin


def open_tables(page):
    page.keyboard.press("l")
    page.get_by_text("Tables", exact=True).click()


def test_a_pasted_table_becomes_the_weather_with_a_corrected_step(gm):
    begin()
    page = gm()
    open_tables(page)
    press(page, "Add a table")
    page.get_by_role("dialog").get_by_role("textbox").fill("Moor sky (d6)\n1-6 A rain of <b>frogs")
    press(page, "Preview")
    fill(page, {"Use it as": "weather"})
    fill(page, {"Wind, row 1": "4"})
    expect(page.get_by_label("How it was read")).to_contain_text("gale/light (foul)")
    answer(page, {}, "Import")
    expect(page.locator(".bar .sky")).to_contain_text("A rain of frogs")
    assert ask("forecast")[1]["wind"] == 4
    press(entry(page, "Moor sky"), "Switch off")
    expect(page.locator(".bar .sky")).not_to_contain_text("frogs")


def test_a_table_is_rolled_put_to_use_and_removed(gm):
    begin()
    Path("moor.txt").write_text("Moor (d6)\n1-6 2d1 wolves <svg onload=alert(1)>", "utf-8")
    run("import moor.txt")
    page = gm()
    open_tables(page)
    moor = entry(page, "Moor")
    press(moor, "Roll")
    expect(moor).to_contain_text("2 wolves <svg")
    press(moor, "More for Moor", "Put it to use")
    answer(page, {"Terrain, region or hex": "plains"}, "Use it")
    expect(moor).to_contain_text("The encounters of plains")
    press(moor, "More for Moor", "Remove")
    expect(moor).to_have_count(0)
