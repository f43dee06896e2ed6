"""Finds a place for each name, clear of symbols, hex numbers and other names."""

import cmath
import math
from collections.abc import Iterator
from heapq import nsmallest

from msgspec import Struct

from hardtack.draw import lettering
from hardtack.draw.lettering import CAPITALS, ITALIC, LEADING, LINE_HEIGHT, ROMAN, Face, halves, tidy
from hardtack.draw.marks import flag_box, whereabouts
from hardtack.draw.room import Rect, Room
from hardtack.draw.scene import Cell, Scene
from hardtack.draw.survey import MARK_HEIGHT, MARK_WIDTH, RANKS, Mark
from hardtack.world.land import NO_REGION, Region, Way
from hardtack.world.terrain import BLANK, WATERS

_SIZES = {"city": 38, "town": 34, "castle": 30, "village": 30}
_SITE_SIZE, _WAY_SIZE, _SMALLEST = 27, 27, 22
_GAP = 5
_FACES = {"region": CAPITALS, "city": CAPITALS, "town": CAPITALS}
_FACES |= dict.fromkeys(("water", "river", "way", "hearsay"), ITALIC)


class Label(Struct, frozen=True):
    """A name in its place, in map units."""

    text: str
    kind: str
    """A kind of site; or hearsay, region, water, river, or way for any other line."""
    x: float
    y: float
    """The middle of the whole name."""
    size: float
    lines: tuple[str, ...]
    angle: float = 0
    """Degrees clockwise."""
    spacing: float = 0
    """The gap between letters, as a share of the size."""
    leader: tuple[float, float, float, float] | None = None
    """A line from the name to its site, if it had to stand some way off."""


def face_of(kind: str) -> Face:
    return _FACES.get(kind, ROMAN)


def extent(lines: tuple[str, ...], kind: str, size: float, spacing: float = 0) -> tuple[float, float]:
    """The width and height that a name needs."""
    width = max(lettering.width(line, face_of(kind), size, spacing) for line in lines)
    return width + 2 * _GAP, size * (LINE_HEIGHT + LEADING * (len(lines) - 1))


class Labels:
    """The names of a scene. Sites choose first, then regions, then rivers and roads."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.room = scene, Room(scene)
        self.placed: list[Label] = []
        self.left_out: list[str] = []
        """The names for which there was no room."""
        for marks in scene.marks.values():
            for mark in marks:
                self.room.take(_box(mark.x, mark.y, MARK_WIDTH * mark.scale, MARK_HEIGHT * mark.scale))
        for at, _ in whereabouts(scene):
            self.room.take(flag_box(scene, at))
        shown = [mark for key, marks in scene.marks.items() if key in scene.inside for mark in marks]
        for mark in sorted(shown, key=lambda mark: RANKS.index(mark.kind)):
            if text := tidy(mark.name):
                self._keep(text, self._site(text, mark))
        for region, cells in self._regions():
            if text := tidy(region.name):
                self._keep(text, self._region(text, "water" if region.terrain in WATERS else "region", cells))
        for way in scene.survey.ways:
            if (text := tidy(way.name)) and len(course := self._course(way)) > 1:
                self._keep(text, self._way(text, "river" if way.kind == "river" else "way", course))

    def _keep(self, text: str, label: Label | None) -> None:
        if label:
            self.placed.append(label)
        else:
            self.left_out.append(text)

    def _claim(self, *boxes: Rect) -> bool:
        if not all(map(self.room.free, boxes)):
            return False
        for box in boxes:
            self.room.take(box)
        return True

    def _site(self, text: str, mark: Mark) -> Label | None:
        for far in (False, True):
            for lines, size in _forms(text, _SIZES.get(mark.kind, _SITE_SIZE)):
                width, height = extent(lines, mark.kind, size)
                for x, y in (self._further_off if far else self._beside)(mark, width, height):
                    if self._claim(box := _box(x, y, width, height)):
                        return Label(text, mark.kind, x, y, size, lines, leader=_leader(mark, box))
        return None

    def _beside(self, mark: Mark, width: float, height: float) -> Iterator[tuple[float, float]]:
        across, down = (MARK_WIDTH * mark.scale + width) / 2 + 0.5, (MARK_HEIGHT * mark.scale + height) / 2 + 0.5
        x, y = mark.x, mark.y
        yield x, y + down
        yield x, y + down + 6
        for level in (y, y - 12, y + 14):
            yield x + across, level
            yield x - across, level
        for shift in (0.2, -0.2, 0.4, -0.4):
            yield x + width * shift, y + down + 6
        yield x, y - down

    def _further_off(self, mark: Mark, width: float, height: float) -> list[tuple[float, float]]:
        """Places at the top and bottom of the lanes round a site, nearest first."""
        room = self.room
        slack = max(0, room.down - 21 - height) / 2
        levels = {room.lane(mark.y + n * room.down) + dy for n in (-2, -1, 0, 1, 2) for dy in (-slack, slack)}
        shifts = (0, *(side * (width / 2 + gap) for gap in (-20, 44, 100) for side in (1, -1)))
        places = [(mark.x + dx, y) for y in levels if abs(y - mark.y) < 200 for dx in shifts]
        return sorted(places, key=lambda p: (math.hypot(max(0, abs(p[0] - mark.x) - width / 2), p[1] - mark.y), p))

    def _regions(self) -> list[tuple[Region, list[Cell]]]:
        """Each region in view with its hexes, the smallest first because it has the least choice."""
        land = self.scene.survey.land
        grid, found = land.grid, dict[int, list[Cell]]()
        for cell in self.scene.inside.values() if land.regions else ():
            number = land.region[(cell.at.row - grid.top) * grid.width + cell.at.col - grid.left]
            if number != NO_REGION and cell.terrain != BLANK:
                found.setdefault(number, []).append(cell)
        return [(land.regions[number], cells) for number, cells in sorted(found.items(), key=lambda item: len(item[1]))]

    def _region(self, text: str, kind: str, cells: list[Cell]) -> Label | None:
        middle = sum(complex(cell.x, cell.y) for cell in cells) / len(cells)
        heart = nsmallest(18, cells, key=lambda cell: abs(complex(cell.x, cell.y) - middle))
        places = [
            (cell.x + dx, self.room.lane(cell.y + dy)) for cell in heart for dx in (0, -60, 60) for dy in (-20, 55)
        ]
        places = sorted(dict.fromkeys(places), key=lambda place: abs(complex(*place) - middle))
        largest = min(27 + 5 * math.sqrt(len(cells)), 150, self.room.headroom / LINE_HEIGHT)
        for lines, size, spacing in _region_forms(text, round(largest)):
            width, height = extent(lines, kind, size, spacing)
            last_resort = size <= 30 and (len(lines) > 1 or len(halves(text)) == 1)
            for x, y in places:
                if (last_resort or _spans(cells, x, y, width)) and self._claim(_box(x, y, width, height)):
                    return Label(text, kind, x, y, size, lines, spacing=spacing)
        return None

    def _course(self, way: Way) -> list[complex]:
        """Points along the part of a way that is in view."""
        scene, points = self.scene, []
        stretches = scene.stretches[way.kind]
        keys = [scene.lattice.key(at) for at in way.hexes]
        for key, onward in zip(keys, keys[1:], strict=False):
            if key in scene.inside:
                points += [
                    point for s in stretches.get(key, ()) if key + s.step == onward for point in (s.knot, s.crossing)
                ]
        return points

    def _way(self, text: str, kind: str, course: list[complex]) -> Label | None:
        """Along the way, as near its middle as will do; failing that, level beside it."""
        order = sorted(range(len(course)), key=lambda n: abs(n - len(course) * 0.55))[:30]
        for size, level in ((_WAY_SIZE, False), (_SMALLEST, False), (_SMALLEST + 2, True)):
            width, height = extent((text,), kind, size)
            reach = max(1, round(width / 170))
            for n in order:
                reach_of = course[max(0, n - reach) : n + reach + 1]
                for middle, along in _alongside(reach_of, width, height, level):
                    if self._claim(*_chain(middle, along, width, height)):
                        angle = round(math.degrees(cmath.phase(along)), 1)
                        return Label(text, kind, middle.real, middle.imag, size, (text,), angle)
        return None


def _box(x: float, y: float, width: float, height: float) -> Rect:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _forms(text: str, size: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """The ways to set a site's name, best first."""
    if len(text) <= 16:
        yield (text,), size
    two = halves(text)
    for smaller in (min(size, 29), _SMALLEST):
        yield two, smaller
        if len(two) > 1:
            yield (text,), smaller


def _region_forms(text: str, largest: int) -> Iterator[tuple[tuple[str, ...], int, float]]:
    # Letters that join up must not be spaced out.
    spacing = 0 if lettering.foreign(text) else 0.14
    size = largest
    while size > 30:
        yield (text,), size, spacing
        yield halves(text), size, spacing
        size = round(size * 0.85)
    yield (text,), 30, spacing / 2
    yield halves(text), 30, spacing / 2
    yield halves(text), 25, 0


def _spans(cells: list[Cell], x: float, y: float, width: float) -> bool:
    """Whether a name at x, y would begin and end over its own hexes, or nearly."""
    row = [cell.x for cell in cells if abs(cell.y - y) < 110]
    return bool(row) and min(row) - 130 < x - width / 2 and x + width / 2 < max(row) + 130


def _leader(mark: Mark, box: Rect) -> Rect | None:
    """A line from a name to its site, unless they all but touch."""
    left, top, right, bottom = box
    start = complex(min(max(mark.x, left + _GAP), right - _GAP), min(max(mark.y, top + 3), bottom - 3))
    gap = complex(mark.x, mark.y) - start
    clear = MARK_WIDTH * mark.scale * 0.45
    if abs(gap) < clear + 22:
        return None
    end = start + gap * (1 - clear / abs(gap))
    return start.real, start.imag, end.real, end.imag


def _alongside(points: list[complex], width: float, height: float, level: bool) -> Iterator[tuple[complex, complex]]:
    """Middles and directions for a name on either side of some points of a way, and clear of them."""
    chord = points[-1] - points[0]
    along = 1 + 0j if level or not chord else chord / abs(chord) * (1 if chord.real >= 0 else -1)
    middle = sum(points) / len(points)
    offsets = [((point - middle) / along).imag for point in points]
    if max(offsets) - min(offsets) < 90:
        for gap in (12, 26):
            yield middle + along * 1j * (min(offsets) - height / 2 - gap), along
            yield middle + along * 1j * (max(offsets) + height / 2 + gap), along
    elif level:
        for side in (1, -1):
            yield points[len(points) // 2] + side * (width / 2 + 24), along


def _chain(middle: complex, along: complex, width: float, height: float) -> list[Rect]:
    """Upright boxes that cover a slanting name."""
    links = math.ceil(width / height * 1.5)
    step, cos, sin = width / links, abs(along.real), abs(along.imag)
    middles = (middle + along * step * (n - (links - 1) / 2) for n in range(links))
    return [_box(at.real, at.imag, step * cos + height * sin, step * sin + height * cos) for at in middles]
