"""`hardtack plan` and `route`."""

import sys
from collections.abc import Iterator
from typing import Any

import click

from hardtack.actions import planning
from hardtack.campaign.file import Campaign
from hardtack.cli.arguments import split
from hardtack.cli.campaigns import on_campaign
from hardtack.cli.output import json_option, report, wrapped
from hardtack.cli.travel import journey_options, passing_orders
from hardtack.journey.planner import LEFT_OUT, Odds


def _chance(share: float) -> str:
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def _lines(odds: Odds) -> Iterator[str]:
    yield f"Chance of arriving: {_chance(odds.p_arrive)}"
    days = odds.days
    if days.mean is not None:
        spread = f"; 4 trips in 5 take {days.p10} to {days.p90}" if days.p10 != days.p90 else ""
        yield f"Days: usually {days.p50}{spread} (mean {days.mean:.1f})"
    hungry, thirsty, death = map(_chance, (odds.p_hungry, odds.p_thirsty, odds.p_death))
    yield f"Going hungry: {hungry}. Thirsty: {thirsty}. A death: {death}."
    yield f"Getting lost: {_chance(odds.p_lost)}. Encounters to expect: {odds.encounters:.1f}."
    yield ""
    yield wrapped(f"From {odds.trials:,} trials on the standing orders. {' '.join(LEFT_OUT)}")


@click.command()
@journey_options
@click.option("--trials", default=10_000, show_default=True, help="How many times to play the journey.")
@click.option("--seed", type=click.IntRange(0), help="For the same figures every time.")
@json_option
@on_campaign
def plan(
    campaign: Campaign, pace: str | None, forced: int | None, no_forage: bool, trials: int, as_json: bool, **where: Any
) -> None:
    """Give the odds of a journey, and change nothing."""
    orders, hidden = passing_orders(pace, forced, no_forage), trials < 100_000
    with click.progressbar(length=trials, label="Planning", file=sys.stderr, hidden=hidden) as bar:
        odds = planning.plan(campaign, orders=orders, trials=trials, progress=bar.update, **where)
    report(odds, as_json, lambda: _lines(odds))


@click.command()
@click.option("--to", required=True, metavar="HEX", help="The hex to go to.")
@click.option("--via", multiple=True, metavar="HEX", callback=split, help="Waypoints, in order.")
@click.option("--players", is_flag=True, help="Use only the players' map.")
@json_option
@on_campaign
def route(campaign: Campaign, to: str, via: list[str], players: bool, as_json: bool) -> None:
    """Show the quickest way to a hex."""
    way = planning.route(campaign, to, via, players=players)
    summary = f"{way.distance}; {way.days:.1f} days' march in fair weather."
    report(way, as_json, lambda: [wrapped(" ".join(way.hexes)), summary])
