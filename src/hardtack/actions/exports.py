"""Taking a campaign out, for the GM or for the players."""

from typing import Any

from msgspec import Struct

from hardtack.actions.pins import pins
from hardtack.actions.status import shared_status, status
from hardtack.campaign import journal
from hardtack.campaign.file import Campaign
from hardtack.campaign.view import known_world
from hardtack.campaign.world import ABOUT, load_atlas
from hardtack.formats.export import atlas_json, known_json


class Line(Struct):
    """A line of the players' journal."""

    day: int
    kind: str
    text: str


def players_journal(campaign: Campaign, first_day: int = 1) -> list[Line]:
    return [Line(entry.day, entry.kind, entry.public) for entry in journal.since(campaign, first_day) if entry.public]


def as_json(campaign: Campaign, players: bool = False) -> dict[str, Any]:
    with campaign.snapshot():
        if players:
            return known_json(known_world(campaign)) | {
                "party": shared_status(campaign),
                "journal": players_journal(campaign),
                "pins": pins(campaign),
            }
        return atlas_json(load_atlas(campaign)) | {
            "seed": campaign.read(ABOUT).seed,
            "party": status(campaign),
            "journal": journal.since(campaign, 1),
        }
