"""Words for the ground, and for amounts."""

import math

from hardtack.journey.units import Units
from hardtack.rules.ruleset import Ruleset
from hardtack.world.stocking.english import listed as listed

ACROSS = {
    "plains": "across open country",
    "forest": "through forest",
    "hills": "over hills",
    "mountains": "through mountains",
    "jungle": "through jungle",
    "tundra": "across tundra",
    "desert": "across desert",
    "swamp": "through swamp",
    "marsh": "across marshland",
    "forest hills": "over wooded hills",
    "jungle hills": "over jungle hills",
    "tundra hills": "over frozen fells",
    "forest mountains": "through forested mountains",
    "jungle mountains": "through jungle heights",
    "tundra mountains": "through icebound mountains",
    "sea": "over the sea",
    "lake": "across the lake",
}


def amount(portions: int, unit: str) -> str:
    """As in "1 ration" or "2.5 gallons"."""
    number = f"{portions / 100:,.1f}".removesuffix(".0")
    return f"{number} {unit}" if number == "1" else f"{number} {unit}s"


def duration(minutes: int) -> str:
    for unit, length in (("day", 24 * 60), ("hour", 60)):
        if minutes >= length:
            return amount(round(minutes * 10 / length) * 10, unit)
    return amount(100 * minutes, "minute")


def weight(pounds: float, rules: Ruleset, units: Units | None = None) -> str:
    """In pounds or kilos, or in whole slots."""
    slot = rules.load.slot_pounds
    return amount(100 * math.ceil(pounds / slot - 0.01), "slot") if slot else (units or Units()).mass(pounds)
