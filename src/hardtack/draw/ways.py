"""Rivers, roads, trails, canyons, cliffs and borders, in ink."""

import math
from collections.abc import Iterable

from hardtack.draw.markup import coats, path, stroke
from hardtack.draw.network import Stretch
from hardtack.draw.scene import Detail, Scene
from hardtack.world.terrain import BLANK, WATERS

# The lines that make each kind of way, from the lowest: colour, width, opacity and dashes.
_LINES: dict[str, tuple[tuple[str, float, float, str], ...]] = {
    "canyon": (("ink", 30, 1, ""), ("rock shade", 25, 1, "")),
    "cliff": (("ink", 3.6, 1, ""),),
    "border": (("halo", 14, 0.5, ""), ("accent", 4.5, 1, "20 9 1 9")),
    "trail": (("paving", 10, 0.7, ""), ("road", 4, 1, "10 10")),
    "road": (("road", 11.5, 1, ""), ("paving", 5.5, 1, "")),
}
WAY_KINDS = ("river", *_LINES)
_WIDEST_RIVER = 22
_BUTT = 'stroke-linecap="butt"'


def banks(colours: dict[str, str], river: Iterable[Stretch]) -> str:
    return "".join(path(shape, stroke(colours["shore"], width + 4.4)) for width, shape in _by_width(river))


def current(colours: dict[str, str], river: Iterable[Stretch]) -> str:
    """A river's water. It goes over the coast, to open a mouth there."""
    return "".join(path(shape, stroke(colours["river"], width)) for width, shape in _by_width(river))


def _by_width(river: Iterable[Stretch]) -> list[tuple[int, str]]:
    shapes: dict[int, list[str]] = {}
    for stretch in river:
        width = min(round(3.3 * math.sqrt(stretch.flow) - 1.5), _WIDEST_RIVER)
        shapes.setdefault(width, []).append(stretch.path())
    return [(width, "".join(shapes[width])) for width in sorted(shapes)]


def rivers(scene: Scene) -> tuple[list[Stretch], list[Stretch]]:
    """The stretches of river that cross known land or meet its shores, and those that lead into the fog."""
    known: list[Stretch] = []
    unknown: list[Stretch] = []
    for key, stretches in scene.stretches.get("river", {}).items():
        terrain = scene.cells[key].terrain
        if terrain in WATERS:
            stretches = [stretch for stretch in stretches if _meets_land(scene, key + stretch.step)]
        (unknown if terrain == BLANK else known).extend(stretches)
    return known, unknown


def _meets_land(scene: Scene, key: int) -> bool:
    return key in scene.cells and scene.cells[key].terrain not in (*WATERS, BLANK)


def lines(scene: Scene, *kinds: str) -> str:
    found = ((kind, scene.stretches.get(kind, {}).values()) for kind in kinds)
    ticked = scene.detail == Detail.FINE
    return "".join(line(scene.colours, kind, [s for hex_ in hexes for s in hex_], ticked) for kind, hexes in found)


def line(colours: dict[str, str], kind: str, stretches: list[Stretch], ticked: bool = True, name: str = "") -> str:
    """Any way but a river."""
    paints = [
        stroke(colours[colour], width, opacity, dashes) + (f" {_BUTT}" if opacity < 1 else "")
        for colour, width, opacity, dashes in _LINES[kind]
    ]
    drawn = coats(name or kind, "".join(stretch.path() for stretch in stretches), *paints)
    if ticked and kind in ("canyon", "cliff"):
        drawn += path("".join(_hachures(kind, stretch) for stretch in stretches), stroke(colours["ink"], 1.8))
    return drawn


def _hachures(kind: str, stretch: Stretch) -> str:
    """Strokes down the slope: to one side of a cliff, and inwards from both rims of a canyon."""
    ticks = []
    for n in range(8):
        here = stretch.at((n + 0.5) / 8)
        along = stretch.at((n + 0.6) / 8) - here
        down = along / (abs(along) or 1) * (1j if stretch.onward else -1j)
        spans = ((0, 17 - n % 2 * 7),) if kind == "cliff" else ((13, 5 + n % 2 * 3), (-13, -8 + n % 2 * 3))
        for start, end in spans:
            a, b = here + down * start, here + down * end
            ticks.append(f"M{a.real:.0f} {a.imag:.0f}L{b.real:.0f} {b.imag:.0f}")
    return "".join(ticks)
