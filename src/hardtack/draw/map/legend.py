"""The legend's entries: only what is on the map."""

from hardtack.draw.country import ways
from hardtack.draw.country.emblems import banner, emblem, hiding
from hardtack.draw.country.ground import VEIL, explored_line
from hardtack.draw.country.marks import footsteps, is_pip, pips, ring, trail, whereabouts
from hardtack.draw.country.pen import draw
from hardtack.draw.country.plantings import clump
from hardtack.draw.country.ways import WAY_KINDS
from hardtack.draw.markup import fill, moved, path, stroke
from hardtack.draw.scene.lattice import Lattice
from hardtack.draw.scene.network import Stretch
from hardtack.draw.scene.scene import Scene
from hardtack.draw.scene.survey import RANKS, Mark
from hardtack.world.terrain import BLANK, TERRAINS, WATERS

Entry = tuple[str, str]
"""Its words, and its drawing, which is about 70 units wide and centred on 0, 0."""

_HEX, _MARK = 0.33, 0.7
_WORDS = {"hearsay": "Rumoured", "note": "Other place"}


def entries(scene: Scene) -> list[Entry]:
    colours, inside = scene.colours, scene.inside.keys()
    terrains = [terrain for terrain in TERRAINS if not inside.isdisjoint(scene.terrains.get(terrain, ()))]
    kinds = [kind for kind in WAY_KINDS if not inside.isdisjoint(scene.stretches.get(kind, ()))]
    return [
        *((terrain.capitalize(), moved(swatch(terrain, colours, scene.lattice), 0, 0, _HEX)) for terrain in terrains),
        *((kind.capitalize(), moved(_way_sample(kind, colours), 0, 0, _MARK)) for kind in kinds),
        *((words, moved(drawing, 0, 0, _MARK)) for words, drawing in _sites(scene)),
        *((words, moved(drawing, 0, 0, _HEX)) for words, drawing in _knowledge(scene, terrains)),
        *_party(scene),
    ]


def _sites(scene: Scene) -> list[Entry]:
    colours = scene.colours
    shown = {(mark.kind, mark.hidden) for key, marks in scene.marks.items() if key in scene.inside for mark in marks}
    found = []
    for kind in RANKS:
        if (kind, False) in shown or (kind, True) in shown:
            drawing = pips([Mark(kind, "", False, 0, 0, 1)], colours) if is_pip(scene, kind) else emblem(kind, colours)
            found.append((_WORDS.get(kind, kind.capitalize()), drawing))
    hidden = [kind for kind in RANKS if (kind, True) in shown]
    if not all(is_pip(scene, kind) for kind in hidden):
        found.append(("Hidden", hiding(colours)))
    if hidden and is_pip(scene, hidden[-1]):
        found.append(("Hidden, if hollow", pips([Mark(hidden[-1], "", True, 0, 0, 1)], colours)))
    return found


def _knowledge(scene: Scene, terrains: list[str]) -> list[Entry]:
    """How well the players know a hex."""
    if not scene.chart.players or not terrains:
        return []
    colours, lattice, inside = scene.colours, scene.lattice, scene.inside.keys()
    sample = swatch(max(terrains, key=lambda terrain: terrain not in ("plains", *WATERS)), colours, lattice)
    bounds = path(lattice.hexagon(), explored_line(colours, 2.5)) if scene.style.hexes else ""
    states = (
        ("Explored", scene.survey.explored, sample + bounds),
        ("Seen from afar", scene.seen_only, sample + path(lattice.hexagon(), fill(colours["fog"], VEIL))),
        ("Unknown", scene.keys_of(BLANK), swatch(BLANK, colours, lattice)),
    )
    return [(words, drawing) for words, keys, drawing in states if not inside.isdisjoint(keys)]


def _party(scene: Scene) -> list[Entry]:
    colours, found = scene.colours, []
    for _, believed in reversed(whereabouts(scene)):
        drawing = moved(ring(scene, (0, 0), believed), 0, 0, _HEX)
        drawing += moved(banner(colours, believed), -2, 1, 0.62)
        found.append(("Where they think" if believed else "The party", drawing))
    if trail(scene) and any(scene.lattice.key(at) in scene.inside for at in scene.chart.trail):
        found.append(("Their path", footsteps("M-30 6Q0 -12 34 2", colours)))
    return found


def swatch(terrain: str, colours: dict[str, str], lattice: Lattice) -> str:
    """A hex round 0, 0. A blank one is fog."""
    ground = path(lattice.hexagon(), fill(colours[terrain or "fog"]), stroke(colours["grid"], 3, 0.6))
    return ground + (moved(draw(clump(terrain, 0), colours, 3), 0, -8, 0.9) if terrain else "")


def _way_sample(kind: str, colours: dict[str, str]) -> str:
    """A short length of a way, round 0, 0."""
    bends = [
        Stretch(0j, -14 + 8j, -28 + 14j, -44 + 4j, 0, False, 5, False),
        Stretch(0j, 14 - 8j, 28 - 14j, 44 - 4j, 0, True, 7, False),
    ]
    if kind == "river":
        return ways.banks(colours, bends) + ways.current(colours, bends)
    return ways.line(colours, kind, bends, name=f"{kind}-sample")
