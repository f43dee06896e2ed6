"""Cultures, threads, town plans and doors, on the GM screen and the players' page."""

from commands import ask, run
from gm_screen import button, entry, fill, press, region
from playwright.sync_api import expect


def seek(page, words):
    page.keyboard.press("/")
    page.keyboard.type(f"{words}\n")


def test_a_new_campaign_takes_two_peoples_and_a_tone(start_table, open_page):
    page = open_page(start_table().gm_link())
    fill(page, {"People": "steppe", "Tone": "grim", "Across a border": "desert", "Across": 14})
    expect(page.locator(".preview small")).to_have_count(2)
    press(page, "Begin the journey")
    page.get_by_role("application").wait_for()
    voice = ask("words list")
    assert ([people["culture"] for people in voice["peoples"]], voice["tone"]) == (["steppe", "desert"], "grim")


def test_a_clue_is_found_from_its_thread_and_the_players_hear_it(start_table, open_page):
    run("new test --seed 5")
    thread, table = ask("thread show 1"), start_table("test")
    page, players = open_page(table.gm_link()), open_page(table.players_links()[0], 390, 844)
    page.get_by_role("application").wait_for()
    seek(page, thread["name"])
    shown = entry(page, thread["name"])
    diagram = shown.get_by_role("img", name="joined by its clues").get_attribute("src")
    shown.get_by_text("Clues and steps").click()
    press(shown, "They find clue 2")
    expect(shown).to_contain_text(f"1 of {len(thread['clues'])} clues")
    expect(shown.get_by_role("img", name="joined by its clues")).not_to_have_attribute("src", diagram)
    press(players, "Places")
    expect(players.get_by_text(thread["clues"][1]["text"].partition(" (")[0])).to_be_visible()


def test_a_town_has_one_plan_on_both_screens_and_its_people_on_the_gms(start_table, open_page):
    run("new test --seed 5")
    town = next(site for site in ask("key") if site["kind"] == "town")
    run(f"move {town['hex']}")
    table = start_table("test")
    page, players = open_page(table.gm_link()), open_page(table.players_links()[0], 390, 844)
    page.get_by_role("application").wait_for()
    seek(page, town["name"])
    entry(page, town["name"]).get_by_text("places and who is there").click()
    place = entry(page, "place 1")
    press(place, "Edit place 1")
    fill(place, {"Name": "The Crow", "Someone else who is here": "Nan, a spy."})
    press(place, "Save")
    expect(place).to_contain_text("Nan, a spy.")
    press(players, "Places")
    players.get_by_text("Plan and places").click()
    expect(players.get_by_text("The Crow.")).to_be_visible()
    drawn = page.get_by_role("img", name="Plan of the places").get_attribute("src")
    expect(players.get_by_role("img", name=f"Plan of {town['name']}")).to_have_attribute("src", drawn)
    assert not any(person["name"] in players.content() for person in ask(f"site show #{town['id']}")["people"])


def test_the_second_way_in_and_a_locked_door(gm, dice):
    run("new test --seed 5")
    dungeon = next(site for site in ask("look")["sites"] if site["kind"] == "dungeon")
    back = next(room for room in dungeon["rooms"] if room.get("way_out"))
    near = next(room for room in dungeon["rooms"] if room.get("locked"))
    page = gm()
    press(page, "Back way")
    expect(region(page, "This room")).to_contain_text(f"{back['number']}. {back['name']}")
    if near is not back:
        run(f"delve tick {near['number']}")
        run(f"delve go {near['number']}")
    unlock = f"Unlock the door to {near['locked'][0]}"
    press(region(page, "This room"), unlock)
    expect(button(page, unlock)).to_have_count(0)
    expect(region(page, "This room").get_by_role("button", name=f"to {near['locked'][0]}").first).to_be_visible()
