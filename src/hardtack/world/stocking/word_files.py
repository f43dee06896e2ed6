"""A GM's own files of word tables."""

from collections.abc import Sequence

from msgspec import Struct

from hardtack.world.stocking.word_tables import WordFile


class OwnWordFile(Struct):
    name: str
    tables: dict[str, str]
    """The lines of each table, by its whole heading."""
    replaces: list[str] = []
    """The headings under which Hardtack's own lines are left out."""


def with_own_files(packaged: list[WordFile], own: Sequence[OwnWordFile]) -> list[WordFile]:
    replaced = {heading for file in own for heading in file.replaces}
    kept = [
        file._replace(tables={heading: lines for heading, lines in file.tables.items() if heading not in replaced})
        for file in packaged
    ]
    return kept + [WordFile(file.tables, own=True) for file in own]
