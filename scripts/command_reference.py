"""Write docs/commands.md from the commands' own help: python scripts/command_reference.py"""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path

import click

from hardtack.cli.main import SECTIONS, hardtack

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
EVERYWHERE = ("file", "as_json", "help")
HEAD = """# Commands

Made from the commands' own help by `scripts/command_reference.py`. A command that works on a campaign takes `-c FILE`,
and one that reports something takes `--json`.
"""


def cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def entries(command: click.Command, parent: click.Context) -> Iterator[str]:
    context = click.Context(command, parent, command.name)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from entries(command.commands[name], context)
        return
    arguments = [piece for piece in command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
    yield f"### `{' '.join([context.command_path, *arguments])}`\n"
    yield cleandoc(command.help or "").replace("\b\n", "") + "\n"
    own = [each for each in command.params if isinstance(each, click.Option)]
    options = [each.get_help_record(context) for each in own if each.name not in EVERYWHERE]
    if rows := [f"| `{cell(record[0])}` | {cell(record[1])} |" for record in options if record]:
        yield "\n".join(["| Option | Does |", "|---|---|", *rows, ""])


def page() -> str:
    root, parts = click.Context(hardtack, info_name="hardtack"), [HEAD]
    for heading, modules in SECTIONS.items():
        parts.append(f"## {heading}\n")
        for name in " ".join(modules.values()).split():
            parts += entries(hardtack.get_command(root, name) or hardtack, root)
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
