"""Sets sprites in the hexes, to show their terrain."""

from functools import cache
from typing import NamedTuple

from hardtack.draw import sprites as s
from hardtack.draw.lattice import ACROSS, NOISE, STEPS, luck
from hardtack.draw.markup import use
from hardtack.draw.pen import Figure, Sprite, draw
from hardtack.draw.scene import Cell, Detail, Scene
from hardtack.draw.survey import MARK_WIDTH
from hardtack.world.terrain import BLANK, TERRAINS, WATERS

VARIANTS = 6
Spot = tuple[int, int, float]
"""Where a sprite stands in its hex, and its scale. No spot reaches the top, where the hex's number goes."""


class Planting(NamedTuple):
    sprites: tuple[Sprite, ...]
    spots: tuple[Spot, ...]
    share: float = 1
    """The share of the spots that are filled."""


def _spots(scale: float, *places: tuple[int, int]) -> tuple[Spot, ...]:
    return tuple((x, y, scale) for x, y in places)


_DENSE = _spots(
    1, (-52, -26), (-17, -12), (19, -13), (53, -27), (-70, 15), (-35, 24), (1, 27), (36, 22), (70, 13), (-52, 56),
    (-18, 67), (18, 70), (52, 55),
)  # fmt: skip
_LOOSE = _spots(1, (-44, -20), (40, -24), (-2, 12), (-58, 28), (56, 24), (-24, 62), (28, 60))
_THREE = _spots(1, (-30, -12), (36, 16), (-16, 56))
_BETWEEN = _spots(1, (44, -26), (-52, 26), (40, 58))
_RANGE: tuple[Spot, ...] = ((-46, 2, 0.7), (14, 34, 1), (-22, 68, 0.6))
_FOOT = _spots(0.85, (-66, 42), (60, -18), (24, 76), (52, 60))
_COPSE = _spots(0.85, (28, -20), (58, -18), (-62, 30), (-34, 24), (34, 68), (58, 50))

_TREES, _JUNGLE = (s.OAK, s.ELM, s.OAK, s.ELM, s.PINE), (s.PALM, s.CANOPY)
_COLD = (s.DRIFT, s.FLAKE, s.LICHEN)
_PLANTINGS: dict[str, tuple[Planting, ...]] = {
    "plains": (Planting(s.GRASS, _LOOSE, 0.7),),
    "forest": (Planting(_TREES, _DENSE, 0.93),),
    "hills": (Planting(s.HILLS, _THREE), Planting(s.GRASS, _BETWEEN, 0.5)),
    "mountains": (Planting(s.PEAKS, _RANGE),),
    "jungle": (Planting(_JUNGLE, _DENSE, 0.9),),
    "tundra": (Planting(_COLD, _LOOSE, 0.85),),
    "desert": (Planting(s.DUNES, _THREE), Planting((s.SAND, s.SAND, s.SAND, s.CACTUS), _BETWEEN)),
    "swamp": (Planting((s.WILLOW, s.WILLOW, s.SNAG), _THREE), Planting((s.POOL, *s.REEDS), _BETWEEN)),
    "marsh": (Planting((*s.REEDS, *s.REEDS, s.POOL), _LOOSE, 0.9),),
    "forest hills": (Planting(s.HILLS, _THREE), Planting(_TREES, _COPSE, 0.9)),
    "jungle hills": (Planting(s.HILLS, _THREE), Planting(_JUNGLE, _COPSE, 0.9)),
    "tundra hills": (Planting(s.SNOWY_HILLS, _THREE), Planting((s.FLAKE,), _BETWEEN)),
    "forest mountains": (Planting(s.PEAKS, _RANGE), Planting((s.PINE,), _FOOT)),
    "jungle mountains": (Planting(s.PEAKS, _RANGE), Planting(_JUNGLE, _FOOT)),
    "tundra mountains": (Planting(s.SNOWY_PEAKS, _RANGE), Planting((s.FLAKE,), _FOOT[:3])),
    "sea": (Planting((s.WAVE,), _spots(1, (-22, -8), (22, 36)), 0.8),),
    "lake": (Planting((s.CALM,), _spots(1, (0, 10))),),
}
# In a hex with a way or a site, smaller sprites stand wherever there is room.
_NOOKS = ((-50, -30), (50, -30), (-16, -14), (18, -12), (-66, 12), (66, 12), (-28, 26), (28, 26), (-48, 56), (48, 56), (0, 70))  # fmt: skip
_SMALL = 56


@cache
def clump(terrain: str, variant: int) -> list[Figure]:
    """One of the ways to fill a hex, from the back to the front."""
    figures = []
    mirror = -1 if variant % 2 else 1
    for layer, (sprites, spots, share) in enumerate(_PLANTINGS[terrain]):
        for number, (x, y, scale) in enumerate(spots):
            chance = luck(variant << 16 | TERRAINS.index(terrain) << 8 | layer << 6 | number)
            if (chance & 255) < share * 256 or number == 0:
                dx, dy = 6 * NOISE[chance >> 8 & 255], 5 * NOISE[chance >> 16 & 255]
                figures.append(Figure(sprites[(chance >> 24) % len(sprites)], mirror * x + dx, y + dy, scale))
    return sorted(figures, key=lambda figure: figure.y)


@cache
def _fillers(terrain: str, variant: int) -> list[tuple[Figure, complex, float]]:
    """A figure for each nook, with the middle and the radius of the ground that it needs."""
    plantings = _PLANTINGS[terrain]
    share = 1 if plantings[0].spots is _DENSE or terrain.endswith(("hills", "mountains")) else 0.65
    fillers = []
    for number, (x, y) in enumerate(_NOOKS):
        chance = luck(variant << 8 | number)
        sprites = plantings[
            (number + variant) // 2 % len(plantings) if " " in terrain or terrain == "swamp" else 0
        ].sprites
        sprite = sprites[(chance >> 24) % len(sprites)]
        scale = min(0.85, round(_SMALL / sprite.width, 1))
        if (chance & 255) < share * 256:
            figure = Figure(sprite, x + 4 * NOISE[chance >> 8 & 255], y + 4 * NOISE[chance >> 16 & 255], scale)
            fillers.append(
                (figure, complex(figure.x, figure.y - sprite.height * scale * 0.4), sprite.width * scale * 0.42)
            )
    return fillers


def scenery(scene: Scene) -> str:
    """Every hex's terrain symbols. Each drawing is defined once, and then used."""
    if scene.detail < Detail.FINE:
        return ""
    waters, obstacles = scene.keys_of(*WATERS), _obstacles(scene)
    shores: dict[int, list[complex]] = {}
    for step, (dx, dy) in zip(STEPS, scene.lattice.steps, strict=True):
        for key in waters:
            if key - step not in waters:
                shores.setdefault(key - step, []).append(complex(dx, dy))
                if key - step in scene.cells and scene.cells[key - step].terrain != BLANK:
                    shores.setdefault(key, []).append(-complex(dx, dy))
    stage = _Stage(scene.colours)
    near = scene.box.grown(ACROSS * 0.7)
    for key, cell in scene.cells.items():
        if cell.terrain == BLANK or not near.holds(cell.x, cell.y):
            continue
        if key in waters:
            if key not in scene.marks and (cell.terrain == "lake" or len(shores.get(key, ())) < 3):
                stage.fill(cell, shores.get(key))
        elif key in obstacles:
            stage.fill_round(cell, obstacles[key] + [(step * 0.75, 62) for step in shores.get(key, ())])
        else:
            stage.fill(cell, shores.get(key))
    return f"<defs>{''.join(stage.definitions)}</defs>{''.join(stage.uses)}"


def _obstacles(scene: Scene) -> dict[int, list[tuple[complex, float]]]:
    """The circles in each hex that ways and sites take up, measured from its centre."""
    obstacles: dict[int, list[tuple[complex, float]]] = {}
    for kind, hexes in scene.stretches.items():
        radius = 16 if kind in ("canyon", "cliff") else 10
        for key, stretches in hexes.items():
            centre = complex(scene.cells[key].x, scene.cells[key].y)
            points = [stretches[0].knot, *(stretch.at(t) for stretch in stretches for t in (0.33, 0.66, 1))]
            obstacles.setdefault(key, []).extend([(point - centre, radius) for point in points])
    for key, marks in scene.marks.items():
        centre = complex(scene.cells[key].x, scene.cells[key].y)
        for mark in marks:
            obstacles.setdefault(key, []).append((complex(mark.x, mark.y) - centre, MARK_WIDTH * mark.scale * 0.45))
        if marks[0].name:
            obstacles[key] += [(-30 + 48j, 12), (30 + 48j, 12), (52j, 12)]
    return obstacles


class _Stage:
    """Collects the drawings that a scene uses."""

    def __init__(self, colours: dict[str, str]) -> None:
        self.colours = colours
        self.names: dict[object, str] = {}
        self.definitions: list[str] = []
        self.uses: list[str] = []

    def _define(self, what: object, figures: list[Figure]) -> str:
        name = self.names[what] = f"t{len(self.names)}"
        self.definitions.append(f'<g id="{name}">{draw(figures, self.colours)}</g>')
        return name

    def fill(self, cell: Cell, shores: list[complex] | None) -> None:
        """A whole clump, which shrinks back from any shore."""
        what = cell.terrain, (cell.luck >> 4) % VARIANTS
        name = self.names.get(what) or self._define(what, clump(*what))
        if shores:
            away = -sum(shores) / (5 + 3 * len(shores))
            self.uses.append(use(name, cell.x + away.real, cell.y + away.imag, 0.85 if len(shores) < 3 else 0.7))
        else:
            self.uses.append(use(name, cell.x + 5 * NOISE[cell.luck >> 24], cell.y + 3 * NOISE[cell.luck >> 16 & 255]))

    def fill_round(self, cell: Cell, obstacles: list[tuple[complex, float]]) -> None:
        for figure, middle, reach in _fillers(cell.terrain, (cell.luck >> 4) % VARIANTS):
            for point, radius in obstacles:
                if abs(point - middle) < radius + reach:
                    break
            else:
                what = figure.sprite, figure.scale
                name = self.names.get(what) or self._define(what, [Figure(figure.sprite, scale=figure.scale)])
                self.uses.append(use(name, cell.x + figure.x, cell.y + figure.y))


def repeating(scene: Scene, name: str, terrain: str) -> str:
    """A pattern with the same clump in every hex, for scenes too large to fill hex by hex."""
    lattice = scene.lattice
    width, height = (ACROSS, 300.0) if lattice.layout.pointy else (300.0, ACROSS)
    places = ((0, 0), (width, 0), (width / 2, height / 2), (0, height), (width, height))
    x, y = lattice.origin
    return (
        f'<defs><g id="{name}c">{draw(clump(terrain, 0), scene.colours, 3)}</g><pattern id="{name}" x="{x:.3f}" '
        f'y="{y:.3f}" width="{width:.4f}" height="{height:.4f}" patternUnits="userSpaceOnUse">'
        f"{''.join(use(f'{name}c', dx, dy - 6, 0.8) for dx, dy in places)}</pattern></defs>"
    )
