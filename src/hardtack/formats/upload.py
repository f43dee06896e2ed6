"""A user's file, from the disk or dropped on the screen."""

from pathlib import Path, PurePath

from msgspec import Struct

from hardtack.formats.text import decode, read_bytes


class Upload(Struct, frozen=True):
    name: str
    data: bytes

    @classmethod
    def of(cls, path: Path) -> "Upload":
        return cls(path.name, read_bytes(path))

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def text(self) -> str:
        return decode(self.data, self.name)


class Imported(Struct):
    """How a file was read."""

    kind: str
    read: list[str]
    """What it was taken for, and what came of it: a few lines for the GM to check."""
    unplaced: list[str] = []
    """What was guessed at or left out."""
