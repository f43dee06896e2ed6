"""Running and timing processes."""

import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

HARDTACK = shutil.which("hardtack", path=Path(sys.executable).parent) or "hardtack"
LONG = 1.5
"""Seconds. What takes longer is timed only once."""
_FRESH = 2
# A process inherits its parent's peak memory, so a small one stands between.
_WEIGHER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, peak)"""


class Failed(Exception):
    """Something that was to be timed did not work."""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@dataclass
class Bench:
    folder: Path
    repeats: int = 5
    baseline: Path | None = None
    peer: str | None = None
    wxx: Path | None = None
    keep: Path | None = None
    yardsticks: dict[float, float] = field(default_factory=dict)
    """By when each was taken."""

    def within(self, folder: Path) -> "Bench":
        return replace(self, folder=folder)

    def process(self, *command: str | Path) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        if done.returncode:
            raise Failed(f"{' '.join(map(str, command))}: {done.stderr}")
        return done.stdout

    def run(self, *lines: str) -> str:
        """Runs hardtack commands, and gives what the last one prints."""
        return [self.process(HARDTACK, *shlex.split(line)) for line in lines][-1]

    def weigh(self, line: str) -> tuple[float, int]:
        """A command's seconds and its peak memory in bytes."""
        took, peak = self.process(sys.executable, "-c", _WEIGHER, HARDTACK, *shlex.split(line)).split()
        return float(took), int(peak)

    def best(self, work: Callable[[], object], before: Callable[[], object] = lambda: None) -> float:
        times: list[float] = []
        while len(times) < self.repeats and min(times, default=0) < LONG:
            before()
            times.append(seconds(work))
        return min(times)

    def y(self) -> float:
        """The best of the last five. It is taken again every few seconds, so that it follows the machine's load."""
        while len(self.yardsticks) < 5 or time.monotonic() - max(self.yardsticks) > _FRESH:
            took = seconds(lambda: self.process(sys.executable, "-c", "import numpy"))
            self.yardsticks[time.monotonic()] = took
        return min([*self.yardsticks.values()][-5:])

    def in_y(self, *lines: str, before: Callable[[], object] = lambda: None) -> float:
        return self.best(lambda: self.run(*lines), before) / self.y()

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, "utf-8")

    def remove(self, *names: str) -> None:
        for name in names:
            (self.folder / name).unlink(missing_ok=True)

    def size(self, name: str) -> int:
        return (self.folder / name).stat().st_size
