"""Running `hardtack` commands in tests."""

import json
import shlex

from click.testing import CliRunner

from hardtack.cli.main import hardtack


def attempt(line, *more):
    """The result of a command that may fail."""
    return CliRunner().invoke(hardtack, [*shlex.split(line), *map(str, more)], catch_exceptions=False)


def run(line, *more):
    """The standard output of a command that must succeed. `more` are further arguments, passed as they are."""
    result = attempt(line, *more)
    assert result.exit_code == 0, result.output
    return result.stdout


def ask(line, *more):
    """The JSON that a command prints."""
    return json.loads(run(line, *more, "--json"))


def refused(line, *more):
    """The error of a command that must fail."""
    result = attempt(line, *more)
    assert result.exit_code != 0, result.output
    assert not result.stdout
    return result.stderr
