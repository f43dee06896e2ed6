"""Lists the entries of the map's legend, which has only what is on the map."""

from hardtack.draw.land import ways
from hardtack.draw.land.ground import VEIL, explored_line
from hardtack.draw.land.level_bands import level_badge
from hardtack.draw.land.site_symbols import (
    KIND_SIGNS,
    MARKED_STATES,
    hidden_ring,
    kind_badge,
    party_flag,
    site_symbol,
    state_badge,
)
from hardtack.draw.land.sites_and_party import dotted_trail, is_simple, party_hexes, ring, simple_shapes, trail
from hardtack.draw.land.sprite_drawing import draw_sprites
from hardtack.draw.land.sprite_layouts import clump
from hardtack.draw.svg import fill, moved, path, stroke
from hardtack.draw.viewport.chart_index import RANKS, Mark
from hardtack.draw.viewport.hex_positions import HexPositions
from hardtack.draw.viewport.viewport import Viewport
from hardtack.draw.viewport.way_curves import Stretch
from hardtack.world.sites import SYMBOLS
from hardtack.world.terrain import BLANK, TERRAINS, WATERS

LegendEntry = tuple[str, str]
"""An entry is its words and its drawing, which is about 70 units wide and centred on 0, 0."""

_HEX_SCALE, _MARK_SCALE = 0.33, 0.7
_WORDS = {
    "hearsay": "Rumoured",
    "note": "Other place",
    "house": "Building",
    "columns": "Ruins",
    "gate": "Doorway",
    "post": "Marker",
}


def entries(viewport: Viewport) -> list[LegendEntry]:
    colours, positions, inside = viewport.colours, viewport.positions, viewport.inside.keys()
    terrains = [terrain for terrain in TERRAINS if not inside.isdisjoint(viewport.terrains.get(terrain, ()))]
    kinds = [kind for kind in ways.WAY_KINDS if not inside.isdisjoint(viewport.stretches.get(kind, ()))]
    return [
        *((terrain.capitalize(), moved(swatch(terrain, colours, positions), 0, 0, _HEX_SCALE)) for terrain in terrains),
        *((kind.capitalize(), moved(_way_sample(kind, colours), 0, 0, _MARK_SCALE)) for kind in kinds),
        *((words, moved(drawing, 0, 0, _MARK_SCALE)) for words, drawing in _sites(viewport)),
        *((words, moved(drawing, 0, 0, _HEX_SCALE)) for words, drawing in _exploration(viewport, terrains)),
        *_party(viewport),
        *_levels(viewport),
    ]


def _levels(viewport: Viewport) -> list[LegendEntry]:
    levels = viewport.chart.levels
    return [("Level", level_badge(viewport, str(min(levels)), viewport.colours["ink"], 0, 0))] if levels else []


def _sites(viewport: Viewport) -> list[LegendEntry]:
    colours = viewport.colours
    shown = {(mark.kind, mark.hidden) for mark in viewport.marks_inside}
    found = [entry for kind in RANKS for entry in _kind_of_site(viewport, kind)]
    looks = {mark.symbol for mark in viewport.marks_inside if not is_simple(viewport, mark.kind)}
    found += [(_WORDS.get(s, s.capitalize()), site_symbol("ruin", colours, symbol=s)) for s in SYMBOLS if s in looks]
    hidden = [kind for kind in RANKS if (kind, True) in shown]
    if not all(is_simple(viewport, kind) for kind in hidden):
        found.append(("Hidden", hidden_ring(colours)))
    if hidden and is_simple(viewport, hidden[-1]):
        found.append(("Hidden, if hollow", simple_shapes([Mark(hidden[-1], "", True, 0, 0, 1)], colours)))
    states = {mark.state for mark in viewport.marks_inside}
    badges = ((state, state_badge(state, colours)) for state in MARKED_STATES if state in states)
    return found + [(state.capitalize(), moved(badge, 0, 0, 1.3)) for state, badge in badges]


def _kind_of_site(viewport: Viewport, kind: str) -> list[LegendEntry]:
    """A wild site that is drawn as it looks has an entry of its own, and its kind has at most a badge."""
    colours, words = viewport.colours, _WORDS.get(kind, kind.capitalize())
    symbols = {mark.symbol for mark in viewport.marks_inside if mark.kind == kind}
    if symbols and is_simple(viewport, kind):
        return [(words, simple_shapes([Mark(kind, "", False, 0, 0, 1)], colours))]
    drawings = [site_symbol(kind, colours, symbol=symbol) for symbol in sorted(symbols.difference(SYMBOLS))]
    if kind in KIND_SIGNS and not symbols.isdisjoint(SYMBOLS):
        drawings.append(moved(kind_badge(kind, colours), 0, 0, 1.3))
    return [(words, drawing) for drawing in drawings]


def _exploration(viewport: Viewport, terrains: list[str]) -> list[LegendEntry]:
    """The entries that say how well the players know a hex."""
    if not viewport.chart.players or not terrains:
        return []
    colours, positions, inside = viewport.colours, viewport.positions, viewport.inside.keys()
    sample = swatch(max(terrains, key=lambda terrain: terrain not in ("plains", *WATERS)), colours, positions)
    bounds = path(positions.hexagon(), explored_line(colours, 2.5)) if viewport.style.hexes else ""
    states = (
        ("Explored", viewport.chart_index.explored, sample + bounds),
        ("Seen from afar", viewport.seen_only, sample + path(positions.hexagon(), fill(colours["fog"], VEIL))),
        ("Unknown", viewport.hex_ids_of(BLANK), swatch(BLANK, colours, positions)),
    )
    return [(words, drawing) for words, hex_ids, drawing in states if not inside.isdisjoint(hex_ids)]


def _party(viewport: Viewport) -> list[LegendEntry]:
    colours, found = viewport.colours, []
    for _, believed in reversed(party_hexes(viewport)):
        drawing = moved(ring(viewport, (0, 0), believed), 0, 0, _HEX_SCALE)
        drawing += moved(party_flag(colours, believed), -2, 1, 0.62)
        found.append(("Where they think" if believed else "The party", drawing))
    if trail(viewport) and any(viewport.positions.hex_id(at) in viewport.inside for at in viewport.chart.trail):
        found.append(("Their path", dotted_trail("M-30 6Q0 -12 34 2", colours)))
    return found


def swatch(terrain: str, colours: dict[str, str], positions: HexPositions) -> str:
    """A hex of a terrain, centred on 0, 0. A blank one is fog."""
    ground = path(positions.hexagon(), fill(colours[terrain or "fog"]), stroke(colours["grid"], 3, 0.6))
    return ground + (moved(draw_sprites(clump(terrain, 0), colours, 3), 0, -8, 0.9) if terrain else "")


def _way_sample(kind: str, colours: dict[str, str]) -> str:
    """A short length of a way, round 0, 0."""
    bends = [
        Stretch(0j, -14 + 8j, -28 + 14j, -44 + 4j, 0, False, 5, False),
        Stretch(0j, 14 - 8j, 28 - 14j, 44 - 4j, 0, True, 7, False),
    ]
    if kind == "river":
        return ways.river_banks(colours, bends) + ways.river_water(colours, bends)
    return ways.line(colours, kind, bends, name=f"{kind}-sample")
