"""Timing many things on the small campaign and the large."""

import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from benchmarks.bench import Bench, Failed
from benchmarks.situations import SIZES, Situations
from benchmarks.tables import slowest_first, table, y

Timings = Iterator[tuple[str, Callable[[], float]]]
"""Each thing's name, and a function that times it in Y."""


def sweep(
    bench: Bench, head: str, timings: Callable[[Bench, Situations], Timings], quick: float, goals: Mapping[str, str]
) -> Iterator[str]:
    """Only what gets a row of its own is tried again. What fails is left out of the table, and reported after it."""
    times, faults = dict[str, list[float]](), []
    for size in SIZES:
        situations = Situations(bench.folder / size, size)
        for name, timed in timings(replace(bench, folder=situations.folder, repeats=1), situations):
            try:
                took = timed()
                if took >= quick or name in goals:
                    took = min(took, timed(), timed())
            except Failed as fault:
                faults.append(f"{size}: {fault}")
            else:
                times.setdefault(name, []).append(took)
                print(f"{size:6}{name:50}{y(took):>8}", file=sys.stderr)
    whole = {name: each for name, each in times.items() if len(each) == len(SIZES)}
    yield table([head, "Small", "Large", "Goal"], slowest_first(whole, quick, goals))
    if faults:
        raise Failed("\n".join(faults))
