"""What sealed rolls cost, in a new campaign and an old one: `python benchmarks/seals.py`."""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import msgspec

from hardtack.actions.seals import recent_seals
from hardtack.campaign.file import open_campaign

HARDTACK = [sys.executable, "-m", "hardtack"]
HEXES = (f"{col:02}{row:02} plains\n" for col in range(1, 100) for row in range(1, 4) if (col, row) != (1, 2))
LAND = "".join(HEXES) + '0102 plains village "Home"\n'


def seconds(command: list[str], folder: Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began


def hardtack(line: str, folder: Path) -> float:
    return seconds([*HARDTACK, *line.split()], folder)


def measure(age: str, folder: Path) -> None:
    travel, yardstick = [], []
    for _ in range(5):
        shutil.copyfile(folder / "trial.hardtack", folder / "copy")
        travel.append(hardtack("travel --via 9902 --to 0302 --days 30 --no-stop -c copy", folder))
        yardstick.append(seconds([sys.executable, "-c", "import numpy"], folder))
    with open_campaign(folder / "trial.hardtack") as campaign:
        sent = len(msgspec.json.encode(recent_seals(campaign)))
    with closing(sqlite3.connect(folder / "trial.hardtack")) as db:
        (kept,) = db.execute("SELECT total(pgsize) FROM dbstat WHERE name LIKE '%seals'").fetchone()
    ratio = min(travel) / min(yardstick)
    print(f"{age}: 30 days of travel {ratio:.1f} Y, sent to a page {sent / 1000:.0f} kB, kept {kept / 1000:.0f} kB")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "map.txt").write_text(LAND, "utf-8")
        for line in ("new trial --from map.txt --start 0102", "seals choose all"):
            hardtack(line, folder)
        measure("New", folder)
        for age in ("One year", "Two years"):
            hardtack("camp --days 365 --no-stop", folder)
            measure(age, folder)


if __name__ == "__main__":
    main()
