from pathlib import Path

from climates import HEL
from commands import ask, run
from gm_screen import answer, button, click_hex, fill, journal, press, region
from playwright.sync_api import expect
from tabletop import begin

HOUSE = {"name": "hel.toml", "mimeType": "text/plain", "buffer": HEL.encode()}


def week(page):
    return region(page, "The week's weather").get_by_role("button")


def told(page):
    expect(week(page)).to_have_count(7)
    return [day.get_attribute("title") for day in week(page).all()]


def test_the_strip_never_rerolls_and_one_day_is_overridden(gm):
    run("new test --seed 1 --size 4x4")
    page = gm()
    before = told(page)
    press(page, "Camp")
    page.get_by_role("button", name="Undo:").click()
    expect(page.locator(".notice")).to_contain_text("Undone")
    assert told(page) == before
    week(page).nth(2).click()
    fill(page, {"Wind": "storm"})
    with page.expect_request("**/act/set_weather") as sent:
        press(page, "Set the weather")
    assert sent.value.post_data_json["arguments"] == {"day": 3, "wind": "storm"}
    expect(week(page).nth(2)).to_contain_text("Storm")
    page.reload()
    after = told(page)
    assert [n for n in range(7) if after[n] != before[n]] == [2]
    assert after[2].endswith("Yours.")


def test_a_storm_and_the_cold_are_each_met_in_one_click(gm, dice):
    begin(rules="bones")
    run("forecast --high -15 --low -15 --wind calm --rain cloud")
    run("forecast --day 2 --wind storm")
    run("orders --storms press-on")
    run("travel --to 1205")
    cost = ask("status")["pause"]["choices"][1]["text"]
    page = gm(width=390, height=844)
    card = region(page, "Dangerous weather")
    expect(card.locator(".course").last).to_contain_text(cost.split("; ")[0], ignore_case=True)
    expect(page.get_by_role("list", name="What the weather does")).to_contain_text("Twice the food")
    press(card, "Shelter until 12:00")
    expect(journal(page)).to_contain_text("The party shelters")
    assert ask("status")["orders"]["storms"] == "shelter"
    assert "takes hit points" not in run("journal")
    press(card, "Go on to 1205, sheltering whenever they must")
    press(region(page, "A storm"), "Go on to 1205, and brave the storm")
    expect(region(page, "A storm")).to_be_hidden()
    assert ask("status")["orders"]["storms"] == "press on"


def test_units_are_only_shown_on_both_pages(start_table, open_page):
    run("new test --seed 1 --size 4x4 --start 0202")
    run("forecast --high 30F --low 20F --rain heavy")
    table = start_table("test")
    page, players = open_page(table.gm_link()), open_page(table.players_links()[0])
    press(page, "Menu", "Units")
    press(page, "°F", "Kilometres", "Kilograms")
    expect(button(page, "Kilograms")).to_have_attribute("aria-pressed", "true")
    for unit in "CF" * 5:
        run("units", unit)
    press(page, "Close")
    expect(week(page).first).to_contain_text("30° 20°")
    expect(players.locator(".weather")).to_contain_text("(20 to 30 °F)")
    expect(players.locator(".weather")).to_contain_text("50% speed")
    expect(players.locator(".tomorrow")).to_contain_text(ask("forecast")[1]["text"])
    click_hex(page, "0203")
    expect(page.locator(".journey")).to_contain_text("10 km")
    press(page, "Gear & loot")
    fill(page, {"Item": "idol", "Kg each": 10})
    press(page, "Add")
    expect(page.get_by_role("row", name="Idol")).to_contain_text("10 kg")
    press(players, "Party")
    expect(players.get_by_role("listitem").filter(has_text="Idol")).to_contain_text("10 kg")
    press(page, "Close")
    page.get_by_role("button", name="Wizard").click()
    answer(page, {"Carries (kg)": 50, "Clothing (0 to 6)": 4}, "Save")
    page.get_by_role("button", name="Wizard").click()
    expect(page.get_by_label("Carries (kg)")).to_have_value("50 kg")
    expect(page.get_by_label("Clothing (0 to 6)")).to_have_value("4")


def test_a_house_climate_and_calendar_from_the_first_page(start_table, open_page):
    page = open_page(start_table().gm_link())
    fill(page, {"Across": 4, "Down": 4})
    page.get_by_text("Seed, scale, start and house rules").click()
    page.get_by_label("Drop a TOML file of house").set_input_files(HOUSE)
    fill(page, {"Climate": "hel", "Seed": 1})
    press(page, "Begin the journey")
    spring, summer = told(page)[:2]
    assert "One 30 Thaw" in spring
    assert "Two 1 Blaze" in summer
    assert ("-17" in spring, "33" in summer) == (True, True)
    page.keyboard.press("o")
    page.get_by_label("Light a fire").uncheck()
    answer(page, {}, "Give orders")
    assert ask("status")["orders"]["fire"] is False
    page.get_by_role("tab", name="Hex").click()
    for climate in ("arctic", "hel"):
        page.get_by_role("button", name="Edit hex").click()
        fill(page, {"The region's climate": climate})
        press(page, "Save")
        expect(button(page, "Save")).to_be_hidden()
        assert ask("look")["climate"] == climate


def test_the_almanac_is_the_command_lines(start_table, open_page):
    page = open_page(start_table().gm_link() + "calculators#weather")
    almanac = page.get_by_role("tabpanel", name="Almanac")
    almanac.get_by_label("Drop your own climate").set_input_files(HOUSE)
    fill(almanac, {"Climate": "hel", "Seed": 4, "Temperatures": "F"})
    Path("hel.toml").write_text(HEL)
    days = ask("weather --rules hel.toml --climate hel --seed 4 --units F")
    expect(almanac.get_by_role("listitem")).to_contain_text([day["text"] for day in days])
    with page.expect_download() as download:
        press(almanac, "Chart to print")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    fill(almanac, {"Height": "lofty"})
    expect(almanac.get_by_role("alert")).to_contain_text("5000ft")
