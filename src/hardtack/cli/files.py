"""What the commands that write files share."""

from pathlib import Path

import click

from hardtack.campaign.drafts import write_whole
from hardtack.campaign.file import SUFFIX
from hardtack.cli.output import report
from hardtack.errors import HardtackError

output_option = click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), metavar="FILE", help="The file to write."
)
players_option = click.option("--players", is_flag=True, help="Only what the players know.")
paper_option = click.option("--paper", type=click.Choice(["a4", "letter"], False), default="a4", help="For a PDF.")
theme_option = click.option("--theme", type=click.Choice(["colour", "ink"]), default="colour", help="ink saves ink.")


def write(path: Path, data: bytes, as_json: bool) -> None:
    """Write over an earlier output, but never over a campaign."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(6) == b"SQLite":
                    raise HardtackError(f"{path} is a campaign. Give another name to write to.")
        if path.suffix.lower() == SUFFIX:
            raise HardtackError(f"Only campaigns end in {SUFFIX}. Give another name to write to.")
        write_whole(path.resolve(), data)
    except OSError as error:
        raise HardtackError(f"Cannot write {path}: {error.strerror}.") from None
    report({"file": str(path)}, as_json, lambda: [f"Wrote {path}."])
