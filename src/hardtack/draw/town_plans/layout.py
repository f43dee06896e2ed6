"""Lays out a settlement from its hex: the shore, the river and the roads first, then streets, and houses along them.

Points are complex numbers, with the middle of the settlement at 0 and y downwards.
"""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from hardtack.dice.seeded import SeededRandom
from hardtack.draw.viewport.hex_positions import HexPositions
from hardtack.grid.hexes import Hex
from hardtack.world.land import Land, Way
from hardtack.world.sites import Site, TownPlace
from hardtack.world.terrain import WATERS

Line = list[complex]
RIVER_WIDTH = 22
_RADIUS = {"village": 115, "town": 165, "city": 215, "castle": 105}
_STREETS = {"village": 4, "town": 6, "city": 7, "castle": 3}
_RINGS = {"town": (0.6,), "city": (0.42, 0.76)}
_CELL, _STEP = 4, 6
_SQUARE = 19
_LONGEST_BRIDGE = 7
"""In steps along a street."""
_MARGIN = 62
_CENTRAL = ("hall", "stalls", "wonder", "shrine")


class Building(NamedTuple):
    at: complex
    facing: complex
    """A unit step along its length."""
    length: float
    width: float


class TownLayout:
    def __init__(self, site: Site, land: Land) -> None:
        self._rng = rng = SeededRandom("town plan", site.plan_seed)
        self.radius = radius = _RADIUS.get(site.kind, _RADIUS["village"])
        self.reach = radius + _MARGIN
        """Half of the plan's height. Its width is a quarter more."""
        self._taken: set[tuple[int, int]] = set()
        positions = HexPositions(land.grid.layout)

        def towards(other: Hex) -> complex:
            step = complex(*positions.centre(other)) - complex(*positions.centre(site.hex))
            return step / abs(step)

        around = list(land.grid.neighbours(site.hex))
        wet = around if land.terrain_at(site.hex) in WATERS else [at for at in around if land.terrain_at(at) in WATERS]
        self.shores = list(map(towards, wet))
        """The directions in which there is open water."""
        self._shore_distance = radius * (0.95 if site.kind == "castle" or len(wet) > 3 else 0.62)
        self._shore_phase = rng.random() * math.tau
        side = rng.pick((1j, -1j))
        courses = [list(map(towards, ends)) for ends in _beside(land.rivers, site.hex)]
        self.rivers: list[Line] = []
        for ends in sorted(filter(None, courses), key=len, reverse=True):
            self.rivers.append(self._river(ends, side, site.kind == "castle"))
        self.road_ends = list(dict.fromkeys(towards(at) for ends in _beside(land.roads, site.hex) for at in ends))
        # A road that leaves by the river's side of the hex runs along its bank.
        river_ends = [end for ends in courses for end in ends]
        turned = [end * cmath.rect(1, 0.33) if end in river_ends else end for end in self.road_ends]
        self.roads = [self._street(end, self.reach * 1.7) for end in turned]
        self.streets = [
            stretch
            for line in [*self._lanes(turned, _STREETS.get(site.kind, 3)), *map(self._ring, _RINGS.get(site.kind, ()))]
            for stretch in self._off_the_river(line)
        ]
        for lines, width in ((self.rivers, RIVER_WIDTH / 2 + 3), (self.roads, 5), (self.streets, 3), ([[0j]], _SQUARE)):
            self._take((point for line in lines for point in line), width)
        is_walled = site.kind in ("city", "castle") or " wall" in site.seen.partition(". ")[0]
        self.wall = self._wall(4 + rng.die(2) if site.kind == "castle" else 8 + rng.die(4)) if is_walled else []
        self._take((point for line in self.wall for point in line), 5)
        self.places = self._place_buildings(site.places, site.kind == "castle")
        self.houses = list(self._houses(site.kind))

    def shore_line(self, direction: complex) -> Line:
        """The outline of the water that lies one way."""
        size = self.radius * 1.5
        centre = direction * (self._shore_distance + size)
        return [centre + cmath.rect(size + self._ripple(n * math.tau / 90), n * math.tau / 90) for n in range(90)]

    def _ripple(self, angle: float) -> float:
        return 5 * math.sin(9 * angle + self._shore_phase) + 3 * math.sin(17 * angle)

    def depth(self, point: complex) -> float:
        """How far into open water a point is. On land it is less than 0."""
        size = self.radius * 1.5
        offsets = (point - direction * (self._shore_distance + size) for direction in self.shores)
        return max((size + self._ripple(cmath.phase(each)) - abs(each) for each in offsets), default=-math.inf)

    def _river(self, ends: list[complex], side: complex, keeps_off: bool) -> Line:
        """A river passes to one side of the middle. One with a single end joins another here, or else rises."""
        far = self.reach * 1.7
        start, end = ends[0] * far, ends[-1] * far
        if not ends[1:]:
            end = ends[0] * (0.6 + side * 0.3) * self.radius
            end = min(self.rivers[0], key=lambda point: abs(point - end)) if self.rivers else end
        across = (end - start) / abs(end - start) * side
        bend = ends[0] + ends[-1] if ends[1:] else 0j
        near = (bend / abs(bend) if abs(bend) > 0.5 else across) * self.radius * (1.3 if keeps_off else 0.4)
        phase, count = self._rng.random() * math.tau, int(far * 2 / _STEP)
        line = _curve(start, near, end, count) if ends[1:] else _curve(start, (start + end) / 2, end, count // 2)
        return [point + across * 7 * math.sin(phase + n / 7) for n, point in enumerate(line)]

    def _street(self, direction: complex, length: float) -> Line:
        bend = direction * 1j * min(length, self.radius) * (self._rng.random() - 0.5) * 0.4
        return _curve(0j, direction * length / 2 + bend, direction * length, int(length / _STEP))

    def _lanes(self, roads: list[complex], count: int) -> list[Line]:
        """Each lane goes out through the widest gap between the ways so far, and stops at the water."""
        angles, lanes = sorted(map(cmath.phase, roads)), []
        for _ in range(max(count - len(roads), 1)):
            gaps = [(end - start, start) for start, end in pairwise([*angles, angles[0] + math.tau])] if angles else []
            width, start = max(gaps, default=(0, self._rng.random() * math.tau))
            angle = start + width * (0.4 + 0.2 * self._rng.random())
            angles = sorted([*angles, cmath.phase(cmath.rect(1, angle))])
            lanes += self._on_land(self._street(cmath.rect(1, angle), self.radius * 0.93))[:1]
        return lanes

    def _ring(self, share: float) -> Line:
        phase = self._rng.random() * math.tau
        angles = [n * math.tau / 150 for n in range(151)]
        return [
            cmath.rect(
                self.radius * share * (1 + 0.1 * math.sin(2 * angle + phase) + 0.06 * math.sin(5 * angle)), angle
            )
            for angle in angles
        ]

    def _on_land(self, line: Line) -> list[Line]:
        """The stretches of a line that are out of the open water."""
        stretches: list[Line] = [[]]
        for point in line:
            if self.depth(point) < -4:
                stretches[-1].append(point)
            elif stretches[-1]:
                stretches.append([])
        return [stretch for stretch in stretches if stretch[1:]]

    def dry_stretches(self, lines: list[Line]) -> list[Line]:
        return [stretch for line in lines for stretch in self._on_land(line)]

    def _off_the_river(self, line: Line) -> list[Line]:
        """A street bridges a river that it meets squarely. One that would run along the water stops at the bank."""
        banks = [point for river in self.rivers for point in river if abs(point) < self.radius + RIVER_WIDTH]
        runs = [
            (is_wet, list(points))
            for is_wet, points in groupby(line, lambda at: any(abs(at - bank) < RIVER_WIDTH / 2 + 4 for bank in banks))
        ]
        stretches: list[Line] = [[]]
        for number, (is_wet, points) in enumerate(runs):
            if is_wet and (len(points) > _LONGEST_BRIDGE or number in (0, len(runs) - 1)):
                stretches.append([])
            else:
                stretches[-1] += points
        return [stretch for stretch in stretches if stretch[3:]]

    def outline(self) -> Line:
        """The edge of the ground that has been cleared."""
        angles = [n * math.tau / 48 for n in range(48)]
        swells = (0.07 * math.sin(2 * angle + self._shore_phase) + 0.05 * math.sin(5 * angle) for angle in angles)
        return [cmath.rect(self.radius * (1.08 + swell), angle) for angle, swell in zip(angles, swells, strict=True)]

    def _wall(self, sides: int) -> list[Line]:
        turn, reach = self._rng.random(), self.radius / math.cos(math.pi / sides) ** 0.7
        corners = [
            cmath.rect(reach * (0.97 + 0.13 * self._rng.random()), turn + n * math.tau / sides) for n in range(sides)
        ]
        spans = pairwise([*corners, corners[0]])
        return [part for start, end in spans for part in self._on_land(_curve(start, (start + end) / 2, end, 24))]

    def _take(self, points: Iterable[complex], clearance: float) -> None:
        span = range(-int(clearance / _CELL) - 1, int(clearance / _CELL) + 2)
        disc = [(x, y) for x in span for y in span if math.hypot(x, y) * _CELL <= clearance + _CELL / 2]
        cells = {(round(point.real / _CELL), round(point.imag / _CELL)) for point in points}
        self._taken.update((x + dx, y + dy) for x, y in cells for dx, dy in disc)

    def is_free(self, point: complex) -> bool:
        return (round(point.real / _CELL), round(point.imag / _CELL)) not in self._taken and self.depth(point) < -6

    def _build(self, building: Building) -> bool:
        """Put a building on the plan, if its ground is free."""
        along, across = building.facing * building.length / 2, building.facing * 1j * building.width / 2
        points = [building.at + along * x + across * y for x in (0, -1, 1, -0.5, 0.5) for y in (0, -1, 1)]
        if fits := all(map(self.is_free, points)):
            self._take(points, 2)
        return fits

    def _plots(self, setback: float) -> list[tuple[complex, complex]]:
        """Points beside the streets and inside the settlement, each with the direction of its street."""
        return [
            (at, step)
            for line in (*self.roads, *self.streets)
            for point, onward in pairwise(line)
            for step in [(onward - point) / abs(onward - point)]
            for side in (1j, -1j)
            if abs(at := point + step * side * setback) < self.radius - 10
        ]

    def _place_buildings(self, places: list[TownPlace], is_castle: bool) -> list[Building]:
        """The hall and the market are in the middle, the landing by the water, and the rest well apart."""
        plots, buildings = self._rng.shuffled(self._plots(17)), list[Building]()
        banks = [point for river in self.rivers for point in river[::3]]

        def drawback(place: TownPlace, at: complex) -> float:
            crowding = sum(max(0, 46 - abs(at - other.at)) * 9 for other in buildings)
            if place.service == "landing":
                return crowding + min([-self.depth(at), *(abs(at - point) for point in banks)])
            return crowding + (abs(at) if place.service in _CENTRAL else abs(abs(at) - self.radius * 0.55) * 0.2)

        for place in places:
            if place.service == "hall" and is_castle:
                buildings.append(keep := Building(0j, cmath.rect(1, self._shore_phase), 46, 38))
                self._take([keep.at], 34)
                continue
            ranked = sorted(plots[:: 1 + len(plots) // 260], key=lambda plot: drawback(place, plot[0]))
            choices = [Building(at, step, 23, 14) for at, step in ranked]
            buildings.append(next(filter(self._build, choices), choices[0] if choices else Building(0j, 1, 23, 14)))
        return buildings

    def _houses(self, kind: str) -> Iterator[Building]:
        rng, thinning = self._rng, {"village": 0.45, "castle": 0.6, "town": 0.2}.get(kind, 0)
        for setback in (12, 15, 29) if kind != "castle" else (14,):
            for at, step in self._plots(setback):
                if rng.random() > thinning * (0.4 + abs(at) / self.radius):
                    house = Building(
                        at, step * cmath.rect(1, rng.random() * 0.2 - 0.1), 10 + rng.die(5), 7 + rng.die(2)
                    )
                    yield from filter(self._build, [house])

    def open_ground(self, count: int) -> list[complex]:
        """Up to this many free points for trees and the like, mostly outside the settlement."""
        points = (
            complex(self._rng.random() * 2.5 - 1.25, self._rng.random() * 2 - 1) * self.reach for _ in range(count)
        )
        return [at for at in points if self.is_free(at) and (abs(at) > self.radius + 12 or self._rng.die(5) == 1)]


def _beside(ways: list[Way], at: Hex) -> Iterator[list[Hex]]:
    """For each way through a hex, the hexes that it comes from and goes to."""
    for way in ways:
        if at in way.hexes:
            place = way.hexes.index(at)
            yield [other for other in way.hexes[max(place - 1, 0) : place + 2] if other != at]


def _curve(start: complex, middle: complex, end: complex, count: int) -> Line:
    """A smooth line through three points."""
    pull = 2 * middle - (start + end) / 2
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in (n / count for n in range(count + 1))]
