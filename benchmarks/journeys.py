"""A month of travel, and the planner against its baseline, under each ruleset."""

import json
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench, seconds
from benchmarks.game import FIVE, Game
from benchmarks.tables import megabytes, table, y

GROUNDS = ("plains", "forest", "hills", "plains", "swamp", "plains", "mountains")
RULESETS = ("5e", "5e-2024", "osr", "bones")
MONTH = "--via 9906 --to 0106 --days 30"
_PLANS = 3


def long_road(bench: Bench, rules: str) -> Game:
    """A long, mixed map with a river now and then, and five well-supplied members."""
    hexes = (f"{c:02}{r:02} {GROUNDS[(c * c + 3 * r) // 5 % 7]}\n" for c in range(1, 100) for r in range(1, 13))
    rivers = (f"{c:02}01-{c:02}12 river\n" for c in range(8, 100, 9))
    bench.write("long.txt", "".join([*hexes, *rivers]))
    bench.write("five.csv", FIVE)
    game = Game.new(bench.folder, rules, f"--from long.txt --party five.csv --start 0106 --rules {rules}")
    game.do("supply --food 160", *["mount mule --count 2"] * (rules == "bones"))
    return game


def month_of_travel(bench: Bench, game: Game) -> str:
    return y(bench.in_y(f"travel {MONTH} --no-stop -c played", before=partial(game.copy, "played")))


def _against_baseline(bench: Bench, rules: str) -> list[str]:
    """Party-days a second. The baseline times its loop alone, so the first figure leaves out Hardtack's start-up."""
    if not bench.baseline:
        return ["Not run"] * 2
    plan, whole, start_up, theirs = f"plan {MONTH} --trials 10000 --seed 0 --json -c {rules}", [], [], []
    days = json.loads(bench.run(plan))["party_days"]
    for _ in range(_PLANS):
        whole.append(seconds(partial(bench.run, plan)))
        start_up.append(seconds(partial(bench.run, f"status -c {rules}")))
        theirs.append(float(bench.process(sys.executable, bench.baseline)))
    return [f"{days / took / max(theirs):.1f}" for took in (min(whole) - min(start_up), min(whole))]


def part(bench: Bench) -> Iterator[str]:
    rows = [
        [f"`{each}`", month_of_travel(bench, long_road(bench, each)), *_against_baseline(bench, each)]
        for each in RULESETS
    ]
    yield table(
        ["Ruleset", "`travel` (goal 7 Y)", "`plan`, times the baseline (goal 5)", "With start-up counted"], rows
    )
    took, peak = bench.weigh("plan --to 2506 --trials 1000000 -c 5e")
    yield table(
        ["A long plan", "Time", "Memory (goal 500 MB)"],
        [["A million trials of nine days", y(took / bench.y()), megabytes(peak)]],
    )
