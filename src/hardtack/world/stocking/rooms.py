"""Describing the rooms of a lair, a dungeon or a ruin."""

from collections import Counter, defaultdict
from itertools import chain, repeat
from typing import NamedTuple

from hardtack.wording.english import capital
from hardtack.world.creatures_and_encounters import counted
from hardtack.world.room_ways import WAY_IN
from hardtack.world.sites import Room, Site
from hardtack.world.stocking.entry_writer import EntryWords, creature_tags, number_tag
from hardtack.world.stocking.floor_plans import rooms_before
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.word_tables import WordLine

_OWN_ROOMS = 0.7
"""The share of rooms that are particular to the kind of place or to its holders, while there are any left."""
_SECOND_NAMES = ("Inner", "Far", "Last")


class RoomPlan(NamedTuple):
    tags: str
    """What kind of place it is."""
    features: list[str]
    """The clauses that the site's story needs, each for a room of its own if there are enough."""
    leaders: list[str]
    """The monsters that have names."""


def describe_rooms(context: StockingContext, site: Site, plan: RoomPlan) -> list[int]:
    """Name and describe each room, share out the monsters, and return the room of each feature.

    The hoard is in the last room, and so are some of its keepers.
    """
    writer, rng, rooms = context.writer_at(site.hex), context.rng, site.rooms
    creature, level, last = context.habitats.creatures[site.monster], context.level_words(site.hex), len(rooms)
    guard_rooms = [last, *(rng.die(last) for _ in range(last // 4))]
    guards = Counter([last] + [rng.pick(guard_rooms) for _ in range(site.number - 1)])
    unguarded = rng.shuffled([number for number in range(2, last) if number not in guards])
    feature_rooms = list(zip(chain(sorted(unguarded[: len(plan.features)]), repeat(last)), plan.features, strict=False))
    placed = defaultdict(list)
    for number, feature in feature_rooms:
        placed[number].append(feature)
    placed[last] += [f"{name} is here" for name in plan.leaders]
    ground, company = context.land.terrain_at(site.hex), "lone" if site.number == 1 else ""
    tags, seen = f"{plan.tags} {ground} {creature_tags(creature)} {company} {level.tag}", set[WordLine]()
    names: set[str] = set()
    for room in rooms:
        monsters, clauses = guards.get(room.number, 0), placed[room.number]
        entry = writer.entry(tags, number_tag(monsters), **level.hazards)
        name, description, is_whole = _description(entry, room, seen)
        room.name = _unlike(name, names) if name in names else name
        names.add(room.name)
        if room.number == last:
            entry["its_prize"] = site.prize
            clauses.insert(0, entry["cache"])
        if monsters:
            entry["foes"] = counted(creature, monsters)
            clauses.append(entry.fill_unseen("guards", seen))
        if not (clauses or is_whole):
            clauses.append(entry.fill_unseen("find", seen))
        room.text = _sentences(description, clauses)
    _describe_ways(writer.entry(tags), rooms)
    return [number for number, _ in feature_rooms]


def _description(entry: EntryWords, room: Room, seen: set[WordLine]) -> tuple[str, str, bool]:
    """A room's name and look, and whether those words hold something to do already."""
    if room.number == WAY_IN:
        return entry["mouth_name"], entry["mouth"], False
    if entry.random() < _OWN_ROOMS and entry.choose_unseen("own_room", seen):
        return entry["own_room_name"], entry["own_room"], True
    description = entry.fill_unseen("room", seen)
    return entry["room_name"], description, False


def _unlike(name: str, taken: set[str]) -> str:
    """Another name for a room, since the tables of several files can each hold a Larder."""
    names = (f"{word} {name.lower()}" for word in _SECOND_NAMES)
    return next((each for each in names if each not in taken), name)


def _sentences(description: str, clauses: list[str]) -> str:
    first = f"{description}; {clauses[0]}" if clauses else description
    return ". ".join(map(capital, [first, *clauses[1:]])) + "."


def _describe_ways(entry: EntryWords, rooms: list[Room]) -> None:
    """Say where each secret way and second way in is, and put each key on the near side of its lock."""
    for room in rooms:
        if room.way_out:
            room.text += f" {entry.prose('back_way')}"
        for other in room.secret:
            entry["door_room"] = str(other)
            room.text += f" {capital(entry.fresh('secret_way'))}"
        for other in room.locked:
            if other > room.number:
                keeper = entry.writer.rng.pick(rooms_before(rooms, room, other))
                entry.update(door_room=str(other), key_room=str(keeper.number))
                room.text += f" {capital(entry.fresh('locked_way'))}"
                keeper.text += f" {capital(entry.fresh('key_place'))}"


def describe_grounds(context: StockingContext, site: Site, name: str, clauses: list[str]) -> None:
    """Describe the parts of a place in the open. The first is the thing itself, and has something to find."""
    writer, level = context.writer_at(site.hex), context.level_words(site.hex)
    for room, clause in zip(site.rooms, clauses, strict=True):
        entry = writer.entry(context.land.terrain_at(site.hex), level.tag, **level.hazards)
        if room.number == WAY_IN:
            room.name, room.text = name, _sentences(entry["open_find"], []) + f" {capital(clause)}."
        else:
            room.name, room.text = entry["nook_name"], _sentences(entry["nook"], [clause])
