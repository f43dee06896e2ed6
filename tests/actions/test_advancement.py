"""What earns XP, and reaching a level. The totals are those of the SRD and of the old-school class tables."""

from pathlib import Path

import pytest
from commands import ask, refused, run
from tabletop import begin, records, sheet

pytestmark = pytest.mark.usefixtures("dice")


def first():
    return ask("advancement")["characters"][0]


def member():
    return ask("member list")[0]


@pytest.mark.parametrize(
    ("rules", "profession", "level", "needed"),
    [
        ("5e", "ranger", 1, 300),
        ("5e", "ranger", 5, 7500),
        ("5e-2024", "wizard", 19, 50_000),
        ("5e", "ranger", 20, None),
        ("osr", "Magic-User", 1, 2500),
        ("osr", "thief", 2, 1200),
        ("osr", "scout", 9, 120_000),
        ("osr", "halfling", 8, None),
    ],
)
def test_someone_who_joins_with_no_xp_needs_only_the_step_to_the_next_level(rules, profession, level, needed):
    begin(rules=rules)
    run(f"member edit Scout class={profession} level={level}")
    assert first()["next_at"] == needed
    if needed:
        assert "earned a level" not in run(f"xp {needed - 1} --to Scout")
        assert "Scout has earned a level." in run("xp 1 --to Scout")
        assert "earned a level" not in run("xp 1 --to Scout")


def test_a_level_asks_for_hit_points_keeps_wounds_and_raises_proficiency():
    begin()
    run("member edit Scout class=fighter level=4 hp=20/30 con=+2 wis=+1 survival=+3 'hit die=d10'")
    run("xp 3800 --to Scout")
    before = records()
    assert "Roll 1d10+2, or take 8." in refused("level Scout")
    assert "reaches level 5, and gains 9 hit points. Proficiency is now +3." in run("level Scout --hp 9")
    assert (member()["max_hp"], member()["damage"], member()["skills"]["survival"]) == (39, 10, 4)
    assert (first()["earned"], first()["next_at"]) == (False, 3800 + 7500)
    run("undo")
    assert records() == before


def test_a_character_with_several_classes_rises_in_one():
    begin()
    run("member edit Scout 'class=Ranger 3 / Druid 2'")
    assert "Ranger or Druid" in refused("level Scout --hp 5")
    run("level Scout --hp 5 --class druid")
    assert (member()["profession"], member()["level"]) == ("Ranger 3 / Druid 3", 6)


def test_a_fresh_character_file_takes_the_level_and_keeps_the_xp():
    begin()
    run("member edit Scout level=3")
    run("xp 1800 --to Scout")
    Path("scout.csv").write_text("name,level,hp\nScout,4,30\n")
    run("import scout.csv --as party")
    assert (first()["level"], first()["xp"], first()["next_at"]) == (4, 1800, 1800 + 3800)


@pytest.mark.parametrize(("rules", "by", "each"), [("osr", "", 100), ("5e", "", 0), ("5e", "treasure", 100)])
def test_a_hoards_coin_is_xp_where_treasure_counts(rules, by, each):
    begin(rules=rules)
    run(f"advancement --by {by}" if by else "advancement")
    run(f"site add {ask('status')['hex']} lair Den")
    run("site edit Den", "hoard=390 gp, 100 sp and a cup (worth 50 gp).")
    run("site loot Den")
    assert first()["xp"] == each


def test_a_discovery_counts_once_and_only_if_chosen():
    begin(sheet(more='0503 plains village "Oakham"\n0501 plains town "Stow"'), start="0505")
    run("travel --to 0503 --no-stop")
    assert first()["xp"] == 0
    run("advancement --by Fights,Discovery")
    run("member edit Scout level=1")
    for place in ("0501", "0503", "0501"):
        run(f"travel --to {place} --no-stop")
    assert first()["xp"] == 6


def test_by_milestone_a_fight_earns_nothing():
    begin()
    assert "give that alone" in refused("advancement --by milestone,fights")
    assert ask("advancement --by milestone")["sources"] == []
    run("fight start 1 bandit")
    run("fight hit 1 99")
    assert "XP" not in run("fight end")
    assert first()["xp"] == 0
