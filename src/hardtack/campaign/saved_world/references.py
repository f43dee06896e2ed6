"""The key's links to its sites and factions, and keeping them true when one changes its name or its hex.

A link is a reference, which is a name with its hex, as in "the Gull Stair (0508)". A rumour or an opening that Hardtack
rolled is also linked to the places that it was written about. A bare name in any other text is only a word.

Nothing that the players have been told, and nothing that the GM wrote for them, is ever reworded.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct, structs

from hardtack.campaign.random_tables import TABLE_USES
from hardtack.campaign.record_store import RecordType
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.own_words import is_own, mark_as_own
from hardtack.campaign.world_events import COMING_EVENTS, PAST_EVENTS
from hardtack.campaign.world_records import (
    ENCOUNTER_TABLES,
    FACTIONS,
    IDLE_ENCOUNTER_TABLES,
    MAP_SETTINGS,
    MARKERS,
    OPENING,
    REGIONS,
    RIVERS,
    RUMOURS,
    SITES,
    THREADS,
    mentioning,
)
from hardtack.grid.hexes import Hex
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.creatures_and_encounters import EncounterRow
from hardtack.world.events import Event, RecordChange
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.sites import SETTLEMENTS, Marker, Person, Room, Site, TownPlace
from hardtack.world.threads import Clue, Thread, ThreadStep

KEY_TYPES: tuple[RecordType[Any], ...] = (
    SITES,
    RUMOURS,
    FACTIONS,
    THREADS,
    ENCOUNTER_TABLES,
    IDLE_ENCOUNTER_TABLES,
    TABLE_USES,
)
_LINKING_TYPES = (*KEY_TYPES, COMING_EVENTS, PAST_EVENTS)
_STORY = ("whereabouts", "if_left", "if_helped")
_FOR_THE_GM: dict[type, tuple[str, ...]] = {
    Site: ("secret", "hoard", "prize", "tale", "half_tale", "tall_tale", "notable", "trouble", "now", *_STORY),
    TownPlace: ("secret",),
    Person: ("text",),
    Thread: ("mystery", "faction", "if_left", "if_helped"),
    ThreadStep: ("text",),
    Clue: ("text",),
    Event: ("text", "because"),
    Room: ("text",),
    Faction: ("goal", "resource"),
    Rumour: ("fact",),
    EncounterRow: ("note",),
}
_SENTENCE_START = re.compile(r"(?:^|[.?!]\s+|[“\n])$")


def bare_name(name: str) -> str:
    """A name without its "the"."""
    return re.sub(r"^[Tt]he ", "", name)


def reference(campaign: Campaign, name: str, at: Hex) -> str:
    """A name with its hex, as in "the Gull Stair (0508)"."""
    return f"{mid_sentence(name)} ({campaign.read(MAP_SETTINGS).grid.label(at)})"


class Mention:
    """A name or a reference, as it is found in prose: as whole words, and not inside a longer name."""

    def __init__(self, campaign: Campaign, words: str) -> None:
        self._campaign, self._words = campaign, words
        self._stem = bare_name(words)
        record_types: tuple[RecordType[Any], ...] = (MARKERS, FACTIONS, REGIONS, RIVERS)
        head = self._stem.rpartition(" (")[0] or self._stem
        names = {each.name for record_type in record_types for each in mentioning(campaign, record_type, head).values()}
        longer = sorted((stem for name in names if head in (stem := bare_name(name)) and stem != head), key=len)
        wanted = ("[Tt]he " if self._stem != words else "") + re.escape(self._stem)
        others = "".join(f"(?:[Tt]he )?{re.escape(stem)}(?!\\w)|" for stem in reversed(longer))
        self._pattern = re.compile(rf"(?<!\w)(?:{others}({wanted})(?!\w))")

    def within(self, *texts: str) -> bool:
        return bool(self._words) and any(match[1] for text in texts for match in self._pattern.finditer(text))

    def records(self, record_type: RecordType[Any]) -> dict[Any, Any]:
        """The records of a type that may hold this mention."""
        return mentioning(self._campaign, record_type, self._stem) if self._words else {}

    def parts_to_edit(self, *record_types: RecordType[Any]) -> Iterator[Struct]:
        """Each part of each record that may hold this mention. A record is saved after the last of its parts."""
        for record_type in record_types:
            for key, record in self.records(record_type).items():
                yield from _parts(record)
                self._campaign.put(record_type, record, key)

    def swapped(self, text: str, new: str, after: str = "") -> str:
        """The text with `new` in place of each mention, or with `after` only of those that follow these words."""

        def swap(match: re.Match[str]) -> str:
            if not (match[1] and text.endswith(after, 0, match.start())):
                return match[0]
            opens = _SENTENCE_START.search(text, max(match.start() - 4, 0), match.start())
            return capital(new) if opens else mid_sentence(new)

        return self._pattern.sub(swap, text) if self._words else text


def redirect(campaign: Campaign, old: str, new: str, record_types: Iterable[RecordType[Any]] = _LINKING_TYPES) -> None:
    """Put other words in place of a reference, wherever the players cannot have read it."""
    mention = Mention(campaign, old)
    for part in mention.parts_to_edit(*record_types):
        if isinstance(part, RecordChange) and part.kind == SITES.kind:  # A veto compares these with the site's words.
            for fields in (part.before or {}, part.after):
                fields |= {name: mention.swapped(fields[name], new) for name in _FOR_THE_GM[Site] if name in fields}
        for field in _rewordable_fields(campaign, part):
            _reword(campaign, part, field, mention.swapped(getattr(part, field), new))


def _parts(value: object) -> Iterator[Struct]:
    """A record and the records inside it, such as a site and its rooms."""
    if isinstance(value, Struct):
        yield value
        value = list(structs.astuple(value))
    if isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _parts(each)


def _rewordable_fields(campaign: Campaign, record: Struct) -> tuple[str, ...]:
    fields = _FOR_THE_GM.get(type(record), ())
    if isinstance(record, Rumour) and is_rolled_and_untold(campaign, record):
        return (*fields, "text")
    if isinstance(record, Faction) and not is_own(campaign, record.leader):  # Players get only a rolled leader's name.
        return (*fields, "leader")
    return fields


def _reword(campaign: Campaign, record: Struct, field: str, text: str) -> None:
    """Set a field's text. If the old text was the GM's own, so is the new."""
    if text != (old := getattr(record, field)) and is_own(campaign, old):
        mark_as_own(campaign, text)
    setattr(record, field, text)


def is_rolled_and_untold(campaign: Campaign, rumour: Rumour) -> bool:
    return not (rumour.told or is_own(campaign, rumour.text))


def _directions(campaign: Campaign, site: Marker, rumour: Rumour) -> str:
    """The words with which a rolled rumour would give its directions from this site, up to the site's name."""
    return f" {campaign.read(MAP_SETTINGS).grid.layout.bearing(site.hex, rumour.hex)} of "


def gives_directions_from(campaign: Campaign, rumour: Rumour, site: Marker) -> bool:
    if site.kind not in SETTLEMENTS or site.hex == rumour.hex or bare_name(site.name) not in rumour.text:
        return False
    return Mention(campaign, site.name).swapped(rumour.text, "", _directions(campaign, site, rumour)) != rumour.text


def rename_in_rumours(campaign: Campaign, site: Marker, name: str) -> None:
    """Rename a site in the rolled and untold rumours that are about it, or that give directions from it."""
    old = Mention(campaign, site.name)
    for rumour in old.parts_to_edit(RUMOURS, TABLE_USES):
        if not (isinstance(rumour, Rumour) and is_rolled_and_untold(campaign, rumour)):
            continue
        if (rumour.hex, rumour.place) == (site.hex, site.name):
            rumour.text, rumour.place = old.swapped(rumour.text, name, " at "), name
        elif gives_directions_from(campaign, rumour, site):
            rumour.text = old.swapped(rumour.text, name, _directions(campaign, site, rumour))


def rename_in_opening(campaign: Campaign, site: Marker, name: str) -> None:
    """Rename a site in a rolled opening, if it is the opening's dungeon or a settlement on its scrap of map."""
    opening = campaign.get(OPENING)
    if not opening or is_own(campaign, opening.text):
        return
    is_start = (site.hex, site.kind) == (opening.start, "dungeon")
    if is_start or (site.kind in SETTLEMENTS and site.hex in opening.scrap):
        opening.text = Mention(campaign, site.name).swapped(opening.text, name)
        campaign.put(OPENING, opening)


def change_encounter_rows(campaign: Campaign, source: Marker | Faction, change: Callable[[EncounterRow], None]) -> None:
    """Change each encounter that comes from this lair or faction."""
    mention = Mention(campaign, reference(campaign, source.name, source.hex))
    for row in mention.parts_to_edit(ENCOUNTER_TABLES, IDLE_ENCOUNTER_TABLES, TABLE_USES):
        if isinstance(row, EncounterRow) and row.home == source.hex and mention.within(row.note):
            change(row)


def make_wanderers(row: EncounterRow) -> None:
    """Cut an encounter loose from its lair or faction. The creatures stay, as wanderers."""
    row.note, row.home = "", None
