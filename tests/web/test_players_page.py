"""The players' page in real Chromium."""

import re

import pytest
from commands import ask, run
from gm_screen import button
from playwright.sync_api import expect
from tabletop import begin, sheet
from wire import PHONE, gm, players, under_number


@pytest.fixture
def phone(start_table, open_page, dice):
    begin(sheet(width=40, height=30, more='1009 forest village "Oakham"'), start="1010")
    table = start_table("test")
    page = open_page(players(table).url, **PHONE)
    expect(page.locator("h1")).to_contain_text("Day 1")
    page.table = table
    return page


def test_a_player_finds_a_route_and_makes_moves_and_removes_a_pin(phone):
    phone.touchscreen.tap(*under_number(phone, "1012"))
    expect(phone.locator(".hex-card")).to_contain_text("Unmapped country")
    expect(phone.locator(".way")).to_have_text("About half a day, 12 miles by your map")
    expect(phone.locator(".marks .route")).to_be_attached()
    button(phone, "Pin this hex").tap()
    phone.get_by_label("Words on the pin").fill("Wolves")
    run("supply --food 9")
    expect(phone.locator(".stores")).to_contain_text("9 rations")
    button(phone, "Danger").tap()
    button(phone, "Save").tap()
    expect(phone.locator(".marks .pin")).to_be_visible()
    assert [(pin["hex"], pin["sign"], pin["text"]) for pin in ask("pins")] == [("1012", "danger", "Wolves")]

    button(phone, "Notes").tap()
    button(phone, "Change “Wolves”").tap()
    phone.get_by_label("Hex", exact=True).fill("9999")
    button(phone, "Save").tap()
    expect(phone.get_by_role("alert")).to_contain_text("off the map")
    phone.get_by_label("Hex", exact=True).fill("3020")
    button(phone, "Save").tap()
    button(phone, "Show 3020 on the map").tap()
    expect(phone.locator(".marks .pin")).to_be_in_viewport()
    button(phone, "Change “Wolves”").tap()
    button(phone, "Remove").tap()
    expect(phone.locator(".marks .pin")).to_have_count(0)


def test_a_hex_tapped_low_on_the_map_stays_above_its_card(phone):
    under_number(phone, "1010")
    box = phone.get_by_role("application").bounding_box()
    phone.touchscreen.tap(150, box["y"] + box["height"] - 25)
    expect(phone.locator(".way")).to_contain_text("by your map")
    expect(phone.locator(".outline.selected")).to_be_in_viewport(ratio=1)
    button(phone, "Pin this hex").tap()
    expect(phone.locator(".outline.selected")).to_be_in_viewport(ratio=1)


def test_newly_seen_land_redraws_only_its_own_tiles_and_undo_puts_them_back(phone):
    def drawn():
        edition = players(phone.table).state()["map"]["edition"]
        expect(phone.locator(f".leaflet-tile:not([data-edition='{edition}'])")).to_have_count(0)
        return phone.locator(".leaflet-tile").evaluate_all("(tiles) => tiles.map((tile) => tile.src)")

    phone.set_viewport_size({"width": 1440, "height": 880})
    under_number(phone, "2010")
    before = drawn()
    phone.evaluate("window.loads = 0; document.addEventListener('load', () => loads++, true)")
    run("reveal 1012")
    changed = sum(old != new for old, new in zip(before, drawn(), strict=True))
    assert 0 < changed < len(before)
    phone.wait_for_function("(changed) => loads === changed", arg=changed)
    run("undo")
    assert drawn() == before


def test_a_player_is_shown_anothers_words_before_writing_over_them(phone):
    players(phone.table).post("act/add_pin", text="Wolves")
    button(phone, "Notes").tap()
    button(phone, "Change “Wolves”").tap()
    phone.get_by_label("Words of the note").fill("Dogs")
    players(phone.table).post("act/edit_pin", id=1, was={"text": "Wolves"}, now={"text": "Six wolves"})
    expect(phone.get_by_role("alert")).to_contain_text("Six wolves")
    button(phone, "Replace theirs").tap()
    expect(phone.locator(".pinned")).to_contain_text("Dogs")


def test_two_fingers_zoom_and_one_pans(phone):
    touch = phone.context.new_cdp_session(phone)

    def stroke(*moments):
        for n, fingers in enumerate([*moments, []]):
            kind = "touchMove" if n and fingers else "touchStart" if fingers else "touchEnd"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
            )
            phone.evaluate("new Promise(requestAnimationFrame)")

    party = phone.locator(".outline.party")
    before = party.bounding_box()
    stroke(*([(195 - spread, 450), (195 + spread, 450)] for spread in (40, 60, 80)))
    phone.wait_for_function("() => !document.querySelector('.leaflet-zoom-anim')")
    zoomed = party.bounding_box()
    assert zoomed["width"] > 1.5 * before["width"]
    stroke(*([(100, y)] for y in (350, 400, 450, 500)))
    assert party.bounding_box()["y"] > zoomed["y"] + 80


def test_every_part_fits_a_phone_and_has_labelled_controls_in_both_themes(phone):
    run("travel --to 1009 --no-stop")
    run("faction add", "The Reed Lords", "--leader", "Old Marl", "--hex", "1009")
    run("faction reveal 1")
    parts = {"Party": "Wizard", "Journal": "the village of Oakham", "Places": "Led by Old Marl", "Notes": "Nothing yet"}
    for part, words in parts.items():
        button(phone, part).tap()
        expect(phone.get_by_role("region", name=part)).to_contain_text(words)
        assert phone.evaluate("[...document.querySelectorAll('html, .leaf')].every((each) => each.scrollWidth <= 390)")
        expect(phone.get_by_role("button", name=re.compile(r"^\s*$"))).to_have_count(0)
    light = phone.evaluate("getComputedStyle(document.body).backgroundColor")
    button(phone, "Dark theme").tap()
    phone.reload()
    expect(button(phone, "Light theme")).to_be_visible()
    expect(phone.locator("body")).not_to_have_css("background-color", light)


def test_earlier_days_of_the_journal_can_be_read(phone):
    run("supply --food 100")
    run("move 1009")
    run("camp --days 16 --no-stop")
    button(phone, "Journal").tap()
    button(phone, "Earlier days").tap()
    expect(phone.locator(".day h3")).to_have_text([f"Day {day}" for day in (16, 4, 3, 2, 1)])
    expect(phone.get_by_text("Days 4 to 15 pass quietly.")).to_be_visible()


def test_it_says_when_it_is_offline_and_catches_up_after_a_restart_or_sleep(phone, start_table):
    phone.table.stop()
    expect(phone.get_by_role("status")).to_contain_text("Offline")
    run("camp --no-stop")
    start_table("test", port=phone.table.port)
    expect(phone.locator("h1")).to_contain_text("Day 2")
    expect(phone.get_by_role("status")).to_be_empty()
    phone.errors[:] = [error for error in phone.errors if "net::ERR_" not in error]

    def hide(hidden):
        phone.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    hide(True)
    run("camp --no-stop")
    hide(False)
    expect(phone.locator("h1")).to_contain_text("Day 3")


def test_a_television_waits_for_the_campaign_and_then_follows_the_party(start_table, open_page, dice):
    begin(sheet(width=40, height=30), start="0303")
    table = start_table()
    tv = open_page(players(table).url, 1920, 1080)
    expect(tv.get_by_text("Your GM is unrolling the map")).to_be_visible()
    gm(table).post("open", file="test.hardtack")
    expect(tv.locator(".lately")).to_be_visible()
    run("travel --to 2012 --no-stop")
    expect(tv.locator(".lately")).to_contain_text("to 2012")
    expect(tv.locator(".outline.party")).to_be_in_viewport(ratio=1)
    assert tv.locator(".outline.party").bounding_box()["width"] > 120
    tv.mouse.click(*under_number(tv, "1911"))
    expect(tv.locator(".hex-card h2")).to_have_text("Hex 1911")
