"""Factions work at their projects, mind what the party does, and outlive their leaders or do not."""

from zipfile import ZipFile

import pytest
from commands import ask, refused, run
from moving_world import check_the_world, events, let_days_pass, the_world
from msgspec.structs import replace
from tabletop import begin, exported, sheet

from hardtack.campaign.world_records import FACTIONS
from hardtack.content.rulesets import ruleset
from hardtack.rules.factions import chance_of_success

pytestmark = pytest.mark.usefixtures("dice")


def two_factions(house=""):
    """The Reds are bandits in a den, and their enemies the Blues sit in a town."""
    begin(
        sheet(more='0505 plains village "Ham"\n0905 plains town "Wick"\n'), house=house and f"[world.factions]\n{house}"
    )
    for line in (
        "site add 0205 lair Den --seen 'A cave gapes.'",
        "site edit Den monster=bandit number=4",
        "site add 0707 ruin Cairn --seen 'Stones.'",
        "faction add Reds --hex 0205 --leader 'Ada Red' --goal 'To conquer the vale'",
        "faction add Blues --hex 0905 --leader 'Bo Blue' --goal 'To corner the salt trade'",
        "faction edit Reds members=bandit enemy=Blues",
        "faction edit Blues members=guard enemy=Reds",
        "supply --food 300",
    ):
        run(line)


def faction(number):
    return ask("faction list")[number - 1]


def clear_the_den():
    run("move 0205")
    run("search")
    run("site mark Den cleared")
    run("move 0105")


def test_an_ally_helps_and_a_stronger_enemy_hinders_more():
    rules = ruleset("5e").world.factions
    chances = [chance_of_success(rules, *case) for case in ((0, 0, 0), (1, 1, 0), (0, 1, 0), (0, 1, -4))]
    assert chances == pytest.approx([0.88, 0.58, 0.38, 0.13])


def test_a_project_is_worked_through_a_step_at_a_time_and_each_is_seen_coming():
    two_factions("success = 1\nopposition_takes = 0\nanswered = 0")
    let_days_pass(1)
    affairs = faction(2)["affairs"]
    assert {"Project", "Step 1", "Step 2", "Step 3"} <= affairs.keys()
    assert len(events("faction step", done=False)) == 2
    let_days_pass(60)
    first, second = [each for each in events("faction step", done=True) if each["text"].startswith("Blues")][:2]
    assert (first["because"][:9], second["because"][:9], second["follows"]) == ("Step 1 of", "Step 2 of", first["id"])
    assert affairs["Step 1"].lower() in first["text"].lower()


def test_a_pinned_site_is_never_touched():
    two_factions()
    for site in ("Ham", "Cairn"):
        run(f"site pin {site}")
    let_days_pass(1000)
    assert ask("events")
    assert {each["place"] for each in ask("events")} <= {"", "Den", "Wick"}


def test_a_resolved_step_is_a_setback():
    two_factions()
    let_days_pass(1)
    step = events("faction step")[0]
    run(f"event resolve {step['id']}")
    assert "party" in events("faction step", done=True)[0]["text"]
    with the_world() as world:
        assert sorted(each.project.setbacks for each in world.factions.values()) == [0, 1]


def test_clearing_a_seat_angers_its_faction_pleases_the_enemy_and_ends_the_leader():
    two_factions()
    clear_the_den()
    assert [(each["standing"], each["is_led"]) for each in ask("faction list")] == [("hostile", False), ("warm", True)]
    run("site mark Den untouched")
    assert [(each["standing"], each["is_led"]) for each in ask("faction list")] == [("neutral", True)] * 2


@pytest.mark.parametrize(
    ("standing", "mood"), [("hated", "hostile"), ("neutral", "uncertain"), ("trusted", "open to talk")]
)
def test_standing_shifts_the_reaction_of_a_patrol(dice, standing, mood):
    two_factions()
    run(f"faction edit Reds standing={standing}")
    with the_world() as world:
        reds = world.factions[1]
        world.store(FACTIONS, 1, replace(reds, patrol=world.scene.sites_at[reds.hex][0].id, patrol_until=30))
    dice.update({"patrol": 1, "reaction": [3, 4], "herald": 6})
    meeting = ask("encounter")
    assert (meeting["creature"]["name"], meeting["faction"], meeting["reaction"]) == ("bandit", "Reds", mood)
    assert "A patrol of Reds (0205)." in meeting["note"]


def test_killing_members_in_a_fight_lowers_standing():
    two_factions()
    for line in ("move 0205", "search", "fight start --site Den --count 1", "fight mark 1 dead"):
        run(line)
    assert "standing with Reds is now cool" in " ".join(run("fight end").split())


def test_a_successor_is_kept_from_the_players_until_they_hear():
    two_factions("breaks_up = 0")
    run("faction reveal Blues")
    run("faction leaderless Blues")
    assert "have no leader to lose" in refused("faction leaderless Blues")
    let_days_pass(22)
    blues = faction(2)
    assert (blues["is_led"], blues["affairs"]["Once led by"]) == (True, "Bo Blue")
    assert exported("--players")["factions"] == [{"name": "Blues", "leader": "Bo Blue"}]
    run("move 0905")
    (news,) = [each for each in ask("rumour list") if " follow " in each["text"]]
    run(f"rumour tell {news['number']}")
    assert blues["leader"].startswith(exported("--players")["factions"][0]["leader"])


def test_a_faction_that_breaks_up_acts_no_more_and_another_arises_which_a_veto_removes():
    two_factions("breaks_up = 1")
    clear_the_den()
    let_days_pass(200)
    assert faction(1)["affairs"]["Now"].startswith("Broke up on day")
    assert not any(each["text"].startswith("Reds ") for each in events("faction step"))
    assert len(ask("faction list")) == 3
    run(f"event veto {events('faction arises', done=True)[0]['id']}")
    assert "from here" not in str(ask("key"))
    assert [each["name"] for each in ask("faction list")] == ["Reds", "Blues"]
    check_the_world()


def test_the_notes_say_how_a_faction_stands():
    two_factions()
    let_days_pass(1)
    run("export -o notes.zip")
    with ZipFile("notes.zip") as notes:
        (name,) = [each for each in notes.namelist() if each.endswith("Factions/Blues.md")]
        assert "**Step 1:**" in notes.read(name).decode()
