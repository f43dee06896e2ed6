"""The files that a GM can save. They go to the browser, and nothing is written here."""

from typing import Literal

from hardtack.actions.campaigns.house_rules import starter_for
from hardtack.actions.journey.evenings import route_picture
from hardtack.actions.outputs.exports import export_campaign, export_note
from hardtack.actions.outputs.printing import book
from hardtack.actions.world.map_data import chart_to_draw
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.draw.map.files import map_file
from hardtack.draw.style import Style
from hardtack.draw.typesetting import DrawnFile
from hardtack.formats.zip_writing import zipped
from hardtack.web.calls import Calls


def map_download(
    campaign: Campaign,
    kind: Literal["svg", "png", "pdf"],
    style: Style,
    players: bool = False,
    grid: int | None = None,
    paper: str = "a4",
    levels: bool = False,
) -> DrawnFile:
    return map_file(chart_to_draw(campaign, players, levels), style, kind, grid, paper)


def export_download(campaign: Campaign, kind: str, players: bool = False) -> DrawnFile:
    made = export_campaign(campaign, kind, players)
    return DrawnFile(made if isinstance(made, bytes) else zipped(made), export_note(campaign, kind))


def rules_download(campaign: Campaign) -> DrawnFile:
    return DrawnFile(starter_for(campaign.read(RULES)))


DOWNLOADS: Calls[DrawnFile] = {
    "map_file": map_download,
    "book": book,
    "route_picture": route_picture,
    "export_file": export_download,
    "rules_file": rules_download,
}
"""Each download gives a `DrawnFile`: the file, and anything that the GM should know about it."""
