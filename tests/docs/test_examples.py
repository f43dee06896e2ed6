"""Each page's examples, run from top to bottom in a folder that has the campaign and the files that they speak of.

A fence with a file's name, as in ```toml mine.toml, is written there first. In a console fence, ... is any text.
"""

import doctest
import json
import re
import shlex
import shutil
import tomllib
import webbrowser
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from commands import ask, run
from manual import DOCS, ROOT, every_page, tokens
from own_maps import noise, packed, saved, wxx_text
from tabletop import FOUR, set_key, sheet

import hardtack
from hardtack.actions.players.pins import add_pin
from hardtack.cli.main import hardtack as command
from hardtack.web import server

LAND = sheet(width=20, height=10, more='0302 grass town "Oxby"\n0304 hill dungeon "The Maw"\n0508 forest\n0303 lake\n')
WINTER = "## Winter\n\n| d6 | Weather |\n|---|---|\n| 1-3 | Clear |\n| 4 | Inclement |\n| 5-6 | Blizzard |\n"
FILES = {
    "map.txt": LAND,
    "vale.txt": sheet(width=6, height=6, more="0102 ashland\n"),
    "party.csv": FOUR + "Wren,+1,+3,+0,+0,+0\n",
    "key.csv": "Hex,Name,Description\n0508,Gull Stair,Steps are cut in the cliff.\n",
    "marsh.txt": "Marsh (d100)\n01-60 2d4 wolves\n61-00 A lost pedlar\n",
    "notes.md": f"{WINTER}\n## Loot\n\n| d2 | Find |\n|---|---|\n| 1 | A ring |\n| 2 | A key |\n",
    "sky.md": WINTER,
    "mine.toml": (DOCS / "word-tables.md").read_text("utf-8").split("```")[1].removeprefix("toml"),
}
INSTALLING = ("uv", "pip", "pytest")
"""These are run by test_install.py and by .ci/run."""


def pin(*texts):
    with hardtack.open_campaign("vale.hardtack") as campaign:
        for text in texts:
            add_pin(campaign, text)


def play(*lines):
    for line in lines:
        run(line)


def last_roll():
    return [roll["number"] for entry in ask("journal -v") for roll in entry.get("rolls", [])][-1]


def last_seal():
    return ask("seals")["closed"][-1]["number"]


# What has happened at the table before the example that begins so.
BEFORE = {
    "unpin 3": lambda: pin("One", "Two", "Three", "Four", "Five"),
    "encounters list": lambda: play(
        "hex paint hills 1808", 'region rename 1808 "Blue Hills"', "region rename 0508 Weald"
    ),
    "encounters off": lambda: play('encounters reroll "Blue Hills"'),
    "gather  ": lambda: play("rules --use bones", 'gear add "fishing tackle"', "gear add spear"),
    "gather hunting": lambda: play("camp --no-stop"),
    "verify": lambda: play("seals export -o seals.json", "seals export -o last-week.json"),
    "site edit 0304": lambda: play("site remove 0304", "site add 0304 dungeon"),
    "seals add": lambda: play("encounter"),
    "ambush  ": lambda: play("encounter"),
    "ambush rolls": lambda: play(
        "orders --own-dice all", "member bench Wren", "encounter", "ambush foes", "ambush spring"
    ),
}
# Examples whose number stands for one of the reader's own.
OWN_NUMBER = {"overrule": last_roll, "seals add": last_roll, "seals open": last_seal}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("table")):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        for name in ("Ada", "Bo"):
            actor = {"name": name, "type": "character", "system": {"abilities": {"wis": {"value": 14}}}, "items": []}
            Path(f"{name.lower()}.json").write_text(json.dumps(actor), "utf-8")
        Path("vale.wxx").write_bytes(packed(wxx_text()))
        Path("vale.png").write_bytes(saved(noise()))
        Path("Vault").mkdir()
        run("new vale --from map.txt --party party.csv --start 0302 --seed 1")
        set_key("vale.hardtack", 0)
        return Path.cwd()


def typed(line):
    """What a line of an example prints."""
    program, *words = shlex.split(line, comments=True)
    if program == "python":
        assert (ROOT / words[0]).is_file() or words[0] == "-m", line
    if program in (*INSTALLING, "python"):
        return ""
    assert program == "hardtack", line
    if words[:1] == ["new"]:
        for campaign in Path().glob("*.hardtack"):
            campaign.unlink()
    for beginning, happen in BEFORE.items():
        if line.startswith(f"hardtack {beginning}"):
            happen()
    for beginning, number in OWN_NUMBER.items():
        if line.startswith(f"hardtack {beginning}"):
            words[len(beginning.split())] = str(number())
    result = CliRunner().invoke(command, words, FILES["marsh.txt"], catch_exceptions=False, prog_name="hardtack")
    assert result.exit_code == 0, f"{line}\n{result.output}"
    return result.output


def check_console(text):
    for example in f"\n{text}".split("\n$ ")[1:]:
        line, _, shown = example.partition("\n")
        printed = typed(line)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        if line.startswith("hardtack roll"):  # the dice fall differently
            shown, printed = (re.sub(r"\b\d+\b", "N", each.replace(" (dropped)", "")) for each in (shown, printed))
        assert doctest.OutputChecker().check_output(shown, printed, flags), f"{line}\n{printed}"


def check_file(language, name, text):
    """It is read as the page says: as rules, a party, a map, or something to import."""
    if language == "toml" and "extends" in tomllib.loads(text):
        run("rules", name)
    elif language == "text":
        run("new from-the-page --from", name)
        Path("from-the-page.hardtack").unlink()
    else:
        assert not ask("import --preview", name)[0]["unplaced"]


@every_page
def test_the_examples_run(page, table, dice, monkeypatch):
    async def serve(table, port, lan, ready):
        ready()

    monkeypatch.setattr(server, "serve", serve)
    monkeypatch.setattr(webbrowser, "open", lambda link: None)
    assert [each.content for each in tokens(page) if each.type == "code_block"] == [], "Fence it, so that it is run"
    fences = [(*each.info.partition(" ")[::2], each.content) for each in tokens(page) if each.type == "fence"]
    shutil.copytree(table, Path.cwd(), dirs_exist_ok=True)
    for language, name, text in fences:
        assert language in ("sh", "console", "toml", "python", "text") or name, "Name its language, or its file"
        if name:
            Path(name).write_text(text, "utf-8")
            check_file(language, name, text)
        elif language == "toml":
            assert tomllib.loads(text)
    for language, _, text in fences:
        if language == "sh":
            for line in text.splitlines():
                typed(line)
        elif language == "console":
            check_console(text)


@pytest.mark.parametrize("page", [page for page in sorted(DOCS.glob("*.md")) if b"```python" in page.read_bytes()])
def test_the_python_examples_run(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS)
    assert (result.failed, result.attempted > 0) == (0, True)
