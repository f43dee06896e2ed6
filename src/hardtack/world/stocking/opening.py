"""The first scene, and the scrap of map that comes with it."""

from hardtack.grid.hexes import Hex
from hardtack.wording.english import mid_sentence
from hardtack.world.factions_and_rumours import Opening, Rumour
from hardtack.world.land import Land
from hardtack.world.rivers_and_roads import first_path
from hardtack.world.sites import Site
from hardtack.world.stocking.rumours import whereabouts
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.terrain import is_land


def make_opening(context: StockingContext, dungeon: Site, home: Site | None) -> Opening:
    """The opening scene at a dungeon's door.

    It puts whatever the party has come for in a far room. It tells two or three rumours, and marks them as told.
    """
    land = context.land
    path = _path_on_foot(land, dungeon.hex, home.hex) if home else []
    entry = context.writer_at(dungeon.hex).entry(
        land.terrain_at(dungeon.hex), "placed" if path[1:] else "", place=mid_sentence(dungeon.name), sight=dungeon.seen
    )
    if home:
        entry.update(whereabouts(context, dungeon.hex, home.hex), origin=mid_sentence(home.name))
    paragraphs = [entry.prose("arrival", "sight"), entry.prose("purpose", "scrap")]
    if (sought := entry.prose("purpose_room")) != "-" and dungeon.rooms:
        context.rng.pick(dungeon.rooms[len(dungeon.rooms) // 2 :]).text += f" {sought}."
    if told := _tell_nearest_rumours(context, dungeon.hex):
        paragraphs.append(" ".join([entry.prose("hearsay"), *(rumour.text for rumour in told)]))
    paragraphs.append(entry.prose("cue"))
    scrap = dict.fromkeys([dungeon.hex, *path, *land.grid.neighbours(dungeon.hex)])
    return Opening(dungeon.hex, "\n\n".join(paragraphs), [at for at in scrap if land.terrain_at(at)])


def _tell_nearest_rumours(context: StockingContext, start: Hex) -> list[Rumour]:
    """Mark as told and return the rumours of the nearest other places, whether or not they are true."""
    distance = context.land.grid.layout.distance
    by_place = {rumour.hex: rumour for rumour in context.atlas.rumours if rumour.hex != start}
    told = sorted(by_place.values(), key=lambda rumour: distance(start, rumour.hex))[: 1 + context.rng.die(2)]
    for rumour in told:
        rumour.told = True
    return told


def _path_on_foot(land: Land, start: Hex, end: Hex) -> list[Hex]:
    """The shortest path over land from `start` to `end`, which is empty if there is none."""
    return first_path(land.spread(end, lambda at: is_land(land.terrain_at(at))), lambda at: at == start)[::-1]
