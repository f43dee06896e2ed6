"""Draws the floor plan of a lair or dungeon. Its digits are drawn as lines, so that it needs no font."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from hardtack.dice.seeded import SeededRandom
from hardtack.draw.box import Box
from hardtack.draw.style import Style
from hardtack.draw.svg import clipped, document, fill, layered, path, stroke
from hardtack.world.room_ways import WAY_IN
from hardtack.world.sites import PLOT, Room, Site

SQUARE = 20
"""The side of one square of floor, in the plan's units."""
SQUARE_FEET = 5
_SCALE_SQUARES = 4
_ENTRANCE_SQUARES = 3
"""The squares between the entrance and the first room."""

Square = tuple[int, int]
_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

# Each glyph fits a box 8 wide and 12 tall, with its top left corner at the start.
_GLYPHS = {
    "0": "m4 0c-5 0-5 12 0 12c5 0 5-12 0-12",
    "1": "m1.8 2l2.7-2v12m-2.7 0h5.4",
    "2": "m.7 2.5c1-3.5 6.5-3.3 6.3.7c-.1 3-4 5.3-6.3 8.8h6.8",
    "3": "m1 1.5c2-2.7 6-1.5 5.7 1.4q-.3 2.2-3.2 2.7c5 0 4.8 6.4 0 6.4q-1.8 0-2.9-1.2",
    "4": "m5.8 12v-12l-5.6 8.5h7.7",
    "5": "m6.8 0h-5.2l-.5 5.2c7.5-2.2 8 6.8 2.4 6.8q-1.7 0-2.8-1.1",
    "6": "m6.2 0c-7 1-7 12-2.1 12c4.3 0 4.3-7.2 0-7.2q-2.2 0-3.3 2",
    "7": "m.5 1.5v-1.5h7l-4.5 12",
    "8": "m4 5.5c-4-1.3-3.5-5.5 0-5.5s4 4.2 0 5.5c-4.8 1.5-4.2 6.5 0 6.5s4.8-5 0-6.5",
    "9": "m1.8 12c7-1 7-12 2.1-12c-4.3 0-4.3 7.2 0 7.2q2.2 0 3.3-2",
    "f": "m7.5 .3q-4-1.3-4 3v8.7m-2.2-7.7h5",
    "t": "m2 1.5v8q0 3.3 3.5 2.2m-5.5-7.4h5",
    "?": "m1 2.5c.5-3.5 6.5-3.3 6 .5c-.3 2-3 2.3-3 5.3m0 3.5v.2",
    "L": "m1.5 0v12h6",
    "S": "m7 1.5c-2-3-7-1-5.7 2.2c1 2.3 5.7 1.8 5.7 5.3c0 3.5-4.7 3.8-6.2 1.3",
    " ": "",
}
_ADVANCE = 10


def floor_plan_svg(site: Site, theme: str = "colour") -> str:
    """The site's floor plan as an SVG file that needs nothing else, or "" for a site with no rooms."""
    if not site.rooms:
        return ""
    colours, rng = Style(theme).colours, SeededRandom(site.id, "plan", site.name)
    box = floor_plan_box(site)
    floor = floor_drawing(site, site.rooms, list(_passages(site.rooms)), box, colours, lambda *_: rng)
    floor += _door_marks(site.rooms, colours)
    numbers = [(str(abs(room.number)), room.x + room.width / 2, room.y + room.height / 2) for room in site.rooms]
    return document(box, floor + written(numbers, colours) + scale_bar(box, colours), 0.7)


def floor_drawing(
    site: Site,
    rooms: list[Room],
    corridors: list[list[Square]],
    box: Box,
    colours: dict[str, str],
    dice_for: Callable[..., SeededRandom],
) -> str:
    """Some of a site's rooms in their rock, with their ways in. `dice_for` a shape roughens it."""
    entrance = next((_entrance_passage(room) for room in rooms if room.number == WAY_IN), [])
    back_ways = [_back_passage(room) for room in rooms if room.way_out]
    passages = [each for each in (entrance, *corridors, *back_ways) if each]
    floor, ink, paper = set[Square]().union(*map(room_squares, rooms), *passages), colours["ink"], colours["snow"]
    if site.outdoors:
        return _grounds(rooms, passages, colours, dice_for)
    if site.natural:
        outlines = [_cave_outline(room, dice_for(room.x, room.y)) for room in rooms]
        outlines += [_tunnel_outline(each, dice_for(each[0], each[-1])) for each in passages]
        walls, rock = _cave_walls(outlines), path(_stipple(outlines, dice_for()), stroke(ink, 1.9, 0.8))
        inside = path(_floor_dots(rooms), stroke(ink, 2, 0.3))
    else:
        walls, rock = _built_walls(rooms, passages), path(_hatching(floor, dice_for()), stroke(ink, 1, 0.8))
        inside = path(_floor_grid(floor), stroke(ink, 0.8, 0.3)) + path(_stairs(entrance[:1]), stroke(ink, 1.4))
        inside += path(_doors(rooms, corridors), fill(paper), stroke(ink, 1.6))
    # Every shape is outlined and then filled, which leaves only the outline of them all.
    halo = path(walls, stroke(colours["rock"], 1.7 * SQUARE))
    body = halo + rock + layered("walls", walls, stroke(ink, 6), fill(paper))
    body += inside + "".join(path(_arrow_in(way), fill(colours["accent"])) for way in back_ways)
    return _with_entrance(body, box, entrance[0], 0.75 if site.natural else 0.2, colours) if entrance else body


def _grounds(
    rooms: list[Room], paths: list[list[Square]], colours: dict[str, str], dice_for: Callable[..., SeededRandom]
) -> str:
    """The parts of a place in the open, which have no walls, and the paths between them."""
    tracks = "".join(f"M{_middle(each[0])}L{_middle(each[-1])}" for each in paths)
    outlines = _cave_walls([_cave_outline(room, dice_for(room.x, room.y)) for room in rooms])
    track = path(tracks, stroke(colours["road"], 4, dashes="1 9"))
    return track + path(outlines, fill(colours["plains"]), stroke(colours["ink"], 2, dashes="7 6"))


def _middle(square: Square) -> str:
    return f"{(square[0] + 0.5) * SQUARE:g} {(square[1] + 0.5) * SQUARE:g}"


def _arrow_in(passage: list[Square]) -> str:
    """An arrowhead at the outer end of a second way in."""
    outer, next_in = (complex(x + 0.5, y + 0.5) * SQUARE for x, y in passage[:-3:-1])
    step = (next_in - outer) / SQUARE
    corners = outer + step * 12, outer + step * (-4 + 7j), outer + step * (-4 - 7j)
    return "M" + " ".join(f"{corner.real:g} {corner.imag:g}" for corner in corners) + "z"


def _door_marks(rooms: list[Room], colours: dict[str, str]) -> str:
    """For the GM, an L on each locked door and an S on each secret one."""
    by_number, discs, letters = {room.number: room for room in rooms}, "", ""
    for room in rooms:
        for letter, others in (("L", room.locked), ("S", room.secret)):
            for other in (by_number[number] for number in others if number > room.number and number in by_number):
                ends = zip(room.middle, other.middle, strict=True)
                x, y = (((start + end) / 2 + 0.5) * SQUARE for start, end in ends)
                discs += f"M{x - 11:g} {y:g}a11 11 0 1 1 22 0a11 11 0 1 1-22 0"
                letters += figures_path(letter, x, y)
    return path(discs, fill(colours["ink"]), stroke(colours["snow"], 1.5)) + path(letters, stroke(colours["snow"], 2))


def floor_plan_box(site: Site) -> Box:
    """The rectangle that a site's floor plan shows, in the plan's units."""
    rooms = site.rooms
    outer = [square for room in rooms if room.way_out for square in _back_passage(room)]
    left = min(*(room.x for room in rooms), *(x for x, _ in outer), rooms[0].x)
    right = max(*(room.x + room.width for room in rooms), *(x + 1 for x, _ in outer), 0)
    bottom = max(*(room.y + room.height for room in rooms), *(y + 1 for _, y in outer), 0)
    top = min(rooms[0].y - _ENTRANCE_SQUARES - 2, *(room.y - 1.5 for room in rooms))
    middle, half = (left + right) / 2, max((right - left) / 2 + 1.5, 4.5)
    sides = middle - half, top, middle + half, bottom + 3
    return Box(*(side * SQUARE for side in sides))


def room_squares(room: Room) -> list[Square]:
    return [(x, y) for x in range(room.x, room.x + room.width) for y in range(room.y, room.y + room.height)]


def _entrance_passage(first: Room) -> list[Square]:
    x, y = first.middle
    return [(x, row) for row in range(first.y - _ENTRANCE_SQUARES, y + 1)]


def _back_passage(room: Room) -> list[Square]:
    return passage_stub(room, room.way_out, _ENTRANCE_SQUARES)


def passage_stub(room: Room, direction: str, length: int) -> list[Square]:
    """The squares from the middle of a room to this many beyond its wall."""
    (x, y), (east, south), floor = room.middle, _STEPS[direction], room_squares(room)
    line = [(x + east * step, y + south * step) for step in range(PLOT + length)]
    return line[: sum(square in floor for square in line) + length]


def _passages(rooms: list[Room]) -> Iterator[list[Square]]:
    """The squares of each corridor, from the top or the left."""
    middles = {room.number: room.middle for room in rooms}
    pairs = {(room.middle, middles[other]) for room in rooms for other in room.exits if other in middles}
    for (x0, y0), (x1, y1) in sorted(pairs):
        if (x0, y0) < (x1, y1) and (x0 == x1 or y0 == y1):
            yield [(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)]


def _rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{x * SQUARE:g} {y * SQUARE:g}h{width * SQUARE:g}v{height * SQUARE:g}h{-width * SQUARE:g}z"


def _built_walls(rooms: list[Room], passages: list[list[Square]]) -> str:
    halls = [_rectangle(room.x, room.y, room.width, room.height) for room in rooms]
    ends = [(min(passage), max(passage)) for passage in passages]
    return "".join(halls + [_rectangle(x0, y0, x1 - x0 + 1, y1 - y0 + 1) for (x0, y0), (x1, y1) in ends])


def _cave_walls(outlines: list[list[complex]]) -> str:
    """Every outline runs clockwise, so that where two overlap they are still filled."""
    return "".join(
        "M" + " ".join([f"{point.real * SQUARE:.0f} {point.imag * SQUARE:.0f}" for point in outline]) + "z"
        for outline in outlines
    )


def _cave_outline(room: Room, rng: SeededRandom) -> list[complex]:
    centre, count = complex(room.x + room.width / 2, room.y + room.height / 2), 3 * (room.width + room.height) + 6
    lobes, phase, points = 2 + rng.die(3), rng.random() * math.tau, []
    for angle in (math.tau * n / count for n in range(count)):
        swell = 0.22 + 0.24 * math.sin(lobes * angle + phase) + 0.26 * rng.random()
        offset = complex((room.width / 2 + swell) * math.cos(angle), (room.height / 2 + swell) * math.sin(angle))
        points.append(centre + offset)
    return points


def _tunnel_outline(passage: list[Square], rng: SeededRandom) -> list[complex]:
    """The outline of a natural passage, which winds but starts and ends in the middles of its squares."""
    start, end = (complex(x + 0.5, y + 0.5) for x, y in (passage[0], passage[-1]))
    across, count = (end - start) / abs(end - start) * 1j, 2 * len(passage)
    bend = (0.25 + 0.3 * rng.random()) * rng.pick((-1, 1))
    line = [
        start + (end - start) * n / count + across * bend * math.sin(math.tau * n / count) for n in range(count + 1)
    ]
    left = [point - across * (0.3 + 0.24 * rng.random()) for point in line]
    return left + [point + across * (0.3 + 0.24 * rng.random()) for point in reversed(line)]


def _hatch(angle: float) -> str:
    turn = cmath.rect(1, angle)
    ends = [0j] + [complex(x, y) * turn for y, half in ((-5.5, 7), (0, 9), (5.5, 7)) for x in (-half, half)]
    moves = [end - start for start, end in pairwise(ends)]
    return "".join(f"{pen}{move.real:.1f} {move.imag:.1f}" for pen, move in zip("mlmlml", moves, strict=True))


_HATCHES = [_hatch(math.pi * (n + 0.3) / 7) for n in range(7)]


def _hatching(floor: set[Square], rng: SeededRandom) -> str:
    """A path of three strokes in each square of rock beside a built floor."""
    around, half = {(x + dx, y + dy) for x, y in floor for dx in (-1, 0, 1) for dy in (-1, 0, 1)}, SQUARE // 2
    return "".join([f"M{x * SQUARE + half} {y * SQUARE + half}{rng.pick(_HATCHES)}" for x, y in sorted(around - floor)])


def _stipple(outlines: list[list[complex]], rng: SeededRandom) -> str:
    """A path of dots in the rock round a cave, thickest at its walls."""
    walls = [(start, end - start) for outline in outlines for start, end in pairwise([*outline, outline[0]])]
    dots = [
        (start + run * rng.random()) * SQUARE - run / abs(run) * 1j * (5 + reach * rng.random())
        for start, run in walls
        for reach in (4, 13)
    ]
    return "".join([f"M{dot.real:.0f} {dot.imag:.0f}h.1" for dot in dots])


def _floor_grid(floor: set[Square]) -> str:
    """The lines between the squares of a built floor."""
    return "".join(
        f"M{x * SQUARE} {y * SQUARE}{line}{SQUARE}"
        for x, y in sorted(floor)
        for line, beside in (("v", (x - 1, y)), ("h", (x, y - 1)))
        if beside in floor
    )


def _floor_dots(rooms: list[Room]) -> str:
    """A path with a dot at each corner where a cave's squares meet."""
    corners = [(x, y) for room in rooms for x, y in room_squares(room) if x > room.x and y > room.y]
    return "".join(f"M{x * SQUARE} {y * SQUARE}h.1" for x, y in corners)


def _doors(rooms: list[Room], passages: list[list[Square]]) -> str:
    """A path with a door in each corridor, where it leaves the first of its rooms."""
    inside, doors = {square for room in rooms for square in room_squares(room)}, []
    for passage in passages:
        for x, y in [square for square in passage if square not in inside][:1]:
            upright = passage[0][1] == passage[-1][1]
            doors.append(_rectangle(x, y + 0.1, 0.35, 0.8) if upright else _rectangle(x + 0.1, y, 0.8, 0.35))
    return "".join(doors)


def _stairs(tops: list[Square]) -> str:
    corners = [(x * SQUARE + SQUARE // 2, y * SQUARE) for x, y in tops]
    return "".join(
        f"M{x - half} {y + 9 + 6 * n}h{2 * half}" for x, y in corners for n, half in enumerate((9, 8, 7, 6, 5))
    )


def _with_entrance(body: str, box: Box, entrance: Square, depth: float, colours: dict[str, str]) -> str:
    """The drawing with its entrance cut open, `depth` squares down, and an arrow that points to it."""
    x, y = entrance[0] + 0.5, entrance[1] + depth
    whole = _rectangle(*(side / SQUARE for side in (box.left, box.top, box.width, box.height)))
    kept = path(whole + _rectangle(x - 2, y - 2.2, 4, 2.2), 'clip-rule="evenodd"')
    arrow = path(f"M{x * SQUARE:g} {y * SQUARE - 4:g}l-10-15h6.5v-13h7v13h6.5z", fill(colours["accent"]))
    return clipped("mouth", kept, body) + arrow


def figures_path(text: str, x: float, y: float) -> str:
    """A path that writes the text, centred on x, y."""
    left = x - (len(text) * _ADVANCE - 2) / 2
    return "".join(f"M{left + n * _ADVANCE:g} {y - 6:g}{_GLYPHS[letter]}" for n, letter in enumerate(text))


def written(labels: list[tuple[str, float, float]], colours: dict[str, str]) -> str:
    """Each text, centred on its place in squares."""
    size = 1.4
    digits = "".join(figures_path(text, x * SQUARE / size, y * SQUARE / size) for text, x, y in labels)
    figures = layered("figures", digits, stroke(colours["snow"], 6), stroke(colours["accent"], 2))
    return f'<g transform="scale({size})">{figures}</g>'


def scale_bar(box: Box, colours: dict[str, str]) -> str:
    x, y = (box.left + box.right) / 2 / SQUARE - _SCALE_SQUARES / 2 - 1.4, box.bottom / SQUARE - 0.8
    blocks = [_rectangle(x + n, y, 1, 0.25) for n in range(_SCALE_SQUARES)]
    words = figures_path(f"{_SCALE_SQUARES * SQUARE_FEET} ft", (x + _SCALE_SQUARES + 1.7) * SQUARE, (y + 0.1) * SQUARE)
    return path("".join(blocks[::2]), fill(colours["ink"])) + path("".join(blocks) + words, stroke(colours["ink"], 1.4))
