import subprocess
import sys

import pytest
from commands import run
from manual import DOCS

import hardtack


def test_every_name_is_in_the_manual():
    page = (DOCS / "python.md").read_text("utf-8")
    assert [name for name in hardtack.__all__ if f"`{name}" not in page or not getattr(hardtack, name)] == []
    assert not hasattr(hardtack, "picture")


def test_importing_the_package_loads_nothing_heavy():
    subprocess.run([sys.executable, "-c", "import sys, hardtack; assert 'numpy' not in sys.modules"], check=True)


def test_it_draws_what_the_commands_draw(tmp_path):
    hardtack.found("vale.hardtack", hardtack.Founding(4, 4, seed=1))
    run("map -o map.png --players")
    run("print -o book.pdf --players")
    with hardtack.open_campaign("vale.hardtack") as campaign:
        assert hardtack.draw_map(campaign, "png", players=True) == (tmp_path / "map.png").read_bytes()
        assert hardtack.draw_book(campaign, players=True) == (tmp_path / "book.pdf").read_bytes()


def test_bad_input_raises_the_one_error():
    hardtack.found("vale.hardtack")
    with pytest.raises(hardtack.HardtackError, match="already exists"):
        hardtack.found("vale.hardtack")
    with hardtack.open_campaign("vale.hardtack") as campaign, pytest.raises(hardtack.HardtackError, match="off the"):
        hardtack.travel(campaign, to="9999")
