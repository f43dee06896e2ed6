"""The players' pins and notes. They are outside the GM's undo, and changing one does not raise the revision."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct

from hardtack.campaign.records import Campaign, Shelf
from hardtack.grid.hexes import Hex

Sign = Literal["pin", "danger", "camp", "water", "treasure"]


class Pin(Struct):
    """With no hex, it is a note."""

    hex: Hex | None
    sign: Sign
    text: str
    day: int


PINS = Shelf("pin", Pin)
_EDITS = Shelf("pin edits", int)


def pin_edits(campaign: Campaign) -> int:
    """Rises with every change to the pins."""
    return campaign.get(_EDITS) or 0


@contextmanager
def pinning(campaign: Campaign) -> Iterator[int]:
    """One change to the pins. It gives a number that no pin has ever had."""
    campaign.db.execute("BEGIN IMMEDIATE")
    with campaign.db:
        campaign.put(_EDITS, edits := pin_edits(campaign) + 1)
        yield edits
