"""The tables for making land."""

from functools import cache
from typing import Any

from hardtack.content.loader import checked, packaged_toml
from hardtack.world.cultures import USUAL_CULTURE
from hardtack.world.generation.parameters import LandTables


@cache
def land_tables(*cultures: str) -> LandTables:
    """The tables, with the names of these cultures."""
    names = {culture: _names_of(culture) for culture in cultures or [USUAL_CULTURE]}
    return checked(packaged_toml("land.toml") | {"names": names}, LandTables, "land.toml")


def _names_of(culture: str) -> dict[str, Any]:
    """A culture's patterns and words, and the common ones where it has none."""
    names, own = packaged_toml("land_names/common.toml"), packaged_toml(f"land_names/{culture}.toml")
    for part in ("patterns", "words"):
        lists = names[part] | own[part]
        names[part] = {key: [entry.strip() for entry in text.split(",")] for key, text in lists.items()}
    return names
