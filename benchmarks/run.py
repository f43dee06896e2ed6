"""Time Hardtack's commands as whole processes, in units of Y: the wall time of `python -c "import numpy"`.

    python benchmarks/run.py [--repeats N] [--baseline PROGRAM] [--peer COMMAND] [--wxx map.wxx] [WORD...]

WORDs keep only the rows whose names hold one of them.
"""

import argparse
import compileall
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

HARDTACK = shutil.which("hardtack", path=Path(sys.executable).parent) or "hardtack"
FIVE = "name,wis,survival,con\nA,+2,+8,+2\nB,+0,+0,+1\nC,+3,+5,+2\nD,-1,-1,+0\nE,+1,+1,+3\n"
GROUNDS = ("plains", "forest", "hills", "plains", "swamp", "plains", "mountains")
RULESETS = ("5e", "5e-2024", "osr", "bones")


class Bench:
    def __init__(self, folder: Path, repeats: int, words: list[str]) -> None:
        self.folder, self.repeats, self.words = folder, repeats, words

    def run(self, *lines: str) -> str:
        """Run hardtack commands, and return what the last one prints."""
        for line in lines:
            done = subprocess.run([HARDTACK, *line.split()], cwd=self.folder, capture_output=True, check=False)
            if done.returncode:
                raise SystemExit(f"hardtack {line}: {done.stderr.decode()}")
        return done.stdout.decode()

    def wanted(self, name: str) -> bool:
        return not self.words or any(word in name for word in self.words)

    def row(self, name: str, goal: float | None, *lines: str, before: Callable[[], object] = lambda: None) -> None:
        self.time(name, goal, lambda: self.run(*lines), before)

    def time(
        self, name: str, goal: float | None, work: Callable[[], object], before: Callable[[], object] = lambda: None
    ) -> None:
        """The best of several runs, against the best of as many of Y taken between them."""
        if not self.wanted(name):
            return
        ours, y = [], []
        for _ in range(self.repeats):
            before()
            ours.append(seconds(work))
            y.append(seconds(lambda: subprocess.run([sys.executable, "-c", "import numpy"], check=True)))
        target = f"goal {goal:g} Y" if goal else ""
        print(f"{name:44} {min(ours) * 1000:7.0f} ms {min(ours) / min(y):6.1f} Y   {target}", flush=True)

    def remove(self, name: str) -> None:
        (self.folder / f"{name}.hardtack").unlink(missing_ok=True)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def journeys(bench: Bench) -> None:
    """A long, mixed map with a river now and then, and five well-supplied members."""
    hexes = (f"{c:02}{r:02} {GROUNDS[(c * c + 3 * r) // 5 % 7]}\n" for c in range(1, 100) for r in range(1, 13))
    rivers = (f"{c:02}01-{c:02}12 river\n" for c in range(8, 100, 9))
    (bench.folder / "long.txt").write_text("".join([*hexes, *rivers]))
    (bench.folder / "five.csv").write_text(FIVE)
    for rules in RULESETS:
        bench.run(
            f"new {rules} --from long.txt --party five.csv --start 0106 --rules {rules}",
            f"supply --food 160 -c {rules}",
            *["mount mule --count 2 -c bones"] * (rules == "bones"),
        )
        kept, played = bench.folder / f"{rules}.hardtack", bench.folder / "played.hardtack"
        travel = "travel --via 9906 --to 0106 --days 30 --no-stop -c played"
        bench.row(f"travel, 30 days, {rules}", 7, travel, before=lambda a=kept, b=played: shutil.copy(a, b))
    bench.row("status", 3, "status -c 5e")
    bench.row("plan, nine days, 10,000 trials", None, "plan --to 2506 -c 5e")
    bench.row("plan --compare, nine days", None, "plan --to 2506 --compare -c 5e")


def planner(bench: Bench, baseline: Path) -> None:
    """Party-days a second. The baseline times its loop alone, so the first figure leaves out Hardtack's start-up."""
    for rules in RULESETS:
        line, many, one, theirs = f"plan --via 9906 --to 0106 --days 30 --json -c {rules} --trials", [], [], []
        for _ in range(bench.repeats):
            start = time.perf_counter()
            days = json.loads(bench.run(f"{line} 10000"))["party_days"]
            many.append(time.perf_counter() - start)
            one.append(seconds(lambda start_up=f"status -c {rules}": bench.run(start_up)))
            theirs.append(float(subprocess.check_output([sys.executable, baseline])))
        playing, whole = days / (min(many) - min(one)) / max(theirs), days / min(many) / max(theirs)
        print(f"{f'plan against the baseline, {rules}':44} {playing:5.1f} x, or {whole:.1f} x with start-up; goal 5")


def worlds(bench: Bench, peer: str | None) -> None:
    for size, goal in (("20x10", 6.8), ("50x50", 12), ("100x100", 34)):
        for land in ("tables", "natural"):
            lines = f"new world --size {size} --land {land}", "map -o world.svg -c world"
            bench.row(f"new and map, {size}, {land}", goal, *lines, before=lambda: bench.remove("world"))
        if peer and size != "100x100":
            line = peer.format(*size.split("x"))
            bench.time(f"the peer's new and map, {size}", None, partial(subprocess.run, line, shell=True, check=True))
    bench.remove("world")
    bench.run("new world")
    bench.row("print, 10x12", None, "print -o world.pdf -c world")
    bench.remove("world")
    bench.run("new world --size 100x100 --land natural")
    for line in ("status", "look", "camp --no-stop", "undo", "map -o world.svg --players", "export -o world.json"):
        bench.row(f"{line.split()[0]}, 100x100", None, f"{line} -c world")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--baseline", type=Path, help="a program that prints the party-days a second that it simulates")
    parser.add_argument("--wxx", type=Path, help="a Worldographer map of 100x100 hexes")
    parser.add_argument("--peer", help="a shell command that makes and draws a map {0} hexes wide and {1} high")
    options = parser.parse_args()
    compileall.compile_dir(Path(find_spec("hardtack").origin).parent, quiet=1)  # as installing it would
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.repeats, options.words)
        bench.row("roll", 3, "roll 4d6dl1")
        bench.row("odds", 3, "odds 8d6kh3+2d10")
        journeys(bench)
        if options.baseline and bench.wanted("plan"):
            planner(bench, options.baseline)
        if options.wxx:
            shutil.copy(options.wxx, bench.folder / "own.wxx")
            bench.row("new, from a 100x100 wxx", 20, "new own --from own.wxx", before=lambda: bench.remove("own"))
        if bench.wanted("new and map 100x100"):
            worlds(bench, options.peer)


if __name__ == "__main__":
    main()
