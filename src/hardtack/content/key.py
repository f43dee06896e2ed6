"""The word tables from which a map's key is written."""

from functools import cache

from hardtack.content.loader import FOLDER, load
from hardtack.world.stocking.tables import KeyTables


@cache
def key_tables() -> KeyTables:
    files = sorted((FOLDER / "key").glob("*.toml"))
    return KeyTables(table for file in files for table in load(f"key/{file.name}", dict[str, str]).items())
