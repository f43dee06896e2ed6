"""The legend's entries: only what is on the map."""

from hardtack.draw.emblems import banner, emblem, hiding
from hardtack.draw.ground import VEIL, explored_line
from hardtack.draw.marks import footsteps, is_pip, pips, ring, trail, whereabouts
from hardtack.draw.markup import fill, moved, path
from hardtack.draw.scene import Scene
from hardtack.draw.survey import RANKS, Mark
from hardtack.draw.symbols import swatch, way_sample
from hardtack.draw.ways import WAY_KINDS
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
        *((kind.capitalize(), moved(way_sample(kind, colours), 0, 0, _MARK)) for kind in kinds),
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
