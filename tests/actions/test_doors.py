"""Locked and secret doors, the second way in, a dungeon's wanderers, and the end of a site's story."""

from pathlib import Path

import pytest
from commands import ask, refused, run
from moving_world import events
from msgspec.structs import replace
from tabletop import begin, told

from hardtack.actions.players.page_state import players_view
from hardtack.campaign.file import open_campaign
from hardtack.campaign.world_records import SITES, save_site
from hardtack.world.sites import Room

pytestmark = pytest.mark.usefixtures("dice")
SQUARE = [
    Room(1, "Porch", "Bare.", [2, 4], 2, 2, 3, 3, secret=[4]),
    Room(2, "Hall", "Bare.", [1, 3], 9, 2, 3, 3, locked=[3]),
    Room(3, "Store", "Bare.", [2, 4], 9, 9, 3, 3, locked=[2], way_out="east"),
    Room(4, "Cell", "Bare.", [1, 3], 2, 9, 3, 3, secret=[1]),
]


def at_the_door(rooms=SQUARE, **fields):
    begin()
    number = ask("site add 0105 dungeon Vault")["id"]
    with open_campaign(Path("test.hardtack")) as campaign, campaign.change("set a plan"):
        save_site(campaign, replace(campaign.read(SITES, number), rooms=rooms, hidden=False, **fields))
    run("move 0105")


def plan():
    with open_campaign(Path("test.hardtack")) as campaign:
        return players_view(campaign)[0].floor_plan.svg


def test_a_locked_door_stops_the_party_until_it_is_opened():
    at_the_door()
    run("delve enter")
    run("delve go 2")
    assert "south to 3 (locked)" in run("delve show")
    assert "hardtack delve open 3" in refused("delve go 3")
    assert "rooms 2 and 3 is open" in run("delve open 3")
    assert "no locked or secret door" in refused("delve open 3").lower().replace(
        "no room that the party has seen has a", "no"
    )
    run("undo")
    assert "locked or hidden" in refused("delve go 3")
    run("redo")
    run("delve go 3")
    assert ask("delve leave")["status"]["time"] == "08:32"


def test_a_secret_door_is_not_on_the_players_plan_until_a_search_finds_it():
    at_the_door([replace(SQUARE[0], exits=[2], secret=[]), *SQUARE[1:3], replace(SQUARE[3], exits=[3], secret=[])])
    run("delve enter")
    with_no_door = plan()
    Path("test.hardtack").unlink()
    at_the_door()
    run("delve enter")
    assert plan() == with_no_door
    assert "locked or hidden" in refused("delve go 4")
    assert "finds the secret way to room 4" in told(ask("delve search"))
    assert plan() != with_no_door
    assert "room 4" in told(ask("delve go 4"))


def test_the_second_way_in_starts_the_players_plan_there():
    at_the_door()
    assert "room 3" in told(ask("delve enter --back-way"))
    assert [each["room"]["number"] for each in ask("delve show")["rooms"] if each["seen"]] == [3]
    assert plan()
    run("delve tick 4")
    assert "way in" in refused("delve untick 3")
    assert ask("delve leave")["status"]["time"] == "08:12"
    Path("test.hardtack").unlink()
    at_the_door([replace(room, way_out="") for room in SQUARE])
    assert "no second way in" in refused("delve enter --back-way")


@pytest.mark.parametrize(("face", "met"), [(2, "3 wolves"), (5, "an ogre")])
def test_wanderers_come_from_the_dungeons_own_table(dice, face, met):
    at_the_door()
    run("site edit Vault monster=wolf number=6 wanderer3=ogre wanderer3.number=1 wanderer1.doing=howling")
    assert not ask("site show Vault")["wanderers"]["rows"][0].get("number")
    run("delve enter")
    dice.update({"wandering check": 1, "encounter table": face})
    meeting = ask("delve rest")["status"]["pause"]["meeting"]
    assert meeting["who"] == met


STORY = {"if_left": "The well runs dry.", "if_helped": "The well is saved.", "secret": "It fails in nine days."}


def test_an_urgent_story_ends_on_its_day_if_nobody_steps_in():
    at_the_door(urgent=True, **STORY)
    run("supply --food 300 --water 300")
    run("wait --hours 1")
    assert [(each["day"], each["text"]) for each in events("deadline")] == [
        (10, "If nobody steps in: The well runs dry.")
    ]
    run("camp --days 10 --no-stop")
    assert "The well runs dry." in ask("site show Vault")["present"]


def test_any_other_ends_in_some_months_unless_the_party_steps_in():
    at_the_door(urgent=False, **STORY)
    run("wait --hours 1")
    (event,) = events("deadline")
    assert 60 < event["day"] <= 181
    run(f"event resolve {event['id']}")
    assert [each["text"] for each in events("deadline")] == ["The well is saved."]
