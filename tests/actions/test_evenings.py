"""The recap of an evening, closing it, and folding quiet days."""

from pathlib import Path

import pytest
from commands import ask, refused, run
from PIL import Image
from tabletop import begin, records, sheet

from hardtack.campaign.evenings import last_end, route_since
from hardtack.campaign.file import open_campaign
from hardtack.grid.hexes import Hex

pytestmark = pytest.mark.usefixtures("dice")
LAND = sheet(more='0503 plains village "Oakham"\n0501 plains town "Stow"\n0909 plains lair "Far Den"')


def parts(options=""):
    return dict(ask(f"recap {options}")["recap"]["parts"])


def route(players):
    with open_campaign(Path("test.hardtack")) as campaign:
        return route_since(campaign, last_end(campaign), players)


def test_a_recap_tells_the_way_the_meetings_and_the_winnings():
    begin(LAND, start="0505")
    run("travel --to 0501 --no-stop")
    run("encounters set plains d2", "1-2: 2 wolves")
    run("move 0502")
    run("encounter")
    run("settle talked")
    run("loot idol --coin 20")
    run("xp 400")
    told = parts("--players")
    assert told["The way"] == "The party travelled for 1 day. Its way took in Oakham and Stow. It ended in hex 0502."
    assert told["Met"].endswith("the party talks with 2 wolves.")
    assert "20 gp more than before. Gained: idol." in told["Won and spent"]
    assert told["The company"] == "Scout, Fighter, Cleric and Wizard gained 100 XP each."


def test_closing_makes_a_backup_and_the_next_recap_begins_there():
    begin(LAND, start="0505")
    run("loot idol --coin 20")
    before, first = records(), ask("recap --players")["recap"]
    assert "No evening has been closed" in refused("recap --previously")
    assert ask("recap --close --players")["recap"] == first
    assert ask("backups")[0]["after"] == "close the evening"
    run("note Prepare.")
    assert "closed already" in refused("recap --close")
    run("undo")
    run("undo")
    assert records() == before
    run("redo")
    run("member die Scout")
    run("coin -- -5")
    assert parts()["Won and spent"].endswith("5 gp less than before.")
    assert parts()["The company"] == "No longer with the party: Scout."
    assert ask("recap --previously --players")["recap"] == first


def test_the_gm_gets_what_is_due_and_what_is_near_and_the_players_neither():
    begin(LAND, start="0505")
    run("event add", "The duke is poisoned.", "--in", "3")
    run("event add", "Harvest.", "--in", "90")
    due, near = (text for _, text in ask("recap")["for_gm"])
    assert due.endswith("(day 4): The duke is poisoned.")
    assert near.startswith("Oakham (0503), village, 12 miles. Stow (0501), town, 24 miles. Far Den (0909), lair, 36")
    assert not any(secret in str(ask("recap --players")) for secret in ("duke", "Far Den"))
    run(f"print -o nearby.pdf --hexes={ask('recap')['nearby_hexes']}")


def test_a_lost_party_is_told_the_way_that_it_believes_until_it_finds_itself():
    begin(sheet(), start="0509")
    run("lost left")
    run("travel --to 0501 --days 1 --no-stop")
    assert route(players=True) == [Hex(5, row) for row in range(9, 4, -1)] != route(players=False)
    assert parts("--players")["The way"].endswith("hex 0505.")
    run("found")
    assert route(players=True) == route(players=False)


def test_a_secret_changes_nothing_in_the_players_recap_or_picture():
    begin(LAND, start="0505")
    run("travel --to 0503 --no-stop")
    before = ask("recap --players --picture route.png"), Path("route.png").read_bytes()
    run("site edit Oakham secret=Spies.")
    run("site add 0504 lair Hole")
    run("note", "The party fights the duke.")
    assert (ask("recap --players --picture route.png"), Path("route.png").read_bytes()) == before
    run("recap --close --players --picture route.png")
    run("recap --players --picture route.png")
    assert Path("route.png").read_bytes() == before[1]
    assert Image.open("route.png").width > 500
    assert "PNG" in refused("recap --picture route.jpg")


def test_a_name_stays_text_in_the_markdown():
    begin()
    run("loot", "*@everyone* [x](http://a.test)")
    assert r"\*\@everyone\* \[x\](http\://a.test)" in ask("recap")["markdown"]


def test_quiet_days_fold_into_one_line_for_the_players():
    begin(LAND, start="0503")
    run("supply --food 200")
    run("camp --days 12 --no-stop")
    journal = run("journal --players")
    assert "Days 2 to 11 pass quietly." in journal
    assert ("Day 5," in journal, "Day 12," in journal) == (False, True)
    assert {line["day"] for line in ask("journal --players")} == set(range(1, 13))
    assert "11 days passed quietly." in parts()["The way"]
