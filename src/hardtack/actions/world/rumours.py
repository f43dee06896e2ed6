"""Changing and telling what the party hears: the opening, and rumours, which count up from 1."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import as_name, as_text, known_fields, numbered, remove_numbered
from hardtack.campaign.journal import JournalEntry, write
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world import knock_on_edits
from hardtack.campaign.saved_world.own_words import mark_as_own
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import OPENING, RUMOURS, load_atlas, load_land
from hardtack.errors import HardtackError, choose
from hardtack.play.moving_world.deadlines import date_heard_deadlines
from hardtack.play.moving_world.news import learn_from
from hardtack.play.moving_world.rumour_mill import rumours_going_round
from hardtack.play.moving_world.world import World
from hardtack.play.scene import changing
from hardtack.world.factions_and_rumours import Opening, Rumour, Truth
from hardtack.world.stocking.rerolling import new_rumour

_RUMOUR_FIELDS = ("text", "hex", "truth", "fact", "place")
_NO_LONGER_HEARD = "The players had heard that rumour. It leaves their list and their map, and stays in their journal."


def add_rumour(
    campaign: Campaign, text: str = "", hex: str = "", truth: str = "", fact: str = "", place: str = ""
) -> Rumour:
    """Add a rumour. With no text it is rolled. A written one is by default true, and of the party's hex."""
    if not text and (truth or fact or place):
        raise HardtackError("Give the rumour's words too, or give only a hex and have it rolled.")
    if place and not hex:
        raise HardtackError("Give the hex where that place goes on the players' map.")
    with campaign.change("add a rumour"):
        number = campaign.next_key(RUMOURS)
        if text:
            campaign.put(RUMOURS, Rumour("", campaign.party.position.read().at, "true", ""), number)
            given = {"text": text, "hex": hex, "truth": truth, "fact": fact, "place": place}
            return edit_rumour(campaign, number, {field: value for field, value in given.items() if value})
        atlas = load_atlas(campaign)
        at, seed = atlas.land.parse(hex) if hex else None, seed_from(campaign, atlas.rumours[-1:], number, hex)
        rumour = new_rumour(atlas, seed, *key_sources(campaign, atlas.land), at)
        campaign.put(RUMOURS, rumour, number)
        return rumour


def edit_rumour(campaign: Campaign, number: int, fields: Mapping[str, object]) -> Rumour:
    """Change some fields of a rumour. If it has been told, the players have the new words."""
    with campaign.change("edit a rumour"):
        old = numbered(campaign, RUMOURS, number)
        changes: dict[str, Any] = {}
        for field, value in known_fields(fields, "rumour", _RUMOUR_FIELDS).items():
            if field == "hex":
                changes[field] = load_land(campaign).parse(as_name(value, field))
            elif field == "truth":
                changes[field] = choose("truth", as_name(value, field), get_args(Truth))
            else:
                changes[field] = as_name(value, field) if field == "place" else as_text(value, field)
        new = replace(old, **changes)
        if not new.text:
            raise HardtackError("A rumour needs some words.")
        mark_as_own(campaign, *{new.text, new.fact} - {old.text, old.fact})
        if old.told:
            knock_on_edits.reword_in_journal(campaign, old.text, new.text)
        campaign.put(RUMOURS, new, number)
        return new


def reroll_rumour(campaign: Campaign, number: int) -> str | None:
    """Put an untold rumour in this one's place, about the same hex if there is anything to say of that."""
    with campaign.change("reroll a rumour"):
        old, atlas = numbered(campaign, RUMOURS, number), load_atlas(campaign)
        at = old.hex if any(site.tale and site.hex == old.hex for site in atlas.sites) else None
        new = new_rumour(atlas, seed_from(campaign, old), *key_sources(campaign, atlas.land), at)
        campaign.put(RUMOURS, new, number)
        return _NO_LONGER_HEARD if old.told else None


def remove_rumour(campaign: Campaign, number: int) -> str:
    with campaign.change("remove a rumour"):
        gone = remove_numbered(campaign, RUMOURS, number)
        return f"Removed: {gone.text} {_NO_LONGER_HEARD}" if gone.told else f"Removed: {gone.text}"


def tell_rumours(campaign: Campaign, numbers: Sequence[int] = (), told: bool = True) -> list[int]:
    """Tell these rumours, or with no numbers two or three untold ones, and return their numbers."""
    if not (numbers or told):
        raise HardtackError("Give the numbers of the rumours to take back.")
    with changing(campaign, "tell rumours" if told else "take back rumours") as scene:
        position, world = scene.position, World(scene)
        chosen = list(dict.fromkeys(numbers)) or rumours_going_round(world)
        for number in chosen:
            rumour = numbered(campaign, RUMOURS, number)
            campaign.put(RUMOURS, replace(rumour, told=told), number)
            if told and not rumour.told:
                heard = f"The party hears: {rumour.text}"
                write(campaign, JournalEntry(position.day, position.minute, "rumour", heard, rumour.text))
                date_heard_deadlines(world, replace(rumour, told=True))
                learn_from(world, rumour)
            elif rumour.told and not told:
                knock_on_edits.reword_in_journal(campaign, rumour.text, "")
        return chosen


def edit_opening(campaign: Campaign, text: str) -> str:
    """Rewrite the opening scene. The journal keeps it as it was first written."""
    text = as_text(text, "opening")
    with campaign.change("edit the opening"):
        opening = campaign.get(OPENING) or Opening(campaign.party.position.read().at)
        campaign.put(OPENING, replace(opening, text=text))
        mark_as_own(campaign, text)
        return text
