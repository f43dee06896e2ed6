"""The players' floor plan. It is drawn from the shapes of the rooms that they have seen, and from nothing else."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hardtack.dice.seeded import SeededRandom
from hardtack.draw.box import Box
from hardtack.draw.floor_plans import SQUARE, Square, floor_drawing, passage_stub, room_squares, scale_bar, written
from hardtack.draw.style import Style
from hardtack.draw.svg import document, fill, stroke
from hardtack.world.room_ways import Door, direction_to, exits_from
from hardtack.world.sites import PLOT, Room, Site

_GLIMPSE = 2
"""The squares of a corridor that show from a room. Every corridor is at least this long."""
_LEAST_HALF_WIDTH = 8


def seen_plan_svg(site: Site, seen: Sequence[int], opened: Collection[Door], here: int = 0) -> str:
    """Rooms have no numbers and are placed from the way in, since a number or a place would tell of other rooms."""
    rooms = {room.number: room for room in site.rooms if room.number in seen}
    if not (first := next((rooms[number] for number in seen if number in rooms), None)):
        return ""
    across, down = first.x // PLOT * PLOT, first.y // PLOT * PLOT
    shapes = {number: replace(room, x=room.x - across, y=room.y - down) for number, room in rooms.items()}
    corridors, glimpses = set[tuple[Square, ...]](), []
    for number, room in rooms.items():
        for other in exits_from(site, room, opened):
            if other.number in shapes:
                corridors.add(_line(*sorted([shapes[number].middle, shapes[other.number].middle])))
            else:
                glimpses.append(passage_stub(shapes[number], direction_to(room, other), _GLIMPSE))
    passages = [*map(list, sorted(corridors)), *sorted(glimpses)]
    in_order = sorted(shapes.values(), key=lambda room: room.middle)
    box, colours = _box(in_order, passages), Style("colour").colours
    body = floor_drawing(site, in_order, passages, box, colours, lambda *shape: SeededRandom("seen", *shape))
    body += written([("?", x + 0.5, y + 0.5) for x, y in sorted(each[-1] for each in glimpses)], colours)
    if party := shapes.get(here):
        x, y = (party.x + party.width / 2) * SQUARE, (party.y + party.height / 2) * SQUARE
        body += f'<circle cx="{x:g}" cy="{y:g}" r="11" {fill(colours["accent"])} {stroke(colours["snow"], 3)}/>'
    return document(box, body + scale_bar(box, colours))


def _line(start: Square, end: Square) -> tuple[Square, ...]:
    return tuple((x, y) for x in range(start[0], end[0] + 1) for y in range(start[1], end[1] + 1))


def _box(rooms: list[Room], passages: list[list[Square]]) -> Box:
    squares = [square for part in (*map(room_squares, rooms), *passages) for square in part]
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    middle, half = (min(xs) + max(xs) + 1) / 2, max((max(xs) + 1 - min(xs)) / 2 + 4.5, _LEAST_HALF_WIDTH)
    return Box(*(side * SQUARE for side in (middle - half, min(ys) - 5, middle + half, max(ys) + 6)))
