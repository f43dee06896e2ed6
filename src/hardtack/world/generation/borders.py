"""Drawing the borders between cultures."""

from collections.abc import Iterable
from itertools import groupby

from hardtack.grid.hexes import STEPS, Hex
from hardtack.world.land import Land, Way
from hardtack.world.terrain import is_land

_SHORTEST = 3
_Edge = tuple[Hex, Hex]
"""The side between a hex of one culture and a hex of another."""


def borders(land: Land, hexes: Iterable[Hex]) -> list[Way]:
    """The borders that run through these hexes. Each keeps to one side of its frontier, and to dry land."""
    dry = {at: land.culture_at(at) for at in land.grid if is_land(land.terrain_at(at))}
    wanted, layout = set(hexes), land.grid.layout
    edges = [
        (at, other)
        for at, culture in dry.items()
        if at in wanted
        for other in land.grid.neighbours(at)
        if dry.get(other, culture) != culture and (other not in wanted or dry[other] > culture)
    ]
    left = set(edges)

    def beyond(edge: _Edge, turn: int) -> _Edge | None:
        """Take the next edge along the frontier, to the left or the right, if there is one."""
        (q, r), (to_q, to_r) = map(layout.to_axial, edge)
        dq, dr = STEPS[(STEPS.index((to_q - q, to_r - r)) + turn) % len(STEPS)]
        third = layout.from_axial(q + dq, r + dr)
        found = next((each for each in ((third, edge[1]), (edge[0], third)) if each in left), None)
        left.discard(found)
        return found

    def follow(start: _Edge, turn: int) -> list[Hex]:
        line, edge = [], beyond(start, turn)
        while edge:
            line.append(edge[0])
            edge = beyond(edge, turn)
        return line

    lines = []
    for start in filter(left.__contains__, edges):
        left.remove(start)
        line = [at for at, _ in groupby([*reversed(follow(start, -1)), start[0], *follow(start, 1)])]
        lines += [Way("border", line)] if len(line) >= _SHORTEST else []
    return lines
