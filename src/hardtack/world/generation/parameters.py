"""The numbers and words that land is made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hardtack.dice.seeded import SeededRandom

LandMethod = Literal["tables", "natural"]
Positive = Annotated[int, Meta(gt=0)]
Words = Annotated[list[str], Meta(min_length=1)]


class Spacing(Struct, forbid_unknown_fields=True):
    """How thickly one kind of thing lies on the map."""

    every: Positive
    """Hexes of land for each."""
    apart: int
    """The least distance between two, in hexes."""
    least: int = 0
    """How many even a small map has, if there is room."""

    def count(self, area: int, rng: SeededRandom) -> int:
        return max((area + rng.die(self.every) - 1) // self.every, self.least * min(area, 60) // 60)


class LandClimate(Struct, forbid_unknown_fields=True):
    """What natural land is made of under one climate. The kinds are in percentages of the land."""

    mountains: int
    hills: int
    lakes: int
    swamp: int
    rivers: Spacing
    lowlands: list[tuple[str, Positive]]
    """The rest of the low ground, from the driest to the wettest."""
    spare: Annotated[list[str], Meta(min_length=2)]
    """The kinds to use, in order, where a map has too much of one or too few in all."""
    banks: str = ""
    """What grows along a river through the driest ground."""
    cold: int = 0
    """How much of the low ground is tundra, taken from the north and from under the mountains."""


class TerrainRatings(Struct, forbid_unknown_fields=True):
    """How one terrain suits those who would walk it, build a road on it or live on it."""

    walk: Positive
    """Sixths of a day to cross a hex."""
    road: Positive
    """How hard the terrain is to lay a road over."""
    living: int
    """How well the terrain feeds a settlement, from 0 to 10."""


class NamePatterns(Struct, forbid_unknown_fields=True):
    """Patterns by terrain, in which `{list}` stands for a word from one of the lists."""

    overflow: str
    """What is added to a pattern when the names of a kind run short."""
    patterns: dict[str, Words]
    words: dict[str, Words]


class LandTables(Struct, forbid_unknown_fields=True):
    d20: Annotated[list[str], Meta(min_length=20, max_length=20)]
    heights: dict[str, tuple[int, int]]
    rivers: Spacing
    places: dict[str, Spacing]
    ground: dict[str, TerrainRatings]
    climates: dict[str, LandClimate]
    names: dict[str, NamePatterns]
    """By culture."""

    def climate(self, name: str) -> LandClimate:
        return self.climates.get(name, self.climates["temperate"])
