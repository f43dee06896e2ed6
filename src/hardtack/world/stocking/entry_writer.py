"""Writing entries from the word tables."""

from collections.abc import Iterable
from copy import copy
from itertools import count

from msgspec import Struct

from hardtack.dice.seeded import SeededRandom
from hardtack.wording.english import capital, title
from hardtack.world.creatures_and_encounters import Creature
from hardtack.world.cultures import culture_tag
from hardtack.world.stocking.template import fillings_in
from hardtack.world.stocking.word_tables import Tags, WordLine, WordTable, WordTables

_NAME_TRIES = range(3)
_TOO_FEW_TO_DEAL = 2


class _Deck(Struct):
    lines: list[WordLine]
    """All the lines that fit the deck's tags."""
    left: list[WordLine]
    own: list[WordLine]
    """Those of a GM's lines that may not have been used yet."""
    dealt: int = 0
    """When the lines that are left were dealt, by the writer's clock."""


class EntryWriter:
    """A writer that remembers the lines and names that a key has used, so as to repeat itself as late as it can."""

    def __init__(self, word_tables: WordTables, rng: SeededRandom, taken: Iterable[str] = ()) -> None:
        self.word_tables = word_tables
        self.rng = rng
        self._names = {name.casefold() for name in taken}
        self._clock = count(1)
        self._used: dict[WordLine, int] = {}
        """When each line was last drawn."""
        self._decks: dict[tuple[WordTable, Tags], _Deck] = {}
        """By table, and by those of an entry's tags that the table speaks of."""
        self._voice = ""

    def speaking_as(self, culture: str, tone: str) -> "EntryWriter":
        """A writer with the same memory, whose entries all have the tags of this culture and tone."""
        writer = copy(self)
        writer._voice = f"{culture_tag(culture)} {tone}"
        return writer

    def entry(self, *tags: str, **facts: str) -> "EntryWords":
        return EntryWords(self, self.word_tables.tags(self._voice, *tags), facts)

    def draw(self, table: WordTable, tags: Tags) -> WordLine:
        """A line that has not been used or, when all have, one of the half that were used longest ago."""
        key, used = (table, tags & table.tags), self._used
        deck = self._decks.get(key) or self._new_deck(*key)
        if deck.own and (line := self._own_line(deck)):
            return line
        if len(deck.lines) <= _TOO_FEW_TO_DEAL:
            return self.rng.pick(deck.lines or table.lines)  # A GM's own table may have no line that fits.
        while True:
            left = deck.left or self._deal(deck)
            line = left.pop(int(self.rng.random() * len(left)))
            if used.get(line, 0) < deck.dealt:  # Otherwise another deck has given it since.
                used[line] = next(self._clock)
                return line

    def _deal(self, deck: _Deck) -> list[WordLine]:
        unused = [] if deck.dealt else [line for line in deck.lines if line not in self._used]
        deck.left = unused or sorted(deck.lines, key=self._used.__getitem__)[: (len(deck.lines) + 1) // 2]
        deck.dealt = next(self._clock)
        return deck.left

    def _own_line(self, deck: _Deck) -> WordLine | None:
        """A GM's own lines are used before any of Hardtack's."""
        while deck.own:
            if (line := deck.own.pop(int(self.rng.random() * len(deck.own)))) not in self._used:
                self._used[line] = next(self._clock)
                return line
        return None

    def draw_unused(self, table: WordTable, tags: Tags, blanks: int) -> WordLine | None:
        """Draw from the lines that fit and this many blanks. A line that has been used counts as a blank."""
        deck = self._decks.get(key := (table, tags & table.tags)) or self._new_deck(*key)
        if deck.own and (line := self._own_line(deck)):
            return line
        index = int(self.rng.random() * (len(deck.lines) + blanks))
        if index >= len(deck.lines) or deck.lines[index] in self._used:
            return None
        self._used[deck.lines[index]] = next(self._clock)
        return deck.lines[index]

    def _new_deck(self, table: WordTable, tags: Tags) -> _Deck:
        lines = table.fitting(tags)
        own = list(filter(set(table.own_lines).__contains__, lines)) if table.own_lines else []
        deck = self._decks[table, tags] = _Deck(lines, [], own)
        return deck

    def mark_as_used(self, slot: str, words: str) -> None:
        """Count as just used the line that gave these words, if one did."""
        if line := self.word_tables.source(slot, words):
            self._used[line] = next(self._clock)

    def mark_parts_as_used(self, slot: str, words: str) -> None:
        """Count as just used the lines that filled the slots of whichever line gave these words."""
        table, column = self.word_tables.slots[slot]
        for line in table.lines:
            for part, filling in fillings_in(line.template(column), words).items():
                if part in self.word_tables.slots:
                    self.mark_as_used(part, filling)

    def name(self, entry: "EntryWords", slot: str) -> str:
        """A name that nothing else has. When the plain ones run out it gains a place: "The Dry Well of Harrowby"."""
        for _ in _NAME_TRIES:
            if self.take_name(name := title(entry.refill(slot))):
                return name
        while not self.take_name(longer := f"{name} {self.entry()['name_suffix']}"):
            name = name if self.rng.die(20) > 1 else longer
        return longer

    def take_name(self, name: str) -> bool:
        """Note that a name is in use, and say whether it was free."""
        free = name.casefold() not in self._names
        self._names.add(name.casefold())
        return free


class EntryWords(dict[str, str]):
    """The words of one entry, by slot. A slot is filled when it is first read, and all of a table's from one line."""

    __slots__ = ("given", "lines", "many", "random", "tags", "writer")

    def __init__(self, writer: EntryWriter, tags: Tags, facts: dict[str, str]) -> None:
        self.update(facts)
        self.writer = writer
        self.tags = tags
        self.many = "many" in tags
        self.random = writer.rng.random
        self.lines: dict[WordTable, WordLine] = {}
        self.given: tuple[str, ...] = ()
        """The tags that its lines have given it, in order."""

    def __missing__(self, slot: str) -> str:
        table, column = self.writer.word_tables.slots[slot]
        if (line := self.lines.get(table)) is None:
            line = self.lines[table] = self.writer.draw(table, self.tags)
            if line.gives:
                self._take(table, line)
        phrase = line.phrases.get(column) or line.compile(column)
        words = self[slot] = phrase if isinstance(phrase, str) else phrase(self)
        return words

    def _take(self, table: WordTable, line: WordLine) -> None:
        self.lines[table] = line
        if line.gives:
            self.given += line.gives
            self.tags |= self.writer.word_tables.tags(*line.gives)

    def fresh(self, slot: str) -> str:
        """The words of another line of a slot's table. The entry's own stay as they are."""
        table, column = self.writer.word_tables.slots[slot]
        line = self.writer.draw(table, self.tags)
        phrase = line.phrases.get(column) or line.compile(column)
        return phrase if isinstance(phrase, str) else phrase(self)

    def choose_unused(self, slot: str, blanks: int) -> bool:
        """Perhaps choose for a slot a line that the key has not used. The more `blanks`, the less likely that is."""
        table = self.writer.word_tables.slots[slot][0]
        if line := self.writer.draw_unused(table, self.tags, blanks):
            self._take(table, line)
        return line is not None

    def choose_unseen(self, slot: str, seen: set[WordLine]) -> bool:
        """Choose for a slot a line that is not among those `seen`, if any is left, and add it to them."""
        table = self.writer.word_tables.slots[slot][0]
        if seen.issuperset(fitting := table.fitting(self.tags)):
            return False
        if (line := self.writer.draw(table, self.tags)) in seen:
            line = self.writer.rng.pick([other for other in fitting if other not in seen])
        seen.add(line)
        self._take(table, line)
        return True

    def fill_unseen(self, slot: str, seen: set[WordLine]) -> str:
        """Fill a slot from a line that is not among those `seen` or, if none is left, from any."""
        self.choose_unseen(slot, seen)
        return self.__missing__(slot)

    def fill(self, slot: str, line: WordLine) -> str:
        """Fill a slot from this line of its table."""
        self.lines[self.writer.word_tables.slots[slot][0]] = line
        return self.refill(slot)

    def refill(self, slot: str) -> str:
        """Fill a slot afresh, from the same line as before."""
        return self.__missing__(slot)

    @property
    def has_own_story(self) -> bool:
        """Whether one of its lines with several columns is a GM's."""
        return any(
            table.columns[1:] and line in table.own_lines for table, line in self.lines.items() if table.own_lines
        )

    def title(self, slot: str) -> str:
        return title(self[slot])

    def prose(self, *slots: str) -> str:
        """The sentences in these slots, one after another."""
        return " ".join([capital(self[slot]) for slot in slots])


def creature_tags(creature: Creature) -> str:
    """A creature's kind, size and name as tags: `hunter large dire_wolf`."""
    return f"{creature.kind} {creature.size.lower()} {creature.name.replace(' ', '_')}"


def number_tag(number: int) -> str:
    return "one" if number == 1 else "many"
