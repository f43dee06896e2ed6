"""All that the players' page shows. It reads the campaign only through what the players may see."""

from msgspec import Struct

from hardtack.actions.journey.planning import Route, route
from hardtack.actions.players.pins import ListedPin, pins
from hardtack.campaign.evenings import last_end
from hardtack.campaign.party_records import Recap
from hardtack.campaign.players_journal import PlayersLine, folded, players_journal
from hardtack.campaign.players_view import (
    HeardRumour,
    KnownFaction,
    KnownSite,
    heard_rumours,
    known_chart,
    known_factions,
    known_sites,
    visited_settlements,
)
from hardtack.campaign.records import Campaign
from hardtack.campaign.world_records import load_land
from hardtack.draw.town_plans.drawing import town_plan_svg
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.play.delving.sheet import PlayersPlan, players_plan
from hardtack.play.fight.players_turns import PlayersFight, players_fight
from hardtack.play.status import LoadInWords, PlayersStatus, players_part, status_and_load
from hardtack.world.chart import Chart

RECENT_DAYS = 14


class PlayersView(Struct):
    status: PlayersStatus
    load: LoadInWords
    rumours: list[HeardRumour]
    factions: list[KnownFaction]
    first_day: int
    """The first day that `journal` covers."""
    journal: list[PlayersLine]
    pins: list[ListedPin]
    fight: PlayersFight | None
    floor_plan: PlayersPlan | None
    previously: Recap | None


def players_view(campaign: Campaign) -> tuple[PlayersView, Chart]:
    with campaign.snapshot():
        whole, load = status_and_load(campaign, with_card=False)
        now = players_part(whole)
        first_day = max(now.day - RECENT_DAYS + 1, 1)
        journal = folded(players_journal(campaign, first_day))
        rumours, factions = heard_rumours(campaign), known_factions(campaign)
        view = PlayersView(
            now,
            load,
            rumours,
            factions,
            first_day,
            journal,
            pins(campaign),
            players_fight(campaign),
            players_plan(campaign),
            last_end(campaign).recap,
        )
        return view, known_chart(campaign)


class KnownHex(Struct):
    """A hex on the players' map, and the way there."""

    terrain: str
    """The terrain is empty if the players have not seen the hex."""
    explored: bool
    region: str
    ways: list[str]
    places: list[KnownSite]
    route: Route | None = None
    no_way: str = ""


def known_hex(campaign: Campaign, hex: str) -> KnownHex:
    with campaign.snapshot():
        chart = known_chart(campaign)
        land, at = chart.land, chart.land.grid.parse(hex)
        terrain, region = land.terrain_at(at), land.region_at(at)
        ways = {way.name or f"a {way.kind}": 0 for way in (*land.rivers, *land.roads) if terrain and at in way.hexes}
        places = [site for site in known_sites(campaign) if site.hex == at]
        seen = KnownHex(terrain, at in chart.explored, region.name if region else "", list(ways), places)
        try:
            seen.route = route(campaign, hex, players=True) if at != chart.party else None
        except HardtackError as error:
            seen.no_way = str(error)
        return seen


def known_town_plan(campaign: Campaign, hex: Hex, name: str) -> str:
    """The plan of a settlement that the party has been to, with what can be seen from it of river, shore and roads."""
    with campaign.snapshot():
        site = visited_settlements(campaign).get((hex, name))
        return town_plan_svg(site, load_land(campaign)) if site else ""
