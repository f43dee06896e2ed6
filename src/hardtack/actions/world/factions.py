"""Changing factions, which count up from 1."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import (
    as_creature,
    as_name,
    as_text,
    free_name,
    known_fields,
    numbered,
)
from hardtack.campaign.players_view import known_faction
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world import faction_links, knock_on_edits, references, residents
from hardtack.campaign.saved_world.own_words import mark_as_own
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import FACTIONS, load_atlas, load_land, load_markers
from hardtack.errors import HardtackError, choose
from hardtack.grid.hexes import Hex
from hardtack.play.moving_world.factions import leaders
from hardtack.play.moving_world.world import World
from hardtack.play.scene import changing
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.factions_and_rumours import MOST_STANDING, STANDINGS, Faction
from hardtack.world.stocking.rerolling import new_faction

_FACTION_FIELDS = ("name", "hex", "leader", "goal", "resource", "ally", "enemy", "members", "errand", "standing")


def _seat(campaign: Campaign, hex: str) -> Hex:
    land = load_land(campaign)
    at = land.parse(hex)
    if all(marker.hex != at for marker in load_markers(campaign)):
        raise HardtackError(
            f"A faction needs a site for its seat, and {land.grid.label(at)} has none. Add one first."
        ).about(hex)
    return at


def add_faction(
    campaign: Campaign, hex: str = "", name: str = "", leader: str = "", goal: str = "", resource: str = ""
) -> Faction:
    """Add a faction with the last number. It is rolled, unless a leader, goal or resource is given."""
    with campaign.change("add a faction"):
        atlas, number = load_atlas(campaign), campaign.next_key(FACTIONS)
        at, seed = _seat(campaign, hex) if hex else None, seed_from(campaign, atlas.factions, hex)
        faction = new_faction(atlas, seed, *key_sources(campaign, atlas.land), at)
        if leader or goal or resource:
            words = as_text(leader, "leader"), as_text(goal, "goal"), as_text(resource, "resource")
            faction = Faction(faction.name, faction.hex, *words, "", "")
            mark_as_own(campaign, faction.leader)
        faction.name = free_name(as_name(name), "faction", (each.name for each in atlas.factions)) or faction.name
        campaign.put(FACTIONS, faction, number)
        residents.seat_faction(campaign, faction)
        return faction


def edit_faction(campaign: Campaign, number: int, fields: Mapping[str, object]) -> str | None:
    """Change some fields of a faction, and return what else the GM should know, if anything."""
    with campaign.change("edit a faction"):
        old = numbered(campaign, FACTIONS, number)
        others = [each.name for key, each in campaign.all(FACTIONS).items() if key != number]
        whole = [each.name for each in campaign.all(FACTIONS).values() if each.name in others and not each.broken]
        changes: dict[str, Any] = {}
        for field, value in known_fields(fields, "faction", _FACTION_FIELDS).items():
            if field in ("ally", "enemy"):
                changes[field] = as_name(value) and faction_called(as_name(value), whole)
            elif field == "standing":
                changes[field] = list(STANDINGS).index(choose(field, as_name(value, field), STANDINGS)) - MOST_STANDING
            elif field == "hex":
                changes[field] = _seat(campaign, as_name(value, field))
            else:
                changes[field] = as_creature(campaign, value) if field == "members" else as_text(value, field)
        if changes.get("leader", old.leader) != old.leader:
            changes |= {"leaderless": 0, "known_leader": None, "led_since": campaign.party.position.read().day}
        new = replace(old, **changes)
        if not (name := free_name(as_name(new.name), "faction", others)):
            raise HardtackError("A faction needs a name.")
        if new.ally == new.enemy != "":
            raise HardtackError(f"{new.ally} cannot be both its ally and its enemy. Change both at once.")
        mark_as_own(campaign, *{new.leader} - {old.leader})
        is_moving = (new.hex, new.leader, new.resource) != (old.hex, old.leader, old.resource)
        was_seated = is_moving and residents.unseat_faction(campaign, old)
        messages = knock_on_edits.faction_renamed(campaign, old, name) if name != old.name else []
        knock_on_edits.replace_faction(campaign, number, old, replace(new, name=name))
        if was_seated:
            residents.seat_faction(campaign, campaign.read(FACTIONS, number))
        return " ".join(messages) or None


def lose_leader(campaign: Campaign, number: int) -> str:
    """Say that a faction's leader is dead or gone. In time it finds another, or breaks up."""
    with changing(campaign, "take away a faction's leader") as scene:
        faction = numbered(campaign, FACTIONS, number)
        if faction.broken or faction.leaderless:
            raise HardtackError(f"{capital(faction.name)} have no leader to lose.")
        return leaders.record_loss(World(scene), number, "You said so.").text


def faction_called(given: str, names: Sequence[str]) -> str:
    """The faction's name that a GM means, typed with or without its "The"."""
    bare = {references.bare_name(name): name for name in names}
    return given if given in names else bare[choose("faction", references.bare_name(given), bare)]


def reroll_faction(campaign: Campaign, number: int) -> str:
    """Roll another faction with the same seat, ally and enemy. The players know nothing of it."""
    with campaign.change("reroll a faction"):
        old = numbered(campaign, FACTIONS, number)
        atlas, seed = load_atlas(campaign), seed_from(campaign, old)
        new = new_faction(atlas, seed, *key_sources(campaign, atlas.land), old.hex)
        was, now = references.reference(campaign, old.name, old.hex), references.reference(campaign, new.name, old.hex)
        residents.unseat_faction(campaign, old)
        references.redirect(campaign, was, now)
        faction_links.cut_faction_loose(campaign, number, closing_up=False)
        knock_on_edits.replace_faction(campaign, number, old, replace(new, ally=old.ally, enemy=old.enemy))
        residents.seat_faction(campaign, new)
        return f"{capital(new.name)} takes the place of {mid_sentence(old.name)}.{_lost_to_players(old)}"


def _lost_to_players(faction: Faction) -> str:
    return f" The players' list no longer has {mid_sentence(faction.name)}." if faction.shown else ""


def remove_faction(campaign: Campaign, number: int) -> str:
    with campaign.change("remove a faction"):
        gone = numbered(campaign, FACTIONS, number)
        residents.unseat_faction(campaign, gone)
        faction_links.remove_faction(campaign, number)
        return f"Removed {mid_sentence(gone.name)}.{_lost_to_players(gone)}"


def show_faction(campaign: Campaign, number: int, shown: bool) -> str:
    with campaign.change(f"{'show' if shown else 'hide'} a faction"):
        faction = numbered(campaign, FACTIONS, number)
        campaign.put(FACTIONS, faction := replace(faction, shown=shown, known_leader=None), number)
        if not shown:
            return f"The players no longer have {mid_sentence(faction.name)}."
        leader = known_faction(campaign, faction).leader
        return f"The players now have {mid_sentence(faction.name)}{leader and f', led by {leader}'}."
