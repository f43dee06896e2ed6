"""The notation of the word tables, and the tables themselves."""

import re
from collections import Counter

import pytest

from hardtack.content.bestiary import bestiary
from hardtack.content.hex_key_words import hex_key_words
from hardtack.content.mounts import mount_kinds
from hardtack.dice.seeded import SeededRandom
from hardtack.wording.english import in_words, title, with_article
from hardtack.world.cultures import CULTURES, TONES, culture_tag
from hardtack.world.stocking.entry_writer import EntryWriter, creature_tags
from hardtack.world.stocking.word_tables import WordFile, WordTables
from hardtack.world.terrain import TERRAINS, WATERS

# The slots and tags that the code gives.
FACTS = """foes foe gold silver worth there its_prize its_tale reward seat place source claims facts way miles origin
sight str_save dex_save con_save wis_save spot light_harm heavy_harm aside door_room key_room faction name
office token"""
TAGS = """one many poor rich fabulous near_town village town city castle lair dungeon ruin by_sea by_lake by_river
by_desert by_tundra on_road on_river vague peopled placed monstrous cave built thicket tomb vault reef wreck close
room_in_town near_wild priceless novice seasoned mighty legendary lone outdoors of_wild of_neighbour alone
inn shrine hall stalls wonder smith healer stable scribe lender workshop guardhouse landing"""
ONLY_SLOTS = "colour|animal|grandee|trinket|kin|cargo|metal|precious|mood|trade|herd|crop|who|other"
"""Among choices, one of these words is a slot that has lost its braces."""


def scribe_of(**tables):
    return EntryWriter(
        WordTables([WordFile({"tag_group tag_members": "high | hills mountains", **tables})]), SeededRandom(1)
    )


@pytest.mark.parametrize(
    ("template", "tag", "expected"),
    [
        ("a {beast} and a {bird}", "one", "an owl and a heron"),
        ("A {beast} calls. {bird} answers: “{beast}!”", "one", "An owl calls. Heron answers: “Owl!”"),
        ("{it/they} keep{s/} watch", "one", "it keeps watch"),
        ("{it/they} keep{s/} watch", "many", "they keep watch"),
        ("{a {beast}|a {beast}} for {7-7} days", "one", "an owl for seven days"),
        ("{41-49} paces", "one", "forty-five paces"),
    ],
)
def test_templates(template, tag, expected):
    assert scribe_of(line=template, beast="owl", bird="heron").entry(tag)["line"] == expected


def test_an_entry_keeps_to_one_line_of_a_table():
    scribe = scribe_of(**{"who he": "Ada | she\nBram | he", "line": "{who}, {who}, {he}"})
    assert {scribe.entry()["line"] for _ in range(20)} == {"Ada, Ada, she", "Bram, Bram, he"}


def test_lines_are_used_only_where_they_fit():
    scribe = scribe_of(line="[high]\ncrag\n[-forest] scree\n\n[sea lake] wave\nsky")
    said = {tags: {scribe.entry(tags)["line"] for _ in range(40)} for tags in ("hills", "forest hills", "lake")}
    assert said == {"hills": {"crag", "scree", "sky"}, "forest hills": {"crag", "sky"}, "lake": {"wave", "sky"}}


def test_names_stay_distinct_when_the_tables_run_out():
    scribe = scribe_of(name="the well", name_suffix="at {A|B|C}")
    names = [scribe.name(scribe.entry(), "name") for _ in range(30)]
    assert names[0] == "The Well"
    assert len(set(names)) == 30


def test_english():
    assert [with_article(word) for word in ("ogre", "unicorn", "hour", "one-eyed cook", "heron")] == [
        "an ogre",
        "a unicorn",
        "an hour",
        "a one-eyed cook",
        "a heron",
    ]
    assert [in_words(number) for number in (1, 19, 20, 47, 1200)] == [
        "one",
        "nineteen",
        "twenty",
        "forty-seven",
        "1,200",
    ]
    assert title("the tomb of the giant's half-brother") == "The Tomb of the Giant's Half-Brother"


@pytest.mark.parametrize("tone", TONES)
def test_every_line_is_well_formed_and_every_slot_resolves(tone):
    tables = hex_key_words(CULTURES, tone)
    assert max(Counter(slot for table in tables.tables for slot in table.columns).values()) == 1
    known = {*tables.slots, *FACTS.split()}
    for table in tables.tables:
        for line in table.lines:
            columns = line.text.split(" | ")
            assert len(columns) == len(table.columns), line.text
            for column in columns:
                assert set(re.findall(r"\{\*?([a-z_]+)\}", column)) <= known, column
                assert not re.search(rf"[{{|](?:{ONLY_SLOTS})\||\|(?:{ONLY_SLOTS})\}}", column), column
                while (bare := re.sub(r"\{[^{}]+\}", "", column)) != column:
                    column = bare
                assert not re.search(r"[{}|\[\]]", column), line.text


@pytest.mark.parametrize("tone", TONES)
def test_every_tag_means_something(tone):
    tables = hex_key_words(CULTURES, tone)
    given = {tag for table in tables.tables for line in table.lines for tag in line.gives}
    creatures = " ".join(map(creature_tags, bestiary().values()))
    plain = {*TERRAINS, *TAGS.split(), *creatures.split(), *given, *TONES, *map(culture_tag, CULTURES)}
    groups = dict(tables.rows("tag_group"))
    assert set(" ".join(groups.values()).split()) <= plain
    assert set().union(*(table.tags for table in tables.tables)) <= plain | set(groups)


def test_every_creature_has_words_wherever_it_lives():
    tables = hex_key_words()
    for creature in bestiary().values():
        for habitat in creature.habitats:
            tags = tables.tags(habitat, creature_tags(creature))
            if habitat == "dungeon":
                slots = ["holders"]
            else:
                slots = ["doing_afloat" if habitat in WATERS else "doing"]
                slots += ["den", "doings", "lever"] if ("swimmers" if habitat in WATERS else "denners") in tags else []
            for slot in slots:
                assert tables.rows(slot, tags), (creature.name, habitat, slot)


def test_wares_and_factions_name_things_that_the_rules_know():
    tables = hex_key_words()
    assert {name for name, *_ in tables.rows("mount_sold")} <= set(mount_kinds())
    assert {row[4] for row in tables.rows("members")} <= {*bestiary(), "{foe}"}
