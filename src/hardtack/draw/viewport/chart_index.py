"""Indexes a chart's sites and ways by hex, once, so that any part of it can be drawn."""

import math
from functools import cached_property

from msgspec import Struct

from hardtack.draw.style import Style
from hardtack.draw.viewport.hex_positions import HexPositions
from hardtack.draw.viewport.way_curves import WayNetwork
from hardtack.world.chart import Chart
from hardtack.world.cultures import CULTURES
from hardtack.world.land import Land, Way
from hardtack.world.sites import PEOPLED, SYMBOLS, Marker
from hardtack.world.terrain import BLANK, WATERS

RANKS = ("city", "town", "castle", "village", "dungeon", "ruin", "lair", "note", "hearsay")
"""The kinds of mark, from the first to the last in line for room."""
MARK_WIDTH, MARK_HEIGHT = 84, 76

# Each number of marks in a hex has a scale, and an offset for each mark. The top is left to the hex's number.
_OFFSETS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (1, ((0, -13),)),
    2: (0.85, ((-38, -9), (38, -9))),
    3: (0.76, ((-35, -22), (35, -22), (0, 42))),
    4: (0.72, ((-34, -23), (34, -23), (-32, 38), (32, 38))),
    5: (0.62, ((-30, -27), (30, -27), (0, 36), (-55, 26), (55, 26))),
}


class Mark(Struct, frozen=True, gc=False):
    """A site's symbol, or a rumoured place's, and where it stands."""

    kind: str
    name: str
    hidden: bool
    x: int
    y: int
    scale: float
    state: str = "untouched"
    symbol: str = ""


class ChartIndex:
    def __init__(self, chart: Chart, style: Style) -> None:
        self.chart = _blank_chart(chart) if style.blank else chart
        self.style = style
        self.land = self.chart.land
        self.ways = [*self.land.rivers, *self.land.lines, *self.land.roads]
        self.positions = HexPositions(self.land.grid.layout)

    @cached_property
    def explored(self) -> set[int]:
        return set(map(self.positions.hex_id, self.chart.explored))

    @cached_property
    def networks(self) -> dict[str, WayNetwork]:
        """The network of each kind of way."""
        kinds: dict[str, list[Way]] = {}
        for way in self.ways:
            kinds.setdefault(way.kind, []).append(way)
        return {kind: WayNetwork(kind, ways, self.land, self.positions) for kind, ways in kinds.items()}

    @cached_property
    def _places(self) -> dict[int, list[tuple[str, str, bool, str, str]]]:
        places: dict[int, list[tuple[str, str, bool, str, str]]] = {}
        for marker in self.chart.markers:
            # The players have found every site that is on their map.
            hidden = marker.hidden and not self.chart.players
            places.setdefault(self.positions.hex_id(marker.hex), []).append(
                (marker.kind, marker.name, hidden, marker.state, self._symbol_of(marker))
            )
        for place in self.chart.hearsay:
            places.setdefault(self.positions.hex_id(place.hex), []).append(
                ("hearsay", place.name, False, "untouched", "")
            )
        return places

    def _symbol_of(self, marker: Marker) -> str:
        """A site's symbol, if that suits its kind. A lair or ruin in the water that has none is a reef."""
        if marker.kind in PEOPLED:
            return marker.symbol if marker.symbol in CULTURES and marker.kind != "castle" else ""
        if marker.symbol in SYMBOLS:
            return marker.symbol
        return "reef" if marker.kind in ("lair", "ruin") and self.land.terrain_at(marker.hex) in WATERS else ""

    def marks(self, hex_id: int, x: float, y: float) -> list[Mark]:
        """The marks of the hex whose centre is at x, y."""
        if hex_id not in self._places:
            return []
        places = sorted(self._places[hex_id], key=lambda place: RANKS.index(place[0]))
        scale, offsets = _OFFSETS.get(len(places)) or _offsets_in_a_square(len(places))
        placed = zip(places, offsets, strict=True)
        return [
            Mark(kind, name, hidden, round(x + dx), round(y + dy), scale, state, symbol)
            for (kind, name, hidden, state, symbol), (dx, dy) in placed
        ]


def _offsets_in_a_square(count: int) -> tuple[float, tuple[tuple[float, float], ...]]:
    """A scale, and offsets that fill a square, for more marks than a hex usually has."""
    side = math.ceil(math.sqrt(count))
    offsets = tuple(((n % side + 0.5) * 132 / side - 66, (n // side + 0.5) * 114 / side - 50) for n in range(count))
    return round(1.45 / side, 3), offsets


def _blank_chart(chart: Chart) -> Chart:
    land = Land.of(chart.land.grid, [BLANK] * len(chart.land.grid))
    land.miles = chart.land.miles
    return Chart(chart.title, land, players=True, distance=chart.distance)
