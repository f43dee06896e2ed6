"""Laying out the rooms of a lair or dungeon."""

from hardtack.dice.seeded import SeededRandom
from hardtack.world.sites import PLOT, Room, WayOut

_PLOTS_ACROSS = 5
"""A plan is at most this many plots each way."""
_MIDDLE = PLOT // 2
_LOOP_CHANCE = 0.3
_FEWEST_FOR_BACK_WAY, _FEWEST_FOR_LOOP, _FEWEST_FOR_SECRET = 3, 4, 5
_ROOMS_PER_LOCK = 8
_NEIGHBOUR_PLOTS = [
    [
        down * _PLOTS_ACROSS + across
        for across, down in ((col - 1, row), (col, row + 1), (col + 1, row), (col, row - 1))
        if 0 <= across < _PLOTS_ACROSS and 0 <= down < _PLOTS_ACROSS
    ]
    for row in range(_PLOTS_ACROSS)
    for col in range(_PLOTS_ACROSS)
]
# Every (start, length) of a wall that passes the middle of its plot and keeps off the rim.
_SPANS = [(start, end - start + 1) for start in range(1, _MIDDLE + 1) for end in range(_MIDDLE, PLOT - 1)]
_ORDINARY = [span for span in _SPANS if span[1] >= 2]
_ROOMY = [span for span in _SPANS if span[1] >= 4]


def lay_out_rooms(rng: SeededRandom, count: int, roomy: bool) -> list[Room]:
    """Connected rooms with no words yet, numbered from the way in."""
    exits = _dig_plots(rng, count)
    left = min(plot % _PLOTS_ACROSS for plot in exits)
    spans = _ROOMY if roomy else _ORDINARY
    rooms = []
    for number, (plot, doors) in enumerate(exits.items(), 1):
        (x, width), (y, height) = rng.pick(spans), rng.pick(spans)
        x += (plot % _PLOTS_ACROSS - left) * PLOT
        rooms.append(Room(number, "", "", sorted(doors), x, y + plot // _PLOTS_ACROSS * PLOT, width, height))
    return rooms


def _dig_plots(rng: SeededRandom, count: int) -> dict[int, list[int]]:
    """The plots that hold rooms, in order, each with the numbers of the rooms that it opens on."""
    random = rng.random
    plot = _PLOTS_ACROSS // 2
    numbers = {plot: 1}
    exits: dict[int, list[int]] = {plot: []}
    frontier: list[tuple[int, int]] = []
    has_loop = False
    for number in range(2, count + 1):
        frontier = [step for step in frontier if step[1] != plot]
        frontier += [(plot, new) for new in _NEIGHBOUR_PLOTS[plot] if new not in exits]
        # Mostly dig on from the newest rooms.
        source, plot = frontier[-1 - int(random() * random() * len(frontier))]
        if count >= _FEWEST_FOR_LOOP and number >= count - 1 and not has_loop:
            source, plot = _towards_a_loop(frontier, list(exits))
        numbers[plot], exits[plot] = number, []
        must_loop = not has_loop and number >= _FEWEST_FOR_LOOP
        for other in _NEIGHBOUR_PLOTS[plot]:
            if other == source or (other in exits and (must_loop or random() < _LOOP_CHANCE)):
                has_loop = has_loop or other != source
                exits[other].append(number)
                exits[plot].append(numbers[other])
    return exits


def _towards_a_loop(frontier: list[tuple[int, int]], dug: list[int]) -> tuple[int, int]:
    """A step to a plot that touches two rooms or, where the rooms are in a straight line, a step off that line."""
    closing = [step for step in frontier if sum(plot in dug for plot in _NEIGHBOUR_PLOTS[step[1]]) > 1]
    return (closing or [step for step in frontier if abs(step[1] - step[0]) != abs(dug[1] - dug[0])])[-1]


def add_doors(rng: SeededRandom, rooms: list[Room], can_lock: bool) -> None:
    """Give a plan a second way in, secret doors and locks. No room lies behind a secret door alone."""
    if len(rooms) >= _FEWEST_FOR_BACK_WAY:
        _add_back_way(rng, rooms)
    if len(rooms) < _FEWEST_FOR_LOOP:
        return
    # Each room's first exit leads back towards the way in, so its other exits to earlier rooms are those of loops.
    loops = [(room, rooms[other - 1]) for room in rooms for other in room.exits[1:] if other < room.number]
    for room, other in rng.shuffled(loops)[: (len(loops) + 1) // 2] if len(rooms) >= _FEWEST_FOR_SECRET else ():
        room.secret, other.secret = [*room.secret, other.number], [*other.secret, room.number]
    for room in rng.shuffled(rooms[2:])[: 1 + len(rooms) // _ROOMS_PER_LOCK] if can_lock else ():
        other = rooms[room.exits[0] - 1]
        room.locked, other.locked = [*room.locked, other.number], [*other.locked, room.number]


def _add_back_way(rng: SeededRandom, rooms: list[Room]) -> None:
    """It comes to a room on the edge of the plan, as far in as can be without being the last."""
    choices, (first_x, _) = [], rooms[0].middle
    left, right = min(room.middle[0] for room in rooms), max(room.middle[0] for room in rooms)
    bottom = max(room.middle[1] for room in rooms)
    for room in rooms[1:-1]:
        x, y = room.middle
        sides: dict[WayOut, bool] = {"west": x == left, "east": x == right, "south": y == bottom}
        choices += [(room, side) for side, is_edge in sides.items() if is_edge]
    last_x = rooms[-1].middle[0]
    last: WayOut = "south" if rooms[-1].middle[1] == bottom else "west" if last_x < first_x else "east"
    room, room.way_out = rng.pick(choices[-3:]) if choices else (rooms[-1], last)


def rooms_before(rooms: list[Room], room: Room, behind: int) -> list[Room]:
    """The rooms that can hold the key of the door from a room to the one `behind` it.

    Every room is reached through rooms with lower numbers, so a key in one of those is never behind its own lock.
    """
    return [other for other in rooms[: behind - 1] if other is not room] or [room]
