"""The words for what is seen from a hex."""

from functools import cache

from hardtack.content.loader import load
from hardtack.world.vista import Wording


@cache
def vista_wording() -> Wording:
    return load("vista.toml", dict[str, dict[str, list[str]]])
