"""Reading the hex key: its sites, its opening, factions and rumours, and its encounter tables."""

import re
from typing import Literal

from msgspec import Struct, convert, structs

from hardtack.actions.world.edit_checks import LIKE_A_HEX
from hardtack.campaign.difficulty import Difficulty, difficulty_of, fighting_levels
from hardtack.campaign.play_records import RULES
from hardtack.campaign.players_view import recognised_sites
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.encounter_tables import TableEntry, table_entries
from hardtack.campaign.saved_world.faction_affairs import faction_affairs
from hardtack.campaign.saved_world.key_search import Hit, search_key
from hardtack.campaign.saved_world.present_key import PresentKey
from hardtack.campaign.saved_world.references import bare_name
from hardtack.campaign.site_memory import found_on, memory_of, unseen_events
from hardtack.campaign.world_records import FACTIONS, MAP_SETTINGS, OPENING, RUMOURS, SITES, load_markers
from hardtack.engine.encounter import stat_line
from hardtack.errors import HardtackError, choose
from hardtack.play.coming_back import account_of, signs_of
from hardtack.wording.english import alternatives
from hardtack.world.creatures_and_encounters import EncounterTable
from hardtack.world.factions_and_rumours import Faction, Rumour, standing_words
from hardtack.world.sites import Marker, Person, Room, Site, SiteKind, SiteState, TownPlace, Ware
from hardtack.world.thread_sheets import ThreadNote


class SiteEntry(Struct):
    """A site in full. Its prices are in copper."""

    id: int
    hex: str
    kind: SiteKind
    name: str
    hidden: bool
    landmark: bool
    pinned: bool
    seen: str
    secret: str
    monster: str
    number: int
    rooms: list[Room]
    natural: bool
    hoard: str
    prize: str
    notable: str
    trouble: str
    wares: list[Ware]
    state: SiteState
    now: str
    seen_now: str
    hoard_taken: int
    present: str
    """All that is so now, for the GM: its state, `now`, and what has become of the source of its trouble."""
    since: str
    """The words that lead up to `signs`, such as "Since you were last here"."""
    signs: str
    """What the party has found changed there today, to read aloud."""
    account: str
    """What happened to leave those signs."""
    unseen: str
    """What has happened there that the party has yet to see."""
    foes: str
    """The site's monsters with their number, as in "three ogres"."""
    figures: str
    difficulty: Difficulty | None
    """How hard the monsters are, all at once, for the party as it is now."""
    known: Literal["", "seen", "visited"]
    """How well the party knows the site."""
    recognised: bool
    """Whether the players' map gives the site's kind, once the site is on it."""
    symbol: str
    whereabouts: str
    if_left: str
    if_helped: str
    places: list[TownPlace]
    people: list[Person]
    wanderers: EncounterTable | None
    thread_notes: list[ThreadNote]


class FactionEntry(Struct):
    number: int
    name: str
    hex: str
    leader: str
    goal: str
    resource: str
    ally: str
    enemy: str
    members: str
    errand: str
    shown: bool
    standing: str
    is_led: bool
    affairs: dict[str, str]
    """How it stands now, by heading."""


class RumourEntry(Struct):
    number: int
    text: str
    hex: str
    truth: str
    fact: str
    place: str
    told: bool
    outdated: str
    """Why it is out of date, if it is."""


class Lore(Struct):
    opening: str
    factions: list[FactionEntry]
    rumours: list[RumourEntry]


def site_entries(campaign: Campaign, sites: list[Site]) -> list[SiteEntry]:
    with campaign.snapshot():
        label, rules = campaign.read(MAP_SETTINGS).grid.label, campaign.read(RULES)
        notes, entries = campaign.party.astray.get() or [], []
        levels, morale = fighting_levels(campaign.party.roster.read(), rules), rules.encounters.morale
        recognised = recognised_sites(campaign, {site.id: site for site in sites})
        key, today = PresentKey(campaign), campaign.party.position.read().day
        for site in sites:
            creature, foes = key.creature(site.monster) if site.number else None, key.foes(site)
            known = max([campaign.party.known_sites.get(site.id) or 0, *(n.known for n in notes if n.site == site.id)])
            fields = {name: getattr(site, name) for name in SiteEntry.__struct_fields__ if hasattr(site, name)}
            fields.update(hex=label(site.hex), known=("", "seen", "visited")[known], recognised=site.id in recognised)
            fields.update(difficulty=difficulty_of(campaign, rules, levels, creature, site.number))
            found, unseen = found_on(campaign, site.id, today), unseen_events(campaign, site.id)
            fields.update(signs=signs_of(found, site.id), account=account_of(found), unseen=account_of(unseen))
            fields.update(
                thread_notes=key.thread_notes(site), present=key.now(site), since=memory_of(campaign, site.id).since
            )
            entries.append(SiteEntry(**fields, foes=foes, figures=stat_line(creature, morale) if creature else ""))
    return entries


def whole_key(campaign: Campaign) -> list[SiteEntry]:
    """Every site, in the order of the hex numbers."""
    with campaign.snapshot():
        return site_entries(campaign, sorted(campaign.all(SITES).values(), key=lambda site: site.hex))


def sites_meant(campaign: Campaign, given: str) -> list[Marker]:
    """The sites in a hex; those of one kind there, as in `0508 lair`; or one by its name or its id, as in `#12`."""
    markers, grid, given = load_markers(campaign), campaign.read(MAP_SETTINGS).grid, given.strip()
    if placed := re.fullmatch(r"(-?\d[\d.,\-]*)(?: +([a-z]+))?", given):
        at, kind = grid.parse(placed[1]), placed[2]
        if not (found := [each for each in markers if each.hex == at and kind in (None, each.kind)]):
            raise HardtackError(f"There is no {kind or 'site'} in {grid.label(at)}.")
        return found
    if found := [each for each in markers if given.casefold() in (f"#{each.id}", each.name.casefold() or None)]:
        return found
    typed = bare_name(given).casefold()
    return [each for each in markers if typed and typed in each.name.casefold()] or [
        each for each in markers if each.name == choose("site", given, (each.name for each in markers if each.name))
    ]


def site_meant(campaign: Campaign, given: str) -> int:
    found, label = sites_meant(campaign, given), campaign.read(MAP_SETTINGS).grid.label
    if not found:
        raise HardtackError("This map has no sites yet.")
    if found[1:]:
        choices = alternatives(f'{each.title} ({each.kind} in {label(each.hex)}, "#{each.id}")' for each in found[:6])
        raise HardtackError(f'"{given.strip()}" could be {choices}. Give its name or its # number.')
    return found[0].id


def find(campaign: Campaign, text: str, limit: int = 50) -> list[Hit]:
    """Search the key for whatever has all of these words."""
    if len(text) > 200 or limit < 1:
        raise HardtackError("Search for up to 200 characters, and for at least one result.")
    with campaign.snapshot():
        return search_key(campaign, text, limit, maybe_hex=bool(LIKE_A_HEX.fullmatch(text.strip())))


def tables(campaign: Campaign) -> list[TableEntry]:
    with campaign.snapshot():
        return table_entries(campaign)


def lore(campaign: Campaign) -> Lore:
    with campaign.snapshot():
        label, opening = campaign.read(MAP_SETTINGS).grid.label, campaign.get(OPENING)
        key, affairs = PresentKey(campaign), faction_affairs(campaign)

        def fields(number: int, record: Faction | Rumour) -> dict[str, object]:
            return structs.asdict(record) | {"number": number, "hex": label(record.hex)}

        def faction_entry(number: int, faction: Faction) -> FactionEntry:
            now = {"standing": standing_words(faction.standing), "is_led": not (faction.broken or faction.leaderless)}
            return convert(fields(number, faction) | now | {"affairs": affairs[faction.name]}, FactionEntry)

        return Lore(
            opening.text if opening else "",
            [faction_entry(*each) for each in campaign.all(FACTIONS).items()],
            [
                convert(fields(number, each) | {"outdated": key.outdated(each)}, RumourEntry)
                for number, each in campaign.all(RUMOURS).items()
            ],
        )
