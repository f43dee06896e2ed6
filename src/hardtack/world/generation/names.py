"""Names for regions and rivers."""

import re

from hardtack.dice.seeded import SeededRandom
from hardtack.world.generation.parameters import NamePatterns
from hardtack.world.generation.unfinished_land import UnfinishedLand
from hardtack.world.terrain import is_land

_SLOT = re.compile(r"\{(\w+)\}")
_STUTTER = re.compile(r"(\w)\1\1|(\w{3,})\W*\2", re.IGNORECASE)
TRIES_BEFORE_LONGER_NAME = 25


class Namer:
    """A source of names that gives none twice and, while the lists last, no word twice either."""

    def __init__(self, names: NamePatterns, taken: set[str], rng: SeededRandom) -> None:
        """`taken` has the names in use, in lower case. Each new name is added to it."""
        self.names = names
        self.rng = rng
        self.taken = taken
        self.decks: dict[str, list[str]] = {}

    def name(self, kind: str) -> str:
        tries = 0
        while True:
            pattern = self._deal(kind, self.names.patterns[kind])
            name = _SLOT.sub(self._word, pattern + self.names.overflow * (tries // TRIES_BEFORE_LONGER_NAME))
            if name.casefold() not in self.taken and not _STUTTER.search(name):
                self.taken.add(name.casefold())
                return name
            tries += 1

    def _word(self, slot: re.Match[str]) -> str:
        return _SLOT.sub(self._word, self._deal(slot[0], self.names.words[slot[1]]))

    def _deal(self, deck: str, cards: list[str]) -> str:
        if not self.decks.get(deck):
            self.decks[deck] = self.rng.shuffled(cards)
        return self.decks[deck].pop()


def name_style(draft: UnfinishedLand, hexes: list[int], terrain: str) -> str:
    """Which patterns name a region: those of its terrain, unless it is an island, a pool or the open sea."""
    inside = set(hexes)
    around = [draft.terrain[other] for at in hexes for other in draft.index_grid.neighbours[at] if other not in inside]
    shore = sum(map(is_land, around))
    if terrain == "sea":
        return "bay" if shore * 3 > len(around) else "sea"
    if terrain == "lake":
        return "pool" if len(hexes) < 6 else "lake"
    return "island" if around and not shore and draft.index_grid.edge.isdisjoint(hexes) else terrain
