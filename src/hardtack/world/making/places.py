"""Step 5: where settlements, castles and dungeons stand."""

from collections.abc import Collection

from msgspec import Struct

from hardtack.dice.luck import Luck
from hardtack.grid.hexes import Hex
from hardtack.world.land import Land
from hardtack.world.making.board import Board, best_first
from hardtack.world.making.roads import Roads
from hardtack.world.making.tables import LandTables
from hardtack.world.sites import SiteKind
from hardtack.world.terrain import is_land


class Places(Struct):
    sites: list[tuple[Hex, SiteKind]]
    home: Hex | None
    """The starting village."""
    door: Hex | None
    """The dungeon where the party starts."""


def settle(land: Land, seed: int, tables: LandTables, among: Collection[Hex] | None = None) -> Places:
    """Choose the places of a map, or of some of its hexes, and add their roads to the land."""
    board, luck = Board(land.grid), Luck(seed, "places")
    hexes = range(len(board)) if among is None else sorted(board.indexes(among))
    ground = [at for at in hexes if is_land(land.terrain[at])]
    wet = {at for river in land.rivers for at in board.indexes(river.hexes)}
    watered = [at for at in ground if at in wet or any(land.terrain[other] == "lake" for other in board.near[at])]
    roads = Roads(land, board, ground, tables.going, luck)
    villages = board.spaced(best_first(watered, lambda at: -roads.toll[at]), 2 + len(ground) // 70, 4)
    sites: dict[int, SiteKind] = dict.fromkeys(villages, "village")
    home = door = None
    if villages:
        home = villages[0]
        roads.join(home, set(villages[1:]), 300)
        steps = board.steps_from([home], 3, set(ground))
        door = next((at for at in reversed(steps) if at not in sites and at not in roads.network), None)
        if door is not None:
            sites[door] = "dungeon"
    sites |= dict.fromkeys(board.spaced(luck.shuffled(ground), 1 + len(ground) // 200, 3, sites), "castle")
    at = land.grid.hex
    return Places(
        [(at(index), kind) for index, kind in sites.items()],
        None if home is None else at(home),
        None if door is None else at(door),
    )
