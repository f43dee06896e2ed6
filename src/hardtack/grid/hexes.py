"""Hex coordinates: the GM's own numbers outside, axial coordinates for the arithmetic."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from hardtack.errors import HardtackError

MAX_SIDE = 500
ROOT3 = math.sqrt(3)

# The six sides in axial steps, clockwise. Side 0 is north on a flat-topped map and north-west on a pointy one.
STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
FLAT_SIDES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
POINTY_SIDES = ("north-west", "north-east", "east", "south-east", "south-west", "west")

_LABEL = re.compile(r"(-?\d\d)(-?\d\d)|(\d)(\d\d)|(-?\d{1,4})\s*[.,]\s*(-?\d{1,4})")


class Hex(NamedTuple):
    """A hex by the numbers printed on the map."""

    col: int
    row: int


def parse_hex(text: str) -> Hex:
    """Read `0508`, `508`, `-01-01` or `100.05`."""
    match = _LABEL.fullmatch(text.strip())
    if not match:
        raise HardtackError(
            f'"{text[:40]}" is not a hex number. Write the column, then the row: 0508, or 100.05.'
        ).about(text)
    col, row = (int(part) for part in match.groups() if part is not None)
    return Hex(col, row)


class Layout(Struct, frozen=True):
    """How a map's hexes sit and are numbered."""

    pointy: bool = False
    shoved: int = 0
    """The parity of the columns that sit half a hex down, or on a pointy map of the rows that sit to the right."""
    dotted: bool = False
    """Whether every number has a dot, as in 05.08."""

    @property
    def sides(self) -> tuple[str, ...]:
        return POINTY_SIDES if self.pointy else FLAT_SIDES

    def label(self, at: Hex) -> str:
        col, row = str(at.col).zfill(2 if at.col >= 0 else 3), str(at.row).zfill(2 if at.row >= 0 else 3)
        return f"{col}.{row}" if self.dotted or max(abs(at.col), abs(at.row)) > 99 else col + row

    def to_axial(self, at: Hex) -> tuple[int, int]:
        if self.pointy:
            return at.col - (at.row + 1 - self.shoved) // 2, at.row
        return at.col, at.row - (at.col + 1 - self.shoved) // 2

    def from_axial(self, q: int, r: int) -> Hex:
        if self.pointy:
            return Hex(q + (r + 1 - self.shoved) // 2, r)
        return Hex(q, r + (q + 1 - self.shoved) // 2)

    def neighbours(self, at: Hex) -> list[Hex]:
        """The six hexes around, by side, whether or not they are on the map."""
        q, r = self.to_axial(at)
        return [self.from_axial(q + dq, r + dr) for dq, dr in STEPS]

    def side(self, at: Hex, neighbour: Hex) -> int:
        """The side of `at` that `neighbour` touches."""
        return STEPS.index(self.offset(at, neighbour))

    def offset(self, start: Hex, end: Hex) -> tuple[int, int]:
        (q0, r0), (q1, r1) = self.to_axial(start), self.to_axial(end)
        return q1 - q0, r1 - r0

    def shift(self, at: Hex, offset: tuple[int, int]) -> Hex:
        q, r = self.to_axial(at)
        return self.from_axial(q + offset[0], r + offset[1])

    def distance(self, start: Hex, end: Hex) -> int:
        (q0, r0), (q1, r1) = self.to_axial(start), self.to_axial(end)
        dq, dr = q1 - q0, r1 - r0
        return max(abs(dq), abs(dr), abs(dq + dr))

    def within(self, at: Hex, radius: int) -> Iterator[Hex]:
        """Every hex at most `radius` away, `at` included."""
        q, r = self.to_axial(at)
        for dq in range(-radius, radius + 1):
            for dr in range(max(-radius, -dq - radius), min(radius, radius - dq) + 1):
                yield self.from_axial(q + dq, r + dr)

    def centre(self, at: Hex) -> tuple[float, float]:
        """Where a hex lies on paper, y downwards, in units of the distance from its centre to a corner."""
        if self.pointy:
            return ROOT3 * (at.col + (at.row % 2 == self.shoved) / 2), 1.5 * at.row
        return 1.5 * at.col, ROOT3 * (at.row + (at.col % 2 == self.shoved) / 2)

    def bearing(self, start: Hex, end: Hex) -> str:
        """The nearest of the eight compass points from one hex to another."""
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
        return COMPASS[round(math.atan2(x1 - x0, y0 - y1) / (math.pi / 4)) % 8]


COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class Grid(Struct, frozen=True):
    """A rectangle of hexes. Each has an index, row by row, for lists and arrays."""

    width: int
    height: int
    left: int = 1
    top: int = 1
    layout: Layout = Layout()

    def __post_init__(self) -> None:
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise HardtackError(
                f"A map can be from 1x1 to {MAX_SIDE}x{MAX_SIDE} hexes, and this one would be "
                f"{self.width}x{self.height}."
            )

    def __len__(self) -> int:
        return self.width * self.height

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.col - self.left < self.width and 0 <= at.row - self.top < self.height

    def __iter__(self) -> Iterator[Hex]:
        cols = range(self.left, self.left + self.width)
        return (Hex(col, row) for row in range(self.top, self.top + self.height) for col in cols)

    def index(self, at: Hex) -> int:
        col, row = at.col - self.left, at.row - self.top
        if not (0 <= col < self.width and 0 <= row < self.height):
            raise self._off_the_map(at)
        return row * self.width + col

    def _off_the_map(self, at: Hex) -> HardtackError:
        first, last = self.label(self.hex(0)), self.label(self.hex(len(self) - 1))
        return HardtackError(f"Hex {self.label(at)} is off the map, which runs from {first} to {last}.")

    def hex(self, index: int) -> Hex:
        row, col = divmod(index, self.width)
        return Hex(col + self.left, row + self.top)

    def label(self, at: Hex) -> str:
        return self.layout.label(at)

    def parse(self, text: str) -> Hex:
        """Read a hex number, and refuse one that is off the map."""
        at = parse_hex(text)
        if at not in self:
            raise self._off_the_map(at).about(text)
        return at

    def neighbours(self, at: Hex) -> list[Hex]:
        """The neighbours that are on the map."""
        return [other for other in self.layout.neighbours(at) if other in self]

    def on_edge(self, at: Hex) -> bool:
        return at.col - self.left in (0, self.width - 1) or at.row - self.top in (0, self.height - 1)
