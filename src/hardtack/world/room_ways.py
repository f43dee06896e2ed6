"""The ways between the rooms of a site."""

from collections.abc import Collection

from hardtack.world.sites import Room, Site

WAY_IN = 1
"""The room that the main entrance leads to."""

Door = tuple[int, int]
"""The numbers of the two rooms that a door joins, the lower first."""


def door_between(one: int, other: int) -> Door:
    return min(one, other), max(one, other)


def room_numbered(site: Site, number: int) -> Room | None:
    return next((room for room in site.rooms if room.number == number), None)


def entrances(site: Site) -> list[int]:
    """The rooms that open on the outside."""
    return [room.number for room in site.rooms if room.number == WAY_IN or room.way_out]


def is_hidden(room: Room, other: int, opened: Collection[Door]) -> bool:
    return other in room.secret and door_between(room.number, other) not in opened


def is_locked(room: Room, other: int, opened: Collection[Door]) -> bool:
    return other in room.locked and door_between(room.number, other) not in opened


def exits_from(site: Site, room: Room, opened: Collection[Door]) -> list[Room]:
    """The rooms that a party can see a way to. The players' plan knows exits only from here."""
    return [other for other in site.rooms if other.number in room.exits and not is_hidden(room, other.number, opened)]


def exit_words(room: Room) -> list[str]:
    """A room's exits as the key lists them: "outside", "2", "5 (locked)"."""
    marks = dict.fromkeys(room.locked, " (locked)") | dict.fromkeys(room.secret, " (secret)")
    outside = ["outside"] if room.number == WAY_IN or room.way_out else []
    return [*outside, *(f"{other}{marks.get(other, '')}" for other in room.exits)]


def direction_to(room: Room, other: Room) -> str:
    """The top of a plan is north."""
    (x, y), (to_x, to_y) = room.middle, other.middle
    if abs(to_x - x) > abs(to_y - y):
        return "east" if to_x > x else "west"
    return "south" if to_y > y else "north"


def ways_from(site: Site, start: int, known: Collection[int], opened: Collection[Door]) -> dict[int, list[int]]:
    """Each room that can be walked to through known rooms, nearest first, with the rooms on the way, itself last.

    A `start` of 0 is outside.
    """
    ways = {start: []} if start else {number: [number] for number in entrances(site)}
    reached = list(ways)
    for number in reached:
        if number in known and (room := room_numbered(site, number)):
            for other in exits_from(site, room, opened):
                if other.number not in ways and not is_locked(room, other.number, opened):
                    ways[other.number] = [*ways[number], other.number]
                    reached.append(other.number)
    return ways


def way_out(site: Site, start: int, known: Collection[int], opened: Collection[Door]) -> list[int] | None:
    """The rooms on the shortest way to a known room that opens on the outside, if there is such a way."""
    doors = set(entrances(site)).intersection(known)
    return next((way for number, way in ways_from(site, start, known, opened).items() if number in doors), None)
