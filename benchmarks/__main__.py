"""Time Hardtack. With no PARTS it runs them all. Ratios are in Y, the wall time of `python -c "import numpy"`."""

import argparse
import compileall
import os
import platform
import sys
import tempfile
import time
import traceback
from importlib import import_module
from pathlib import Path
from statistics import median

import hardtack
from benchmarks.bench import Bench
from benchmarks.tables import duration, placed, table

PARTS = (
    "commands",
    "calls",
    "screen",
    "fights",
    "journeys",
    "worlds",
    "largest",
    "forage",
    "seals",
    "moving_world",
    "decade",
    "default_trips",
    "stories",
)
PAGE = Path(__file__).parent.parent / "docs" / "speed.md"


def _present(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"there is no {name}")
    return Path(name).resolve()


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PARTS", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--write", action="store_true", help="put the tables in docs/speed.md")
    parser.add_argument("--repeats", type=int, default=5, help="tries at each short thing")
    parser.add_argument(
        "--baseline", type=_present, help="a program that prints the party-days a second that it simulates"
    )
    parser.add_argument("--peer", help="a shell command that makes and draws a map {0} hexes wide and {1} high")
    parser.add_argument("--wxx", type=_present, help="a Worldographer map of 100x100 hexes")
    parser.add_argument("--keep", type=_present, metavar="FOLDER", help="where to leave decade's two campaigns")
    options = parser.parse_args()
    if strange := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(strange)}: choose from {', '.join(PARTS)}")
    return options


def _show(figures: str, write: bool) -> None:
    print(figures, flush=True)
    if write:
        PAGE.write_text(placed(PAGE.read_text("utf-8"), figures), "utf-8")


def main() -> None:
    """A part that fails leaves its tables as they were, and the others still run."""
    options, failed, began = _options(), [], time.perf_counter()
    compileall.compile_dir(Path(hardtack.__file__).parent, quiet=1)  # as installing it would
    os.environ.pop("HARDTACK_CAMPAIGN", None)
    bench = Bench(Path(), options.repeats, options.baseline, options.peer, options.wxx, options.keep)
    for name in options.parts or PARTS:
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            try:
                for figures in import_module(f"benchmarks.{name}").part(bench.within(Path(folder))):
                    _show(figures, options.write)
            except Exception:
                traceback.print_exc()
                failed.append(name)
        print(f"{name} took {time.perf_counter() - start:.0f} s.", file=sys.stderr)
    if failed:
        raise SystemExit(f"These parts failed: {' '.join(failed)}")
    if not options.parts:
        machine = f"{platform.system()}, {platform.machine()}, {os.cpu_count()} cores"
        run = [machine, platform.python_version(), duration(median(bench.yardsticks.values()))]
        minutes = f"{(time.perf_counter() - began) / 60:.1f} minutes"
        _show(table(["Machine", "Python", "Y", "The whole run"], [[*run, minutes]]), options.write)


if __name__ == "__main__":
    main()
