"""Encounters, the players' own dice, and overruling."""

import pytest
from commands import ask, refused, run
from tabletop import begin, records, rolls, sheet


def meeting(result):
    return result["status"]["pause"]["meeting"]


def test_one_check_by_day_and_one_by_night_safer_on_roads_and_none_in_town(dice):
    begin(sheet(more="0501-0509 road\n0909 plains town"))
    found = []
    for place in ("0105", "0505", "0909"):
        run(f"move {place}")
        found.append([roll["dice"] for roll in rolls(ask("camp"), "encounter check")])
    assert found == [["1d6", "1d6"], ["1d12", "1d12"], []]


def test_an_encounter_stops_the_day_and_the_next_call_goes_on_from_there(dice):
    begin(start="0101")
    dice.update({"encounter hour": 1, "encounter check": [1]})
    first = ask("travel --to 0105")
    assert (first["stopped"], first["status"]["time"], first["status"]["hex"]) == ("encounter", "12:00", "0103")
    assert "AC" in meeting(first)["figures"]
    assert not any("ncounter" in line["text"] for line in ask("journal --players"))
    run("settle fought")
    assert meeting(first)["who"] in ask("journal --players")[-1]["text"]
    second = ask("travel --to 0105")
    assert (second["stopped"], second["status"]["day"], second["status"]["time"]) == ("arrived", 1, "16:00")


@pytest.mark.parametrize(
    ("surprise", "face", "distance", "mood"),
    [
        (3, 1, 40, "attacks"),
        (3, 2, 80, "hostile"),
        (2, 4, 40, "uncertain"),
        (1, 5, 40, "open to talk"),
        (3, 6, 240, "friendly"),
    ],
)
def test_old_school_surprise_distance_and_reaction(dice, surprise, face, distance, mood):
    begin(rules="osr")
    run("encounters set plains d12", "1-12: 2 bandits")
    dice.update({"party surprise": surprise, "distance": face, "reaction": face})
    met = ask("encounter")
    assert (met["party_surprised"], met["distance"], met["unit"], met["reaction"]) == (
        surprise < 3,
        distance,
        "yards",
        mood,
    )
    assert "morale" in met["figures"]


@pytest.mark.parametrize(("terrain", "feet"), [("plains", 360), ("forest", 160), ("mountains", 400), ("hills", 200)])
def test_fifth_edition_distance_is_by_terrain_and_surprise_by_stealth(dice, terrain, feet):
    begin(sheet(terrain))
    met = ask("encounter")
    assert (met["distance"], met["unit"], met["party_surprised"]) == (feet, "ft", True)
    dice["foe stealth"] = 1
    assert not ask("encounter")["party_surprised"]


def test_the_players_are_asked_for_all_their_checks_at_once(dice):
    begin()
    run("orders --own-dice forage,yield --forage-dice original")
    asked = ask("camp")
    wanted = asked["status"]["pause"]["wanted"]
    assert asked["stopped"] == "rolls"
    assert [(each["subject"], each["dice"]) for each in wanted][:2] == [("Scout", "1d20+8"), ("Fighter", "1d20")]
    assert "which makes 4" in refused("resume 1 2 3")
    assert "cannot give 150" in refused("resume 150 2 3 4")
    assert [each["purpose"] for each in ask("resume 15 14 3 -1")["status"]["pause"]["wanted"]] == ["food found"]
    run("resume 8")
    done = ask("resume 3")
    assert (done["stopped"], done["status"]["food"], done["status"]["water"]) == ("days", 44, 11)


def test_overruling_a_roll_plays_the_command_again_and_one_undo_takes_it_back():
    begin(key=3)
    run("orders --pace slow")
    first = ask("camp --days 2 --no-stop")
    played = records()
    check, later = rolls(first, "encounter check")[0], rolls(first, "forage")[-1]
    assert check["total"] != 1
    second = ask(f"overrule {check['number']} 1")
    assert rolls(second, "encounter check")[0] == {k: v for k, v in check.items() if k != "faces"} | {
        "total": 1,
        "supplied": True,
    }
    assert rolls(second, "reaction")
    assert rolls(second, "forage")[-1]["faces"] == later["faces"]
    third = ask(f"overrule {rolls(second, 'reaction')[0]['number']} 12")
    assert "friendly" in str(third["log"])
    assert (third["status"]["day"], third["status"]["orders"]["pace"]) == (3, "slow")
    run("undo")
    run("undo")
    assert records() == played


def test_what_cannot_be_overruled():
    begin()
    first = ask("camp --no-stop")
    run("camp --no-stop")
    before = records()
    assert "not made by the last command" in refused("overrule 1 1")
    assert "no roll 999" in refused("overrule 999 1")
    assert "weather" in refused(f"overrule {rolls(first, 'weather: rain')[0]['number']} 2")
    assert records() == before


def test_the_forecast_never_rerolls_and_an_override_changes_one_day():
    begin()
    coming = ask("forecast --days 8")
    played = ask("camp --days 8 --no-stop")
    assert [day["text"] in str(played["log"]) for day in coming] == [True] * 8
    run("undo")
    run("forecast --day 3 --wind hurricane")
    assert [old["day"] for old, new in zip(coming, ask("forecast --days 8"), strict=True) if old != new] == [3]
    assert "shelters from the storm" in run("travel --toward east --days 3 --no-stop")
