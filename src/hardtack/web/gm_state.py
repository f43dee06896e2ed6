"""What the GM screen always shows."""

from msgspec import Struct

from hardtack.actions.form_choices import choices
from hardtack.actions.players.pins import ListedPin, pins
from hardtack.actions.screen_queries import journal_since, site_pages
from hardtack.actions.world.key_lookup import SiteEntry
from hardtack.actions.world.map_data import chart
from hardtack.actions.world.timeline import WorldNow, world_now
from hardtack.campaign import history
from hardtack.campaign.backups import mark_of
from hardtack.campaign.evenings import is_between_evenings
from hardtack.campaign.journal import JournalEntry
from hardtack.campaign.records import Campaign
from hardtack.play.delving.sheet import DelveSheet, WayIn, delve_sheet, ways_in
from hardtack.play.fight.sheet import FightSheet, fight_sheet
from hardtack.play.status import LoadInWords, Status, status_and_load
from hardtack.web.maps import Maps, MapState
from hardtack.web.server_state import ServerState

RECENT_DAYS = 14


class GmState(Struct):
    turn: int
    """Of two states, the later has the higher turn."""
    file: str
    mark: str
    """The mark tells this campaign from another that has had the same file name."""
    revision: int
    status: Status
    load: LoadInWords
    found: list[SiteEntry]
    """The sites that have stopped the clock."""
    choices: dict[str, object]
    map: MapState
    first_day: int
    """The first day that `journal` covers."""
    journal: list[JournalEntry]
    pins: list[ListedPin]
    undo: str
    redo: str
    shared: bool
    links: list[str]
    """The players' links."""
    public_link: str
    """Their link by way of the GM's tunnel or proxy, if there is one."""
    between_evenings: bool
    backup_trouble: str
    fight: FightSheet | None
    delve: DelveSheet | None
    doors: list[WayIn]
    """The sites that the party could go into."""
    world: WorldNow


def gm_state(campaign: Campaign, server: ServerState, maps: Maps) -> GmState:
    turn = server.turn  # before any reading, so that no screen is older than its turn
    now, load = status_and_load(campaign)
    first_day = max(now.day - RECENT_DAYS + 1, 1)
    return GmState(
        turn,
        campaign.path.name,
        mark_of(campaign),
        campaign.revision,
        now,
        load,
        site_pages(campaign, now.pause.sites if now.pause else []),
        choices(campaign),
        maps.state(chart(campaign)),
        first_day,
        journal_since(campaign, first_day),
        pins(campaign),
        *history.labels(campaign),
        bool(server.shared),
        server.players_links(),
        server.public_link(),
        is_between_evenings(campaign),
        server.backup_trouble,
        fight_sheet(campaign),
        delve_sheet(campaign),
        ways_in(campaign),
        world_now(campaign, [number for cause in (now.pause.causes if now.pause else []) for number in cause.events]),
    )
