"""Roads, which keep to easy ground and share their way where they can."""

from heapq import heappop, heappush

from hardtack.dice.luck import Luck
from hardtack.world.land import Land, Way
from hardtack.world.making.board import Board
from hardtack.world.making.noise import ONE, grit
from hardtack.world.terrain import TERRAINS, is_land, parts

FORD = 12
"""The toll for a hex with a river, which keeps a road to one bank."""


class Roads:
    def __init__(self, land: Land, board: Board, ground: list[int], going: dict[str, int], luck: Luck) -> None:
        self.land, self.board = land, board
        tolls = {terrain: sum(going[part] for part in parts(terrain)) for terrain in TERRAINS if is_land(terrain)}
        bumps = ((grit(len(board), luck) + ONE) * 3 // ONE).tolist()
        self.toll = {at: tolls[land.terrain[at]] + bumps[at] for at in ground}
        for river in land.rivers:
            for at in board.indexes(river.hexes):
                if at in self.toll:
                    self.toll[at] += FORD
        self.network: dict[int, int] = {}
        """For each hex on a road, the place where its network began."""

    def join(self, start: int, goals: set[int], most: int) -> int | None:
        """Lay a road from a place's network to the nearest goal, if one costs at most `most`, and say which."""
        root = self.network.get(start, start)
        starts = list(self.board.steps_from([start], over=self.network))
        way = self._easiest(starts, goals, most)
        if way is None:
            return None
        self.network.update(dict.fromkeys(way, root))
        self.land.roads.append(Way("road", self.board.hexes(way)))
        return way[-1]

    def _easiest(self, starts: list[int], goals: set[int], most: int) -> list[int] | None:
        heap = [(0, at, at) for at in sorted(starts)]
        before: dict[int, int] = {at: at for at in starts}
        while heap:
            cost, at, _ = heappop(heap)
            if at in goals and cost:
                way = [at]
                while before[way[-1]] != way[-1]:
                    way.append(before[way[-1]])
                return way[::-1]
            for other in self.board.near[at]:
                if other not in before and other in self.toll and other not in self.network:
                    before[other] = at
                    if cost + self.toll[other] <= most:
                        heappush(heap, (cost + self.toll[other], other, at))
        return None
