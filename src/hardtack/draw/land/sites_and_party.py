"""Draws what stands on top of the land: sites, the party and its trail."""

from itertools import groupby

from hardtack.draw.box import Box, Point
from hardtack.draw.land.site_symbols import party_flag, site_symbol, state_badge
from hardtack.draw.svg import fill, moved, path, paths, stroke, use
from hardtack.draw.viewport.chart_index import Mark
from hardtack.draw.viewport.viewport import Detail, Viewport
from hardtack.grid.hexes import Hex

_SIMPLE_SHAPES = {"lair": "m0-19 20 34h-40z", "ruin": "m-15-15h30v30h-30z", "note": "m0-18 18 18-18 18-18-18z"}


def sites(viewport: Viewport) -> str:
    if viewport.detail == Detail.FAR:
        return ""
    full: list[Mark] = []
    small: list[Mark] = []
    for marks in viewport.marks.values():
        for mark in marks:
            (small if is_simple(viewport, mark.kind) else full).append(mark)
    names = {(mark.kind, mark.hidden, mark.symbol): _drawing_name(mark) for mark in full}
    colours = viewport.colours
    drawings = (
        f'<g id="{name}">{site_symbol(kind, colours, hidden, symbol)}</g>'
        for (kind, hidden, symbol), name in names.items()
    )
    uses = (use(names[mark.kind, mark.hidden, mark.symbol], mark.x, mark.y, mark.scale) for mark in full)
    symbols = f'<defs>{"".join(drawings)}</defs><g class="sites">{"".join(uses)}</g>'
    return simple_shapes(small, colours) + symbols + _badges(full, 30, colours) + _badges(small, 24, colours)


def _drawing_name(mark: Mark) -> str:
    return "-".join(filter(None, (mark.kind, mark.symbol, "hidden" if mark.hidden else "")))


def _badges(marks: list[Mark], offset: int, colours: dict[str, str]) -> str:
    """A changed site has a badge at the upper left of its symbol, since the party's flag stands at the right."""
    return "".join(
        moved(state_badge(mark.state, colours), mark.x - offset * mark.scale, mark.y - 14 * mark.scale, mark.scale)
        for mark in marks
        if mark.state != "untouched"
    )


def is_simple(viewport: Viewport, kind: str) -> bool:
    """Whether a kind of site is a simple shape with no name, as the commonest are on a map in plain detail."""
    return viewport.detail < Detail.FINE and kind in _SIMPLE_SHAPES


def simple_shapes(marks: list[Mark], colours: dict[str, str]) -> str:
    """The simple shapes that stand for sites in plain detail. A hidden site's is hollow."""
    parts = []
    for hidden, colour in ((False, "roof"), (True, "halo")):
        shapes = [f"M{mark.x} {mark.y}{_SIMPLE_SHAPES[mark.kind]}" for mark in marks if mark.hidden == hidden]
        parts.append(paths(shapes, fill(colours[colour]), stroke(colours["ink"], 4)))
    return "".join(parts)


def party_hexes(viewport: Viewport) -> list[tuple[Hex, bool]]:
    """The hex where the party is, and any other where it believes it is, each with whether it is only believed."""
    party, believed = viewport.chart.party, viewport.chart.believed
    places = ((believed if believed != party else None, True), (party, False))
    return [(at, lost) for at, lost in places if at is not None and viewport.positions.hex_id(at) in viewport.inside]


def flag_box(viewport: Viewport, at: Hex) -> Box:
    """The flag stands in the middle of its hex, or at the side if there are sites."""
    x, y = viewport.positions.centre(at)
    if viewport.positions.hex_id(at) in viewport.marks:
        return Box.around(x + 62, y - 44, 52, 76)
    return Box.around(x, y - 6, 52, 76)


def flags(viewport: Viewport) -> str:
    colours, boxes = viewport.colours, {believed: flag_box(viewport, at) for at, believed in party_hexes(viewport)}
    return "".join(moved(party_flag(colours, believed), box.left + 21, box.top + 40) for believed, box in boxes.items())


def rings(viewport: Viewport) -> str:
    return "".join(ring(viewport, viewport.positions.centre(at), believed) for at, believed in party_hexes(viewport))


def ring(viewport: Viewport, centre: Point, believed: bool) -> str:
    """The outline of the party's hex, or a circle on a map that hides its hexes."""
    x, y = centre
    circle = f"M{x - 90:.0f} {y:.0f}a90 90 0 1 1 180 0a90 90 0 1 1 -180 0"
    shape = viewport.positions.hexagon(x, y) if viewport.style.hexes else circle
    line = stroke(viewport.colours["accent"], 6.5, dashes="11 14" if believed else "")
    return path(shape, stroke(viewport.colours["halo"], 12, 0.7)) + path(shape, line)


def trail(viewport: Viewport) -> str:
    """The party's latest steps. The line breaks where it was carried further than a step."""
    steps = [at for at, _ in groupby(viewport.chart.trail)]
    distance = viewport.positions.layout.distance
    joined = [0 < n < len(steps) and distance(steps[n - 1], steps[n]) == 1 for n in range(len(steps) + 1)]
    points = [complex(*viewport.positions.centre(at)) + 14j for at in steps]
    shape = ""
    for n, here in enumerate(points):
        start = (points[n - 1] + here) / 2 if joined[n] else here
        end = (points[n + 1] + here) / 2 if joined[n + 1] else here
        shape += "" if joined[n] else f"M{start.real:.0f} {start.imag:.0f}"
        shape += f"Q{here.real:.0f} {here.imag:.0f} {end.real:.0f} {end.imag:.0f}"
    return dotted_trail(shape, viewport.colours) if any(joined) else ""


def dotted_trail(shape: str, colours: dict[str, str]) -> str:
    dots = "0.1 17"
    return path(shape, stroke(colours["halo"], 13, 0.8, dots)) + path(shape, stroke(colours["accent"], 8.5, 1, dots))
