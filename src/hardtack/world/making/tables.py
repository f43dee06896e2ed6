"""The numbers and words that land is made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Method = Literal["tables", "natural"]
Positive = Annotated[int, Meta(gt=0)]
Words = Annotated[list[str], Meta(min_length=1)]


class Climate(Struct, forbid_unknown_fields=True):
    """What natural land is made of under one climate. Every number is a percentage."""

    mountains: int
    hills: int
    lakes: int
    swamp: int
    lowlands: list[tuple[str, Positive]]
    """The rest of the low ground, from the driest to the wettest."""
    cold: int = 0
    """How much of the low ground is tundra, taken from the north and from under the mountains."""


class Spacing(Struct, forbid_unknown_fields=True):
    """How thickly one kind of thing lies on the map."""

    every: Positive
    """Hexes of land for each."""
    apart: int
    """The least distance between two, in hexes."""


class Names(Struct, forbid_unknown_fields=True):
    """Patterns by terrain, in which `{list}` stands for a word from one of the lists."""

    patterns: dict[str, Words]
    words: dict[str, Words]


class LandTables(Struct, forbid_unknown_fields=True):
    d20: Annotated[list[str], Meta(min_length=20, max_length=20)]
    heights: dict[str, tuple[int, int]]
    rivers: dict[Method, Spacing]
    places: dict[str, Spacing]
    going: dict[str, Positive]
    climates: dict[str, Climate]
    names: Names

    def climate(self, name: str) -> Climate:
        return self.climates.get(name, self.climates["temperate"])
