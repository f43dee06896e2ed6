"""Closing an evening of play, and getting ready for the next."""

from datetime import timedelta

from msgspec import Struct, structs

from hardtack.actions.world.map_data import chart_to_draw
from hardtack.actions.world.timeline import timeline
from hardtack.campaign.backups import back_up_if_due
from hardtack.campaign.evenings import is_between_evenings, last_end, mark_end, route_since
from hardtack.campaign.party_records import EveningEnd, Recap
from hardtack.campaign.records import Campaign
from hardtack.campaign.units import units_of
from hardtack.campaign.world_records import MAP_SETTINGS, load_markers
from hardtack.draw.map.files import part_picture
from hardtack.draw.map.split_into_pages import corners
from hardtack.draw.typesetting import DrawnFile
from hardtack.errors import HardtackError
from hardtack.formats.obsidian.markdown import line, section
from hardtack.grid.hexes import Grid, Hex
from hardtack.play.recap import players_recap
from hardtack.wording.english import capital

_NEAR_MILES = 48
"""About two or three days on foot."""
_DUE_DAYS = 14
_MOST_DUE, _MOST_NEAR = 8, 15
_ROUTE_MARGIN = 2


class EveningSheet(Struct):
    closed: bool
    """Whether the recap is of an evening that has been closed."""
    recap: Recap
    for_gm: list[tuple[str, str]]
    """What is due, and what lies near."""
    markdown: str
    nearby_hexes: str
    """The corners of the country round the party, for printing."""


def evening_sheet(campaign: Campaign, players: bool = False, previous: bool = False) -> EveningSheet:
    """The evening so far or, if nothing has happened since one was closed, that one."""
    with campaign.snapshot():
        closed, recap = previous or is_between_evenings(campaign), last_end(campaign).recap
        if not (recap := recap if closed else players_recap(campaign)):
            raise HardtackError("No evening has been closed yet.")
        for_gm, hexes = ([], "") if players else _preparation(campaign)
    title = f"Previously: {recap.title}" if closed and previous else recap.title
    sections = (section(line(title), *_paragraphs(recap.parts)), section("For you alone", *_paragraphs(for_gm)))
    return EveningSheet(closed, recap, for_gm, "\n\n".join(filter(None, sections)), hexes)


def _paragraphs(parts: list[tuple[str, str]]) -> list[str]:
    return [f"**{heading}.** {line(text)}" for heading, text in parts]


def _preparation(campaign: Campaign) -> tuple[list[tuple[str, str]], str]:
    settings, position, units = campaign.read(MAP_SETTINGS), campaign.party.position.read(), units_of(campaign)
    grid, reach = settings.grid, max(1, round(_NEAR_MILES / settings.miles))
    coming = timeline(campaign, everywhere=False).coming
    due = [each for each in coming if each.day <= position.day + _DUE_DAYS and not (each.waiting or each.barred)]
    due = sorted(sorted(due, key=lambda event: not event.stops)[:_MOST_DUE], key=lambda event: event.day)
    away = ((grid.layout.distance(position.at, site.hex), site) for site in load_markers(campaign))
    near = sorted((pair for pair in away if pair[0] <= reach), key=lambda pair: pair[0])
    sites = [
        f"{capital(site.title)} ({grid.label(site.hex)}), {site.kind}, "
        f"{units.distance_text(hexes * settings.miles) if hexes else 'here'}."
        for hexes, site in near[:_MOST_NEAR]
    ]
    if len(near) > _MOST_NEAR:
        sites.append(f"The key has {len(near) - _MOST_NEAR} more.")
    parts = {
        "Due within two weeks": " ".join(f"{event.date} (day {event.day}): {event.text}" for event in due),
        f"Sites within {units.distance_text(reach * settings.miles)}": " ".join(sites),
    }
    return [part for part in parts.items() if part[1]], corners(_around(grid, [position.at], reach), "-")


def _around(grid: Grid, hexes: list[Hex], margin: int) -> Grid:
    """The part of a map that holds these hexes, with a margin."""
    cols, rows = zip(*hexes, strict=True)
    left, top = max(min(cols) - margin, grid.left), max(min(rows) - margin, grid.top)
    right = min(max(cols) + margin + 1, grid.left + grid.width)
    bottom = min(max(rows) + margin + 1, grid.top + grid.height)
    return Grid(right - left, bottom - top, left, top, grid.layout)


def close_evening(campaign: Campaign) -> str:
    """Keep the players' recap, begin the next from here, and make a backup."""
    with campaign.change("close the evening"):
        if is_between_evenings(campaign):
            raise HardtackError("This evening is closed already, and nothing has happened since.")
        mark_end(campaign, players_recap(campaign))
    return f"The evening is closed. {back_up_if_due(campaign, timedelta()) or 'A backup has been made.'}"


def route_picture(campaign: Campaign, players: bool = True) -> DrawnFile:
    """A PNG of the way that the recap tells of."""
    with campaign.snapshot():
        ends = campaign.party.evening_ends.latest()
        if is_between_evenings(campaign):
            next(ends)
        chart, route = chart_to_draw(campaign, players), route_since(campaign, next(ends, EveningEnd()), players)
    grid, explored = chart.land.grid, set(chart.explored)
    route = [at for at in route if at in grid and (at in explored or not players)]
    shown = route or [at for at in [chart.party] if at and at in grid]
    return part_picture(structs.replace(chart, trail=route), _around(grid, shown, _ROUTE_MARGIN) if shown else grid)
