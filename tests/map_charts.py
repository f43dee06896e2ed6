"""Charts for the tests of drawing."""

from random import Random
from xml.etree import ElementTree

from hardtack.grid.hexes import Grid, Hex, Layout
from hardtack.world.chart import Chart
from hardtack.world.land import Land, Region, Way
from hardtack.world.sites import Marker
from hardtack.world.terrain import TERRAINS

SVG = "{http://www.w3.org/2000/svg}"
LAYOUTS = [Layout(pointy, shoved) for pointy in (False, True) for shoved in (0, 1)]
KINDS = ("village", "town", "city", "castle", "dungeon", "lair", "ruin", "note")
WORDS = ("Ash", "Gallows", "Quagmire", "Égypt", "Wyvern's", "Jig", "Hollow", "Tower 9")


def walk(grid, start, sides):
    hexes = [start]
    for side in sides:
        if (step := grid.layout.neighbours(hexes[-1])[side]) in grid:
            hexes.append(step)
    return hexes


def busy(grid, seed=1, sites=0.25):
    """Every terrain, way and kind of site, thrown together. Terrain depends on a hex's numbers alone."""
    luck = Random(seed)
    hexes = list(grid)

    def name():
        return "the " * luck.randrange(2) + " ".join(luck.sample(WORDS, luck.randint(1, 2)))

    def ways(*kinds):
        return [Way(k, walk(grid, luck.choice(hexes), luck.choices((1, 2, 3), k=7)), name()) for k in kinds]

    land = Land.of(grid, [TERRAINS[(at.col // 2 * 5 + at.row // 2) % len(TERRAINS)] for at in hexes])
    land.regions = [Region(name(), terrain) for terrain in ("forest", "sea", "hills", "plains")]
    land.region = [(at.col - grid.left) * 2 // grid.width + (at.row - grid.top) * 2 // grid.height * 2 for at in hexes]
    land.rivers, land.roads, land.lines = ways(*["river"] * 3), ways("road", "trail"), ways("canyon", "cliff", "border")
    count = round(len(hexes) * sites)
    markers = [Marker(n, luck.choice(hexes), KINDS[n % 8], name(), hidden=n % 5 == 0) for n in range(count)]
    trail = walk(grid, hexes[0], (2, 2, 3))
    return Chart("the Test Marches", land, markers, party=trail[-1], believed=hexes[-1], trail=trail)


def plain(width=3, height=3, terrain="plains", **more):
    grid = Grid(width, height)
    return Chart("Plain", Land.of(grid, [terrain] * len(grid)), **more)


def village(name, at=None):
    return Marker(1, at or Hex(2, 2), "village", name)


def words(svg, group):
    """The text in one of a map's groups: names, numbers or margins. A name on two lines is one entry."""
    found = ElementTree.fromstring(svg).find(f".//*[@class='{group}']")
    if found is None:
        return []
    if group != "names":
        return ["".join(text.itertext()) for text in found.iter(f"{SVG}text")]
    return [" ".join("".join(line.itertext()) for line in name.iter(f"{SVG}text")) for kind in found for name in kind]
