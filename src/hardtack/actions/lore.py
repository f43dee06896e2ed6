"""Changing factions, rumours, encounter tables and the opening. Factions and rumours count up from 1."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from hardtack.actions import ties
from hardtack.actions.authoring import (
    as_creature,
    as_name,
    as_text,
    bare_name,
    claim,
    free_name,
    known_fields,
    seed_from,
)
from hardtack.actions.encounters import edit_table, edit_table_row, reroll_table, switch_table
from hardtack.actions.mentions import PRIVATE, Mention, change_rows, untie
from hardtack.campaign.file import Campaign, Shelf, V
from hardtack.campaign.journal import JOURNAL, Entry, write
from hardtack.campaign.play import POSITION
from hardtack.campaign.view import known_faction
from hardtack.campaign.world import (
    CREATURES,
    FACTIONS,
    OPENING,
    RUMOURS,
    load_atlas,
    load_land,
    load_markers,
    mentioning,
)
from hardtack.content.key import key_tables
from hardtack.dice.luck import Luck
from hardtack.errors import HardtackError, choose
from hardtack.grid.hexes import Hex
from hardtack.world.lore import Faction, Opening, Rumour
from hardtack.world.stocking.editing import new_faction, new_rumour
from hardtack.world.stocking.english import mid_sentence
from hardtack.world.stocking.rumours import Truth

__all__ = ["edit_table", "edit_table_row", "reroll_table", "switch_table"]

_FACTION_FIELDS = ("name", "hex", "leader", "goal", "resource", "ally", "enemy", "members", "errand")
_RUMOUR_FIELDS = ("text", "hex", "truth", "fact", "place")


def _numbered(campaign: Campaign, shelf: Shelf[V], number: int) -> V:
    last = campaign.next_key(shelf) - 1
    if not 1 <= number <= last:
        raise HardtackError(f"There is no {shelf.kind} {number}." + f" They run from 1 to {last}." * (last > 0))
    return campaign.read(shelf, number)


def _remove(campaign: Campaign, shelf: Shelf[V], number: int) -> V:
    """Those after it move up."""
    gone = _numbered(campaign, shelf, number)
    campaign.put_all(shelf, enumerate([each for key, each in campaign.all(shelf).items() if key != number], 1))
    return gone


def _seat(campaign: Campaign, hex: str) -> Hex:
    land = load_land(campaign)
    at = land.parse(hex)
    if all(marker.hex != at for marker in load_markers(campaign)):
        raise HardtackError(f"A faction needs a site for its seat, and {land.grid.label(at)} has none. Add one first.")
    return at


def add_faction(
    campaign: Campaign, hex: str = "", name: str = "", leader: str = "", goal: str = "", resource: str = ""
) -> Faction:
    """It is rolled, unless a leader, goal or resource is given. It takes the last number."""
    with campaign.change("add a faction"):
        atlas, number = load_atlas(campaign), campaign.next_key(FACTIONS)
        at, seed = _seat(campaign, hex) if hex else None, seed_from(campaign, atlas.factions, hex)
        faction = new_faction(atlas, seed, campaign.all(CREATURES), key_tables(), at)
        if leader or goal or resource:
            words = as_text(leader, "leader"), as_text(goal, "goal"), as_text(resource, "resource")
            faction = Faction(faction.name, faction.hex, *words, "", "")
            claim(campaign, faction.leader)
        faction.name = free_name(as_name(name), "faction", (each.name for each in atlas.factions)) or faction.name
        campaign.put(FACTIONS, faction, number)
        return faction


def edit_faction(campaign: Campaign, number: int, fields: Mapping[str, object]) -> Faction:
    with campaign.change("edit a faction"):
        old = _numbered(campaign, FACTIONS, number)
        others = [each.name for key, each in campaign.all(FACTIONS).items() if key != number]
        changes: dict[str, Any] = {}
        for field, value in known_fields(fields, "faction", _FACTION_FIELDS).items():
            if field in ("ally", "enemy"):
                changes[field] = as_name(value) and faction_called(as_name(value), others)
            elif field == "hex":
                changes[field] = _seat(campaign, as_name(value, field))
            else:
                changes[field] = as_creature(campaign, value) if field == "members" else as_text(value, field)
        new = replace(old, **changes)
        if not (name := free_name(as_name(new.name), "faction", others)):
            raise HardtackError("A faction needs a name.")
        if new.ally == new.enemy != "":
            raise HardtackError(f"{new.ally} cannot be both its ally and its enemy. Change both at once.")
        claim(campaign, *{new.leader} - {old.leader})
        if name != old.name:
            ties.renamed(campaign, old, name)
        return _succeed(campaign, number, old, replace(new, name=name))


def faction_called(given: str, names: Sequence[str]) -> str:
    """With or without its "The"."""
    bare = {bare_name(name): name for name in names}
    return given if given in names else bare[choose("faction", bare_name(given), bare)]


def _succeed(campaign: Campaign, number: int, old: Faction, new: Faction) -> Faction:
    campaign.put(FACTIONS, new, number)
    _redirect(campaign, old.name, new.name)
    ties.faction_changed(campaign, old, new)
    return campaign.read(FACTIONS, number)


def _redirect(campaign: Campaign, old: str, new: str) -> None:
    for number, faction in campaign.all(FACTIONS).items():
        ally, enemy = (new if name == old else name for name in (faction.ally, faction.enemy))
        campaign.put(FACTIONS, replace(faction, ally=ally, enemy=enemy), number)


def reroll_faction(campaign: Campaign, number: int) -> Faction:
    """Another in the same seat, with the same ally and enemy, of which the players know nothing."""
    with campaign.change("reroll a faction"):
        old = _numbered(campaign, FACTIONS, number)
        new = new_faction(
            load_atlas(campaign), seed_from(campaign, old), campaign.all(CREATURES), key_tables(), old.hex
        )
        Mention(campaign, old.name).replace(new.name, PRIVATE)
        return _succeed(campaign, number, old, replace(new, ally=old.ally, enemy=old.enemy))


def remove_faction(campaign: Campaign, number: int) -> str:
    with campaign.change("remove a faction"):
        gone = _remove(campaign, FACTIONS, number)
        _redirect(campaign, gone.name, "")
        change_rows(campaign, gone, untie)
        return f"Removed {mid_sentence(gone.name)}."


def show_faction(campaign: Campaign, number: int, shown: bool) -> str:
    with campaign.change(f"{'show' if shown else 'hide'} a faction"):
        faction = _numbered(campaign, FACTIONS, number)
        campaign.put(FACTIONS, replace(faction, shown=shown), number)
        if not shown:
            return f"The players no longer have {mid_sentence(faction.name)}."
        leader = known_faction(campaign, faction).leader
        return f"The players now have {mid_sentence(faction.name)}{leader and f', led by {leader}'}."


def add_rumour(
    campaign: Campaign, text: str = "", hex: str = "", truth: str = "", fact: str = "", place: str = ""
) -> Rumour:
    """With no text it is rolled, about `hex` or anywhere. A written one is true, and of the party's hex, by default."""
    if not text and (truth or fact or place):
        raise HardtackError("Give the rumour's words too, or give only a hex and have it rolled.")
    if place and not hex:
        raise HardtackError("Give the hex where that place goes on the players' map.")
    with campaign.change("add a rumour"):
        number = campaign.next_key(RUMOURS)
        if text:
            campaign.put(RUMOURS, Rumour("", campaign.read(POSITION).at, "true", ""), number)
            given = {"text": text, "hex": hex, "truth": truth, "fact": fact, "place": place}
            return edit_rumour(campaign, number, {field: value for field, value in given.items() if value})
        atlas = load_atlas(campaign)
        at, seed = atlas.land.parse(hex) if hex else None, seed_from(campaign, atlas.rumours[-1:], number, hex)
        rumour = new_rumour(atlas, seed, campaign.all(CREATURES), key_tables(), at)
        campaign.put(RUMOURS, rumour, number)
        return rumour


def edit_rumour(campaign: Campaign, number: int, fields: Mapping[str, object]) -> Rumour:
    """If it has been told, the players have the new words."""
    with campaign.change("edit a rumour"):
        old = _numbered(campaign, RUMOURS, number)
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
        claim(campaign, *{new.text, new.fact} - {old.text, old.fact})
        if old.told:
            _retell(campaign, old.text, new.text)
        campaign.put(RUMOURS, new, number)
        return new


def _retell(campaign: Campaign, old: str, new: str) -> None:
    """Change a rumour's words in the players' journal, or with no words take it out."""
    for key, entry in mentioning(campaign, JOURNAL, old).items():
        if entry.kind == "rumour" and entry.public == old:
            campaign.put(JOURNAL, replace(entry, text=new and f"The party hears: {new}", public=new), key)
        elif entry.kind == "opening":
            campaign.put(JOURNAL, replace(entry, public=entry.public.replace(f" {old}", new and f" {new}")), key)


def reroll_rumour(campaign: Campaign, number: int) -> Rumour:
    """An untold one in its place, about the same hex if there is anything to say of that."""
    with campaign.change("reroll a rumour"):
        old, atlas = _numbered(campaign, RUMOURS, number), load_atlas(campaign)
        at = old.hex if any(site.tale and site.hex == old.hex for site in atlas.sites) else None
        new = new_rumour(atlas, seed_from(campaign, old), campaign.all(CREATURES), key_tables(), at)
        campaign.put(RUMOURS, new, number)
        return new


def remove_rumour(campaign: Campaign, number: int) -> str:
    with campaign.change("remove a rumour"):
        return f"Removed: {_remove(campaign, RUMOURS, number).text}"


def tell_rumours(campaign: Campaign, numbers: Sequence[int] = (), told: bool = True) -> list[int]:
    """With no numbers, two or three untold ones. Returns the numbers."""
    with campaign.change("tell rumours" if told else "take back rumours"):
        position, chosen = campaign.read(POSITION), list(dict.fromkeys(numbers)) or _any_untold(campaign, told)
        for number in chosen:
            rumour = _numbered(campaign, RUMOURS, number)
            campaign.put(RUMOURS, replace(rumour, told=told), number)
            if told and not rumour.told:
                heard = f"The party hears: {rumour.text}"
                write(campaign, Entry(position.day, position.minute, "rumour", heard, rumour.text))
            elif rumour.told and not told:
                _retell(campaign, rumour.text, "")
        return chosen


def _any_untold(campaign: Campaign, told: bool) -> list[int]:
    if not told:
        raise HardtackError("Give the numbers of the rumours to take back.")
    untold = [number for number, rumour in campaign.all(RUMOURS).items() if not rumour.told]
    if not untold:
        raise HardtackError("There is no untold rumour left. Add some.")
    luck = Luck(seed_from(campaign, untold))
    return sorted(luck.shuffled(untold)[: 1 + luck.die(2)])


def edit_opening(campaign: Campaign, text: str) -> str:
    """The journal keeps the opening as it was first written."""
    text = as_text(text, "opening")
    with campaign.change("edit the opening"):
        opening = campaign.get(OPENING) or Opening(campaign.read(POSITION).at)
        campaign.put(OPENING, replace(opening, text=text))
        return text
