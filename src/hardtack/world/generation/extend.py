"""Adding a strip to one side of a land."""

from typing import Literal

from msgspec.structs import replace

from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid, Hex
from hardtack.world.generation.index_grid import ONE
from hardtack.world.generation.noise import rough_noise
from hardtack.world.generation.parameters import LandMethod, LandTables
from hardtack.world.generation.terrain_steps import LandGenerator
from hardtack.world.generation.unfinished_land import BASE_TERRAIN, UnfinishedLand
from hardtack.world.land import Land, Way
from hardtack.world.terrain import BLANK, is_land

Side = Literal["north", "south", "east", "west"]

REACH_PAST_EDGE = {"sea": 12, "mountains": 4, "lake": 1}
"""About how many hexes a terrain carries on past the old edge. Any other goes USUAL_REACH."""
USUAL_REACH = 2


def extend(
    land: Land, side: Side, by: int, seed: int, method: LandMethod, tables: LandTables, culture: str = ""
) -> Land:
    """A larger land in which no old hex has changed. The new regions and rivers come after the old in their lists.

    With no `culture`, each new region has that of the old hex that is nearest to it.
    """
    if by < 1:
        raise HardtackError(f"A map cannot be extended by {by} hexes. Give 1 or more.")
    old = land.grid
    grid = _widened(old, side, by)
    blank = Land.of(grid, [BLANK] * len(grid))
    for row in range(old.height):
        was, start = slice(row * old.width, (row + 1) * old.width), grid.index(Hex(old.left, old.top + row))
        now = slice(start, start + old.width)
        blank.terrain[now], blank.height[now], blank.region[now] = land.terrain[was], land.height[was], land.region[was]
    larger = replace(
        land,
        grid=grid,
        terrain=blank.terrain,
        height=blank.height,
        region=blank.region,
        regions=land.regions.copy(),
        rivers=[replace(river, hexes=river.hexes.copy()) for river in land.rivers],
        roads=land.roads.copy(),
        lines=land.lines.copy(),
    )
    new = [index for index, at in enumerate(grid) if at not in old]
    rng = SeededRandom(seed, "extend", method, grid.left, grid.top, grid.width, grid.height)

    def culture_at(at: Hex) -> str:
        col, row = (
            min(max(at.col, old.left), old.left + old.width - 1),
            min(max(at.row, old.top), old.top + old.height - 1),
        )
        return culture or land.culture_at(Hex(col, row))

    LandGenerator(
        larger,
        new,
        _continue_old_edge,
        _rivers_to_continue(larger, old),
        method,
        tables,
        rng,
        lambda _: None,
        culture_at,
    ).fill()
    return larger


def _widened(grid: Grid, side: Side, by: int) -> Grid:
    if side in ("east", "west"):
        return Grid(grid.width + by, grid.height, grid.left - (by if side == "west" else 0), grid.top, grid.layout)
    return Grid(grid.width, grid.height + by, grid.left, grid.top - (by if side == "north" else 0), grid.layout)


def _rivers_to_continue(land: Land, old: Grid) -> list[Way]:
    """The rivers that end beside the new strip, in no water and no other river."""
    joined = {at for river in land.rivers for at in river.hexes[:-1]}
    rivers = []
    for river in land.rivers:
        end = river.hexes[-1]
        beside_strip = any(at not in old for at in land.grid.neighbours(end))
        if beside_strip and end not in joined and is_land(land.terrain_at(end)):
            rivers.append(river)
            joined.add(end)
    return rivers


def _continue_old_edge(draft: UnfinishedLand, rng: SeededRandom) -> None:
    """Carry the old edge outwards: each hex follows a neighbour nearer the edge, until that kind peters out."""
    index_grid, terrain = draft.index_grid, draft.terrain
    persistence = (ONE + rough_noise(index_grid.x, index_grid.y, 4, rng) * 2 // 3).tolist()
    depths = index_grid.steps_from(draft.old_border, 2 * max(REACH_PAST_EDGE.values()), draft.new_set)
    for at, depth in depths.items():
        if depth:
            behind = [other for other in index_grid.neighbours[at] if depths.get(other) == depth - 1]
            kind = BASE_TERRAIN[terrain[rng.pick(behind)]]
            if depth == 1 or depth * ONE <= REACH_PAST_EDGE.get(kind, USUAL_REACH) * persistence[at]:
                terrain[at] = kind
