"""Writing to the terminal."""

import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

import click

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")


def clean(text: str) -> str:
    """Text with no control characters, so that a name cannot steer the terminal."""
    return _CONTROLS.sub("", text)


def say(text: str = "", **style: Any) -> None:
    click.echo(click.style(clean(text), **style) if style else clean(text))


def warn(text: str) -> None:
    click.echo(clean(text), err=True)


def say_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(value))


def report(value: object, as_json: bool, lines: Callable[[], Iterable[str]]) -> None:
    """Print `value` as JSON, or its `lines` for people."""
    if as_json:
        say_json(value)
    else:
        say("\n".join(lines()))


def wrapped(text: str, indent: str = "") -> str:
    """Broken at spaces to fit a terminal."""
    if not sys.stdout.isatty():
        return indent + text
    from shutil import get_terminal_size
    from textwrap import fill

    width = min(get_terminal_size().columns - 1, 110)
    return "\n".join(
        fill(line, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
        for line in text.splitlines()
    )
