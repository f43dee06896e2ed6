"""The route and the odds of a journey. Nothing here changes the campaign."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from hardtack.actions.scene import Scene
from hardtack.actions.travel import Changes, journey, set_out
from hardtack.campaign.file import Campaign
from hardtack.campaign.view import known_world
from hardtack.errors import HardtackError
from hardtack.journey import planner
from hardtack.journey.day import Clock


class Route(Struct):
    hexes: list[str]
    miles: float
    distance: str
    """In the units that are shown."""
    days: float
    """In fair weather, at full speed, without going astray."""


def route(campaign: Campaign, to: str, via: Sequence[str] = (), orders: Changes = None, players: bool = False) -> Route:
    """For `players`, it is found on their map alone, where they take the unknown for open country."""
    with campaign.snapshot():
        scene = Scene(campaign)
        if players:
            chart = known_world(campaign).chart
            chart.land.terrain = [terrain or "plains" for terrain in chart.land.terrain]
            scene.land, scene.markers = chart.land, chart.markers
        errand = journey(scene, to, via, "", None, orders)
        leg = scene.position.state.get("leg", 0) if errand.goals == scene.situation.goals else 0
        hexes, days = scene.setting(errand).course.route(scene.position.believed if players else scene.position.at, leg)
    miles = (len(hexes) - 1) * scene.land.miles
    return Route([scene.land.grid.label(at) for at in hexes], miles, scene.units.way(miles), round(days, 2))


def plan(
    campaign: Campaign,
    to: str = "",
    via: Sequence[str] = (),
    toward: str = "",
    days: int | None = None,
    orders: Changes = None,
    trials: int = 10_000,
    seed: int | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> planner.Odds:
    if not 1 <= trials <= planner.MAX_TRIALS:
        raise HardtackError(f"Give from 1 to {planner.MAX_TRIALS:,} trials, not {trials:,}.")
    with campaign.snapshot():
        scene = Scene(campaign)
        setting = set_out(scene, journey(scene, to, via, toward, days, orders))
    return planner.plan(
        scene.muster(), Clock(scene.position.day, scene.position.phase), setting, trials, seed, progress
    )
