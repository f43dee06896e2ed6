"""The commands that change the land."""

from typing import Any, Literal

import click

from hardtack.actions.world import extend_and_stock, land_edits
from hardtack.campaign.records import Campaign
from hardtack.cli.arguments import split
from hardtack.cli.edit_helpers import TakesHexes, Verbs, answers
from hardtack.world.terrain import TERRAINS

hexes_argument = click.argument("hexes", nargs=-1, required=True, callback=split)


@click.group("hex", cls=Verbs)
def hex_() -> None:
    """Paint terrain, set heights, write scenery, or reroll a hex."""


@hex_.command(epilog=f"Terrains: {', '.join(TERRAINS)}. Put quotes round one of two words.")
@click.argument("terrain", metavar="TERRAIN")
@hexes_argument
@answers
def paint(campaign: Campaign, terrain: str, hexes: list[str]) -> str:
    """Change the terrain, as in: hex paint forest 0508 0509."""
    return land_edits.paint(campaign, hexes, terrain)


@hex_.command()
@click.argument("height")
@hexes_argument
@answers
def height(campaign: Campaign, height: str, hexes: list[str]) -> str:
    """Set the height, in metres or feet, as in: hex height 11000ft 0508 0509."""
    return land_edits.set_height(campaign, hexes, height)


@hex_.command()
@click.argument("hex")
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@answers
def scenery(campaign: Campaign, hex: str, words: tuple[str, ...]) -> str:
    """Write the line that is read aloud in a hex."""
    return land_edits.set_scenery(campaign, hex, " ".join(words))


@hex_.command()
@click.argument("hex")
@answers
def reroll(campaign: Campaign, hex: str) -> str:
    """Roll a hex's scenery, lair and ruin again.

    Settlements, castles, dungeons, and any site that you have written or changed all stay.
    """
    return land_edits.reroll_hex(campaign, hex)


def _add_rename(group: click.Group, what: Literal["region", "river", "road"], advice: str = "") -> None:
    @group.command(help=f"Name the {what} that is in a hex.\n\n{advice}")
    @click.argument("hex")
    @click.argument("words", nargs=-1, required=True, metavar="NAME")
    @answers
    def rename(campaign: Campaign, hex: str, words: tuple[str, ...]) -> str:
        return land_edits.rename(campaign, what, hex, " ".join(words))


def _way_commands(what: Literal["river", "road"], kinds: list[str], advice: str) -> click.Group:
    group = Verbs(what, help=f"Draw, erase or name a {what}.")
    kind_option = click.option(
        "--kind", type=click.Choice(kinds), default=what, hidden=len(kinds) == 1, help="Another kind of line."
    )

    @group.command(help=f"Draw a {what} through hexes, as in: {what} draw 0203 0508.\n\nGaps are filled in. {advice}")
    @hexes_argument
    @click.option("--name", default="", help="What it is called.")
    @kind_option
    @answers
    def draw(campaign: Campaign, hexes: list[str], name: str, kind: str) -> str:
        return land_edits.draw_way(campaign, kind, hexes, name)

    @group.command(help=f"Take the {what} out of some hexes.")
    @hexes_argument
    @click.option("--whole", is_flag=True, help=f"Erase all of the {what} that runs through them.")
    @kind_option
    @answers
    def erase(campaign: Campaign, hexes: list[str], whole: bool, kind: str) -> str:
        return land_edits.erase_way(campaign, kind, hexes, whole)

    _add_rename(group, what)
    return group


river = _way_commands("river", ["river"], "Give the source first and the mouth last.")
road = _way_commands(
    "road",
    ["road", "trail", "canyon", "cliff", "border"],
    "It goes round water, unless you give the hexes of water for a bridge or a ferry.",
)


@click.group(cls=Verbs)
def region() -> None:
    """Name a region, or set its climate."""


_add_rename(region, "region", "Where there is none, this makes a region of the joined hexes of that terrain.")


@region.command()
@click.argument("hex")
@click.argument("words", nargs=-1, metavar="[CLIMATE]")
@answers
def climate(campaign: Campaign, hex: str, words: tuple[str, ...]) -> str:
    """Give a region its own weather, as in: region climate 0508 desert.

    With no climate, it has the usual one again.
    """
    return land_edits.set_region_climate(campaign, hex, " ".join(words))


@click.command(cls=TakesHexes)
@click.argument("side", type=click.Choice(["north", "south", "east", "west"], False))
@click.argument("by", type=int, default=5, metavar="[HEXES]")
@click.option(
    "--levels",
    default="",
    metavar="LOW-HIGH",
    help="The strip's levels, rising outwards.  [default: the party's, or the old edge's if that is higher]",
)
@click.option("--culture", default="", metavar="NAME", help="Whose land it is.  [default: its neighbours']")
@answers
def extend(campaign: Campaign, side: Any, by: int, levels: str, culture: str) -> str:
    """Add a stocked strip to one side of the map.

    The strip is 5 hexes deep unless you say otherwise, as in: extend east 10

    No hex changes or gets a new number, so to the north and west the numbers run through 00 to -01, -02 and on.
    """
    return extend_and_stock.extend_map(campaign, side, by, levels, culture)


@click.command()
@click.option(
    "--levels",
    default="",
    metavar="LOW-HIGH",
    help="The levels of the empty hexes, rising from the party outwards.  [default: those that they have]",
)
@answers
def stock(campaign: Campaign, levels: str) -> str:
    """Fill an imported map with lairs, ruins, scenery and rumours.

    Your own sites and words stay as they are, and a hex that has a site gets no other.
    """
    return extend_and_stock.stock_map(campaign, levels)
