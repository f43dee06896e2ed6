"""What the players write on their own map. Nothing here looks at the land, so a refusal tells them nothing of it."""

from collections.abc import Sequence

from msgspec import Struct

from hardtack.campaign.pins import PINS, Pin, Sign, pinning
from hardtack.campaign.play import POSITION
from hardtack.campaign.records import Campaign
from hardtack.campaign.troubles import Stale
from hardtack.campaign.world import SHEET
from hardtack.errors import HardtackError

MOST_PINS = 500
MOST_CHARACTERS = 1_000


class Pinned(Struct):
    id: int
    hex: str | None
    sign: Sign
    text: str
    day: int


def pins(campaign: Campaign) -> list[Pinned]:
    """Oldest first."""
    with campaign.snapshot():
        label, kept = campaign.read(SHEET).grid.label, campaign.all(PINS)
    return [Pinned(number, pin.hex and label(pin.hex), pin.sign, pin.text, pin.day) for number, pin in kept.items()]


def _written(campaign: Campaign, text: str, hex: str, sign: Sign, day: int) -> Pin:
    if not (text := text.strip()):
        raise HardtackError("Write a few words first.")
    if len(text) > MOST_CHARACTERS:
        raise HardtackError(f"That is {len(text):,} characters, and a pin or note holds {MOST_CHARACTERS:,}.")
    return Pin(campaign.read(SHEET).grid.parse(hex) if hex.strip() else None, sign, text, day)


def add_pin(campaign: Campaign, text: str, hex: str = "", sign: Sign = "pin") -> int:
    """Gives its number. The same pin twice, as from a double tap, is one pin."""
    with pinning(campaign) as number:
        pin, kept = _written(campaign, text, hex, sign, campaign.read(POSITION).day), campaign.all(PINS)
        if twin := next((key for key, other in kept.items() if other == pin), 0):
            return twin
        if len(kept) >= MOST_PINS:
            raise HardtackError(f"The party has {MOST_PINS} pins and notes, the most that it can. Remove one first.")
        campaign.put(PINS, pin, number)
        return number


def _kept(campaign: Campaign, number: int) -> Pin:
    if not 0 < number < 2**63 or (pin := campaign.get(PINS, number)) is None:
        raise HardtackError(f"There is no pin or note {number}. Someone may have just removed it.")
    return pin


def edit_pin(campaign: Campaign, id: int, was: str, text: str, hex: str = "", sign: Sign = "pin") -> int:
    """`was` is the text as the player saw it, so that nobody writes over words that they have not read."""
    with pinning(campaign):
        old = _kept(campaign, id)
        new = _written(campaign, text, hex, sign, old.day)
        if old.text not in (was, new.text):
            raise Stale(f"Someone has just changed this to: {old.text}")
        campaign.put(PINS, new, id)
        return id


def remove_pins(campaign: Campaign, ids: Sequence[int]) -> list[Pinned]:
    """Gives what was removed, which no undo brings back."""
    with pinning(campaign):
        before = pins(campaign)
        for number in (chosen := dict.fromkeys(ids)):
            _kept(campaign, number)
            campaign.put(PINS, None, number)
        return [pin for pin in before if pin.id in chosen]
