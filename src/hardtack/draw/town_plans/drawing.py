"""Draws the plan of a settlement or castle, with its places numbered. North is at the top."""

from hardtack.draw.box import Box
from hardtack.draw.floor_plans import figures_path
from hardtack.draw.style import Style
from hardtack.draw.svg import clipped, document, fill, layered, path, rect, stroke
from hardtack.draw.town_plans.layout import RIVER_WIDTH, Building, Line, TownLayout
from hardtack.world.land import Land
from hardtack.world.sites import Site
from hardtack.world.terrain import WATERS, parts

_ROOFS = {"shire": "sand shade", "desert": "wall shade", "northern": "moss", "rainforest": "slope shade"}
_TREES = {"forest": 420, "jungle": 520, "swamp": 160, "plains": 40, "hills": 60, "marsh": 30, "mountains": 20}
_BRIDGE_REACH = RIVER_WIDTH / 2 + 4


def town_plan_svg(site: Site, land: Land, theme: str = "colour") -> str:
    """The plan as an SVG file that needs nothing else. It has no words, so the players can be shown it."""
    layout, colours, terrain = TownLayout(site, land), Style(theme).colours, land.terrain_at(site.hex)
    box, culture = Box.around(0, 0, layout.reach * 2.5, layout.reach * 2), land.culture_at(site.hex)
    ink, ground = colours["ink"], colours["plains" if terrain in (*WATERS, "") else terrain]
    body = rect(box, fill(ground)) + path(_line(layout.outline()) + "z", fill(colours["paper"], 0.55))
    body += _water(layout, colours) + _ways(layout, colours) + _wall(layout, colours)
    trees = layout.open_ground(max(_TREES.get(part, 0) for part in parts(terrain) or [""]))
    body += layered(
        "trees",
        "".join(_disc(at, 5 + n % 3) for n, at in enumerate(trees)),
        stroke(ink, 1.6, 0.7),
        fill(colours["leaf"]),
    )
    roof = colours[_ROOFS.get(culture, "wall")]
    body += _buildings(layout.houses, culture, roof, ink) + _buildings(layout.places, culture, colours["roof"], ink)
    body += _numbers(layout, colours)
    return document(box, clipped("sheet", rect(box), body) + rect(box, stroke(ink, 2)))


def _line(points: Line) -> str:
    return "M" + " ".join([f"{point.real:.0f} {point.imag:.0f}" for point in points])


def _smooth(lines: list[Line]) -> str:
    return "".join("M" + " ".join([f"{point.real:.1f} {point.imag:.1f}" for point in line]) for line in lines)


def _disc(at: complex, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 1"
    return f"M{at.real - radius:.0f} {at.imag:.0f}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def _water(layout: TownLayout, colours: dict[str, str]) -> str:
    """Every bank is drawn before any water, so that a river runs into the sea with no line across it."""
    rivers, shore = _smooth(layout.rivers), "".join(_line(layout.shore_line(each)) + "z" for each in layout.shores)
    banks = path(rivers, stroke(colours["shore"], RIVER_WIDTH + 3)) + path(shore, stroke(colours["shore"], 3))
    return banks + path(rivers, stroke(colours["river"], RIVER_WIDTH)) + path(shore, fill(colours["river"]))


def _ways(layout: TownLayout, colours: dict[str, str]) -> str:
    roads, streets = layout.dry_stretches(layout.roads), layout.dry_stretches(layout.streets)
    banks = [point for river in layout.rivers for point in river if abs(point) < layout.reach * 1.6]
    bridges = [
        line[n : n + 2]
        for line in (*roads, *streets)
        for n, point in enumerate(line[:-1])
        if any(abs((point + line[n + 1]) / 2 - bank) < _BRIDGE_REACH for bank in banks)
    ]
    edges = path(_smooth(roads), stroke(colours["verge"], 11, 0.8)) + path(
        _smooth(streets), stroke(colours["verge"], 7, 0.5)
    )
    edges += path(_smooth(bridges), stroke(colours["ink"], 12), 'stroke-linecap="butt"') + path(
        _disc(0j, 16), stroke(colours["verge"], 2, 0.5)
    )
    paving = colours["halo"]
    surface = path(_smooth(roads), stroke(paving, 8)) + path(_smooth(streets), stroke(paving, 5))
    return (
        edges
        + surface
        + path(_disc(0j, 16), fill(paving))
        + path(_disc(0j, 3), fill(colours["river"]), stroke(colours["ink"], 1.2))
    )


def _wall(layout: TownLayout, colours: dict[str, str]) -> str:
    """A wall has a tower at each corner, and a gap wherever a road or a river goes through."""
    gaps = [(point, 9.0) for road in layout.roads or layout.streets[:1] for point in road]
    gaps += [(point, RIVER_WIDTH / 2 + 3) for river in layout.rivers for point in river]
    gaps += [(street[-1] * 1.1, 13) for street in ([] if layout.roads else layout.streets[:1])]

    def stands(point: complex) -> bool:
        return all(abs(point - gap) > width for gap, width in gaps)

    pieces = [
        line[n : n + 2] for line in layout.wall for n in range(len(line) - 1) if stands(line[n]) and stands(line[n + 1])
    ]
    towers = "".join(_disc(line[0], 6) for line in layout.wall if stands(line[0]))
    ink, stone = colours["ink"], colours["wall shade"]
    return layered("wall", _smooth(pieces), stroke(ink, 7), stroke(stone, 4)) + path(
        towers, fill(stone), stroke(ink, 1.5)
    )


def _buildings(buildings: list[Building], culture: str, roof: str, ink: str) -> str:
    shapes = [_roof(building, culture) for building in buildings]
    outlines, ridges = "".join(outline for outline, _ in shapes), "".join(ridge for _, ridge in shapes)
    return path(outlines, fill(roof), stroke(ink, 1.2)) + path(ridges, stroke(ink if roof != ink else "#fff", 0.7, 0.8))


def _roof(building: Building, culture: str) -> tuple[str, str]:
    """A building's outline, and the lines on its roof, as its people build."""
    along, across = building.facing * building.length / 2, building.facing * 1j * building.width / 2

    def through(*points: tuple[float, float]) -> str:
        return _smooth([[building.at + along * x + across * y for x, y in points]])

    corners = through((-1, -1), (1, -1), (1, 1), (-1, 1)) + "z"
    if culture == "steppe":
        return _disc(building.at, round(building.width * 0.66)), _disc(building.at, 1.5)
    if culture == "desert":
        return corners, through((-0.45, -0.4), (0.45, -0.4), (0.45, 0.4), (-0.45, 0.4)) + "z"
    if culture == "northern":
        bowed = (
            (-1.15, -0.45),
            (-0.5, -0.85),
            (0.5, -0.85),
            (1.15, -0.45),
            (1.15, 0.45),
            (0.5, 0.85),
            (-0.5, 0.85),
            (-1.15, 0.45),
        )
        return through(*bowed) + "z", through((-1, 0), (1, 0))
    if culture in ("rainforest", "warm-sea"):
        hips = through((-1, -1), (-0.4, 0), (-1, 1)) + through((1, -1), (0.4, 0), (1, 1))
        return corners, hips + through((-0.4, 0), (0.4, 0))
    return corners, through((-1, 0), (1, 0))


def _numbers(layout: TownLayout, colours: dict[str, str]) -> str:
    """Each place's number is on a disc at its corner. The discs are the same size on any plan's page."""
    size = layout.reach / 215
    discs, digits = "", ""
    for number, building in enumerate(layout.places, 1):
        at = (building.at + (11 - 13j) * size) / size
        discs += _disc(at, 12 if number < 10 else 13)
        digits += figures_path(str(number), round(at.real), round(at.imag))
    drawn = path(discs, fill(colours["snow"]), stroke(colours["ink"], 1.4)) + path(digits, stroke(colours["accent"], 2))
    return f'<g transform="scale({size:.3f})">{drawn}</g>'
