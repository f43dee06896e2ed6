"""The words of the journal, the GM's and the players'."""

import re

from commands import ask, run
from tabletop import begin, sheet, told

from hardtack.content.bestiary import bestiary
from hardtack.content.hex_key_words import activity_words
from hardtack.content.journal_words import journal_words
from hardtack.dice.seeded import SeededRandom
from hardtack.world.stocking.creature_activities import MeetingPlace, activity_now
from hardtack.world.stocking.entry_writer import EntryWriter
from hardtack.world.terrain import TERRAINS, parts


def fair_day(more="", terrain="plains"):
    begin(sheet(terrain, more=more), start="0501")
    run("forecast --rain clear --wind calm")


def test_a_routine_day_is_one_short_paragraph(dice):
    fair_day("".join(f"{col:02}03 desert\n{col:02}04 hills\n" for col in range(1, 13)))
    run("travel --to 0509 --days 1 --no-forage --no-stop")
    weather, day = run("journal").splitlines()
    assert re.fullmatch(r"Day 1, 10 April\. \w+, \w+ and still \(.*\)\.", weather)
    assert re.fullmatch(
        r"  The party \w+ \d+ miles south across open country and desert(, then over hills)? to \d{4}\. "
        r"The day ends [a-z' ]+, with 36 rations and \d+ gallons\.",
        day,
    )
    assert day.strip() in run("journal --players")


def test_a_known_town_is_named_and_its_water_goes_unsaid(dice):
    fair_day('0502 plains town "Oxby"\n')
    assert "The party comes to the town of Oxby, " in told(ask("travel --to 0502 --no-forage"))
    run("travel --to 0503 --no-forage")
    assert "The party goes on 6 miles north across open country to Oxby (0502)." in told(ask("travel --to 0502"))
    assert re.search(r"The day ends at Oxby, with \d+ rations\.", told(ask("camp")))


def test_a_bare_symbol_is_set_in_its_country(dice):
    fair_day("0502 forest thorp\n")
    assert re.search(r"The party comes to a thorp [a-z ]+(trees|clearing|path)\. \w", told(ask("travel --to 0502")))


def test_players_are_not_told_that_a_place_is_a_lair(dice):
    fair_day()
    run("site add 0502 lair Hollin --seen", "A hole gapes in a bank.")
    run("site edit Hollin hidden=no")
    assert "The party finds Hollin (lair). A hole" in told(ask("travel --to 0502"))
    assert "The party finds Hollin. A hole" in run("journal --players")


def test_there_are_words_for_every_terrain():
    for ground in {ground for terrain in TERRAINS for ground in parts(terrain)}:
        assert all(journal_words(section, ground, turn) for section in ("camps", "settings") for turn in range(12))


def wolves(doing=""):
    fair_day(terrain="forest")
    for total in range(2, 13):
        run(f"encounters edit forest {total} creature=wolf", f"doing={doing}")


def met():
    return re.search(r"wol(?:f|ves), (.*), \d+ ft off", run("encounter"))[1]


def test_a_creature_is_met_at_something_new_each_time_and_undo_replays_it():
    wolves("digging up a shallow grave")
    doings = [met() for _ in range(12)]
    assert doings[0] == "digging up a shallow grave"
    assert len(set(doings)) == 12
    run("undo")
    assert met() == doings[-1]


def test_a_gms_own_words_stand():
    wolves("tearing at the carcass of the baron")
    assert {met() for _ in range(3)} == {"tearing at the carcass of the baron"}


def test_at_night_creatures_come_upon_the_camp_and_from_afar_touch_nothing():
    tables, written = activity_words("shire", "wry"), "digging up a shallow grave"
    for creature in bestiary().values():
        words, _ = activity_now(
            EntryWriter(tables, SeededRandom(creature.name)), creature, MeetingPlace("forest", True, 200), written, []
        )
        assert frozenset(["close"]) not in tables.source("doing_at_camp", words).condition.needs, creature.name


def test_every_doing_can_be_said_and_is_known_again():
    tables = activity_words("shire", "wry")
    for slot in ("doing", "doing_afloat", "doing_at_camp", "errand"):
        for line in tables.slots[slot][0].lines:
            words = EntryWriter(tables, SeededRandom(1)).entry("forest").fill(slot, line)
            assert tables.source(slot, words), words
