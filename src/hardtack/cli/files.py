"""`hardtack map`, and what the commands that write files share."""

from pathlib import Path

import click

from hardtack.campaign.drafts import write_whole
from hardtack.campaign.file import SUFFIX, Campaign
from hardtack.cli.campaigns import on_campaign
from hardtack.cli.output import json_option, report, warn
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


@click.command("map")
@output_option
@players_option
@theme_option
@click.option("--no-hexes", is_flag=True, help="Leave out the hexes and their numbers.")
@click.option("--blank", is_flag=True, help="A numbered sheet with nothing on it.")
@click.option("--grid", type=int, metavar="PIXELS", help="A bare PNG with hexes this size, for a virtual tabletop.")
@paper_option
@json_option
@on_campaign
def map_(
    campaign: Campaign,
    output: Path,
    players: bool,
    theme: str,
    no_hexes: bool,
    blank: bool,
    grid: int | None,
    paper: str,
    as_json: bool,
) -> None:
    """Draw the map as SVG, PNG or PDF."""
    from hardtack.actions.charts import chart_to_draw
    from hardtack.draw.map.files import picture
    from hardtack.draw.style import Style

    drawn = picture(chart_to_draw(campaign, players), Style(theme, not no_hexes, blank), output.suffix, grid, paper)
    write(output, drawn.data, as_json)
    if drawn.note:
        warn(drawn.note)
