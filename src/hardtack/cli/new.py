"""`hardtack new`: making a campaign, or restoring one from its JSON export."""

import re
import time
from pathlib import Path
from typing import Any

import click

from hardtack.actions.campaigns.new_campaign import found
from hardtack.campaign.file import open_campaign
from hardtack.campaign.titles import campaign_path
from hardtack.campaign.world_records import ABOUT, OPENING
from hardtack.cli.arguments import rules_named
from hardtack.cli.pictures import alignment_from, alignment_options
from hardtack.cli.status import status_lines
from hardtack.cli.terminal import json_option, report, warn, wrapped
from hardtack.errors import HardtackError
from hardtack.formats.map_reading import terrain_assignment
from hardtack.formats.upload import Upload
from hardtack.play.new_campaign_choices import Founding
from hardtack.play.status import status
from hardtack.wording.english import listed
from hardtack.world.cultures import CULTURES, TONES, USUAL_TONE


class Progress:
    """A callback that says what is being done, once the wait is long enough to notice."""

    def __init__(self) -> None:
        self._quiet_until = time.monotonic() + 1

    def __call__(self, stage: str) -> None:
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + 0.5
            warn(f"{stage}...")


def _restore(path: Path, source: Path, as_json: bool) -> None:
    from hardtack.actions.campaigns.restore_from_json import restore_from

    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE
        if given and option.name not in ("name", "map_file", "as_json"):
            raise HardtackError(f"{source.name} is a whole campaign, so leave out {option.opts[0]}.")
    restore_from(path, source)
    with open_campaign(path) as campaign:
        now = status(campaign)
    report(now, as_json, lambda: [f"Made {path} from {source}.", "", *status_lines(now)])


@click.command()
@click.argument("name")
@click.option("--title", help="The title for pages and maps, which can hold a slash.  [default: NAME]")
@click.option("--size", metavar="WxH", help="Hexes across and down, up to 500x500.  [default: 10x12]")
@click.option("--seed", type=int, help="The same seed gives the same world.")
@click.option(
    "--rules",
    default="5e",
    type=click.Path(),
    metavar="NAME|FILE",
    help="5e, 5e-2024, osr, bones, or a TOML file of house rules.",
)
@click.option(
    "--land",
    type=click.Choice(["natural", "tables"]),
    help="Shape the land to suit its climate, or roll it.  [default: natural]",
)
@click.option("--climate", default="temperate", show_default=True, help="Such as maritime, desert or subarctic.")
@click.option(
    "--culture",
    default="",
    metavar="NAME",
    help=f"{', '.join(CULTURES)}; or several, with commas.  [default: by climate]",
)
@click.option("--tone", default=USUAL_TONE, show_default=True, metavar="NAME", help=f"{listed(TONES, ' or ')}.")
@click.option("--words", type=click.Path(), metavar="FILE", multiple=True, help="Word tables and stories of your own.")
@click.option(
    "--from",
    "map_file",
    type=click.Path(),
    metavar="MAP",
    help="Your own map (Worldographer, Text Mapper, PNG, JPEG), hex key, or campaign exported as JSON.",
)
@click.option("--terrain", multiple=True, metavar="WORD=TERRAIN", help="What a word on your map stands for.")
@click.option("--stock", is_flag=True, help="Stock your map where it is empty.")
@click.option(
    "--party",
    type=click.Path(),
    metavar="FILE",
    multiple=True,
    help="CSV, xlsx, TOML, or Foundry or D&D Beyond JSON. Repeat it for more files.  [default: a sample party]",
)
@click.option(
    "--levels",
    default="",
    metavar="LOW-HIGH",
    help="The levels that the land is for, rising from home outwards.  [default: the party's, and two more]",
)
@click.option("--start", default="", metavar="HEX", help="Where the party begins.")
@click.option("--date", default="", metavar="DATE", help='The first day, such as "3 March 1492".  [default: 10 April]')
@click.option("--miles", type=float, help="Across a hex.  [default: the map's own scale, or 6]")
@alignment_options
@json_option
def new(
    name: str,
    title: str | None,
    size: str | None,
    rules: str,
    land: Any,
    map_file: str | None,
    party: tuple[str, ...],
    words: tuple[str, ...],
    terrain: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Make NAME.hardtack, ready to play."""
    if map_file and map_file.lower().endswith(".json"):
        _restore(campaign_path(Path(name).parent, Path(name).name), Path(map_file), as_json)
        return
    alignment = alignment_from(options)
    if map_file and (land or (size and not alignment)):
        raise HardtackError("--size and --land are for making a map, so leave them out with --from.")
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*,]|by)\s*(\d{1,9})\s*", (size or "10x12").lower())):
        raise HardtackError(f'"{size}" is not a size. Give the hexes across and down, as in 10x12.')
    path = campaign_path(Path(name).parent, Path(name).name)
    if not path.parent.is_dir():
        raise HardtackError(f"Cannot write in {path.parent}: no such folder. For a slash in a title, use --title.")
    founding = Founding(
        int(sides[1]),
        int(sides[2]),
        title=title or Path(name).name,
        land=land or "natural",
        rules=rules_named(rules),
        map=Upload.of(Path(map_file)) if map_file else None,
        party=[Upload.of(Path(file)) for file in party],
        words=[Upload.of(Path(file)) for file in words],
        terrains=dict(map(terrain_assignment, terrain)),
        alignment=alignment,
        span=(int(sides[1]), int(sides[2])) if size and alignment else None,
        **options,
    )
    found(path, founding, warn, Progress())
    with open_campaign(path) as campaign:
        now, opening, seed = status(campaign), campaign.get(OPENING), campaign.read(ABOUT).seed
    made = f"Made {path}." if map_file else f"Made {path} from seed {seed}."
    opening_lines = [wrapped(opening.text), ""] if opening else []
    report(now, as_json, lambda: [made, "", *opening_lines, *status_lines(now)])
