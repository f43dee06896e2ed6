"""Steps 1 to 4, in order."""

from collections.abc import Callable

from hardtack.dice.luck import Luck
from hardtack.grid.hexes import Grid
from hardtack.world.land import Land, Region, Way
from hardtack.world.making.board import Board
from hardtack.world.making.coast import salt
from hardtack.world.making.draft import Draft
from hardtack.world.making.drainage import Drainage
from hardtack.world.making.mend import mend
from hardtack.world.making.names import Namer
from hardtack.world.making.regions import divide, prevailing
from hardtack.world.making.rivers import new_rivers
from hardtack.world.making.rolled import roll_land, roll_sea
from hardtack.world.making.tables import LandTables, Method
from hardtack.world.terrain import BLANK


def make_land(
    width: int,
    height: int,
    seed: int,
    method: Method,
    climate: str,
    tables: LandTables,
    progress: Callable[[str], None],
) -> Land:
    grid = Grid(width, height)
    board = Board(grid)
    luck = Luck(seed, "land", method)
    for _ in range(200):
        progress("terrain")
        draft = Draft(board, [BLANK] * len(grid), list(range(len(grid))))
        roll_sea(draft, luck)
        roll_land(draft, tables.d20, luck)
        salt(draft)
        progress("rivers")
        drainage = Drainage(draft, 0, 30, luck)
        rivers = new_rivers(drainage, tables.rivers[method], [], luck)
        spare = ["plains", "forest", "swamp", "desert", "jungle", "tundra"]
        if mend(draft, spare, luck) and draft.dry() and (rivers or len(grid) < 9):
            break
    land = Land.of(grid, draft.terrain)
    land.climate = climate
    drainage.measure(land.height, tables.heights)
    progress("regions")
    namer = Namer(tables.names, [], luck)
    land.rivers = [Way("river", board.hexes(river), namer.name("river")) for river in rivers]
    for hexes in divide(draft, luck):
        terrain = prevailing([land.terrain[at] for at in hexes])
        for at in hexes:
            land.region[at] = len(land.regions)
        land.regions.append(Region(namer.name(terrain.split()[-1]), terrain))
    return land
