"""`hardtack site`: showing and editing sites and their wares."""

from typing import Any, get_args

import click

from hardtack.actions.world import event_edits, key_lookup, site_states, sites
from hardtack.actions.world.site_parts import is_about_a_part
from hardtack.campaign.records import Campaign
from hardtack.cli.arguments import fields_of
from hardtack.cli.block_lines import lines_for_creature
from hardtack.cli.edit_helpers import Verbs, answers, fields_help, with_remark
from hardtack.cli.hex_key_lines import site_lines
from hardtack.cli.print_answer import Answer
from hardtack.world.sites import SYMBOLS, WareKind

_FIELDS = {
    "name": "the key's references to it follow",
    "kind": ", ".join(sites.KINDS),
    "hex": "moves it",
    "seen": "what the players notice",
    "secret": "what only you know",
    "hidden": "yes, if it takes a search to find; or no",
    "landmark": "yes, if it shows from the hexes around; or no",
    "monster": "who holds it",
    "number": "how many of them",
    "hoard": "its treasure",
    "hoard_taken": "yes; or no, to put it back",
    "now": "what is so there now, for you",
    "seen_now": "what the players notice now",
    "notable": "a settlement's notable person",
    "trouble": "what is wrong there",
    "tale": "a true thing for new rumours to say, as in: the well has turned salt",
    "if_left": "how its story ends if nobody steps in",
    "if_helped": "how it ends if the party does",
    "whereabouts": "where the people of its story are",
    "symbol": f"how the map draws it: {', '.join(SYMBOLS)}; or a culture, for a settlement",
    "room3": "the text of room 3, and so for any room",
    "room3.name": "its name",
    "place2": "what the players know of place 2; also place2.name and place2.secret",
    "person4": "the fourth person; also person4.place. The next number adds one, and no words remove one",
    "wanderer2": "the creature in the second row of wanderers; also wanderer2.number and wanderer2.doing",
}
site_argument = click.argument("which", metavar="SITE")


def _entry(campaign: Campaign, site_id: int, remark: str | None = None, rooms: bool = False) -> Answer:
    (entry,) = key_lookup.site_entries(campaign, [sites.site_numbered(campaign, site_id)])
    return with_remark((entry, site_lines(entry, rooms)), remark)


@click.group(cls=Verbs)
def site() -> None:
    """Add, change, mark, reroll, reveal or remove a site.

    Give a SITE by its hex (0508) or by part of its name. If a hex has two, add the kind: "0508 lair".
    """


@site.command()
@site_argument
@answers
def show(campaign: Campaign, which: str) -> Answer:
    """Show a site in full."""
    site_id = key_lookup.site_meant(campaign, which)
    entry, lines = _entry(campaign, site_id, rooms=True)
    return entry, [*lines, *lines_for_creature(campaign, sites.site_numbered(campaign, site_id).monster)]


@site.command(epilog=f"Kinds: {', '.join(sites.KINDS)}.")
@click.argument("hex")
@click.argument("kind")
@click.argument("name", default="")
@click.option("--seen", default="", metavar="TEXT", help="What the players notice.")
@click.option("--secret", default="", metavar="TEXT", help="What only you know.")
@answers
def add(campaign: Campaign, **given: str) -> Answer:
    """Add a site, as in: site add 0508 ruin.

    It is rolled in full, unless you write what is seen or what is secret.
    """
    return _entry(campaign, sites.add_site(campaign, **given).id)


@site.command(epilog=fields_help(_FIELDS))
@site_argument
@click.argument("pairs", nargs=-1, required=True, metavar="FIELD=VALUE...")
@answers
def edit(campaign: Campaign, which: str, pairs: tuple[str, ...]) -> Answer:
    """Change a site, as in: site edit 0508 name="Gull Stair" hidden=yes."""
    site_id, fields = key_lookup.site_meant(campaign, which), fields_of(pairs)
    remark = sites.edit_site(campaign, site_id, fields)
    return _entry(campaign, site_id, remark, rooms=any(map(is_about_a_part, fields)))


@site.command(epilog=f"States: {', '.join(site_states.STATES)}.")
@site_argument
@click.argument("state")
@click.option("--by", "monster", default="", metavar="CREATURE", help="Who has retaken it, if not its old holders.")
@click.option("--number", type=int, help="How many have retaken it.")
@click.option("--now", default="", metavar="TEXT", help="What is so there now, for you.")
@click.option("--seen", default="", metavar="TEXT", help="What the players notice now.")
@click.option("--unseen", is_flag=True, help="The party did not do it, and has yet to find out.")
@answers
def mark(campaign: Campaign, which: str, **given: Any) -> Answer:
    """Say what has become of a site, as in: site mark 0508 cleared.

    The map, the key, encounters and rumours follow. Untouched takes back all that has changed it.
    """
    site_id = key_lookup.site_meant(campaign, which)
    return _entry(campaign, site_id, site_states.mark_site(campaign, site_id, **given))


@site.command()
@site_argument
@click.option("--coin", "money", metavar="SUM", help="The coin that they take, if not all that the hoard lists.")
@answers
def loot(campaign: Campaign, which: str, money: str | None) -> str:
    """Take a site's hoard, once. Its coin goes into the purse."""
    site_id = key_lookup.site_meant(campaign, which)
    taken, hoard = site_states.take_hoard(campaign, site_id, money), sites.site_numbered(campaign, site_id).hoard
    return f"{taken} It was: {hoard} Add anything else that they carry off with: hardtack loot ITEM"


@site.command()
@site_argument
@click.argument("name")
@click.argument("price", default="")
@click.option("--kind", type=click.Choice(get_args(WareKind)), help="A guide or hireling is paid by the day.")
@click.option("--note", metavar="TEXT", help="What the seller would say of it.")
@click.option("--pounds", type=float, help="The weight of one, if the rules do not know it.")
@click.option("--remove", is_flag=True, help="Take it off sale.")
@answers
def ware(campaign: Campaign, which: str, name: str, price: str, remove: bool, **given: Any) -> Answer:
    """Put something on sale, as in: site ware Oxby rope "2 gp"."""
    changes = {field: value for field, value in given.items() if value is not None}
    site_id = key_lookup.site_meant(campaign, which)
    if remove:
        sites.take_off_sale(campaign, site_id, name)
    else:
        sites.put_on_sale(campaign, site_id, name, price, **changes)
    return _entry(campaign, site_id)


@site.command()
@site_argument
@answers
def reroll(campaign: Campaign, which: str) -> Answer:
    """Roll another of the same kind in its place."""
    site_id = key_lookup.site_meant(campaign, which)
    return _entry(campaign, site_id, sites.reroll_site(campaign, site_id))


@site.command()
@site_argument
@answers
def remove(campaign: Campaign, which: str) -> str:
    """Remove a site, and mend whatever spoke of it."""
    return sites.remove_site(campaign, key_lookup.site_meant(campaign, which))


@site.command()
@site_argument
@click.option("--with-kind", is_flag=True, help="Let them know that it is a lair, a ruin or a dungeon.")
@answers
def reveal(campaign: Campaign, which: str, with_kind: bool) -> str:
    """Put a site on the players' map."""
    return sites.show_site(campaign, key_lookup.site_meant(campaign, which), True, with_kind)


@site.command()
@site_argument
@answers
def hide(campaign: Campaign, which: str) -> str:
    """Take a site off the players' map."""
    return sites.show_site(campaign, key_lookup.site_meant(campaign, which), False)


@site.command()
@site_argument
@answers
def pin(campaign: Campaign, which: str) -> str:
    """Have the world leave a site alone."""
    return event_edits.pin_site(campaign, key_lookup.site_meant(campaign, which))


@site.command()
@site_argument
@answers
def unpin(campaign: Campaign, which: str) -> str:
    """Let the world touch a site again."""
    return event_edits.pin_site(campaign, key_lookup.site_meant(campaign, which), False)
