"""The process is killed at random moments, and each action is found whole or absent."""

import multiprocessing
import random
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import victim
from commands import run
from tabletop import begin, sheet

CAMPAIGN = Path("test.hardtack")
COLUMNS = {"campaign": "dice_key", "seals": "number, turn, matter, action, through, rolls, opened, fate"}
"""All but the revision and the random salts."""
KEY = "".join(
    f"## {col:02}{row:02} Cairn\n\nA cairn of {col * row} stones.\n\n" for col in (2, 5) for row in range(1, 10)
)


def contents(path=CAMPAIGN):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()]
        return {name: set(db.execute(f"SELECT {COLUMNS.get(name, '*')} FROM {name}")) for name in tables}


def rehearsed(command, monkeypatch):
    """The SQL statements that it runs."""
    statements = []
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", victim.traced(statements.append))
        run(command)
    return statements


def processes():
    """Where the system can fork, each begins with Hardtack already loaded."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "click.testing", *(each for each in sys.modules if "hardtack." in each)])
    return context


def kill(context, command, moment, seconds):
    ours, theirs = context.Pipe()
    process = context.Process(target=victim.tell_when, args=(command, moment, theirs))
    process.start()
    theirs.close()
    ours.recv()
    time.sleep(seconds)
    process.kill()
    process.join()


def kill_in_a_write(context, command, offset):
    process = context.Process(target=victim.die_at, args=(command, offset))
    process.start()
    process.join()


@pytest.mark.parametrize(
    ("command", "kills"),
    [("travel --to 1005 --no-stop", 70), ("import key.md", 65), ("undo", 65), ("backups --restore 1", 20)],
)
def test_a_killed_action_is_whole_or_absent(command, kills, monkeypatch, tmp_path_factory):
    begin(sheet("forest"))
    Path("key.md").write_text(KEY)
    run("coin 1")
    run("travel --to 0305 --no-stop")
    if "backups" not in command:
        shutil.rmtree("hardtack-backups")
    copy = shutil.copytree(".", tmp_path_factory.mktemp("before"), dirs_exist_ok=True)

    def start_again():
        shutil.rmtree("hardtack-backups", ignore_errors=True)
        Path("test.hardtack-journal").unlink(missing_ok=True)
        shutil.copytree(copy, ".", dirs_exist_ok=True)

    before, statements, after = contents(), rehearsed(command, monkeypatch), contents()
    commits = [number for number, statement in enumerate(statements) if statement == "COMMIT"]
    luck, context, found = random.Random(command), processes(), Counter()
    size = CAMPAIGN.stat().st_size
    for number in range(kills):
        start_again()
        if number % 4 == 0 and hasattr(signal, "SIGXFSZ"):
            kill_in_a_write(context, command, luck.randrange(size))
        else:
            moment = luck.choice(commits) if luck.random() < 0.4 else luck.randrange(len(statements) + 1)
            kill(context, command, moment if number > 1 else len(statements), luck.random() ** 3 * 0.004)
        run("status")
        now = contents()
        assert now in (before, after)
        found[now == before] += 1
        for backup in Path().glob("hardtack-backups/*/*.hardtack"):
            assert contents(backup)
        run("note play goes on")
        assert not Path("test.hardtack-journal").exists()
    assert found[True]
    assert found[False]
