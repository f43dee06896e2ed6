"""Making a world, beside a peer; bringing one in; and drawing and printing it."""

import shutil
from collections.abc import Iterator
from functools import partial

from pypdf import PdfReader

from benchmarks.bench import Bench
from benchmarks.game import Game
from benchmarks.situations import key
from benchmarks.tables import duration, megabytes, table, y

GOALS = {"20x10": "4.5 Y", "50x50": "9 Y", "100x100": "24 Y"}
_PEER_CAN = ("20x10", "50x50")
_DRAWN = (
    *(("map -o out.svg", size) for size in ("20x10", "50x50", "100x100")),
    ("map -o out.png", "50x50"),
    ("map -o out.pdf", "50x50"),
    ("map -o out.pdf", "100x100"),
    *(("print -o out.pdf", size) for size in ("10x12", "20x20", "50x50", "100x100")),
)


def _making(bench: Bench, size: str) -> list[str]:
    clear, peer = partial(bench.remove, "world.hardtack", "world.svg"), "Not run"
    ours = [
        y(bench.in_y(f"new world --seed 1 --size {size} --land {land}", "map -o world.svg -c world", before=clear))
        for land in ("tables", "natural")
    ]
    if bench.peer and size in _PEER_CAN:
        peer = y(bench.best(partial(bench.process, "sh", "-c", bench.peer.format(*size.split("x")))) / bench.y())
    return [size, *ours, GOALS[size], peer]


def _importing(bench: Bench) -> Iterator[list[str]]:
    took = "Not run"
    if bench.wxx:
        shutil.copy(bench.wxx, bench.folder / "own.wxx")
        took = y(bench.in_y("new own --from own.wxx", before=partial(bench.remove, "own.hardtack")))
    yield ["A Worldographer map of 100x100 hexes", took, "20 Y"]
    hexes = [f"{column:03}.{row:03}" for column in range(1, 101) for row in range(1, 101)]
    bench.write("plain.txt", "".join(f"{at} plains\n" for at in hexes))
    game = Game.new(bench.folder, "plain", "--from plain.txt")
    for entries, goal in ((1000, ""), (10_000, "10 times the last")):
        bench.write("key.csv", key(hexes[:entries]))
        took = y(bench.in_y("import key.csv -c played", before=partial(game.copy, "played")))
        yield [f"A key of {entries:,} entries", took, goal]


def _drawing(bench: Bench, line: str, size: str) -> list[str]:
    if not (bench.folder / f"{size}.hardtack").exists():
        Game.new(bench.folder, size, f"--size {size} --land natural")
    took, peak = bench.weigh(f"{line} --force -c {size}")
    made = line.split()[-1]
    pages = len(PdfReader(bench.folder / made).pages) if made.endswith(".pdf") else ""
    return [f"`{line}`", size, duration(took), megabytes(peak), megabytes(bench.size(made)), str(pages)]


def part(bench: Bench) -> Iterator[str]:
    heads = ["`new`, then `map`", "Land from tables", "Natural land", "Goal", "Text Mapper, with no key"]
    yield table(heads, [_making(bench, size) for size in GOALS])
    yield table(["Bringing in", "Time", "Goal"], _importing(bench))
    yield table(["Drawing", "Map", "Time", "Memory", "File", "Pages"], [_drawing(bench, *each) for each in _DRAWN])
