"""Measure Fast Forage: how true its dice are, and its speed beside icepool and dyce and as a whole process.

    python benchmarks/forage.py [--repeats N] [--parties N] [--seed N]

Without --seed the parties are new each time, so nothing can have been tuned to them.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import icepool
import numpy as np
from dyce import H
from run import FIVE, Bench

from hardtack.content.rulesets import ruleset
from hardtack.rules.fast_forage.chances import repeated
from hardtack.rules.fast_forage.exact import exact
from hardtack.rules.fast_forage.foragers import Forager
from hardtack.rules.fast_forage.methods import methods
from hardtack.rules.fast_forage.risk import running_out
from hardtack.rules.provisions import portions

RULES = ruleset("5e").forage
PARTY = [Forager(5, 3, bonus=(4,)), Forager(3, 1, edge=1), Forager(0, 0), Forager(-1, -1)]
DC, DAYS, STORES, NEED, LIMIT = 15, 30, 27, 9, 45


def next_stock(stock: int, found: int) -> int:
    return max(0, min(stock + found - NEED, LIMIT)) if stock else 0


def icepool_day() -> icepool.Die:
    finds = []
    for each in PARTY:
        d20 = icepool.d20.highest(2) if each.edge else icepool.d20
        check = sum(map(icepool.d, each.bonus), d20) + each.check
        finds.append((check >= DC).if_else((icepool.d6 + each.wisdom).clip(0, None), 0))
    return sum(finds).simplify()


def icepool_total() -> list[float]:
    total = DAYS @ icepool_day()
    return [quantity / total.denominator() for quantity in total.quantities()]


def icepool_risk() -> float:
    return float(icepool.Die([STORES]).map(next_stock, icepool_day(), repeat=DAYS).probability(0))


def dyce_day() -> H:
    finds = []
    for each in PARTY:
        d20 = H(20).apply(max, H(20)) if each.edge else H(20)
        check = sum(map(H, each.bonus), d20) + each.check
        finds.append(check.ge(DC) * (H(6) + each.wisdom).apply(max, 0))
    return sum(finds).lowest_terms()


def dyce_total() -> list[float]:
    total = DAYS @ dyce_day()
    whole = total.total
    return [count / whole for count in total.counts()]


def dyce_risk() -> float:
    day, stock = dyce_day(), H({STORES: 1})
    for _ in range(DAYS):
        stock = stock.apply(next_stock, day)
    return stock[0] / stock.total


def hardtack_total() -> np.ndarray:
    return repeated(exact(PARTY, DC, RULES), DAYS)


def hardtack_risk() -> float:
    return running_out(exact(PARTY, DC, RULES), DAYS, *map(portions, (STORES, NEED, LIMIT)))[-1]


def best_time(work: Callable[[], object], repeats: int) -> float:
    """In seconds of this process's own time."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def race(name: str, repeats: int, ours: Callable[[], object], *rivals: Callable[[], object]) -> None:
    """Each starts from the foragers' numbers, and all must give the same answer."""
    for rival in rivals:
        np.testing.assert_allclose(rival(), ours(), rtol=0, atol=1e-12)
    own, by_icepool, by_dyce = (1000 * best_time(work, repeats) for work in (ours, *rivals))
    times = f"Hardtack {own:.2f} ms, icepool {by_icepool:.1f} ms, dyce {by_dyce:.1f} ms"
    print(f"{name:20} {times}: {min(by_icepool, by_dyce) / own:.0f} times the quicker, goal 30")


def random_forager(chance: random.Random) -> Forager:
    wis = chance.randint(-1, 5)
    trained, edge = chance.choice([0, 0, 0, 2, 3, 4, 6]), int(chance.random() < 0.15)
    return Forager(wis + trained, wis, edge, (4,) * (chance.random() < 0.15), favoured=chance.random() < 0.1)


def nearness(parties: int, seed: int | None) -> None:
    chance, distances = random.Random(seed), []
    for _ in range(parties):
        party = [random_forager(chance) for _ in range(chance.randint(2, 7))]
        compared = methods(party, chance.choice([10, 15, 20]), RULES).compared
        distances.append([compared[name].distance for name in ("classic", "fitted", "d100")])
    classic, fitted, table = np.mean(distances, 0)
    further = sum(each[1] > each[0] + 1e-9 for each in distances)
    print(f"Mean distance from the truth over {parties:,} random parties of 2 to 7: classic {classic:.2f} lb")
    print(f"  fitted {fitted:.2f} lb: {classic / fitted:.1f} times nearer, goal 5; further for {further} parties")
    print(f"  d100   {table:.2f} lb: {classic / table:.1f} times nearer, goal 20")


def whole_process(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), repeats, [])
        (bench.folder / "five.csv").write_text(FIVE)
        hundred = "".join(f"M{n},{n % 7 - 1:+},{n % 9:+}\n" for n in range(100))
        (bench.folder / "hundred.csv").write_text(f"name,wis,survival\n{hundred}")
        bench.run("new five --party five.csv")
        bench.row("forage, five members", 5, "forage five.csv --dc 15")
        bench.row("forage, with 30 days' risk", 5, "forage five.csv --dc 15 --days 30 --stores 27 --water 9 --limit 45")
        bench.row("forage, in a campaign", 5, "forage --days 30")
        bench.row("forage, a hundred members", 5, "forage hundred.csv --dc 15 --days 30 --stores 300")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--parties", type=int, default=1000)
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    nearness(options.parties, options.seed)
    race("30-day total", options.repeats, hardtack_total, icepool_total, dyce_total)
    race("risk of running out", options.repeats, hardtack_risk, icepool_risk, dyce_risk)
    whole_process(options.repeats)


if __name__ == "__main__":
    main()
