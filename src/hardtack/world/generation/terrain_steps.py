"""Steps 1 to 4 of making land, in order, for a whole map or a new strip of one."""

from collections.abc import Callable

from msgspec import Struct

from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Hex
from hardtack.world.generation.borders import borders
from hardtack.world.generation.coast import separate_sea_from_lakes
from hardtack.world.generation.drainage import Drainage
from hardtack.world.generation.heights import lower_river_bed, set_ground_heights, set_water_heights
from hardtack.world.generation.index_grid import IndexGrid
from hardtack.world.generation.lake_outflows import outflows
from hardtack.world.generation.names import Namer, name_style
from hardtack.world.generation.natural_terrain import paint_river_banks, shape_land
from hardtack.world.generation.parameters import LandMethod, LandTables, Spacing
from hardtack.world.generation.regions import divide_into_regions, prevailing_terrain
from hardtack.world.generation.rivers import continue_old_rivers, new_rivers
from hardtack.world.generation.rolled_terrain import SPARE_TERRAINS, roll_land
from hardtack.world.generation.terrain_repairs import repair_terrain
from hardtack.world.generation.unfinished_land import UnfinishedLand
from hardtack.world.land import Land, Region, Way

GOOD_RIVER_LENGTH = 6
TOO_SMALL_FOR_RIVERS = 8
MOST_REROLLED_HEXES = 60_000
"""How many hexes may be rerolled. A map that cannot keep every rule, such as a tiny one, stays as last rolled."""


class LandGenerator(Struct):
    """The job of filling some hexes of a land."""

    land: Land
    new: list[int]
    paint_first: Callable[[UnfinishedLand, SeededRandom], None]
    """The step that paints what comes first: the sea, or the old edge running on."""
    unfinished_rivers: list[Way]
    """The land's rivers that must carry on into the new hexes."""
    method: LandMethod
    tables: LandTables
    rng: SeededRandom
    progress: Callable[[str], None]
    culture_at: Callable[[Hex], str]
    """Whose land a new hex is. A region goes by its middle hex."""

    def fill(self) -> None:
        index_grid = IndexGrid(self.land.grid)
        ends = index_grid.indexes(river.hexes[-1] for river in self.unfinished_rivers)
        attempts = min(2 + MOST_REROLLED_HEXES // len(index_grid), 100)
        for attempt in range(attempts):
            self.progress("terrain")
            draft = self._terrain(index_grid)
            self.progress("rivers")
            drainage = Drainage(draft, self.method == "natural", self.rng)
            continued = continue_old_rivers(drainage, ends)
            rivers = new_rivers(drainage, self._river_spacing(), continued, self.rng)
            longest = max(map(len, rivers), default=0)
            rivers_will_do = longest >= self._least_river_length(attempt) or attempt == attempts - 1
            if rivers_will_do and self._repair(draft, continued + rivers) and draft.dry_hexes():
                break
        self.land.terrain = draft.terrain
        set_ground_heights(drainage, self.land.height, self.tables.heights)
        for river, end, course in zip(self.unfinished_rivers, ends, continued, strict=True):
            river.hexes += index_grid.hexes(course)
            lower_river_bed(drainage, course[0], self.land.height[end], self.land.height)
        set_water_heights(drainage, self.land.height)
        from_lakes = outflows(drainage, continued + rivers, self.land.height)
        self.progress("regions")
        self._name_features(draft, rivers, from_lakes)

    def _terrain(self, index_grid: IndexGrid) -> UnfinishedLand:
        draft = UnfinishedLand(index_grid, self.land.terrain.copy(), self.new)
        self.paint_first(draft, self.rng)
        if self.method == "natural":
            shape_land(draft, self.tables.climate(self.land.climate), self.rng)
        else:
            roll_land(draft, self.tables.d20, self.rng)
        separate_sea_from_lakes(draft)
        return draft

    def _least_river_length(self, attempt: int) -> int:
        """How long the longest new river must be. Each few rerolls ask for less, and a sliver of land for none."""
        if len(self.new) <= TOO_SMALL_FOR_RIVERS:
            return 0
        if len(self.new) == len(self.land.grid):
            return max(GOOD_RIVER_LENGTH - attempt // 4, 2)
        return 2 if attempt < 10 else 0

    def _river_spacing(self) -> Spacing:
        return self.tables.climate(self.land.climate).rivers if self.method == "natural" else self.tables.rivers

    def _repair(self, draft: UnfinishedLand, rivers: list[list[int]]) -> bool:
        if self.method == "tables":
            return repair_terrain(draft, SPARE_TERRAINS, self.rng)
        climate = self.tables.climate(self.land.climate)
        paint_river_banks(draft, rivers, climate, self.rng)
        return repair_terrain(draft, climate.spare, self.rng)

    def _name_features(self, draft: UnfinishedLand, rivers: list[list[int]], from_lakes: list[list[int]]) -> None:
        land = self.land
        taken = {each.name.casefold() for kind in (land.rivers, land.roads, land.lines, land.regions) for each in kind}
        namers = {culture: Namer(names, taken, self.rng) for culture, names in self.tables.names.items()}

        def culture_of(hexes: list[int]) -> str:
            return self.culture_at(land.grid.hex(hexes[len(hexes) // 2]))

        def named(river: list[int]) -> Way:
            return Way("river", draft.index_grid.hexes(river), namers[culture_of(river)].name("river"))

        land.rivers += map(named, rivers)
        for hexes in divide_into_regions(draft, self.rng):
            terrain = prevailing_terrain([land.terrain[at] for at in hexes])
            for at in hexes:
                land.region[at] = len(land.regions)
            culture = culture_of(hexes)
            name = namers[culture].name(name_style(draft, hexes, terrain))
            land.regions.append(Region(name, terrain, culture="" if culture == land.culture else culture))
        land.rivers += map(named, from_lakes)
        if land.cultures[1:]:
            land.lines += borders(land, map(land.grid.hex, self.new))
