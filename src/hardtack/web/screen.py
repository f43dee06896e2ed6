"""What the GM screen always shows."""

from msgspec import Struct

from hardtack.actions.charts import chart
from hardtack.actions.status import Status, status
from hardtack.campaign import history
from hardtack.campaign.file import Campaign
from hardtack.campaign.journal import Entry, paragraphs, since
from hardtack.web.maps import Maps, MapState
from hardtack.web.table import Table

RECENT_DAYS = 14


class Screen(Struct):
    file: str
    revision: int
    status: Status
    map: MapState
    first_day: int
    """Of `journal`."""
    journal: list[Entry]
    undo: str
    redo: str
    shared: bool
    links: list[str]
    """The players'."""


def screen(campaign: Campaign, table: Table, maps: Maps) -> Screen:
    now = status(campaign)
    first_day = max(now.day - RECENT_DAYS + 1, 1)
    return Screen(
        campaign.path.name,
        campaign.revision,
        now,
        maps.state(chart(campaign)),
        first_day,
        paragraphs(since(campaign, first_day)),
        *history.labels(campaign),
        bool(table.shared),
        table.players_links(),
    )
