"""Steps 1 and 2 by the dice: a sea, then d6 hexes at a time from the d20 table."""

import numpy as np

from hardtack.dice.luck import Luck
from hardtack.world.making.board import ONE, PACE, Board
from hardtack.world.making.coast import flood
from hardtack.world.making.draft import PAGE, Draft
from hardtack.world.making.noise import noise
from hardtack.world.terrain import BLANK, RELIEFS

SPARE = ["plains", "forest", "swamp", "desert", "jungle", "tundra"]
"""The kinds that repairs draw on, in order."""
FAULTS_APART = 16
CLASHES = {"tundra": ("jungle", "desert"), "jungle": ("tundra",), "desert": ("tundra",)}


def roll_sea(draft: Draft, luck: Luck) -> None:
    flood(draft, luck.dice(2, 6) * len(draft.board) // PAGE, luck)


def roll_land(draft: Draft, d20: list[str], luck: Luck) -> None:
    """Fill the blank hexes by jumping about. Hills and mountains go to the free hex nearest a fault."""
    terrain, near = draft.terrain, draft.board.near
    off_fault = _off_fault(draft.board, luck)
    blank = luck.shuffled(draft.of(BLANK))
    anywhere = blank[::-1]
    by_fault = sorted(blank, key=lambda at: off_fault[at] + luck.die(PACE), reverse=True)
    while start := _free(anywhere, terrain):
        kind = luck.pick(d20)
        on_fault = kind in RELIEFS and luck.die(6) > 1
        choices = [(_free(by_fault, terrain) if on_fault else start)[-1]]
        for _ in range(luck.die(6)):
            choices = [at for at in choices if terrain[at] == BLANK and not _clashes(draft, at, kind)]
            if not choices:
                break
            at = min(choices, key=off_fault.__getitem__) if on_fault else luck.pick(choices)
            terrain[at] = "lake" if kind == "water" else kind
            choices += [other for other in near[at] if other in draft.is_new]


def _free(stack: list[int], terrain: list[str]) -> list[int]:
    """A stack of hexes, with the filled ones taken off its top."""
    while stack and terrain[stack[-1]] != BLANK:
        stack.pop()
    return stack


def _clashes(draft: Draft, at: int, kind: str) -> bool:
    return kind in CLASHES and any(draft.terrain[other] in CLASHES[kind] for other in draft.board.near[at])


def _off_fault(board: Board, luck: Luck) -> list[int]:
    """How far each hex is from a wandering diagonal line. One runs near the centre, and a large map has more."""
    across = (board.x + luck.pick((-1, 1)) * board.y) * 10 // 14
    across = across - (across.min() + across.max()) // 2 + noise(board.x, board.y, 9, luck) * 3 * PACE // ONE
    apart = FAULTS_APART * PACE
    distances: list[int] = np.abs((across + apart // 2) % apart - apart // 2).tolist()
    return distances
