"""Which way water runs from every new hex, and the heights that follow from it."""

from heapq import heapify, heappop, heappush

from hardtack.dice.luck import Luck
from hardtack.world.making.draft import KIND, TIER, Draft
from hardtack.world.making.noise import ONE, grit, noise
from hardtack.world.terrain import WATERS

STEP = 100
"""About what it costs water to cross a hex."""
UPHILL = 1_000_000
OFF_MAP = -1
HALFWAY = (8 * STEP, 2 * STEP, 2 * STEP)
"""By tier, how far from its foot the ground is half-way up its band of heights."""


class Drainage:
    """A tree of easiest ways down. Water climbs into a higher tier only out of a basin with no other way."""

    def __init__(self, draft: Draft, lake_toll: int, edge_toll: int, luck: Luck) -> None:
        """The tolls are how many hexes further water will go to reach the sea instead."""
        self.draft = draft
        board, terrain = draft.board, draft.terrain
        swell = (noise(board.x, board.y, 3, luck) + grit(len(board), luck) + 2 * ONE) // 4
        self.effort: list[int] = (STEP // 10 + swell**3 * 6 * STEP // ONE**3).tolist()
        self.cost: dict[int, int] = {}
        """For each dry hex, downstream ones first."""
        self.down: dict[int, int] = {}

        shore = {other: at for at in draft.of(*WATERS) for other in board.near[at]}
        dry = draft.dry()
        heap = [(lake_toll * STEP * (terrain[shore[at]] == "lake"), at, shore[at]) for at in dry if at in shore]
        inner = {at for at in dry if at not in shore}
        heap += [(edge_toll * STEP, at, OFF_MAP) for at in dry if at in inner and at in board.edge]
        self._climb(heap, inner)

    def _climb(self, heap: list[tuple[int, int, int]], inner: set[int]) -> None:
        board, terrain = self.draft.board, self.draft.terrain
        heapify(heap)
        best: dict[int, int] = {}
        while heap:
            cost, at, down = heappop(heap)
            if at in self.cost:
                continue
            self.cost[at], self.down[at] = cost, down
            inner.discard(at)
            tier = TIER[terrain[at]]
            cost += self.effort[at] + 3 * STEP * (at in board.edge)
            for other in board.near[at]:
                if other in inner:
                    total = cost + UPHILL * (TIER[terrain[other]] < tier)
                    if total < best.get(other, total + 1):
                        best[other] = total
                        heappush(heap, (total, other, at))

    def course(self, at: int) -> list[int]:
        """From a hex down to the water or the edge."""
        hexes = []
        while at != OFF_MAP:
            hexes.append(at)
            at = self.down.get(at, OFF_MAP)
        return hexes

    def lengths(self) -> dict[int, int]:
        """How many dry hexes the water crosses from each hex, leaving out those where it would have to climb."""
        lengths: dict[int, int] = {}
        terrain = self.draft.terrain
        for at, down in self.down.items():
            if down not in self.down:
                lengths[at] = 1
            elif down in lengths and TIER[terrain[down]] <= TIER[terrain[at]]:
                lengths[at] = lengths[down] + 1
        return lengths

    def measure(self, height: list[int], bands: dict[str, tuple[int, int]]) -> None:
        """Give the new hexes heights within their bands, each above the hex that it drains to."""
        terrain, board = self.draft.terrain, self.draft.board
        rise: dict[int, int] = {}
        for at, down in self.down.items():
            tier = TIER[terrain[at]]
            rise[at] = self.effort[at] + (rise[down] if down in rise and TIER[terrain[down]] == tier else 0)
            foot, top = bands.get(KIND[terrain[at]], bands["lowland"])
            height[at] = foot + (top - foot) * rise[at] // (rise[at] + HALFWAY[tier])
        for at in self.draft.of("sea"):
            height[at] = 0
        for lake in board.patches(self.draft.of("lake")):
            beside = [other for at in lake for other in board.near[at]]
            shore = [height[at] for at in beside if at in rise or (at not in self.draft.is_new and height[at] >= 0)]
            level = min(shore, default=0)
            for at in lake:
                height[at] = level
