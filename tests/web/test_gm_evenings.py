"""Ending an evening on the GM screen, and opening the next."""

from commands import run
from gm_screen import button, press, region
from playwright.sync_api import expect
from wire import PHONE, players


def test_an_evening_is_closed_copied_and_told_again_next_time(start_table, open_page):
    run("new test --seed 5")
    run("loot idol --coin 20")
    table = start_table("test")
    page = open_page(table.gm_link(), permissions=["clipboard-read", "clipboard-write"])
    press(page, "Menu")
    press(page, "End the evening")
    expect(region(page, "For the players")).to_contain_text("20 gp more than before")
    press(page, "Close the evening")
    expect(region(page, "For you alone")).to_contain_text("Sites within 48 miles")
    expect(button(page, "Close the evening")).to_have_count(0)
    press(page, "Copy the recap")
    expect(page.get_by_text("The recap is copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert ("Gained: idol." in copied, "Sites within" in copied) == (True, False)
    for label, ending in (("Picture of the route", ".png"), ("Print the country nearby", ".pdf")):
        with page.expect_download() as saved:
            press(page, label)
        assert saved.value.suggested_filename.endswith(ending)

    page.reload()
    expect(page.get_by_role("dialog", name="Previously")).to_contain_text("Gained: idol.")
    phone = open_page(players(table).url, **PHONE)
    press(phone, "Journal")
    expect(region(phone, "Previously")).to_contain_text("Gained: idol.")
    run("coin 1")
    page.reload()
    page.get_by_role("application").wait_for()
    expect(page.get_by_role("dialog")).to_have_count(0)
