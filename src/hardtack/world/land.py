"""The land: terrain, regions, rivers and roads."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid, Hex
from hardtack.wording.english import mid_sentence
from hardtack.world.cultures import USUAL_CULTURE, USUAL_TONE
from hardtack.world.terrain import BLANK, WATERS

TYPICAL_HEIGHT = -1
NO_REGION = -1


class Way(Struct, omit_defaults=True):
    """A line across the map. Every hex is on the map and beside the last.

    A river runs from its source to the water hex that it feeds, the hex where it joins another river, or the edge.
    """

    kind: str
    """One of river, road and trail; or of canyon, cliff and border, which have no effect on travel."""
    hexes: list[Hex]
    name: str = ""

    @property
    def title(self) -> str:
        """The way as a sentence calls it: "the Sallow", or "a river"."""
        return mid_sentence(self.name) or f"a {self.kind}"


class Region(Struct, omit_defaults=True):
    """A named stretch of country or water."""

    name: str
    terrain: str
    """The terrain of most of the region."""
    climate: str = ""
    """The region's own climate. If this is empty it has that of its terrain, or else of the map."""
    untamed: bool = False
    """Whether the region lies beyond the settled lands, where mythic beasts are not rare."""
    culture: str = ""
    """Whose land it is, if not that of the map's own culture."""


class Land(Struct):
    """A map without its key. `terrain`, `height` and `region` hold one value a hex, by `grid.index`."""

    grid: Grid
    terrain: list[str]
    height: list[int]
    """Metres above the lowlands, or TYPICAL_HEIGHT for whatever is usual for the terrain."""
    region: list[int]
    """An index into `regions`, or NO_REGION."""
    regions: list[Region] = []
    rivers: list[Way] = []
    roads: list[Way] = []
    lines: list[Way] = []
    """Canyons, cliffs and borders."""
    miles: float = 6
    climate: str = "temperate"
    culture: str = USUAL_CULTURE
    tone: str = USUAL_TONE

    @classmethod
    def of(cls, grid: Grid, terrain: list[str]) -> "Land":
        """Bare terrain, with no heights, regions or ways."""
        return cls(grid, terrain, [TYPICAL_HEIGHT] * len(grid), [NO_REGION] * len(grid))

    def terrain_at(self, at: Hex) -> str:
        """The terrain of a hex, or BLANK off the map."""
        return self.terrain[self.grid.index(at)] if at in self.grid else BLANK

    def region_at(self, at: Hex) -> Region | None:
        number = self.region[self.grid.index(at)]
        return None if number == NO_REGION else self.regions[number]

    def culture_at(self, at: Hex) -> str:
        region = self.region_at(at)
        return (region and region.culture) or self.culture

    @property
    def cultures(self) -> list[str]:
        return list(dict.fromkeys([self.culture, *(region.culture for region in self.regions if region.culture)]))

    def paint(self, at: Hex, terrain: str) -> None:
        """Give a hex a terrain and its usual height. A hex that is flooded or drained leaves its region."""
        index = self.grid.index(at)
        if (self.terrain[index] in WATERS) != (terrain in WATERS):
            self.region[index] = NO_REGION
        self.terrain[index], self.height[index] = terrain, TYPICAL_HEIGHT

    def spread(self, start: Hex, can_enter: Callable[[Hex], bool]) -> Iterator[tuple[Hex, Hex]]:
        """Each hex that can be reached from `start`, nearest first, with the hex before it on the way there."""
        seen, steps = {start}, [(start, start)]
        for at, before in steps:
            yield at, before
            for other in self.grid.neighbours(at):
                if other not in seen and can_enter(other):
                    seen.add(other)
                    steps.append((other, at))

    def unnamed_stretch(self, start: Hex) -> list[Hex]:
        """The joined hexes around `start` that have its terrain and are in no region."""
        terrain = self.terrain_at(start)
        return list(dict(self.spread(start, lambda at: self.terrain_at(at) == terrain and not self.region_at(at))))

    def parse(self, text: str) -> Hex:
        """Read a hex number, and refuse one that the map does not have."""
        at = self.grid.parse(text)
        if self.terrain_at(at) == BLANK:
            raise HardtackError(
                f"Hex {self.grid.label(at)} is a blank on this map. Choose a hex that has terrain."
            ).about(text)
        return at
