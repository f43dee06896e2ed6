"""Step 1: the sea, and what tells it from a lake."""

import numpy as np

from hardtack.dice.luck import Luck
from hardtack.world.making.board import PACE, Board, Field
from hardtack.world.making.draft import Draft
from hardtack.world.making.noise import ONE, rough_noise
from hardtack.world.terrain import WATERS

D8 = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The sides and corners, clockwise from the north."""


def inland(board: Board, luck: Luck) -> Field:
    """Roughly how far each hex lies from the side or corner that a d8 picks, with bays and headlands."""
    east, south = luck.pick(D8)
    away = -(board.x * east + board.y * south) * 10 // (14 if east and south else 10)
    span = max(3, min(board.grid.width, board.grid.height) // 4)
    distance: Field = away - away.min() + rough_noise(board.x, board.y, span, luck) * span * PACE * 3 // (4 * ONE)
    return distance


def lowest(board: Board, level: Field, count: int) -> list[int]:
    """The sea: of the `count` lowest hexes, those that open water can reach from the edge."""
    low = np.argsort(level, kind="stable")[:count].tolist()
    open_water = [at for patch in board.patches(low) if not board.edge.isdisjoint(patch) for at in patch]
    return open_water or ([min(sorted(board.edge), key=level.__getitem__)] if count else [])


def salt(draft: Draft) -> None:
    """Water that touches the sea is sea, and a spit of land keeps new sea from an old lake."""
    draft.paint([at for at in draft.of(*WATERS) if "sea" in draft.old_beside(at)], "sea")
    flooded = draft.board.steps_from(draft.of("sea"), over=set(draft.of(*WATERS)))
    for at in flooded:
        draft.terrain[at] = "plains" if "lake" in draft.old_beside(at) else "sea"
