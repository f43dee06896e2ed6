"""Years of play: a party tours the sites of a map, and its GM settles each stop and keeps it alive."""

from collections.abc import Iterator
from typing import Any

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


def _tour(game: Game) -> Iterator[str]:
    """Always the nearest site that is left and can be reached."""
    sites, at = sorted({site["hex"] for site in game.world()["sites"]}), game.ask("status")["hex"]
    while True:
        left = sites
        while left := [each for each in left if apart(each, at) > STRIDE]:
            goal = min(left, key=lambda each: apart(each, at))
            left.remove(goal)
            if game.reaches(goal):
                yield (at := goal)


def play(game: Game, year: int = YEAR) -> Iterator[int]:
    """Plays on for ever, and gives the day each time that a year has ended."""
    status, ended = game.ask("status"), 0
    for goal in _tour(game):
        for _ in range(_MOST_STOPS):
            tend(game, status)
            played = game.ask(f"travel --to {goal} --days 3")
            status = played["status"]
            if status["pause"] and status["pause"].get("meeting"):
                game.do("settle fought")
            if status["day"] > (ended + 1) * year:
                ended += 1
                yield status["day"]
            if played["stopped"] == "arrived":
                game.do("search --no-stop", f"note 'They explored {goal}.' --players")
                break
