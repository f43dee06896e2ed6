"""The key as it stands now. Whatever follows from a site's state is worked out on each reading, and never stored."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial

from msgspec.structs import replace

from hardtack.campaign.creatures import creature_of
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.faction_affairs import faction_affairs
from hardtack.campaign.saved_world.references import bare_name
from hardtack.campaign.saved_world.threads import thread_sheets
from hardtack.campaign.world_events import COMING_EVENTS, DEADLINES, event_numbered, why_barred
from hardtack.campaign.world_records import (
    ENCOUNTER_TABLES,
    FACTIONS,
    MAP_SETTINGS,
    SITES,
    THREADS,
    load_atlas,
    load_markers,
)
from hardtack.content.hex_key_words import people_of
from hardtack.dice.notation import bounds, parse
from hardtack.grid.hexes import Hex
from hardtack.rules.lairs import PROWLING, RAIDING, THRIVING
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import EncounterRow, EncounterTable, counted
from hardtack.world.events import Event
from hardtack.world.factions_and_rumours import Faction, Rumour, leader_at_home
from hardtack.world.sites import Marker, Site
from hardtack.world.thread_sheets import ThreadNote, notes_at
from hardtack.world.threads import Thread

_REWARDS = {
    "cleared": "Any reward for that is due to whoever did it.",
    "looted": "Any reward for what lay there is due to whoever has it.",
    "abandoned": "That trouble has passed, and no reward is owed.",
    "retaken": "The trouble may be back in a new form.",
}
_BOLDNESS = {
    THRIVING: "It is thriving.",
    PROWLING: "It has grown bold, and its holders are often met in the hexes around.",
    RAIDING: "It has grown bold enough to raid, and its holders are often met in the hexes around.",
}
_LAIR_NOTE = "From "
"""How the note of a lair's own row begins. A faction's row has the same home, but not the lair's new tenants."""


def what_is_so(site: Site) -> str:
    """A site's state and what is so there now, for the GM. It is empty if nothing has changed."""
    state = "" if site.state == "untouched" else f"{capital(site.state)}{_on(site.changed)}."
    return f"{state} {site.now}".strip()


def hoard_words(site: Site) -> str:
    return f"Taken{_on(site.hoard_taken)}. It was: {site.hoard}" if site.hoard_taken and site.hoard else site.hoard


def _is_cleared_and_looted(site: Site) -> bool:
    return site.state == "looted" and bool(site.monster) and not site.number


def _on(day: int) -> str:
    return f" on day {day}" if day else ""


class PresentKey:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._label = campaign, campaign.read(MAP_SETTINGS).grid.label
        self._sites: dict[Hex, list[Site]] = {}
        self.creature = cache(partial(creature_of, campaign))

    @cached_property
    def _markers(self) -> dict[str, list[Marker]]:
        """By the numbers of their hexes."""
        markers = defaultdict(list)
        for marker in load_markers(self._campaign):
            markers[self._label(marker.hex)].append(marker)
        return markers

    def _sites_at(self, at: Hex) -> list[Site]:
        if at not in self._sites:
            self._sites[at] = [self._campaign.read(SITES, each.id) for each in self._markers[self._label(at)]]
        return self._sites[at]

    def _named(self, site: Marker) -> str:
        return f"{mid_sentence(site.title)} ({self._label(site.hex)})"

    def _plural(self, monster: str) -> str:
        creature = self.creature(monster)
        return creature.plural if creature else monster

    def foes(self, site: Site) -> str:
        """Who holds a site, as in "three ogres"."""
        if not (site.monster and site.number):
            return site.monster and f"no {self._plural(site.monster)} are left"
        creature = self.creature(site.monster)
        return counted(creature, site.number) if creature else f"{site.monster} ({site.number})"

    def now(self, site: Site) -> str:
        """What is so at a site, and what has become of the sites that its trouble names."""
        troubles = map(self._trouble_news, self._changed_in(site.trouble))
        return " ".join(filter(None, (what_is_so(site), self._new_holders(site), *self._affairs(site), *troubles)))

    def _affairs(self, site: Site) -> Iterator[str]:
        """What the moving world has made of a site, apart from its state."""
        if faction := self._factions.get(site.holder or 0):
            yield f"It is in the hands of {mid_sentence(faction.name)}."
        for faction in self._factions.values():
            is_changed = faction.broken or faction.leaderless or faction.former_leaders
            if is_changed and (leader := self._gone_leader(site, faction)):
                yield f"{leader} no longer leads {mid_sentence(faction.name)}, and is not here."
        if site.price_rise:
            yield f"Prices are {site.price_rise}% above those listed."
        if site.boldness and site.number:
            yield _BOLDNESS[site.boldness]
        for number in self._deadlines.get(site.id, []):
            if (event := event_numbered(self._campaign, number)) and not (event.vetoed or event.recurs):
                yield self._deadline(event, site)

    def _gone_leader(self, site: Site, faction: Faction) -> str:
        """The leader whom a site's words put there, if the faction has lost that one."""
        leads = f" leads {mid_sentence(faction.name)} ("
        named = [text.partition(leads)[0].rpartition(". ")[2] for text in site.texts if leads in text]
        is_led = not (faction.broken or faction.leaderless)
        return next((name for name in named if not (is_led and name == leader_at_home(faction.leader))), "")

    @cached_property
    def _threads(self) -> dict[int, list[tuple[int, Thread]]]:
        """The threads that have something at each site, with their numbers."""
        threads = defaultdict(list)
        for number, thread in self._campaign.all(THREADS).items():
            for site in {step.site for step in thread.steps} | {clue.site for clue in thread.clues}:
                threads[site].append((number, thread))
        return threads

    def thread_notes(self, site: Site) -> list[ThreadNote]:
        return [note for each in self._threads.get(site.id, []) for note in notes_at(site, *each)]

    def _with_thread_notes(self, site: Site) -> Site:
        """A copy with each clue and step written into its room or place."""
        if not (notes := self.thread_notes(site)):
            return site

        def added(text: str, room: int) -> str:
            return " ".join([text, *(f"{note.title}: {note.text}" for note in notes if note.room == room)]).strip()

        rooms = [replace(room, text=added(room.text, room.number)) for room in site.rooms]
        places = [replace(place, secret=added(place.secret, place.number)) for place in site.places]
        return replace(site, secret=added(site.secret, 0), rooms=rooms, places=places)

    @cached_property
    def _factions(self) -> dict[int, Faction]:
        return self._campaign.all(FACTIONS)

    @cached_property
    def _deadlines(self) -> dict[int, list[int]]:
        return self._campaign.all(DEADLINES)

    def _deadline(self, event: Event, site: Site) -> str:
        what = "Its story's end" if event.topic == site.if_left and not site.urgent else "The deadline below"
        day = event.day_as_of(self._campaign.party.position.read().day)
        date = f"{self._campaign.read(RULES).calendar.date(day)} (day {day})"
        if event.resolved:
            return f"{what} was settled on {date}."
        if self._campaign.get(COMING_EVENTS, event.id) is None:
            return f"{what} passed on {date}. {event.text}"
        return "" if why_barred(self._campaign, event) else f"{what} falls on {date}."

    def _changed_in(self, text: str) -> list[Site]:
        labels = dict.fromkeys(re.findall(r"\(([-.\d]+)\)", text))
        changed = (each for label in labels for each in self._markers.get(label, []) if each.state != "untouched")
        return [self._campaign.read(SITES, each.id) for each in changed if bare_name(self._named(each)) in text]

    def _trouble_news(self, source: Site) -> str:
        state = "cleared" if _is_cleared_and_looted(source) else source.state
        return f"{capital(self._what_became_of(source))}. {_REWARDS[state]}"

    def _what_became_of(self, site: Site) -> str:
        emptied = ", with nobody left there" if _is_cleared_and_looted(site) else ""
        return f"{self._named(site)} was {site.state}{_on(site.changed)}{emptied}"

    def _new_holders(self, site: Site) -> str:
        """A warning that the entry's first words are about other creatures."""
        if not (site.ousted and site.number):
            return ""
        return f"The {self._plural(site.ousted[0])} of the entry below are gone."

    def outdated(self, rumour: Rumour) -> str:
        """Why a rumour that had truth in it is, or may be, out of date. It is empty if its place has not changed."""
        here = self._markers.get(self._label(rumour.hex), [])
        named = [each for each in here if each.name == rumour.place != "" or self._named(each) in rumour.fact]
        changed = [each for each in named or here if each.state != "untouched" and each.changed > rumour.day]
        if rumour.truth == "false" or not changed:
            return ""
        site = self._campaign.read(SITES, changed[0].id)
        verdict = "Out of date" if self._tells_of_what_is_gone(rumour, site) else "May be out of date"
        return f"{verdict}: {self._what_became_of(site)}."

    def _tells_of_what_is_gone(self, rumour: Rumour, site: Site) -> bool:
        monsters = [*site.ousted, *([] if site.number else [site.monster])]
        gone = [*monsters, *map(self._plural, monsters), site.prize if site.hoard_taken else ""]
        if monsters and site.kind == "lair":  # A lair's tale is about those who lived there.
            gone.append(site.tale)
        return any(words and words.lower() in rumour.text.lower() for words in gone)

    def row(self, row: EncounterRow) -> EncounterRow:
        """A lair sends out whoever holds it now, and never more than it has. A broken faction has no errands."""
        if any(each.broken and f"{bare_name(each.name)} (" in row.note for each in self._factions.values()):
            return replace(row, doing="", note="", home=None)
        homes = self._sites_at(row.home) if row.home else []
        homes = [each for each in homes if row.creature.lower() in map(str.lower, (each.monster, *each.ousted))]
        if not homes:
            return row
        lair = max(homes, key=lambda each: bare_name(self._named(each)) in row.note)
        is_ousted = row.creature.lower() != lair.monster.lower()
        if not lair.number or (is_ousted and not row.note.startswith(_LAIR_NOTE)):
            note = f"No {self._plural(row.creature)} are left at {self._named(lair)}"
            return EncounterRow(row.low, row.high, "Nothing", note=note)
        if is_ousted:
            return replace(row, creature=lair.monster, number=_up_to(max(lair.number - 1, 1)), doing="")
        return replace(row, number=_up_to(lair.number)) if bounds(parse(row.number))[1] > lair.number else row

    def table(self, table: EncounterTable) -> EncounterTable:
        return replace(table, rows=[self.row(row) for row in table.rows])

    def tables(self) -> dict[str, EncounterTable]:
        return {key: self.table(table) for key, table in self._campaign.all(ENCOUNTER_TABLES).items()}

    def site(self, site: Site) -> Site:
        """A copy for printing, whose `now` and `hoard` say all that has changed, and whose monsters are alive."""
        now, site = self.now(site), self._with_thread_notes(site)
        if site.monster and not site.number and site.state != "untouched":
            return replace(site, now=f"{now} {capital(self.foes(site))}.", hoard=hoard_words(site), monster="")
        return replace(site, now=now, hoard=hoard_words(site))

    def rumour(self, rumour: Rumour) -> Rumour:
        """A copy for printing."""
        return replace(rumour, fact=f"{self.outdated(rumour)} {rumour.fact}".strip())


def _up_to(most: int) -> str:
    return "1" if most == 1 else f"1d{min(most, 100)}"


def present_atlas(campaign: Campaign) -> Atlas:
    """The atlas for the GM's book and notes. It is never saved."""
    with campaign.snapshot():
        atlas, key = load_atlas(campaign), PresentKey(campaign)
        sites, rumours = [*map(key.site, atlas.sites)], [*map(key.rumour, atlas.rumours)]
        atlas.faction_affairs, atlas.thread_sheets = faction_affairs(campaign), thread_sheets(campaign)
        atlas.peoples = list(map(people_of, atlas.land.cultures)) if any(site.tale for site in atlas.sites) else []
        return replace(atlas, sites=sites, rumours=rumours, tables=key.tables())
