"""Going through a lair or dungeon, a room at a time."""

from pathlib import Path

import pytest
from commands import ask, refused, run
from hypothesis import given
from hypothesis import strategies as st
from tabletop import begin, records, rolls, told

from hardtack.actions.players.page_state import players_view
from hardtack.campaign.file import open_campaign
from hardtack.content.rulesets import ruleset
from hardtack.rules.delving import burn, checks_due

pytestmark = pytest.mark.usefixtures("dice")


def inside(rules="5e"):
    begin(rules=rules)
    run("site add 0105 dungeon")
    run("site edit 0105 name=Vault hidden=no monster=wolf number=6 'hoard=30 gp.'")
    for room in ask("site show Vault")["rooms"]:
        run(f"site edit Vault 'room{room['number']}=Secret {room['number']}.'")
    run("site edit Vault 'room2=Two wolves sleep by a pit (DC 12 to spot; DC 11 Dexterity save or 1d6 damage).'")
    run("move 0105")
    return ask("delve enter")


def torches():
    return sum(each.get("count", 1) for each in ask("status")["gear"] if each["name"] == "torch")


def players_page():
    with open_campaign(Path("test.hardtack")) as campaign:
        return players_view(campaign)[0]


@given(st.lists(st.integers(0, 200), max_size=9), st.integers(0, 5))
def test_light_and_checks_come_out_the_same_however_the_time_is_cut_up(steps, spare):
    rules, left, lit, checks, spent = ruleset("osr").delving, 0, 0, 0, 0
    for minutes in steps:
        burnt = burn(minutes, left, spare - lit, rules.light["torch"])
        left, lit = burnt.left, lit + burnt.lit
        checks, spent = checks + checks_due(spent, minutes, rules), spent + minutes
    assert (lit, checks) == (min(-(-spent // 60), spare), spent // 20)
    assert left == max(60 * lit - spent, 0)


def test_a_new_room_takes_a_turn_and_a_known_one_two_minutes():
    assert inside()["status"]["time"] == "08:10"
    assert [ask(line)["status"]["time"] for line in ("delve go 2", "delve go 1", "delve search")] == [
        *("08:20", "08:22", "08:32")
    ]
    assert "comes out of Vault" in told(ask("delve leave"))
    assert "not inside" in refused("delve show")


@pytest.mark.parametrize(("rules", "checks"), [("5e", 6), ("osr", 3)])
def test_an_hour_has_its_wandering_checks_and_burns_a_torch(rules, checks):
    inside(rules)
    before = torches()
    assert len(rolls(ask("delve rest --turns 6"), "wandering check")) == checks
    assert torches() == before - 1


def test_wanderers_are_the_sites_own_and_their_deaths_come_off_its_number(dice):
    inside()
    dice.update({"wandering check": 1, "encounter table": 3})
    played = ask("delve rest")
    assert (played["stopped"], played["status"]["pause"]["meeting"]["who"]) == ("encounter", "3 wolves")
    for line in ("fight start", "fight mark 1 dead", "fight end"):
        run(line)
    assert ask("site show Vault")["number"] == 5


def test_a_room_has_its_foes_and_its_trap_and_is_empty_once_they_are_beaten():
    inside()
    run("delve go 2")
    room = ask("delve show")["here"]
    assert (room["foes"], room["traps"][0]["damage"]) == ("2 wolves", "1d6")
    run("delve trap Fighter")
    assert [each["max_hp"] - each["hp"] for each in ask("status")["members"]] == [0, 6, 0, 0]
    for line in ("delve fight", "fight mark 1 dead", "fight mark 2 dead", "fight end"):
        run(line)
    room = ask("delve show")["here"]
    assert (room["foes"], room["changed"]) == ("", "No wolves are here now.")


def test_the_party_is_warned_before_the_dark_and_finds_nothing_in_it():
    inside()
    run("gear remove torch")
    assert "The last light goes out in 30 minutes." in told(ask("delve rest --turns 2"))
    assert "in the dark" in told(ask("delve rest --turns 3"))
    assert "finds nothing" in told(ask("delve search"))


def test_an_unseen_room_cannot_be_walked_to_but_can_be_ticked():
    inside()
    far = next(each["room"]["number"] for each in ask("delve show")["rooms"] if not each["reachable"])
    assert "No way that the party knows" in refused(f"delve go {far}")
    run(f"delve tick {far}")
    assert (ask("status")["time"], sum(each["seen"] for each in ask("delve show")["rooms"])) == ("08:10", 2)


def test_the_players_plan_grows_with_the_rooms_seen_and_has_none_of_their_words():
    inside()
    first = players_page()
    run("site edit Vault 'room2=Another secret.' room2.name=Changed number=9")
    assert players_page() == first
    run("delve go 2")
    assert players_page().floor_plan.svg != first.floor_plan.svg
    assert not any(word in f"{players_page()} {run('journal --players')}" for word in ("ecret", "Changed", "wol"))


def test_undo_takes_back_a_turn_and_travel_brings_the_party_out():
    inside()
    before = records()
    run("delve go 2")
    run("undo")
    assert records() == before
    run("travel --to 0305")
    assert "not inside" in refused("delve show")
