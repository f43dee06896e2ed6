"""Checking that a GM's word tables can be written from, so that no roll fails in the middle of a game."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hardtack.errors import HardtackError, unknown
from hardtack.world.creatures_and_encounters import Creature
from hardtack.world.cultures import CULTURES, TONES, culture_tag
from hardtack.world.sites import SYMBOLS
from hardtack.world.stocking.entry_writer import creature_tags
from hardtack.world.stocking.word_files import OwnWordFile, with_own_files
from hardtack.world.stocking.word_tables import WordFile, WordLine, WordTable, WordTables

FIXED_TABLES = (
    "tag_group", "range_climates", "deadline_cue", "people_name", "guide", "hireling",
    "rations_sold", "gear_sold", "light_sold", "mount_sold",
)  # fmt: skip
"""The first columns of the tables that the code reads as figures."""
DEEPEST, LONGEST, HIGHEST = 12, 20_000, 9999
"""The most slots within slots, the most letters in a line with its longest fillings, and the top of a range."""
_HAZARDS = frozenset(("str_save", "dex_save", "con_save", "wis_save", "spot", "light_harm", "heavy_harm"))
_STORY_TAGS = """tall low urgent bound captive who_dead other_dead who_in_town other_in_town near_town room_in_town
near_wild"""
_INNERMOST = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"\{\*?([a-z_]+)\}")


class _Reach(NamedTuple):
    """How far a slot can go as it is filled."""

    facts: frozenset[str]
    """What it needs the code to give."""
    letters: int
    depth: int


def check_tables(own: Sequence[OwnWordFile], packaged: list[WordFile], creatures: Iterable[Creature]) -> None:
    ours, both = WordTables(packaged), WordTables(with_own_files(packaged, own))
    facts = {slot for table in ours.tables for line in table.lines for slot in _SLOT.findall(line.text)} - set(
        ours.slots
    )
    for slot, count in Counter(slot for table in both.tables for slot in table.columns).items():
        if count > 1 or slot in facts:
            raise HardtackError(f'"{slot}" is the name of something else already. Give that column another.')
    tags = _known_tags(ours, both, creatures)
    lines = [(file, table, line) for file in own for table, line in _lines_of(file)]
    for file, table, line in lines:
        if fault := next(_faults(line, {*both.slots, *facts}, tags), None):
            raise _refusal(file, table, line, fault)
    our_reach, reach = _Reaches(ours), _Reaches(both)
    given = cache(lambda heading: _facts_given(heading.split(), our_reach))
    for file, table, line in lines:
        needs = reach.of_words(line.text)
        if needs.letters > LONGEST or needs.depth > DEEPEST:
            raise _refusal(file, table, line, f"it can grow past {LONGEST:,} letters, or {DEEPEST} slots within slots.")
        if table.columns[0] in ours.slots and (extra := needs.facts - given(table.heading)):
            raise _refusal(file, table, line, f"{{{min(extra)}}} is not known where this table is used.")


def _lines_of(file: OwnWordFile) -> Iterator[tuple[WordTable, WordLine]]:
    for heading in file.tables:
        table = WordTable(heading, [WordFile(file.tables)])
        yield from ((table, line) for line in table.lines)


def _refusal(file: OwnWordFile, table: WordTable, line: WordLine, fault: str) -> HardtackError:
    return HardtackError(f'{file.name}, "{table.columns[0]}", the line that begins "{line.text[:30]}": {fault}')


def _known_tags(ours: WordTables, both: WordTables, creatures: Iterable[Creature]) -> set[str]:
    groups = (" ".join(row) for row in ours.rows("tag_group"))
    named = " ".join([_STORY_TAGS, *groups, *map(creature_tags, creatures), *map(culture_tag, CULTURES)]).split()
    given = (tag for table in both.tables for line in table.lines for tag in line.gives)
    return {*named, *given, *TONES, *SYMBOLS}.union(*(table.tags for table in ours.tables))


def _faults(line: WordLine, slots: set[str], tags: set[str]) -> Iterator[str]:
    for tag in line.condition.banned.union(*line.condition.needs) - tags:
        yield str(unknown("tag", tag, sorted(tags)))
    text = line.text
    while "{" in text:
        for inside in _INNERMOST.findall(text):
            if span := re.fullmatch(r"(\d{1,9})-(\d{1,9})", inside):
                if not any(n <= 20 or n % 5 == 0 for n in range(int(span[1]), min(int(span[2]), HIGHEST) + 1)):
                    yield f"{{{inside}}} must run upwards and, past twenty, take in a multiple of five."
                if int(span[2]) > HIGHEST:
                    yield f"a range can go up to {HIGHEST:,}."
            elif "|" not in inside and inside.count("/") != 1 and inside.removeprefix("*") not in slots:
                yield str(unknown("slot", inside, sorted(slots)))
            elif "|" not in inside and "\0" in inside:
                yield "braces with a / in them cannot hold other braces."
        text = _INNERMOST.sub("\0", text)


def _facts_given(columns: list[str], ours: "_Reaches") -> frozenset[str]:
    """What the code gives wherever a table is used, as Hardtack's own lines show."""
    facts = frozenset[str]().union(*(ours.of_slot(column).facts for column in columns))
    is_story = columns[0].partition("_")[0] in ("lair", "ruin", "dungeon", "town", "castle") and columns[1:]
    return facts | _HAZARDS if is_story or facts & _HAZARDS else facts


class _Reaches:
    def __init__(self, tables: WordTables) -> None:
        self._tables = tables
        self._known: dict[str, _Reach] = {}
        self._filling: list[str] = []

    def of_words(self, template: str) -> _Reach:
        inner = list(map(self.of_slot, _SLOT.findall(template)))
        facts = frozenset[str]().union(*(each.facts for each in inner))
        depth = max((each.depth for each in inner), default=0)
        return _Reach(facts, len(template) + sum(each.letters for each in inner), depth)

    def of_slot(self, slot: str) -> _Reach:
        if slot not in self._tables.slots:
            return _Reach(frozenset([slot]), 0, 0)
        if slot in self._filling or len(self._filling) > 2 * DEEPEST:
            raise HardtackError(f"These slots fill one another without end: {', '.join([*self._filling, slot][-8:])}.")
        if slot not in self._known:
            table, column = self._tables.slots[slot]
            self._filling.append(slot)
            reaches = [self.of_words(line.template(column)) for line in table.lines]
            self._filling.pop()
            facts = frozenset[str]().union(*(each.facts for each in reaches))
            letters, depth = max(each.letters for each in reaches), max(each.depth for each in reaches)
            self._known[slot] = _Reach(facts, letters, depth + 1)
        return self._known[slot]
