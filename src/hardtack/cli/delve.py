"""`hardtack delve`: going through a lair or dungeon, a room at a time."""

import click

from hardtack.actions.journey import delving
from hardtack.actions.world.key_lookup import site_meant
from hardtack.campaign.records import Campaign
from hardtack.cli.delve_lines import delve_lines
from hardtack.cli.print_answer import Answer, reports
from hardtack.cli.terminal import wrapped
from hardtack.cli.travel import reports_play
from hardtack.play.delving.sheet import delve_sheet
from hardtack.play.runner import Played


@click.group()
def delve() -> None:
    """Explore a lair or dungeon: rooms, turns, light and wanderers."""


def _done(campaign: Campaign, text: str) -> Answer:
    return delve_sheet(campaign), [wrapped(text)]


@delve.command()
@click.argument("site", required=False)
@click.option("--back-way", is_flag=True, help="Go in by the second way.")
@reports_play
def enter(campaign: Campaign, site: str | None, back_way: bool) -> Played:
    """Go into a site in this hex. Name it if there are several."""
    return delving.enter_site(campaign, site_meant(campaign, site) if site else None, back_way)


@delve.command()
@click.argument("room", type=int, required=False)
@reports_play
def go(campaign: Campaign, room: int | None) -> Played:
    """Go to a room. In a site with no plan, explore for a turn."""
    return delving.go_to_room(campaign, room)


@delve.command("open")
@click.argument("room", type=int)
@reports
def open_(campaign: Campaign, room: int) -> Answer:
    """Unlock the door to a room, or show a secret one."""
    return _done(campaign, delving.open_door(campaign, room))


@delve.command()
@reports_play
def search(campaign: Campaign) -> Played:
    """Search this room for a turn."""
    return delving.search_room(campaign)


@delve.command()
@click.option("--turns", default=1, show_default=True, help="How long.")
@reports_play
def rest(campaign: Campaign, turns: int) -> Played:
    """Stay in this room."""
    return delving.rest_inside(campaign, turns)


@delve.command()
@reports_play
def leave(campaign: Campaign) -> Played:
    """Walk out by the shortest known way."""
    return delving.leave_site(campaign)


@delve.command()
@reports
def show(campaign: Campaign) -> Answer:
    """Show the room, its exits and the light."""
    if not (sheet := delve_sheet(campaign)):
        raise delving.not_inside()
    return sheet, delve_lines(campaign, sheet)


@delve.command()
@reports
def fight(campaign: Campaign) -> Answer:
    """Start a fight with those who are in this room."""
    return _done(campaign, delving.fight_in_room(campaign))


@delve.command()
@click.argument("member")
@click.option("--number", default=1, help="Which trap, if the room has several.")
@reports
def trap(campaign: Campaign, member: str, number: int) -> Answer:
    """Roll this room's trap for a member who has failed the save."""
    return _done(campaign, delving.spring_trap(campaign, member, number))


@delve.command()
@click.argument("kind")
@reports
def light(campaign: Campaign, kind: str) -> Answer:
    """Choose the light: auto, torch, lantern, daylight or none."""
    return _done(campaign, delving.choose_light(campaign, kind))


@delve.command()
@click.argument("room", type=int)
@reports
def tick(campaign: Campaign, room: int) -> Answer:
    """Put a room on the players' plan, with no time passing."""
    return _done(campaign, delving.tick_room(campaign, room))


@delve.command()
@click.argument("room", type=int)
@reports
def untick(campaign: Campaign, room: int) -> Answer:
    """Take a room off the players' plan."""
    return _done(campaign, delving.tick_room(campaign, room, seen=False))
