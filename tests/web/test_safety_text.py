"""Text from files, the GM and the players is never markup, on either screen."""

from xml.etree import ElementTree

from commands import run
from gm_screen import button, click_hex, journal, press, region
from playwright.sync_api import expect
from tabletop import begin, sheet
from wire import PHONE, players, under_number


def hostile(mark):
    return f"</text></svg><img src=x onerror=alert(1) class=loose>{mark}"


def test_hostile_text_stays_text(start_table, open_page, dice):
    begin(sheet(more=f'0205 plains village "{hostile("map")}"\n'), f"name,wis\n{hostile('csv')},+1\n")
    run("move 0205")
    run("note --players", hostile("note"))
    run("gear add", hostile("gear"))
    run("rumour add", hostile("rumour"), "--hex", "0306", "--place", hostile("place"))
    run("rumour tell 1")
    run("faction add", hostile("faction"), "--leader", hostile("leader"), "--hex", "0205")
    run("faction reveal 1")
    table = start_table("test")
    link = players(table)
    link.post("act/add_pin", text=hostile("pin"), hex="0205")
    # With the policy off, markup that got through would run.
    gm, phone = open_page(table.gm_link(), bypass_csp=True), open_page(link.url, **PHONE, bypass_csp=True)

    def check(page, within, *marks):
        for mark in marks:
            expect(within).to_contain_text(hostile(mark))
        expect(page.locator(".loose")).to_have_count(0)

    expect(phone.locator(".lettering")).to_contain_text("</text>")
    phone.touchscreen.tap(*under_number(phone, "0205"))
    check(phone, phone.locator(".hex-card"), "map", "pin")
    parts = {"Party": "csv gear", "Journal": "note map", "Places": "rumour place faction leader", "Notes": "pin"}
    for part, marks in parts.items():
        button(phone, part).tap()
        check(phone, region(phone, part), *marks.split())

    check(gm, journal(gm), "note", "map")
    check(gm, gm.get_by_role("complementary", name="The party"), "csv")
    click_hex(gm, "0205")
    check(gm, gm.get_by_role("tabpanel"), "map")
    gm.get_by_role("tab", name="Lore").click()
    for chapter, mark in (("Rumours", "rumour"), ("Factions", "leader"), ("Pins", "pin")):
        press(gm, chapter)
        check(gm, gm.get_by_role("tabpanel"), mark)

    tile = ElementTree.fromstring(link.get("map/any/-2,0,0.svg").content)
    assert not [each for each in tile.iter() if each.tag.endswith(("img", "script", "text"))]
