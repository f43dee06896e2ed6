"""The word tables: lines of templates, each fit for some ground or creature.

A table's heading names its columns, and a line gives them in order with ` | ` between. Brackets before a line say
where it may be used: `[forest hills]` needs one of those tags, `[-sea lake]` needs none of them, and all must hold.
Brackets on a line of their own hold for the rest of their paragraph.
"""

from collections.abc import Iterable
from functools import cached_property

from hardtack.world.stocking.template import Phrase, compiled

Tags = frozenset[str]


class Line:
    __slots__ = ("banned", "needs", "phrases", "text")

    def __init__(self, text: str) -> None:
        self.needs: list[Tags] = []
        self.banned: Tags = frozenset()
        while text[0] == "[":
            tags, _, text = text[1:].partition("]")
            if tags[0] == "-":
                self.banned |= frozenset(tags[1:].split())
            else:
                self.needs.append(frozenset(tags.split()))
        self.text = text.lstrip()
        self.phrases: dict[int, str | Phrase] = {}
        """The columns that have been compiled so far."""

    def compile(self, column: int) -> str | Phrase:
        phrase = self.phrases[column] = compiled(self.text.split(" | ")[column])
        return phrase


class Table:
    """Nothing is parsed until it is asked for, since a small map uses few of the lines."""

    def __init__(self, heading: str, text: str) -> None:
        self.columns = heading.split()
        self._text = text
        self._fitting: dict[Tags, list[Line]] = {}

    @cached_property
    def lines(self) -> list[Line]:
        lines, shared = [], ""
        for text in self._text.splitlines():
            if not text or text[-1] == "]":
                shared = text
            else:
                lines.append(Line(shared + text))
        return lines

    @cached_property
    def tags(self) -> Tags:
        return frozenset().union(*(tags for line in self.lines for tags in (*line.needs, line.banned)))

    def fitting(self, tags: Tags) -> list[Line]:
        tags &= self.tags
        if tags not in self._fitting:
            apart = tags.isdisjoint
            self._fitting[tags] = [
                line for line in self.lines if apart(line.banned) and not any(map(apart, line.needs))
            ]
        return self._fitting[tags]


class KeyTables:
    def __init__(self, tables: Iterable[tuple[str, str]]) -> None:
        self.tables = [Table(heading, text) for heading, text in tables]
        self.slots = {slot: (table, n) for table in self.tables for n, slot in enumerate(table.columns)}
        self._groups = [(group, frozenset(members.split())) for group, members in self.rows("tag_group")]
        self._tags: dict[tuple[str, ...], Tags] = {}

    def rows(self, slot: str, tags: Tags | None = None) -> list[list[str]]:
        """The lines of a table that holds no templates, or those of them that fit."""
        table = self.slots[slot][0]
        return [line.text.split(" | ") for line in (table.lines if tags is None else table.fitting(tags))]

    def tags(self, *words: str) -> Tags:
        """These words as tags, with every group that one of them belongs to."""
        if words not in self._tags:
            own = frozenset(" ".join(words).split())
            self._tags[words] = own.union(group for group, members in self._groups if not members.isdisjoint(own))
        return self._tags[words]
