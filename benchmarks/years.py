"""Years of play: a party tours the sites of a map, and its GM settles each stop and keeps it alive."""

from collections.abc import Iterator
from typing import Any

from benchmarks.bench import Failed
from benchmarks.game import Game, apart

YEAR = 365
STRIDE = 4
"""Sites within this many hexes of one that they have visited are passed over, so that they see much of the map."""
_MOST_STOPS = 40


def tend(game: Game, status: dict[str, Any]) -> None:
    if status["food_days"] < 4 or status["water_days"] < 3:
        game.do("supply --food 100 --water 30")
    for member in status["members"]:
        if member["exhaustion"] or member["hp"] < member["max_hp"]:
            game.do(f"member edit {member['name']} exhaustion=0 hp={member['max_hp']}")


def _journey(game: Game, goal: str) -> Iterator[int]:
    """Gives the day at each stop."""
    status = game.ask("status")
    for _ in range(_MOST_STOPS):
        tend(game, status)
        played = game.ask(f"travel --to {goal}")
        status = played["status"]
        if status["pause"] and status["pause"].get("meeting"):
            game.do("settle fought")
        yield status["day"]
        if played["stopped"] == "arrived":
            game.do(f"note 'They explored {goal}.' --players")
            return


def _tour(game: Game) -> Iterator[int]:
    """Always to the nearest site that is left and can be reached."""
    sites, at = sorted({site["hex"] for site in game.world()["sites"]}), game.ask("status")["hex"]
    left, refusals = [each for each in sites if apart(each, at) > STRIDE], 0
    while True:
        goal = min(left, key=lambda each: apart(each, at))
        try:
            yield from _journey(game, goal)
            at = goal
            refusals = 0
        except Failed:  # an island, unless it keeps happening
            if (refusals := refusals + 1) > _MOST_STOPS:
                raise
        left = [each for each in left if apart(each, goal) > STRIDE] or sites


def play(game: Game) -> Iterator[int]:
    """Plays on for ever, and gives the day each time that a year has ended."""
    game.do("orders --sites pass")
    ended = 0
    for day in _tour(game):
        if day > (ended + 1) * YEAR:
            ended += 1
            yield day
