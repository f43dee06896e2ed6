"""The commands, keys and places on the screen that the rules pages name."""

import re
from functools import reduce

import click
import msgspec
import pytest
from manual import DOCS, ROOT

from hardtack.cli.main import hardtack
from hardtack.content.rulesets import ruleset, ruleset_toml

PAGES = (
    "rules",
    "weather",
    "living-off-the-land",
    "fast-forage",
    "ambushes",
    "fights",
    "danger",
    "delving",
    "world",
    "advancement",
)
STATIC = ROOT / "src/hardtack/web/static"


def rows(page, heading):
    section = (DOCS / f"{page}.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return [line.strip("|").split("|") for line in section.splitlines() if line.startswith("|")][2:]


def quoted(page, column, heading="Where to find it", mark="`"):
    found = [each for row in rows(page, heading) for each in row[column].split(mark)[1::2]]
    assert found
    return found


def exists(line):
    command, context = hardtack, click.Context(hardtack)
    for word in line.split():
        if word.startswith("--"):
            if not any(word in param.opts for param in command.params):
                return False
        elif not isinstance(command, click.Group) or not (command := command.get_command(context, word)):
            return False
    return True


@pytest.mark.parametrize(
    ("page", "heading"), [*((page, "Where to find it") for page in PAGES), ("rules", "Left to the table")]
)
def test_the_commands_and_their_options_exist(page, heading):
    assert [line for line in quoted(page, 1, heading) if not exists(line)] == []


def test_a_wrong_command_or_option_would_be_noticed():
    assert [exists(line) for line in ("meat carve", "meat mince", "orders --hop", "flee")] == [True, *[False] * 3]


@pytest.mark.parametrize("page", PAGES)
def test_the_keys_exist(page):
    rules = msgspec.to_builtins(ruleset("5e")) | {"day": ruleset_toml("5e")["day"]}
    missing = [
        key for key in quoted(page, 3) if reduce(lambda part, name: part.get(name, {}), key.split("."), rules) == {}
    ]
    assert missing == []


def test_every_table_of_a_ruleset_is_named():
    named = {key.split(".")[0] for page in PAGES for key in quoted(page, 3)}
    assert set(ruleset_toml("5e")) - named == {"name"}
    assert set(ruleset("5e").__struct_fields__) - set(ruleset_toml("5e")) <= {"extends", "revision", "daily"}


@pytest.mark.parametrize("page", PAGES)
def test_the_screen_has_the_words(page):
    scripts = [path for folder in ("gm", "calculators", "shared") for path in (STATIC / folder).rglob("*.js")]
    screen = "".join(path.read_text("utf-8") for path in [*scripts, ROOT / "src/hardtack/party/orders.py"])
    assert [
        words for words in quoted(page, 2, mark="**") if not re.search(rf"""[">] ?{re.escape(words)}\b""", screen)
    ] == []
