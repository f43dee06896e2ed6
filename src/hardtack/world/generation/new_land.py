"""Generating the land of a new map."""

from collections.abc import Callable

from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Grid
from hardtack.world.cultures import homelands
from hardtack.world.generation.natural_terrain import shape_sea
from hardtack.world.generation.parameters import LandMethod, LandTables
from hardtack.world.generation.rolled_terrain import roll_sea
from hardtack.world.generation.terrain_steps import LandGenerator
from hardtack.world.land import Land
from hardtack.world.terrain import BLANK


def make_land(
    width: int,
    height: int,
    seed: int,
    method: LandMethod,
    climate: str,
    tables: LandTables,
    progress: Callable[[str], None],
) -> Land:
    """Make terrain, heights, rivers and regions. `progress` is told each stage as it begins.

    The land is shared among the cultures that `tables` has names for.
    """
    grid = Grid(width, height)
    land = Land.of(grid, [BLANK] * len(grid))
    land.climate, land.culture = climate, next(iter(tables.names))
    sea = shape_sea if method == "natural" else roll_sea
    rng, culture_at = SeededRandom(seed, "land", method), homelands(grid, list(tables.names))
    LandGenerator(land, list(range(len(grid))), sea, [], method, tables, rng, progress, culture_at).fill()
    return land
