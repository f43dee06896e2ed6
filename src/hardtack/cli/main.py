"""The `hardtack` command. Each subcommand's module is imported only when it runs."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from hardtack.cli.terminal import clean, fit_the_terminal
from hardtack.errors import HardtackError, unknown

# Each heading of the help has its modules, and each module the commands that it defines.
SECTIONS = {
    "Begin": {"play": "play", "new": "new"},
    "Play": {
        "status": "status",
        "travel": "travel camp wait search climb resume",
        "signs": "signs",
        "ambush": "ambush",
        "fight": "fight",
        "delve": "delve",
        "plan": "plan pack route",
        "journal": "journal undo redo",
        "recap": "recap",
        "backups": "backups",
    },
    "The party": {
        "orders": "orders",
        "party": "member mount damage heal",
        "experience": "xp advancement level condition",
        "stores": "supply gear coin loot buy",
    },
    "Live off the land": {"food": "gather traps kill meat harvest mythic"},
    "The GM's word": {
        "travel": "overrule",
        "rules": "rules",
        "rulings": "move lost found reveal hide encounter settle note",
        "forecast": "forecast units",
        "calendar": "calendar",
    },
    "The world": {
        "look": "look key opening",
        "land": "hex river road region extend stock",
        "pictures": "picture",
        "sites": "site",
        "events": "events event",
        "factions": "faction",
        "rumours": "rumour",
        "threads": "thread",
        "encounters": "encounters",
        "own_creatures": "own",
        "words": "words",
    },
    "The players": {"pins": "pins unpin repin", "seals": "seals verify"},
    "Bring it in": {"imports": "import"},
    "Take it out": {"map": "map", "book": "print", "export": "export"},
    "Without a campaign": {
        "dice": "roll odds",
        "random_table": "table",
        "creature": "creature creatures",
        "words": "cultures",
        "butcher": "butcher",
        "forage": "forage",
        "weather": "weather",
        "completion": "completion",
    },
}
MODULES = {name: module for section in SECTIONS.values() for module, names in section.items() for name in names.split()}


def _takes_a_value(parameter: click.Parameter) -> bool:
    return isinstance(parameter, click.Option) and not parameter.is_flag and "-c" not in parameter.opts


class LazyCommands(click.Group):
    """The top command, which loads a subcommand when it is asked for and reports refusals without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        defined = vars(import_module(f"hardtack.cli.{MODULES[cmd_name]}")).values()
        return next(each for each in defined if isinstance(each, click.Command) and each.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [*args[1:], "--help"] if args[:1] == ["help"] else args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in MODULES and not (ctx.resilient_parsing or args[0].startswith("-")):
            ctx.fail(clean(str(unknown("command", args[0], MODULES))))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, section in SECTIONS.items():
            commands = [self.get_command(ctx, name) for names in section.values() for name in names.split()]
            with formatter.section(heading):
                formatter.write_dl([(each.name or "", each.get_short_help_str(70)) for each in commands if each])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HardtackError as error:
            raise click.ClickException(clean(f"{error} {error.command_line}".rstrip())) from None
        except click.UsageError as error:
            if error.ctx and error.message.startswith("Got unexpected extra"):
                options = [each.opts[-1] for each in error.ctx.command.params if _takes_a_value(each)]
                hint = f". It may need one of these before it: {', '.join(options)}." if options else ""
                error.ctx.fail(error.message + hint)
            raise
        except UnicodeEncodeError as error:
            raise click.ClickException(
                f'"{clean(error.object[:40])}" is not in this system\'s encoding. Set your terminal to UTF-8.'
            ) from None


@click.group(
    cls=LazyCommands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hardtack")
@click.option(
    "-c", "--campaign", type=click.Path(), metavar="FILE", help="The campaign file. It can also follow the command."
)
@click.pass_context
def hardtack(context: click.Context, /, campaign: str | None) -> None:
    """A game master's companion for wilderness travel. With no command, it opens the GM screen."""
    if context.invoked_subcommand is None:
        from hardtack.cli.play import play

        context.invoke(play)


def main() -> None:
    # Start-up is most of a command's time: no maths threads, and few collections while modules load.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(300_000)
    fit_the_terminal()
    try:
        # On Windows, click would otherwise read the * in dice and the ? ~ % in a note as file patterns and variables.
        hardtack(prog_name="hardtack", windows_expand_args=False)
    finally:
        gc.freeze()
