"""What it costs to seal every kind of roll, in a new campaign and an older one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import Bench
from benchmarks.game import Game
from benchmarks.journeys import long_road, month_of_travel
from benchmarks.server import serving
from benchmarks.tables import megabytes, table


def _costs(bench: Bench, game: Game) -> list[str]:
    with serving(game.path) as server:
        sent = len(server.client.get(server.link("players/seals/state")).content)
    with closing(sqlite3.connect(game.path)) as db:
        (kept,) = db.execute("SELECT total(pgsize) FROM dbstat WHERE name LIKE '%seals'").fetchone()
    return [month_of_travel(bench, game), f"{sent / 1000:.0f} kB", megabytes(kept)]


def part(bench: Bench) -> Iterator[str]:
    game = long_road(bench, "5e")
    game.do("site add 0106 village", "site reveal 0106", "seals choose all", "coin 5000")
    game.do("camp --days 30 --no-stop", "supply --food 160")
    rows = [["After a month", *_costs(bench, game)]]
    game.do("camp --days 700 --no-stop", "supply --food 160")
    rows.append(["After two years", *_costs(bench, game)])
    yield table(["With every kind sealed", "30 days of `travel`", "Sent to a page", "Seals in the file"], rows)
