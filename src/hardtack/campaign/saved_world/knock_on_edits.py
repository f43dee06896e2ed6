"""Mending the rest of the key after a site, a faction or a rumour changes.

A function that returns a list returns messages, which tell the GM what else was touched.
"""

from msgspec.structs import replace

from hardtack.campaign import fog, world_records
from hardtack.campaign.creatures import creature_of
from hardtack.campaign.journal import JOURNAL, JournalEntry, write
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world import references
from hardtack.campaign.saved_world.faction_links import drop_plans_at, rename_in_alliances
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.saved_world.references import Mention, change_encounter_rows, make_wanderers, redirect, reference
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.residents import rehouse_people, seat_faction, unseat_faction
from hardtack.campaign.saved_world.site_events import cut_events_loose, events_follow
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.saved_world.threads import move_threads_from
from hardtack.campaign.world_records import FACTIONS, MAP_SETTINGS, OPENING, RUMOURS, SITES
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError, some
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import EncounterRow
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.sites import PEOPLED, SETTLEMENTS, Site
from hardtack.world.stocking.rerolling import new_rumour
from hardtack.world.stocking.settlements import write_trouble
from hardtack.world.stocking.stocking_context import StockingContext


def forget_site(campaign: Campaign, site: Site) -> list[str]:
    """Take a site off the party's map."""
    known = fog.knowledge_of(campaign, site.id)
    fog.forget_site(campaign, site.id)
    situation = campaign.party.situation.read()
    if situation.pause and site.id in situation.pause.sites:
        situation.pause.sites.remove(site.id)
        campaign.party.situation.put(situation)
    return [f"The players' map no longer has {mid_sentence(site.title)}."] if known else []


def site_renamed(campaign: Campaign, old: Site, new: Site) -> list[str]:
    """Follow a site's new name, before that is saved. Players who have the site on their map are told."""
    redirect(campaign, reference(campaign, old.title, old.hex), reference(campaign, new.title, old.hex))
    references.rename_in_rumours(campaign, old, new.title)
    references.rename_in_opening(campaign, old, new.title)
    if campaign.party.known_sites.get(old.id) and old.name and new.name:
        _tell_of_new_name(campaign, old.name, new.name)
        for number, rumour in campaign.all(RUMOURS).items():
            if (rumour.hex, rumour.place) == (old.hex, old.name):
                campaign.put(RUMOURS, replace(rumour, place=new.name), number)
    return _left_as_written(campaign, old.name, new.name, new)


def faction_renamed(campaign: Campaign, old: Faction, name: str) -> list[str]:
    redirect(campaign, reference(campaign, old.name, old.hex), reference(campaign, name, old.hex))
    if old.shown:
        _tell_of_new_name(campaign, old.name, name)
    return _left_as_written(campaign, old.name, name)


def _tell_of_new_name(campaign: Campaign, old: str, new: str) -> None:
    now, text = campaign.party.position.read(), f"{capital(old)} now goes by the name of {mid_sentence(new)}."
    write(campaign, JournalEntry(now.day, now.minute, "note", text, text))


def _left_as_written(campaign: Campaign, old: str, new: str, unsaved: Site | None = None) -> list[str]:
    """Where the old name still stands in the key, for the GM to judge whether it means the same thing."""
    name = Mention(campaign, old)
    if name.within(new):
        return []
    sites = (site for site in name.records(SITES).values() if name.within(*site.texts))
    places = [mid_sentence((unsaved if unsaved and unsaved.id == site.id else site).title) for site in sites]
    places += [f"rumour {n}" for n, each in name.records(RUMOURS).items() if name.within(each.text, each.fact)]
    places += ["the opening" for opening in name.records(OPENING).values() if name.within(opening.text)]
    return [f"The old name stays as it was written or told in {some(places)}."] if places else []


def faction_changed(campaign: Campaign, old: Faction, new: Faction) -> None:
    """Make a faction's encounters, and each mention of its seat, follow it. Any new name is in the key already."""

    def follow(row: EncounterRow) -> None:
        row.home = new.hex
        row.doing = new.errand if row.doing == old.errand else row.doing
        if row.creature == old.members != new.members and new.members:
            creature = creature_of(campaign, new.members)
            row.creature, row.number = new.members, creature.number if creature else row.number

    change_encounter_rows(campaign, replace(old, name=new.name), follow)
    redirect(campaign, reference(campaign, new.name, old.hex), reference(campaign, new.name, new.hex))


def monster_changed(campaign: Campaign, old: Site, new: Site) -> None:
    def follow(row: EncounterRow) -> None:
        row.creature = new.monster

    change_encounter_rows(campaign, old, follow if new.monster else make_wanderers)


def _forget_rooms(campaign: Campaign, site: Site) -> None:
    """A party that was inside the site is outside."""
    campaign.party.explored.put(None, site.id)
    situation = campaign.party.situation.read()
    if situation.delve and situation.delve.site == site.id:
        situation.delve = None
        situation.keep_unfinished([work for work in situation.unfinished if not work.step])
        campaign.party.situation.put(situation)


def site_replaced(campaign: Campaign, old: Site, new: Site | None) -> list[str]:
    """Mend the key after a site has been rerolled as `new`, or with None removed."""
    messages = forget_site(campaign, old) + cut_events_loose(campaign, old.id)
    _forget_rooms(campaign, old)
    drop_plans_at(campaign, old.id)
    change_encounter_rows(campaign, old, make_wanderers)
    atlas = world_records.load_atlas(campaign)
    fact = f"There is no such place in {atlas.land.grid.label(old.hex)}."
    messages += _mend_rumours(campaign, atlas, old, new, fact)
    messages += _mend_seats(campaign, atlas, old, new)
    messages += [] if new else move_threads_from(campaign, atlas, old)
    successor = new or (_nearest(atlas, old, SETTLEMENTS) if old.kind in SETTLEMENTS else None)
    rehouse_people(campaign, atlas, old, successor)
    messages += _mend_troubles(campaign, atlas, old)
    words = reference(campaign, successor.title, successor.hex) if successor else f"a far-off {old.kind}"
    redirect(campaign, reference(campaign, old.title, old.hex), words, references.KEY_TYPES)
    if new:
        references.rename_in_rumours(campaign, old, new.name)
        references.rename_in_opening(campaign, old, new.name)
        if (opening := campaign.get(OPENING)) and old.seen and not is_own(campaign, opening.text):
            campaign.put(OPENING, replace(opening, text=opening.text.replace(old.seen, new.seen)))
    return messages + _check_opening(campaign, old)


def site_moved(campaign: Campaign, old: Site, new: Site) -> list[str]:
    """Mend the key after a site has moved. The site stays on the players' map only if that has its new hex."""
    mapped = new.hex.col in (campaign.party.known_hexes.get(new.hex.row) or {})
    messages = [] if mapped and campaign.party.known_sites.get(old.id) is not None else forget_site(campaign, old)

    def follow(row: EncounterRow) -> None:
        row.home = new.hex

    change_encounter_rows(campaign, old, follow)
    events_follow(campaign, old, new)
    atlas, there = world_records.load_atlas(campaign), reference(campaign, new.title, new.hex)
    messages += _mend_rumours(campaign, atlas, old, new, f"It is in the wrong place: see {there}.")
    messages += _mend_seats(campaign, atlas, old, new)
    redirect(campaign, reference(campaign, old.title, old.hex), there)
    return messages + _check_opening(campaign, old)


def _check_opening(campaign: Campaign, old: Site) -> list[str]:
    opening, name = campaign.get(OPENING), Mention(campaign, old.name)
    return ["The opening speaks of it, and may need new words."] if opening and name.within(opening.text) else []


def _nearest(atlas: Atlas, old: Site, kinds: tuple[str, ...]) -> Site | None:
    fit = (site for site in atlas.sites if site.kind in kinds and not site.hidden)
    return min(fit, key=lambda site: atlas.land.grid.layout.distance(old.hex, site.hex), default=None)


def _mend_troubles(campaign: Campaign, atlas: Atlas, old: Site) -> list[str]:
    mention, messages = Mention(campaign, reference(campaign, old.title, old.hex)), []
    for site in mention.records(SITES).values():
        if not mention.within(site.trouble):
            continue
        if is_own(campaign, site.trouble):
            messages.append(f"The trouble that you wrote for {mid_sentence(site.title)} spoke of it.")
            continue
        rng = SeededRandom(seed_from(campaign, site))
        write_trouble(StockingContext(atlas, rng, *key_sources(campaign, atlas.land)), site)
        campaign.put(SITES, site, site.id)
        messages.append(f"There is a new trouble in {mid_sentence(site.title)}.")
    return messages


def _mend_rumours(campaign: Campaign, atlas: Atlas, old: Site, new: Site | None, fact: str) -> list[str]:
    """Reroll the rumours of a site. One that was told, or that the GM wrote, keeps its words and stops being true."""
    link, moving = Mention(campaign, reference(campaign, old.title, old.hex)), new is not None and new.hex != old.hex
    alone = all(site.hex != old.hex or site.id == old.id for site in atlas.sites)
    kept: list[Rumour] = []
    messages = []
    for rumour in atlas.rumours:
        number, named = len(kept) + 1, rumour.place == old.name != "" or link.within(rumour.fact)
        about = rumour.hex == old.hex and (alone or named)
        placed_by_it = link.within(rumour.text) or references.gives_directions_from(campaign, rumour, old)
        stale = about or link.within(rumour.fact) or ((moving or not new) and placed_by_it)
        if stale and not (rumour.told or is_own(campaign, rumour.text, rumour.fact)):
            fresh = _replacement_rumour(campaign, atlas, rumour, new if about else None)
            kept += [fresh] if fresh else []
            messages.append(f"Rumour {number} is new." if fresh else "A rumour of it is gone.")
            continue
        if about:
            truth = "mixed" if moving and rumour.truth != "false" else "false"
            earlier = f" Your note was: {rumour.fact}" if is_own(campaign, rumour.fact) else ""
            rumour = replace(rumour, truth=truth, fact=fact + earlier)
            whose = "which the players have heard" if rumour.told else "which you wrote"
            messages.append(f"Rumour {number}, {whose}, keeps its words and is now {truth}.")
        kept.append(rumour)
    campaign.put_all(RUMOURS, enumerate(kept, 1))
    return messages


def _replacement_rumour(campaign: Campaign, atlas: Atlas, rumour: Rumour, subject: Site | None) -> Rumour | None:
    """A new rumour about the same place if there is anything to say of it, or else about any."""
    with_tales = {site.hex for site in atlas.sites if site.tale}
    at = subject.hex if subject else rumour.hex
    if not with_tales:
        return None
    seed = seed_from(campaign, rumour)
    return new_rumour(atlas, seed, *key_sources(campaign, atlas.land), at if at in with_tales else None)


def _mend_seats(campaign: Campaign, atlas: Atlas, old: Site, new: Site | None) -> list[str]:
    """Move each faction with its seat or, if the seat is gone, to the nearest that is free."""
    messages, others = [], [site for site in atlas.sites if site.hex == old.hex and site.id != old.id]
    for number, faction in campaign.all(FACTIONS).items():
        if faction.hex != old.hex or any(_seat_score(faction, other) > _seat_score(faction, old) for other in others):
            continue
        seat = new or _free_seat(campaign, atlas, faction)
        seated = replace(faction, hex=seat.hex)
        was_seated = unseat_faction(campaign, faction) or Mention(campaign, faction.name).within(*old.texts)
        campaign.put(FACTIONS, seated, number)
        there = reference(campaign, seat.title, seat.hex)
        redirect(campaign, reference(campaign, old.title, old.hex), there, [FACTIONS])
        faction_changed(campaign, faction, seated)
        if was_seated:
            seat_faction(campaign, campaign.read(FACTIONS, number))
        messages.append(f"The seat of {mid_sentence(faction.name)} is now {there}.")
    return messages


def _seat_score(faction: Faction, site: Site) -> tuple[bool, bool]:
    """How likely a site is to be a faction's seat: its members' lair is likeliest, and then a peopled site."""
    return site.monster == faction.members != "", site.kind in PEOPLED


def _free_seat(campaign: Campaign, atlas: Atlas, faction: Faction) -> Site:
    if not atlas.sites:
        raise HardtackError(f"That is the last site, and the seat of {faction.name}. Remove the faction first.")
    held = {other.hex for other in campaign.all(FACTIONS).values() if other.name != faction.name}
    distance = campaign.read(MAP_SETTINGS).grid.layout.distance

    def drawbacks(site: Site) -> tuple[bool, bool, int]:
        return site.hex in held, site.monster not in ("", faction.members), distance(faction.hex, site.hex)

    return min(atlas.sites, key=drawbacks)


def replace_faction(campaign: Campaign, number: int, old: Faction, new: Faction) -> None:
    campaign.put(FACTIONS, new, number)
    rename_in_alliances(campaign, old.name, new.name)
    faction_changed(campaign, old, new)


def reword_in_journal(campaign: Campaign, old: str, new: str) -> None:
    """Change a rumour's words in the players' journal, or with no words take it out."""
    entries = world_records.mentioning(campaign, JOURNAL, old)
    tellings = {key: entry for key, entry in entries.items() if entry.kind == "rumour" and entry.public == old}
    for key, entry in tellings.items():
        campaign.put(JOURNAL, replace(entry, text=new and f"The party hears: {new}", public=new), key)
    for key, entry in entries.items():
        if entry.kind == "opening" and not tellings:
            campaign.put(JOURNAL, replace(entry, public=entry.public.replace(f" {old}", new and f" {new}")), key)
