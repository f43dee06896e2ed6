"""Day one against the end of year ten, on a 100x100 map."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from statistics import median

from benchmarks import years
from benchmarks.bench import Bench, seconds
from benchmarks.browser import PHONE, SCREEN, chromium, first_opening
from benchmarks.game import LARGE, Game
from benchmarks.server import Server, serving
from benchmarks.tables import duration, megabytes, table

YEARS = 10
_OPENINGS = 3
_DAYS = 9
"""How many days' travel are timed, and their undoing."""


def _aged(bench: Bench, young: Game) -> tuple[Game, list[int]]:
    """With the file's size on day one and at each year's end."""
    old, sizes = young.copy("old"), [young.path.stat().st_size]
    for year, day in zip(range(1, YEARS + 1), years.play(old), strict=False):
        sizes.append(old.path.stat().st_size)
        print(f"Year {year} is played: day {day:,}, {megabytes(sizes[-1])}", file=sys.stderr)
    if bench.keep:
        for game in (young, old):
            shutil.copy(game.path, bench.keep)
    return old, sizes


def _day(bench: Bench, game: Game, server: Server, to: str) -> Iterator[tuple[str, Callable[[], object]]]:
    """A day is travelled and undone twice, and then once more for good."""
    chosen, march = f"-c {game.path.name}", {"to": to, "days": 1, "no_stop": True}
    travel = f"travel --to {to} --days 1 --no-stop"
    years.tend(game, game.ask("status"))
    yield "`status`", partial(bench.run, f"status {chosen}")
    yield "`travel`, a day", partial(bench.run, f"{travel} {chosen}")
    yield "`undo`", partial(bench.run, f"undo {chosen}")
    yield "A day's travel, from the GM screen", partial(server.call, "act/travel", server.deed(march))
    yield "The players' view of that day", partial(server.call, "players/state")
    yield "Their seals", partial(server.call, "players/seals/state")
    yield "Undo, from the GM screen", partial(server.call, "act/undo", server.deed({}))
    game.do(travel)


def compared(bench: Bench, young: Game, old: Game) -> str:
    """The two parties set out at dawn on the same journey. They take turns, so that any load falls on both."""
    home, to = young.ask("status")["hex"], young.days_off(_DAYS + 3)
    old.do("orders --sites stop", "camp --no-stop", f"move {home}")
    times: dict[str, tuple[list[float], list[float]]] = {}
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(game.path)) for game in (young, old)]
        for _ in range(_DAYS):
            for age, (game, server) in enumerate(zip((young, old), servers, strict=True)):
                for name, work in _day(bench, game, server, to):
                    times.setdefault(name, ([], []))[age].append(seconds(work))
    with chromium() as browser:
        for name, page, size in (
            ("Opening the GM screen", "", SCREEN),
            ("Opening the players' page", "players/", PHONE),
        ):
            for _ in range(_OPENINGS):
                for age, game in enumerate((young, old)):
                    times.setdefault(name, ([], []))[age].append(first_opening(browser, game, page, size))
    medians = {name: [*map(median, pair)] for name, pair in times.items()}
    rows = [[name, duration(first), duration(last), f"{last / first:.2f}"] for name, (first, last) in medians.items()]
    return table(["Over ten years", "Day one", "Year ten", "Times as long (goal 1.5)"], rows)


def part(bench: Bench) -> Iterator[str]:
    young = Game.new(bench.folder, "young", f"{LARGE} --start 5050")
    old, sizes = _aged(bench, young)
    grown = [f"{(after - before) / 1e6:.1f}" for before, after in pairwise(sizes)]
    yield table(["Year", *map(str, range(1, YEARS + 1))], [[f"MB added to a new file's {sizes[0] / 1e6:.1f}", *grown]])
    yield compared(bench, young, old)
