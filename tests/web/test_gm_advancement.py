"""Levels and the sources of XP, on the GM screen."""

from commands import ask, run
from gm_screen import fill, press
from playwright.sync_api import expect
from tabletop import begin


def test_a_level_is_raised_and_the_sources_are_chosen(gm):
    begin()
    run("member edit Scout level=1 hp=8")
    run("xp 300 --to Scout")
    page = gm()
    press(page, "XP")
    press(page, "Raise the level of Scout")
    fill(page, {"Hit points gained": 6})
    press(page, "Raise the level")
    expect(page.get_by_role("row", name="Scout")).to_contain_text("Level 2")
    assert ask("member list")[0]["max_hp"] == 14
    page.get_by_label("Discovery").click()
    expect(page.get_by_label("Discovery")).to_be_checked()
    assert ask("advancement")["sources"] == ["fights", "discovery"]
