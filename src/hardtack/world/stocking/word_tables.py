"""The word tables from which a key is written: lines of templates, each fit for some ground or creature.

A table's heading names its columns, and a line gives them in order with ` | ` between. Brackets before a line say
where it may be used: `[forest hills]` needs one of those tags, `[-sea lake]` needs none of them, and all must hold.
`[+tower tall]` gives those tags to the entry that uses the line. Brackets on a line of their own hold for the rest of
their paragraph.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from hardtack.world.stocking.template import Phrase, compiled, could_say

Tags = frozenset[str]


class TagCondition:
    """The tags that a line needs and those that rule it out, read from the brackets before it."""

    __slots__ = ("banned", "needs")

    def __init__(self, *lists: str) -> None:
        self.needs = [frozenset(tags.split()) for tags in lists if tags[0] != "-"]
        self.banned = frozenset(tag for tags in lists if tags[0] == "-" for tag in tags[1:].split())


_condition = cache(TagCondition)


@cache
def _read_brackets(brackets: str) -> tuple[TagCondition, tuple[str, ...]]:
    """A line's condition, and the tags that it gives."""
    lists = brackets[1:-1].split("][") if brackets else []
    gives = tuple(tag for tags in lists if tags[0] == "+" for tag in tags[1:].split())
    return _condition(*[tags for tags in lists if tags[0] != "+"]), gives


class WordLine:
    __slots__ = ("condition", "gives", "phrases", "text")

    def __init__(self, text: str) -> None:
        cut = text.index("] ") + 1 if text[0] == "[" else 0
        (self.condition, self.gives), self.text = _read_brackets(text[:cut]), text[cut:].lstrip()
        self.phrases: dict[int, str | Phrase] = {}
        """The columns that have been compiled so far."""

    def template(self, column: int) -> str:
        return self.text.split(" | ")[column]

    def compile(self, column: int) -> str | Phrase:
        phrase = self.phrases[column] = compiled(self.template(column))
        return phrase


class WordFile(NamedTuple):
    tables: dict[str, str]
    """The lines of each table, by its heading."""
    brackets: str = ""
    """Brackets that hold for every line."""
    own: bool = False
    """Whether the file is a GM's."""


class WordTable:
    """One word table. Nothing is parsed until it is asked for, since a small map uses few of the lines."""

    def __init__(self, heading: str, files: list[WordFile]) -> None:
        self.heading, self.columns = heading, heading.split()
        self._files = files
        self._fitting: dict[Tags, list[WordLine]] = {}

    @cached_property
    def lines(self) -> list[WordLine]:
        return [line for file in self._files if not file.own for line in self._lines_in(file)] + self.own_lines

    @cached_property
    def own_lines(self) -> list[WordLine]:
        return [line for file in self._files if file.own for line in self._lines_in(file)]

    def _lines_in(self, file: WordFile) -> list[WordLine]:
        lines, shared = [], file.brackets
        for text in file.tables[self.heading].splitlines():
            if not text or text[-1] == "]":
                shared = file.brackets + text
            else:
                lines.append(WordLine(shared + text if text[0] == "[" else f"{shared} {text}"))
        return lines

    @cached_property
    def _conditions(self) -> set[TagCondition]:
        return {line.condition for line in self.lines}

    @cached_property
    def tags(self) -> Tags:
        return frozenset().union(*[tags for each in self._conditions for tags in (*each.needs, each.banned)])

    def fitting(self, tags: Tags) -> list[WordLine]:
        tags &= self.tags
        if tags not in self._fitting:
            lacks_all = tags.isdisjoint
            met = {each for each in self._conditions if lacks_all(each.banned) and not any(map(lacks_all, each.needs))}
            self._fitting[tags] = [line for line in self.lines if line.condition in met]
        return self._fitting[tags]


class WordTables:
    """The tables of some files. Lines that are under the same heading in several files make one table."""

    def __init__(self, files: Iterable[WordFile]) -> None:
        sources: dict[str, list[WordFile]] = defaultdict(list)
        for file in files:
            for heading in file.tables:
                sources[heading].append(file)
        self.tables = [WordTable(heading, files) for heading, files in sources.items()]
        self.slots = {slot: (table, n) for table in self.tables for n, slot in enumerate(table.columns)}
        self._groups: dict[str, list[str]] = defaultdict(list)
        """The groups that each tag belongs to."""
        for group, members in self.rows("tag_group"):
            for member in members.split():
                self._groups[member].append(group)
        self._tags: dict[tuple[str, ...], Tags] = {}

    def rows(self, slot: str, tags: Tags | None = None) -> list[list[str]]:
        """The lines of a table that holds no templates, or those of them that fit."""
        table = self.slots[slot][0]
        return [line.text.split(" | ") for line in (table.lines if tags is None else table.fitting(tags))]

    def source(self, slot: str, words: str) -> WordLine | None:
        """The line that filled a slot with these words. There is none if they are a GM's own."""
        table, column = self.slots[slot]
        return next((line for line in table.lines if could_say(line.template(column), words, self._fillings)), None)

    def _fillings(self, slot: str) -> list[str]:
        table, column = self.slots.get(slot, (None, 0))
        return [line.template(column) for line in table.lines] if table else []

    def tags(self, *words: str) -> Tags:
        """These words as tags, with every group that one of them belongs to."""
        if words not in self._tags:
            own = " ".join(words).split()
            self._tags[words] = frozenset(own).union(*[self._groups[tag] for tag in own])
        return self._tags[words]
