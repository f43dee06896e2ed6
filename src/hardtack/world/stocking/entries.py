"""Writing the entry for a site of any kind, and the scenery of a hex."""

from collections.abc import Callable

from hardtack.grid.hexes import Hex
from hardtack.world.sites import PEOPLED, Site
from hardtack.world.stocking.settlements import write_settlement
from hardtack.world.stocking.survey import Survey
from hardtack.world.stocking.wilds import write_dungeon, write_lair, write_ruin

_WRITERS: dict[str, Callable[[Survey, Site], None]] = {
    "lair": write_lair,
    "dungeon": write_dungeon,
    "ruin": write_ruin,
    "note": write_ruin,
    **dict.fromkeys(PEOPLED, write_settlement),
}


def write_site(survey: Survey, site: Site) -> Site:
    """Name and fill in a bare site."""
    _WRITERS[site.kind](survey, site)
    return site


def scenery(survey: Survey, at: Hex, terrain: str) -> str:
    way = "on_road" if at in survey.roads else "on_river" if at in survey.rivers else ""
    return survey.scribe.entry(terrain, way).prose("scenery")
