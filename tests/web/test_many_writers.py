"""The command line, the GM screen and the players write at once, and nothing is lost."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import wire
from commands import ask
from tabletop import begin

TURNS = 25
TERMINAL = f"""
import sys
from hardtack.cli.main import hardtack
for turn in range({TURNS}):
    for words in (["note", f"{{sys.argv[1]}} {{turn}}"], ["coin", "1"], ["wait", "--hours", "1", "--no-stop"]):
        hardtack(words, standalone_mode=False)
"""


def test_every_write_is_kept(start_table):
    gold = begin()["gold"]
    table = start_table("test")
    screen, phone = wire.gm(table), wire.players(table)

    def terminal(name):
        subprocess.run([sys.executable, "-c", TERMINAL, name], check=True, stdout=subprocess.DEVNULL)

    def gm():
        for turn in range(TURNS):
            while "refused" in (answer := screen.post("act/note", **screen.deed(text=f"screen {turn}")).json()):
                assert "has just changed" in answer["refused"]
            assert "result" in screen.post("backups", file="test.hardtack", now=turn % 5 == 0).json()

    def player():
        for turn in range(TURNS):
            assert "refused" not in phone.post("act/add_pin", text=f"phone {turn}").json()

    with ThreadPoolExecutor(4) as pool:
        for job in [pool.submit(terminal, "one"), pool.submit(terminal, "two"), pool.submit(gm), pool.submit(player)]:
            job.result()

    notes = [entry["text"] for entry in ask("journal") if entry["kind"] == "note" and " gp" not in entry["text"]]
    assert sorted(notes) == sorted(f"{who} {turn}" for who in ("one", "two", "screen") for turn in range(TURNS))
    assert len(ask("pins")) == TURNS
    now = ask("status")
    assert (now["gold"], now["day"], now["time"]) == (gold + 2 * TURNS, 3, "10:00")
