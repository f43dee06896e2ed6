"""The tables for making land."""

from functools import cache

from hardtack.content.loader import checked, packaged
from hardtack.world.making.tables import LandTables


@cache
def land_tables() -> LandTables:
    return checked(packaged("land.toml") | {"names": packaged("land_names.toml")}, LandTables, "land.toml")
