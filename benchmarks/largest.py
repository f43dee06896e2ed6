"""The largest map that Hardtack makes."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.tables import duration, megabytes, table

_LINES = {
    "new vast --size 500x500 --land natural --seed 1": "vast.hardtack",
    "status": "",
    "camp --no-stop": "",
    "map -o vast.svg": "vast.svg",
}


def part(bench: Bench) -> Iterator[str]:
    rows = []
    for line, made in _LINES.items():
        took, peak = bench.weigh(line)
        rows.append([f"`{line.split()[0]}`", duration(took), megabytes(peak), made and megabytes(bench.size(made))])
    yield table(["At 500x500", "Time", "Memory", "File"], rows)
