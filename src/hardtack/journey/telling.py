"""Words for the weather and the ground."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping

from hardtack.grid.hexes import COMPASS
from hardtack.rules.ruleset import Ruleset
from hardtack.rules.weather import STORM, WET

WINDS = ("calm", "breeze", "wind", "strong", "gale", "storm", "hurricane")
PRECIPITATIONS = ("clear", "cloud", "fog", "light", "heavy", "downpour", "deluge")

_WARMTH_FROM = (-15, 0, 8, 15, 22, 32, 38)
_WARMTH = ("Bitterly cold", "Freezing", "Cold", "Cool", "Mild", "Warm", "Hot", "Scorching")
_SKY = ("clear", "overcast", "foggy")
_RAIN = ("light rain", "heavy rain", "a downpour", "a deluge")
_SNOW = ("light snow", "heavy snow", "a snowstorm", "a white-out")
_WIND = ("no wind", "a breeze", "a fresh wind", "a strong wind", "a gale", "a howling storm", "a hurricane")

ACROSS = {
    "plains": "across open country",
    "forest": "through forest",
    "hills": "over hills",
    "mountains": "through the mountains",
    "jungle": "through jungle",
    "tundra": "across tundra",
    "desert": "across the desert",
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


def listed(words: Iterable[str]) -> str:
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def amount(portions: int, unit: str) -> str:
    """As in "1 ration" or "2.5 gallons"."""
    number = f"{portions // 10 / 10:,.1f}".removesuffix(".0")
    return f"{number} {unit}" if number == "1" else f"{number} {unit}s"


def duration(minutes: int) -> str:
    for unit, length in (("day", 24 * 60), ("hour", 60)):
        if minutes >= length:
            return amount(round(minutes * 10 / length) * 10, unit)
    return amount(100 * minutes, "minute")


def weight(pounds: float, rules: Ruleset) -> str:
    """In pounds, or in whole slots."""
    slot = rules.load.slot_pounds
    return amount(100 * math.ceil(pounds / slot - 0.01), "slot") if slot else f"{pounds:,.0f} lb"


def is_storm(state: Mapping[str, int]) -> bool:
    return max(state.get("wind", 0), state.get("precipitation", 0)) >= STORM


def weather_words(state: Mapping[str, int]) -> str:
    """A sentence from the numbers of a `Position`."""
    high, low, wind, falling = (state.get(name, 0) for name in ("high", "low", "wind", "precipitation"))
    warmth = _WARMTH[bisect_right(_WARMTH_FROM, high / 10)]
    blowing = _WIND[wind] + (f" from the {COMPASS[(state.get('quarter', 0) + 6) % 8]}" if wind else "")
    degrees = f"({round(low / 10)} to {round(high / 10)} °C)"
    if falling < WET:
        return f"{warmth} and {_SKY[falling]}, with {blowing} {degrees}."
    return f"{warmth}, with {(_SNOW if high + low < 0 else _RAIN)[falling - WET]} and {blowing} {degrees}."
