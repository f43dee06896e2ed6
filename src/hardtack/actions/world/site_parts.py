"""Changing the numbered parts of a site: its rooms, places, people and wanderers."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import as_count, as_name, as_text, known_fields
from hardtack.actions.world.encounter_tables import checked_row
from hardtack.campaign.records import Campaign
from hardtack.content.loader import checked
from hardtack.errors import HardtackError
from hardtack.wording.english import capital
from hardtack.world.creatures_and_encounters import EncounterRow
from hardtack.world.sites import Person, Site

MOST_PEOPLE = 100


class _PartKind(NamedTuple):
    plural: str
    fields: tuple[str, ...]
    """What can be changed. The first is what a part's bare number stands for."""


_KINDS = {
    "room": _PartKind("rooms", ("text", "name")),
    "place": _PartKind("places", ("seen", "name", "secret")),
    "person": _PartKind("people", ("text", "name", "place")),
    "wanderer": _PartKind("wanderers", ("creature", "number", "doing")),
}
_FIELD = re.compile(rf"({'|'.join(_KINDS)})[ ._]?(\d{{1,4}})(?:[ ._](\w+))?")
Edits = dict[int, dict[str, Any]]


def is_about_a_part(field: str) -> bool:
    return field == "rooms" or bool(_FIELD.fullmatch(field))


def edited_parts(campaign: Campaign, site: Site, fields: Mapping[str, object]) -> dict[str, Any]:
    """The site's lists of parts after edits such as `room 3 name`. `rooms` is a list of rooms with their numbers."""
    edits: dict[str, Edits] = {what: {} for what in _KINDS}
    for room in checked(fields.get("rooms", []), list[dict[str, Any]], "The rooms"):
        edits["room"][as_count(room.get("number"), "a room's number", 9999)] = room
    for name, value in fields.items():
        if found := _FIELD.fullmatch(name):
            edits[found[1]].setdefault(int(found[2]), {})[found[3] or _KINDS[found[1]].fields[0]] = value
    changes = {
        "rooms": _edited(site, "room", site.rooms, edits["room"]),
        "places": _edited(site, "place", site.places, edits["place"]),
        "people": _edited_people(site, edits["person"]),
    }
    return changes | ({"wanderers": _edited_wanderers(campaign, site, edits["wanderer"])} if edits["wanderer"] else {})


def _edited(site: Site, what: str, parts: list[Any], edits: Edits) -> list[Any]:
    kind, parts = _KINDS[what], parts.copy()
    for number, edit in edits.items():
        if not 1 <= number <= len(parts):
            has = f"{kind.plural} 1 to {len(parts)}" if parts else f"no {kind.plural}"
            raise HardtackError(f"{capital(site.title)} has {has}, so there is no {what} {number}.")
        part = parts[number - 1]
        changed = known_fields(
            {name: v for name, v in edit.items() if getattr(part, name, None) != v}, what, kind.fields
        )
        parts[number - 1] = replace(part, **{name: _read(site, name, value) for name, value in changed.items()})
    return parts


def _read(site: Site, field: str, value: object) -> object:
    if field != "place":
        return as_name(value) if field == "name" else as_text(value, field)
    if not 1 <= (place := as_count(value, field, 9999)) <= len(site.places):
        raise HardtackError(f"{capital(site.title)} has places 1 to {len(site.places)}, so there is no place {place}.")
    return place


def _edited_people(site: Site, edits: Edits) -> list[Person]:
    """The number after the last adds a person, and one who is left with no words is taken out."""
    is_adding = len(site.people) + 1 in edits and site.places and len(site.people) < MOST_PEOPLE
    people = _edited(site, "person", [*site.people, Person("", "", 1)] if is_adding else site.people, edits)
    return [replace(each, name=each.name or each.text.partition(",")[0][:60]) for each in people if each.text]


def _edited_wanderers(campaign: Campaign, site: Site, edits: Edits) -> object:
    """A row that is given another creature no longer draws on the site's holders, whose row needs no number."""

    def checked_edit(row: EncounterRow, new: EncounterRow) -> EncounterRow:
        if new.creature != row.creature:
            return checked_row(campaign, replace(new, home=None, note=""))
        return new if new == row or (new.home and not new.number) else checked_row(campaign, new)

    old = site.wanderers.rows if site.wanderers else []
    rows = list(map(checked_edit, old, _edited(site, "wanderer", old, edits)))
    return site.wanderers and replace(site.wanderers, rows=rows)
