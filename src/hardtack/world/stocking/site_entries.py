"""Writing the entry for a site of any kind, and the scenery of a hex."""

from collections.abc import Callable

from hardtack.grid.hexes import Hex
from hardtack.world.sites import PEOPLED, Site
from hardtack.world.stocking.settlements import write_settlement
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.wild_sites import write_dungeon, write_lair, write_ruin

_WRITERS: dict[str, Callable[[StockingContext, Site], None]] = {
    "lair": write_lair,
    "dungeon": write_dungeon,
    "ruin": write_ruin,
    "note": write_ruin,
    **dict.fromkeys(PEOPLED, write_settlement),
}


def write_site(context: StockingContext, site: Site) -> Site:
    """Name and fill in a bare site."""
    _WRITERS[site.kind](context, site)
    return site


def roll_scenery(context: StockingContext, at: Hex, terrain: str) -> str:
    way = "on_road" if at in context.roads else "on_river" if at in context.rivers else ""
    return context.writer_at(at).entry(terrain, way).prose("scenery")
