"""Keying the rooms of a lair or dungeon."""

from collections import Counter

from hardtack.world.creatures import Creature
from hardtack.world.sites import Room
from hardtack.world.stocking.english import capital, counted
from hardtack.world.stocking.scribe import Entry, Scribe, number_tag


def key_rooms(
    scribe: Scribe, rooms: list[Room], tags: str, creature: Creature, number: int, features: list[str]
) -> None:
    """Name and describe each room, and share out the monsters. `features` are clauses that the site's story needs.

    The hoard is in the last room, and so are some of its keepers.
    """
    luck, last = scribe.luck, len(rooms) - 1
    posts = [last, *(luck.die(len(rooms)) - 1 for _ in range(len(rooms) // 4))]
    guards = Counter([last] + [luck.pick(posts) for _ in range(number - 1)])
    quiet = luck.shuffled(index for index in range(1, last) if index not in guards)
    placed: dict[int, list[str]] = {}
    for feature in features:
        placed.setdefault(quiet.pop() if quiet else last, []).append(feature)
    names: set[str] = set()
    for index, room in enumerate(rooms):
        here = guards.get(index, 0)
        entry, room.name, look = _chamber(scribe, "room" if index else "mouth", names, tags, number_tag(here))
        clauses = placed.get(index, [])
        if here:
            entry["foes"] = counted(creature, here)
            clauses.insert(0, entry["guards"])
        if index == last:
            clauses.append(entry["cache"])
        first, *rest = clauses or [entry["find"]]
        room.text = ". ".join([f"{capital(look)}; {first}", *map(capital, rest)]) + "."


def _chamber(scribe: Scribe, slot: str, names: set[str], *tags: str) -> tuple[Entry, str, str]:
    """A room unlike the others of its site: its entry, its name and how it looks."""
    while (name := (entry := scribe.entry(*tags))[f"{slot}_name"]) in names:
        pass
    names.add(name)
    return entry, name, entry[slot]
