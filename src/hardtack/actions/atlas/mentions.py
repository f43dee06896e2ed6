"""Keeping the key's cross-references true when a site or a faction changes its name or its hex."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from hardtack.actions.atlas.authoring import bare_name, claim, is_own
from hardtack.campaign.records import Campaign, Shelf
from hardtack.campaign.world import (
    FACTIONS,
    IDLE_TABLES,
    MARKERS,
    OPENING,
    REGIONS,
    RIVERS,
    RUMOURS,
    SHEET,
    SITES,
    TABLES,
    mentioning,
)
from hardtack.grid.hexes import Hex
from hardtack.world.creatures import EncounterRow
from hardtack.world.lore import Faction
from hardtack.world.sites import Marker
from hardtack.world.stocking.english import capital, mid_sentence

PRIVATE: tuple[Shelf[Any], ...] = (FACTIONS, TABLES, IDLE_TABLES, OPENING)
KEY: tuple[Shelf[Any], ...] = (SITES, RUMOURS, *PRIVATE)
_NOT_PROSE = {"name", "kind", "truth", "monster", "members", "creature", "dice", "number", "rolls", "ally", "enemy"}
_SENTENCE_START = re.compile(r"(?:^|[.?!]\s+|[“\n])$")


def reference(campaign: Campaign, name: str, at: Hex) -> str:
    """As in "the Gull Stair (0508)"."""
    return f"{mid_sentence(name)} ({campaign.read(SHEET).grid.label(at)})"


class Mention:
    """A name or a reference, as it is found in prose: as whole words, and not inside a longer name."""

    def __init__(self, campaign: Campaign, words: str) -> None:
        self._campaign, self._words = campaign, words
        self._stem = bare_name(words)
        shelves: tuple[Shelf[Any], ...] = (MARKERS, FACTIONS, REGIONS, RIVERS)
        head = self._stem.rpartition(" (")[0] or self._stem
        names = {each.name for shelf in shelves for each in mentioning(campaign, shelf, head).values()}
        longer = sorted((stem for name in names if head in (stem := bare_name(name)) and stem != head), key=len)
        wanted = ("[Tt]he " if self._stem != words else "") + re.escape(self._stem)
        others = "".join(f"(?:[Tt]he )?{re.escape(stem)}(?!\\w)|" for stem in reversed(longer))
        self._pattern = re.compile(rf"(?<!\w)(?:{others}({wanted})(?!\w))")

    def within(self, *texts: str) -> bool:
        return bool(self._words) and any(match[1] for text in texts for match in self._pattern.finditer(text))

    def records(self, shelf: Shelf[Any]) -> dict[Any, Any]:
        """Those that may hold it."""
        return mentioning(self._campaign, shelf, self._stem) if self._words else {}

    def swapped(self, text: str, new: str) -> str:
        def swap(match: re.Match[str]) -> str:
            if not match[1]:
                return match[0]
            opens = _SENTENCE_START.search(text, max(match.start() - 4, 0), match.start())
            return capital(new) if opens else mid_sentence(new)

        changed = self._pattern.sub(swap, text) if self._words else text
        if changed != text and is_own(self._campaign, text):
            claim(self._campaign, changed)
        return changed

    def replace(self, new: str, shelves: Iterable[Shelf[Any]] = KEY) -> None:
        for shelf in shelves:
            for key, record in self.records(shelf).items():
                reworded = self._reworded(msgspec.to_builtins(record), new)
                self._campaign.put(shelf, msgspec.convert(reworded, shelf.holds), key)

    def _reworded(self, value: object, new: str) -> object:
        if isinstance(value, dict):
            return {name: part if name in _NOT_PROSE else self._reworded(part, new) for name, part in value.items()}
        if isinstance(value, list):
            return [self._reworded(part, new) for part in value]
        return self.swapped(value, new) if isinstance(value, str) else value


def change_rows(campaign: Campaign, source: Marker | Faction, change: Callable[[EncounterRow], None]) -> None:
    """Change each encounter that comes from this lair or faction."""
    mention = Mention(campaign, reference(campaign, source.name, source.hex))
    for shelf in (TABLES, IDLE_TABLES):
        for key, table in mention.records(shelf).items():
            for row in table.rows:
                if row.home == source.hex and mention.within(row.note):
                    change(row)
            campaign.put(shelf, table, key)


def untie(row: EncounterRow) -> None:
    """The creatures stay, as wanderers."""
    row.note, row.home = "", None
