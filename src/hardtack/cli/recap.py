"""`hardtack recap`: what has happened this evening, and closing it."""

from pathlib import Path

import click

from hardtack.actions.journey import evenings
from hardtack.campaign.records import Campaign
from hardtack.cli import output_files
from hardtack.cli.find_campaign import on_campaign
from hardtack.cli.terminal import json_option, report, warn
from hardtack.errors import HardtackError
from hardtack.formats.output_writer import output_of, write_file


@click.command()
@output_files.players_option
@click.option("--close", is_flag=True, help="End the evening, and make a backup.")
@click.option("--previously", is_flag=True, help="The last evening that was closed.")
@click.option("--picture", type=click.Path(path_type=Path), metavar="FILE", help="Draw the route as a PNG.")
@output_files.force_option
@json_option
@on_campaign
def recap(
    campaign: Campaign, players: bool, close: bool, previously: bool, picture: Path | None, force: bool, as_json: bool
) -> None:
    """Sum up this evening's play, as Markdown."""
    if picture:
        if picture.suffix.lower() != ".png":
            raise HardtackError(f"The picture is a PNG, so give it a name such as {picture.stem}.png.")
        drawn = evenings.route_picture(campaign, players)
        write_file(picture, drawn.data, output_of(campaign, "route", players), force)
    if close:
        warn(evenings.close_evening(campaign))
    sheet = evenings.evening_sheet(campaign, players, previously)
    report(sheet, as_json, sheet.markdown.splitlines)
    if sheet.closed and not (players or as_json):
        warn(f"To print the country round the party: hardtack print -o nearby.pdf --hexes={sheet.nearby_hexes}")
