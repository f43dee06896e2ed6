"""The files that a GM can save. They go to the browser, and nothing is written here."""

from typing import Literal

import msgspec

from hardtack.actions.charts import chart
from hardtack.actions.exports import as_json
from hardtack.actions.printing import book
from hardtack.campaign.file import Campaign
from hardtack.draw.files import Picture, picture
from hardtack.draw.style import Style
from hardtack.web.calls import Calls, by_name


def map_file(
    campaign: Campaign,
    kind: Literal["svg", "png", "pdf"],
    style: Style,
    players: bool = False,
    grid: int | None = None,
    paper: str = "a4",
) -> Picture:
    return picture(chart(campaign, players), style, kind, grid, paper)


def json_file(campaign: Campaign, players: bool = False) -> Picture:
    return Picture(msgspec.json.format(msgspec.json.encode(as_json(campaign, players)), indent=1))


DOWNLOADS: Calls[Picture] = by_name(map_file, book, json_file)
"""Each gives a `Picture`: the file, and anything that the GM should know about it."""
