"""Drawing the borders between cultures."""

from collections.abc import Iterable

from hardtack.grid.hexes import Hex
from hardtack.world.land import Land, Way
from hardtack.world.terrain import is_land

_SHORTEST = 3


def borders(land: Land, hexes: Iterable[Hex]) -> list[Way]:
    """The borders that run through these hexes. Each keeps to one side of its frontier, and to dry land."""
    dry = {at: land.culture_at(at) for at in land.grid if is_land(land.terrain_at(at))}
    wanted = set(hexes)

    def is_on_frontier(at: Hex) -> bool:
        others = (other for other in land.grid.neighbours(at) if dry.get(other, dry[at]) != dry[at])
        return any(other not in wanted or dry[other] > dry[at] for other in others)

    left = dict.fromkeys(at for at in dry if at in wanted and is_on_frontier(at))

    def onward(at: Hex) -> list[Hex]:
        return [other for other in land.grid.neighbours(at) if other in left]

    lines = []
    while left:
        # A line starts at a loose end, and takes in the hexes that it would otherwise leave stranded.
        line, choices = [], list(left)
        while choices:
            line.append(min(choices, key=lambda at: len(onward(at))))
            del left[line[-1]]
            choices = onward(line[-1])
        lines.append(Way("border", line))
    return [line for line in lines if len(line.hexes) >= _SHORTEST]
