import os
import subprocess
import sys

import pytest
from commands import ask, refused, run


def test_roll_needs_no_quotes():
    assert ask("roll 2d1 + 3")["total"] == 5
    assert ask("roll 2d1 - 3")["total"] == -1
    assert ask("roll -2d1kh1 -3")["total"] == -4


def test_roll_shows_the_reading_and_each_die():
    assert run("roll 3d1dl1+2") == "4 on 3d1dl1 + 2\n  3d1dl1: 1 (dropped), 1, 1\n"
    assert run("roll", "1d1+5>=6").startswith("Success: rolled 6 on 1d1 + 5 >= 6")


def test_odds_as_json():
    found = ask("odds 2d6")
    assert (found["min"], found["max"], found["mean"]) == (2, 12, pytest.approx(7))
    assert found["p"] == pytest.approx({str(total): (6 - abs(total - 7)) / 36 for total in range(2, 13)})


def test_odds_of_a_check():
    assert "succeeds 55.00%" in run("odds", "1d20+5>=15")
    assert "10d6cs>=5" in run("odds", "10d6>=5")


@pytest.mark.parametrize("text", ["2d6", "7", "d100", "100d100", "1d6!", "d666", "d100*d100", "-20d20"])
def test_a_histogram_fits_a_screen_and_adds_up(text):
    rows = run("odds", text).splitlines()[2:]
    chances = [next(word for word in row.split() if word.endswith("%")) for row in rows]
    assert len(rows) < 45
    assert max(map(len, rows)) <= 80
    assert sum(float(chance[:-1]) for chance in chances if chance[0] != "<") == pytest.approx(100, abs=0.2)


def test_a_histogram_survives_an_old_console():
    command = [sys.executable, "-m", "hardtack", "odds", "2d6"]
    shown = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert b"16.67%    58.33%  ####" in shown.stdout


def test_bad_dice_and_bad_options_are_refused():
    assert "no sign between" in refused("roll 2d6 3")
    assert "No such option" in refused("odds 2d6 --jsno")
    assert "Usage" in run("roll -h")
