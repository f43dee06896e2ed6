"""Single symbols, for the legend, the book and the page's palette."""

from hardtack.draw import ways
from hardtack.draw.emblems import emblem
from hardtack.draw.lattice import Box, Lattice
from hardtack.draw.markup import document, fill, moved, path, stroke
from hardtack.draw.network import Stretch
from hardtack.draw.pen import draw
from hardtack.draw.plantings import clump
from hardtack.draw.style import Style
from hardtack.draw.survey import MARK_WIDTH
from hardtack.grid.hexes import Layout

_PIXELS = 48


def terrain_symbol(terrain: str, style: Style, pointy: bool = False) -> str:
    """A hex of one terrain, as a small SVG file."""
    hexagon = swatch(terrain, style.colours, Lattice(Layout(pointy=pointy)))
    return document(Box.around(0, 0, 206, 206), hexagon, _PIXELS / 206)


def site_symbol(kind: str, style: Style, hidden: bool = False) -> str:
    """The symbol of a kind of site, or of hearsay, as a small SVG file."""
    side = MARK_WIDTH + 6
    return document(Box.around(0, 0, side, side), emblem(kind, style.colours, hidden), _PIXELS / side)


def swatch(terrain: str, colours: dict[str, str], lattice: Lattice) -> str:
    """A hex round 0, 0. A blank one is fog."""
    ground = path(lattice.hexagon(), fill(colours[terrain or "fog"]), stroke(colours["grid"], 3, 0.6))
    return ground + (moved(draw(clump(terrain, 0), colours, 3), 0, -8, 0.9) if terrain else "")


def way_sample(kind: str, colours: dict[str, str]) -> str:
    """A short length of a way, round 0, 0."""
    bends = [
        Stretch(0j, -14 + 8j, -28 + 14j, -44 + 4j, 0, False, 5, False),
        Stretch(0j, 14 - 8j, 28 - 14j, 44 - 4j, 0, True, 7, False),
    ]
    if kind == "river":
        return ways.banks(colours, bends) + ways.current(colours, bends)
    return ways.line(colours, kind, bends, name=f"{kind}-sample")
