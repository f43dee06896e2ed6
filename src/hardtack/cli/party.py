"""The commands for the party's members and their orders."""

from collections.abc import Iterator
from typing import Any

import click
from msgspec import structs

from hardtack.actions import roster
from hardtack.actions.orders import give_orders
from hardtack.actions.seals import own_dice_warning, unsealed_roll_kinds
from hardtack.actions.status import status
from hardtack.campaign.file import Campaign
from hardtack.campaign.play import ORDERS, PARTY
from hardtack.cli.arguments import bands_of, fields_of, split
from hardtack.cli.campaigns import on_campaign
from hardtack.cli.output import json_option, report, warn
from hardtack.journey.enlist import FIELDS
from hardtack.journey.orders import ROLL_KINDS, ROUTES, Orders
from hardtack.journey.party import ABILITIES, SKILLS, Member

_FIELDS = "\b\nFields:\n" + "\n".join(f"  {name:11} {about}" for name, about in FIELDS.items())
_LISTS = ("foragers", "eat_first", "magic", "own_dice")
_EMPTY = {"navigator": "the best at it", "foragers": "everyone", "gathering": "foraging"}


def done(campaign: Campaign, text: str, as_json: bool) -> None:
    """Say what was done; or as JSON, the status after it."""
    now = status(campaign)
    over = [f"The load is {now.burden}."] * (now.load > now.limit or now.burden.endswith("speed"))
    report(now, as_json, lambda: [text, *over])


def _order_lines(given: Orders) -> Iterator[str]:
    for name, value in structs.asdict(given).items():
        if name == "gathering":
            value = [f"{band.method} ({', '.join(band.members) or 'all'})" for band in value]
        shown = ", ".join(value) if isinstance(value, list) else "yes" if value is True else value
        yield f"{name.replace('_', ' '):14} {'no' if value is False else shown or _EMPTY.get(name, 'none')}"


@click.command()
@click.option("--pace", type=click.Choice(["slow", "normal", "fast"]), help="5e only.")
@click.option("--route", type=click.Choice(ROUTES), help="Which way to prefer.")
@click.option("--forced", "forced_hours", type=int, metavar="HOURS", help="Hours of forced march a day; 0 for none.")
@click.option("--march", type=click.Choice(["auto", "day", "night"]), help="auto: by night when the day is too hot.")
@click.option("--navigator", metavar="NAME", help="Or auto, for the best at it.")
@click.option("--forage", type=click.Choice(["auto", "low", "always", "moving", "never"]), help="When to forage.")
@click.option("--forage-dice", type=click.Choice(["fitted", "classic", "d100", "original"]), help="For own dice in 5e.")
@click.option("--gather", "gathering", multiple=True, metavar="METHOD[=NAMES]", help="Bones: a band and its method.")
@click.option("--fire/--no-fire", default=None, help="Light a fire in camp.")
@click.option("--extra-rations/--no-extra-rations", default=None, help="Bones: eat more to erase marks and to heal.")
@click.option("--foragers", metavar="NAMES", help="With commas between, or all.")
@click.option("--seek-water/--no-seek-water", default=None, help="Spend a watch finding water when it will not last.")
@click.option("--restock", type=click.Choice(["needed", "hungry", "low", "never"]), help="When to buy rations.")
@click.option("--rationing", type=click.Choice(["equal", "half", "first"]), help="How a shortage is shared.")
@click.option("--eat-first", metavar="NAMES", help="Who eats first in a shortage.")
@click.option("--magic", metavar="SPELLS", help="Cast every day, such as goodberry; or none.")
@click.option("--sites", type=click.Choice(["stop", "pass"]), help="Stop at each new site, or pass it by.")
@click.option("--storms", type=click.Choice(["shelter", "press-on"]), help="What to do in a storm.")
@click.option("--own-dice", metavar="KINDS", help=f"What the players roll: all, none, or of {', '.join(ROLL_KINDS)}.")
@json_option
@on_campaign
def orders(campaign: Campaign, as_json: bool, **options: Any) -> None:
    """Show or change the standing orders."""
    changes = {name: value for name, value in options.items() if value not in (None, ())}
    if options["gathering"]:
        changes["gathering"] = bands_of(options["gathering"])
    for name in changes.keys() & _LISTS:
        everything = unsealed_roll_kinds(campaign) if name == "own_dice" else []
        changes[name] = {"all": everything, "none": []}.get(changes[name].lower(), split(None, None, [changes[name]]))
    if options["foragers"] and options["foragers"].lower() == "none":
        changes["forage"] = "never"
    if changes.get("navigator") == "auto":
        changes["navigator"] = ""
    if "storms" in changes:
        changes["storms"] = changes["storms"].replace("-", " ")
    given = give_orders(campaign, changes) if changes else campaign.read(ORDERS)
    if "own_dice" in changes and (warning := own_dice_warning(campaign)):
        warn(warning)
    report(given, as_json, lambda: _order_lines(given))


def _sheet(member: Member) -> Iterator[str]:
    kind = f"level {member.level} {member.profession or member.role}" if member.is_person else member.profession
    yield f"{member.name}, {kind or member.role}" + " (benched)" * member.benched
    yield "  " + ", ".join(f"{name.title()} {member.ability(name):+}" for name in ABILITIES)
    yield "  " + ", ".join(f"{name.title()} {member.skill(name):+}" for name in SKILLS)
    hp = f"{member.max_hp - member.damage}/{member.max_hp} hp (d{member.hit_die})"
    yield f"  {hp}, {member.size}, speed {member.speed}, armour {member.armour}, exhaustion {member.exhaustion}"
    gifts = [*member.features, *(f"+d{sides}" for sides in member.bonus), *["advantage"] * member.advantage]
    if gifts := gifts + [f"favours {terrain}" for terrain in member.favoured]:
        yield f"  {', '.join(gifts)}"


@click.group()
def member() -> None:
    """Add, change, bench or remove members and mounts."""


@member.command("list")
@json_option
@on_campaign
def list_(campaign: Campaign, as_json: bool) -> None:
    """Show everyone's numbers."""
    members = campaign.read(PARTY).members
    report(members, as_json, lambda: [line for each in members for line in _sheet(each)])


@member.command(epilog=_FIELDS)
@click.argument("name")
@click.argument("fields", nargs=-1, metavar="[FIELD=VALUE]...")
@click.option("--kit/--no-kit", default=True, help="Whether they bring the starting kit.")
@json_option
@on_campaign
def add(campaign: Campaign, name: str, fields: tuple[str, ...], kit: bool, as_json: bool) -> None:
    """Add a person, as in: member add Wren class=druid wis=16."""
    done(campaign, roster.add_member(campaign, name, fields_of(fields), kit), as_json)


@member.command(epilog=_FIELDS)
@click.argument("name")
@click.argument("fields", nargs=-1, required=True, metavar="FIELD=VALUE...")
@json_option
@on_campaign
def edit(campaign: Campaign, name: str, fields: tuple[str, ...], as_json: bool) -> None:
    """Change a member or a mount, as in: member edit Wren exhaustion=0."""
    done(campaign, "\n".join(_sheet(roster.edit_member(campaign, name, fields_of(fields)))), as_json)


@member.command()
@click.argument("name")
@click.option("--back", is_flag=True, help="Bring them back.")
@json_option
@on_campaign
def bench(campaign: Campaign, name: str, back: bool, as_json: bool) -> None:
    """Leave someone out for now: they neither eat, carry nor roll."""
    changed = roster.edit_member(campaign, name, {"benched": "no" if back else "yes"})
    done(campaign, f"{changed.name} is {'back' if back else 'benched'}.", as_json)


@member.command()
@click.argument("name")
@json_option
@on_campaign
def remove(campaign: Campaign, name: str, as_json: bool) -> None:
    """Remove a member or a mount."""
    done(campaign, roster.remove_member(campaign, name), as_json)


@member.command()
@click.argument("name")
@json_option
@on_campaign
def die(campaign: Campaign, name: str, as_json: bool) -> None:
    """Record a death. To raise the dead, set their exhaustion lower."""
    done(campaign, roster.die(campaign, name), as_json)


@click.command()
@click.argument("kind")
@click.argument("name", default="")
@click.option("--count", default=1, help="How many.")
@json_option
@on_campaign
def mount(campaign: Campaign, kind: str, name: str, count: int, as_json: bool) -> None:
    """Add a mule, pony, riding horse, camel or other mount."""
    done(campaign, roster.add_mount(campaign, kind, name, count), as_json)


@click.command()
@click.argument("name")
@click.argument("points", type=click.IntRange(1))
@json_option
@on_campaign
def damage(campaign: Campaign, name: str, points: int, as_json: bool) -> None:
    """Record damage to a member."""
    done(campaign, roster.wound(campaign, name, points), as_json)


@click.command()
@click.argument("name")
@click.argument("points", type=click.IntRange(1))
@json_option
@on_campaign
def heal(campaign: Campaign, name: str, points: int, as_json: bool) -> None:
    """Give a member hit points back."""
    done(campaign, roster.wound(campaign, name, -points), as_json)
