"""All that the players' page shows. It reads the campaign only through what the players may see."""

from msgspec import Struct

from hardtack.actions.outputs.exports import Line, players_journal
from hardtack.actions.plans.planning import Route, route
from hardtack.actions.sharing.pins import Pinned, pins
from hardtack.actions.status import Shared, shared_status
from hardtack.campaign.records import Campaign
from hardtack.campaign.view import Heard, KnownFaction, KnownSite, heard, known_chart, known_factions, known_sites
from hardtack.errors import HardtackError
from hardtack.world.chart import Chart

RECENT_DAYS = 14


class PlayersView(Struct):
    status: Shared
    rumours: list[Heard]
    factions: list[KnownFaction]
    first_day: int
    """Of `journal`."""
    journal: list[Line]
    pins: list[Pinned]


def players_view(campaign: Campaign) -> tuple[PlayersView, Chart]:
    with campaign.snapshot():
        now = shared_status(campaign)
        first_day = max(now.day - RECENT_DAYS + 1, 1)
        journal = players_journal(campaign, first_day)
        view = PlayersView(now, heard(campaign), known_factions(campaign), first_day, journal, pins(campaign))
        return view, known_chart(campaign)


class Prospect(Struct):
    """A hex on the players' map, and the way there."""

    terrain: str
    """Empty if they have not seen it."""
    explored: bool
    region: str
    ways: list[str]
    places: list[KnownSite]
    route: Route | None = None
    no_way: str = ""


def prospect(campaign: Campaign, hex: str) -> Prospect:
    with campaign.snapshot():
        chart = known_chart(campaign)
        land, at = chart.land, chart.land.grid.parse(hex)
        terrain, region = land.terrain_at(at), land.region_at(at)
        ways = {way.name or f"a {way.kind}": 0 for way in (*land.rivers, *land.roads) if terrain and at in way.hexes}
        places = [site for site in known_sites(campaign) if site.hex == at]
        seen = Prospect(terrain, at in chart.explored, region.name if region else "", list(ways), places)
        try:
            seen.route = route(campaign, hex, players=True) if at != chart.party else None
        except HardtackError as error:
            seen.no_way = str(error)
        return seen
