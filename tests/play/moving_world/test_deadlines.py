"""A deadline in the key gets a date when the party learns of it, and an outcome if nobody steps in."""

import re

import pytest
from commands import ask, run
from moving_world import events
from tabletop import begin, sheet

from hardtack.content.hex_key_words import deadline_stories, hex_key_words
from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Hex
from hardtack.world.deadlines import deadlines_in
from hardtack.world.sites import Site
from hardtack.world.stocking.entry_writer import EntryWriter

pytestmark = pytest.mark.usefixtures("dice")
HANGING = "A cooper is to hang in five days, and is the only one who can work the sluice."
STORMING = "Nine goblins mean to storm Ham (0505) in six days."
SLOTS = ("lair_secret", "ruin_secret", "dungeon_past", "town_secret", "castle_secret", "want", "trouble", "own_trouble")
SOUNDS_LIKE_A_DEADLINE = re.compile(
    r"(?:in|within) \{\d+-\d+\} (?:day|night|hour|month|year)s"
    r"|\} days (?:from now|left|away)|new moon|to(?:morrow|night)\b"
)
NO_DEADLINES = (
    "would wake in",
    "turns to",
    "who reply in",
    "has not slept in",
    "If lit",
    "could be chipped free",
    "would drain",
    "Whoever signs",
    "regrow in",
    "fell in",
    "would flood",
    "The goats will finish",
    "and swarm on liars",
    "has seen everything",
    "nobody has quarrelled",
    "read in the stars",
)
"""Words of the lines whose times wait on something that the party may do, or are not times to come."""


def lines_of_the_key():
    tables = hex_key_words()
    return [
        (slot, line, line.template(tables.slots[slot][1])) for slot in SLOTS for line in tables.slots[slot][0].lines
    ]


def a_village(trouble=HANGING):
    begin(sheet(more='0505 plains village "Ham"'))
    run("site edit Ham", f"trouble={trouble}")
    run("supply --food 300")


def a_lair():
    a_village("")
    run("site add 0205 lair Den")
    run("site edit Den monster=goblin number=9", f"secret={STORMING}")
    run("move 0205")
    run("search")


def test_every_deadline_in_the_word_tables_has_an_outcome_and_every_outcome_one_deadline():
    templates = [template for _, _, template in lines_of_the_key()]
    cues = [story.cue for story in deadline_stories()]
    assert {cue: count for cue in cues if (count := sum(cue in each for each in templates)) != 1} == {}
    timed = [each for each in templates if SOUNDS_LIKE_A_DEADLINE.search(each)]
    assert [each for each in timed if not any(words in each for words in (*cues, *NO_DEADLINES))] == []


def test_every_deadline_is_found_in_its_written_entry_with_the_days_that_it_gives():
    tables, found = hex_key_words(), {}
    for slot, line, template in lines_of_the_key():
        if any(story.cue in template for story in deadline_stories()):
            facts = dict.fromkeys(set(re.findall(r"\{([a-z_]+)\}", template)) - {slot}, "Ada")
            text = EntryWriter(tables, SeededRandom(1)).entry("plains", **facts).fill(slot, line)
            (deadline,) = deadlines_in(Site(1, Hex(1, 1), "lair", secret=text), deadline_stories(), False)
            found[deadline.story.cue] = deadline.days
    assert len(found) == len(deadline_stories())
    assert (found["roots within"], found["the feast is tonight"], found["which is the seed corn"]) == (7, 1, None)
    assert (found["the time is up"], found["It is due in"]) == (1, 1)
    assert 2 <= found["with a vow to kill it"] <= 9
    assert 60 <= found["a war among giants"] <= 270


def test_it_is_dated_on_arrival_stops_the_clock_beforehand_and_has_its_outcome():
    a_village()
    run("camp --days 10")
    assert events("deadline") == []
    run("move 0505")
    assert [each["day"] for each in events("deadline")] == [16]
    assert "The deadline below falls on 25 April (day 16)." in ask("site show Ham")["present"]
    played = ask("camp --days 30")
    assert (played["stopped"], played["status"]["day"]) == ("event", 14)
    assert played["status"]["pause"]["text"].startswith("If nobody steps in: The hanging at Ham (0505)")
    assert played["status"]["pause"]["text"].endswith("That is in 2 days.")
    played = ask("resume")
    assert (played["stopped"], played["status"]["day"]) == ("changes", 16)
    assert "Water stands in the fields" in played["status"]["pause"]["text"]
    site = ask("site show Ham")
    assert "passed on 25 April (day 16). The hanging at Ham (0505) goes ahead." in site["present"]
    assert site["trouble"] == HANGING
    run("move 0405")
    run("move 0505")
    assert len(events("deadline")) == 1


def test_one_that_is_resolved_never_happens_and_one_that_is_moved_comes_then():
    a_village()
    run("move 0505")
    run("event move 1 --in 20")
    assert ask("camp --days 30")["status"]["day"] == 19
    run("event resolve 1 'The party bribed the judge.'")
    assert ask("camp --days 10")["stopped"] == "days"
    assert "was settled on 28 April (day 19)" in ask("site show Ham")["present"]
    assert [each["text"] for each in ask("events")] == ["The party bribed the judge."]


def test_one_that_has_passed_can_be_taken_back_and_come_again():
    a_village()
    run("move 0505")
    run("camp --days 6 --no-stop")
    run("event move 1 --in 4")
    assert ask("site show Ham")["present"] == "The deadline below falls on 20 April (day 11)."


def test_one_that_is_written_out_of_the_key_loses_its_date_and_its_card():
    a_village()
    run("move 0505")
    assert ask("camp --days 9")["stopped"] == "event"
    run("site edit Ham 'trouble=All is well.'")
    assert (ask("status")["pause"], ask("site show Ham")["present"]) == (None, "")
    assert (ask("resume")["stopped"], events("deadline")) == ("days", [])


def test_the_dead_storm_nobody():
    a_lair()
    run("site mark Den cleared")
    assert events("deadline")[0]["barred"] == "those behind it are gone"
    assert ask("camp --days 10")["stopped"] == "days"
    assert (events("deadline"), ask("site show Ham")["present"]) == ([], "")


def test_a_deadline_outlasts_a_new_name_for_its_creature():
    a_village("")
    run("own add Fenling --like goblin")
    run("site add 0205 lair Den")
    run("site edit Den monster=fenling number=9", f"secret={STORMING}")
    for line in ("move 0205", "search", "own edit fenling name=Mireling"):
        run(line)
    assert events("deadline")[0]["barred"] == ""


def test_a_storming_raises_the_prices_of_the_town_until_it_is_vetoed():
    a_lair()
    run("camp --days 7 --no-stop")
    run("move 0505")
    assert "for 15 sp" in run("buy rations --count 2").replace("1 gp 5 sp", "15 sp")
    run(f"event veto {events('deadline')[0]['id']}")
    assert "for 1 gp." in run("buy rations --count 2")
    assert events("prices fall") == []


def test_the_moon_of_the_calendar_sets_the_day():
    a_village("Ada needs sworn witnesses by the new moon.")
    run("move 0505")
    day = events("deadline")[0]["day"]
    run(f"camp --days {day - 1} --no-stop")
    assert ask("status")["moons"][0]["phase"] == "new"


def test_the_gms_own_words_give_a_date_that_stops_nothing():
    a_village("The ferry sinks in 3 days. It was built in a hurry, nine days ago.")
    run("move 0505")
    assert [(each["day"], each["stops"]) for each in events("deadline")] == [(4, False)]


def test_a_still_world_dates_nothing_until_it_moves():
    a_village()
    run("event pace still")
    run("move 0505")
    run("camp --days 20")
    run("event pace steady")
    run("camp")
    assert [each["day"] for each in events("deadline")] == [27]
