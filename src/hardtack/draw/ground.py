"""What lies flat: terrain colours, water, fog and the lines of the hexes."""

from hardtack.draw import outlines
from hardtack.draw.lattice import UNIT
from hardtack.draw.markup import clipped, coats, fill, path, rect, stroke
from hardtack.draw.scene import Detail, Scene
from hardtack.draw.scenery import repeating
from hardtack.grid.hexes import Hex
from hardtack.world.terrain import BLANK, TERRAINS, WATERS, is_land

VEIL = 0.5
"""How much the fog dims a hex that has been seen but not explored."""
# The lines that echo a shore: how far out each lies, how strong it is, and the water inside it.
_RIPPLES = ((33, 0.35, "deep"), (20, 0.6, "lake"), (9, 0.9, "shallows"))


def washes(scene: Scene) -> str:
    """Each terrain's colour, bleeding into the next like watercolour."""
    base = scene.colours["plains"]
    parts = [rect(scene.box.grown(UNIT), fill(base))]
    for number, terrain in enumerate(TERRAINS):
        if not is_land(terrain) or terrain not in scene.terrains:
            continue
        colour = scene.colours[terrain]
        paints = [] if colour == base else [f"{fill(colour)} {stroke(colour, 24, 0.6)}"]
        if paints and scene.detail == Detail.FINE:
            paints += [stroke(colour, 46, 0.35), stroke(colour, 70, 0.18)]
        parts.append(_patch(scene, f"w{number}", terrain, paints))
    return "".join(parts)


def _patch(scene: Scene, name: str, terrain: str, paints: list[str]) -> str:
    """A terrain's outline, painted. A plain scene has its symbols as one more coat."""
    pattern = ""
    if scene.detail == Detail.PLAIN:
        pattern, paints = repeating(scene, f"{name}p", terrain), [*paints, fill(f"url(#{name}p)")]
    return pattern + coats(name, outlines.wash(scene, scene.keys_of(terrain)), *paints) if paints else ""


def waters(scene: Scene) -> str:
    colours, coast = scene.colours, outlines.shore(scene, scene.keys_of(*WATERS))
    if not coast:
        return ""
    sea = _patch(scene, "sea", "sea", [f"{fill(colours['sea'])} {stroke(colours['sea'], 70, 0.6)}"])
    shallows = [stroke(colours["shallows"], 2 * _RIPPLES[0][0], 0.6)]
    if scene.detail == Detail.FINE:
        shallows = []
        for reach, strength, water in _RIPPLES:
            shallows += [stroke(colours["ripple"], 2 * reach + 3, strength), stroke(colours[water], 2 * reach)]
    inside = sea + "".join(f'<use href="#coast" {paint}/>' for paint in shallows)
    return (
        coats("coast", coast, f"{fill(colours['lake'])} {stroke(colours['beach'], 20, 0.7)}")
        + clipped("water", '<use href="#coast"/>', inside)
        + f'<use href="#coast" {stroke(colours["shore"], 3.6 if scene.detail == Detail.FINE else 9)}/>'
    )


def fog(scene: Scene) -> str:
    """Bare parchment over the blank hexes, with a soft edge."""
    colour = scene.colours["fog"]
    edge = f"{fill(colour)} {stroke(colour, 12, 0.7)}", stroke(colour, 26, 0.4), stroke(colour, 42, 0.2)
    return coats("fog", outlines.rim(scene, scene.keys_of(BLANK)), *edge)


def exploration(scene: Scene) -> str:
    """On the players' map, a veil over what they have only seen and a line round what they have walked."""
    if not scene.chart.players:
        return ""
    walked = scene.cells.keys() & scene.survey.explored
    veil = path(outlines.rim(scene, scene.seen_only), fill(scene.colours["fog"], VEIL))
    return veil + path(outlines.rim(scene, walked), explored_line(scene.colours))


def explored_line(colours: dict[str, str], weight: float = 1) -> str:
    return stroke(colours["grid"], 4.5 * weight, 0.55)


def hex_lines(scene: Scene) -> str:
    """Each hex draws three of its sides, so one row serves for all. Those at the map's edge draw what is missing."""
    grid, lattice = scene.survey.land.grid, scene.lattice
    cols = range(max(scene.cols.start, grid.left), min(scene.cols.stop, grid.left + grid.width))
    rows = range(max(scene.rows.start, grid.top), min(scene.rows.stop, grid.top + grid.height))
    if not (scene.style.hexes and scene.detail > Detail.FAR and cols and rows):
        return ""

    def sides(at: Hex, first: int, last: int) -> str:
        x, y = lattice.centre(at)
        return "M" + " ".join(f"{x + dx:.1f} {y + dy:.1f}" for dx, dy in lattice.corners[first : last + 2])

    x0, y0 = lattice.centre(Hex(0, rows[0]))
    places = (lattice.centre(Hex(0, row)) for row in rows)
    copies = "".join(f'<use href="#row" x="{x - x0:.1f}" y="{y - y0:.1f}"/>' for x, y in places)
    edge = {Hex(col, row) for col in cols for row in (rows[0], rows[-1])}
    edge |= {Hex(col, row) for col in (cols[0], cols[-1]) for row in rows}
    missing = "".join(
        sides(at, side, side)
        for at in sorted(edge)
        for side, other in enumerate(grid.layout.neighbours(at))
        if side >= 3 and other not in grid
    )
    row = coats("row", "".join(sides(Hex(col, rows[0]), 0, 2) for col in cols))
    paint = stroke(scene.colours["grid"], 1.7, 0.6 if scene.style.blank else 0.3)
    return f'<g {paint} stroke-linecap="butt">{row}{copies}{path(missing)}</g>'
