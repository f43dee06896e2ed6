from commands import ask, run
from gm_screen import answer, button, click_hex, drag, entry, fill, journal, notice, press
from playwright.sync_api import expect
from tabletop import begin, exported, sheet

HOSTILE = "<img src=x onerror=document.title=1>"


def test_the_map_is_painted_drawn_on_and_revealed(gm):
    begin()
    page = gm()
    press(page, "Edit map", "Paint terrain")
    fill(page, {"Terrain": "swamp"})
    drag(page, "0504", "0506")
    expect(notice(page)).to_contain_text("0504, 0505 and 0506 are now swamp")
    edition = page.evaluate("fetch('state').then((reply) => reply.json())")["map"]["edition"]
    expect(page.locator(f".leaflet-tile:not([data-edition='{edition}'])")).to_have_count(0)
    press(page, "Undo: paint swamp")
    expect(notice(page)).to_contain_text("Undone")
    assert {each["terrain"] for each in exported()["hexes"]} == {"plains"}

    press(page, "Edit map", "Draw a river or road")
    fill(page, {"Name": "Long Water"})
    click_hex(page, "0804")
    click_hex(page, "0809")
    press(page, "Finish")
    expect(page.locator(".lettering")).to_contain_text("Long Water")
    press(page, "Edit map", "Erase a river or road")
    click_hex(page, "0804")
    expect(notice(page)).to_contain_text("Erased")
    assert exported()["rivers"] == [["0805", "0806", "0807", "0808", "0809"]]

    press(page, "Edit map", "Reveal or hide hexes")
    click_hex(page, "1007")
    expect(notice(page)).to_contain_text("Now on the players' map: 1007")
    press(page, "Hide")
    click_hex(page, "1007")
    expect(notice(page)).to_contain_text("No longer on")

    page.keyboard.press("Escape")
    page.keyboard.press("m")
    page.keyboard.press("ArrowRight")
    expect(entry(page, "hex 0205")).to_be_visible()
    press(page, "Edit map", "Extend the map")
    answer(page, {"By how many hexes": 2}, "Extend")
    assert len(exported()["hexes"]) == 14 * 9


def test_the_key_and_the_lore_are_edited_in_place(gm):
    run("new test --seed 7")
    page = gm()
    here = ask("status")["hex"]
    page.get_by_role("tab", name="Hex").click()
    press(page, "Add a site")
    answer(page, {"Kind": "lair", "Name": "Gnaw Hole"}, "Add")
    site = entry(page, "Gnaw Hole")
    site.get_by_text("Plan and").click()
    expect(site.get_by_role("img", name="Plan")).to_be_visible()
    press(site, "Edit Gnaw Hole")
    fill(site, {"What only you know": "A zebra sleeps here."})
    press(site, "Save", "Show Gnaw Hole to the players")
    expect(notice(page)).to_contain_text("is on the players' map")
    assert [each["hex"] for each in exported()["sites"] if "zebra" in str(each)] == [here]

    page.get_by_text("Encounters:").click()
    press(page, "Edit")
    answer(page, {"Creature, row 1": "unicyclist"}, "Save")
    expect(page.get_by_role("tabpanel")).to_contain_text("Unicyclist")

    page.get_by_role("tab", name="Lore").click()
    press(page, "Write one")
    answer(page, {"What is said": "The moon is hollow."}, "Add")
    number = len(exported()["rumours"])
    press(page, f"Tell rumour {number}")
    expect(entry(page, f"rumour {number}")).to_contain_text("told")
    assert "The moon is hollow." in run("journal --players")
    press(page, "Factions", "Add a faction")
    answer(page, {"Name": "The Moles"}, "Add")
    expect(entry(page, "The Moles")).to_contain_text("Leader")

    page.keyboard.press("/")
    page.keyboard.type("zebra\n")
    press(site, "More for Gnaw Hole", "Reroll")
    expect(site).to_have_count(0)
    assert "zebra" not in str(exported()["sites"])


def test_hostile_text_stays_text(gm):
    begin(party=f"name\n{HOSTILE}\n")
    run("note", HOSTILE)
    page = gm()
    expect(journal(page)).to_contain_text(HOSTILE)
    expect(page.get_by_role("complementary", name="The party")).to_contain_text(HOSTILE)
    click_hex(page, "0404")
    press(page, "Add a site")
    answer(page, {"Name": HOSTILE, "What the players notice": HOSTILE}, "Add")
    expect(button(page, f"Edit {HOSTILE}")).to_be_visible()
    expect(page.locator(".lettering")).to_contain_text("<img")
    expect(page.locator("img[src=x]")).to_have_count(0)
    expect(page).to_have_title("test · Hardtack")


def test_wares_are_added_priced_and_removed_and_can_then_be_bought(gm):
    begin(sheet(more='0505 plains village "Oakham"'), start="0505")
    page = gm()
    click_hex(page, "0505")
    press(page, "More for Oakham", "Change the wares")
    wares = page.locator(".ware")
    while wares.count():
        wares.first.get_by_role("button").click()
    for name, kind, price in (("torch", "gear", 0.07), ("Mule", "mount", 1), ("Old Tam", "guide", 1.1)):
        press(page, "Add a ware")
        expect(wares.last.get_by_label("Name")).to_be_focused()
        fill(wares.last, {"Name": name, "Kind": kind, "Gp a day" if kind == "guide" else "Gp each": price})
    press(page, "Remove Mule", "Save")
    expect(entry(page, "Oakham")).to_contain_text("Torch, Old Tam")
    press(page, "Buy and hire")
    expect(page.get_by_role("row")).to_contain_text(["7 cp", "a day"])
    press(page, "Hire Old Tam")
    expect(notice(page)).to_contain_text("hires Old Tam")


def test_each_members_state_is_on_a_phones_first_screen(gm):
    begin()
    page = gm(width=390, height=844)
    expect(page.locator(".member").last).to_be_in_viewport(ratio=1)
    expect(button(page, "Camp")).to_be_in_viewport(ratio=1)
    expect(page.locator(".flag.party")).to_be_in_viewport(ratio=1)
