"""Searching all of the key's words, in the pieces that a search can lead to."""

import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal

from msgspec import Struct, structs

from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.random_tables import RANDOM_TABLES
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.encounter_tables import table_entries
from hardtack.campaign.saved_world.present_key import PresentKey
from hardtack.campaign.world_records import FACTIONS, OPENING, RUMOURS, SCENERY, SITES, THREADS, load_land, scenery_at
from hardtack.dice.random_tables import span_words
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.wording.english import capital, with_commas
from hardtack.wording.folding import folded
from hardtack.world.creatures_and_encounters import Creature, counted
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.land import Land, Way
from hardtack.world.sites import Site

HitKind = Literal[
    "hex", "site", "room", "faction", "rumour", "region", "river", "road", "line", "opening", "scenery", "table",
    "encounters", "place", "thread",
]  # fmt: skip
_EXCERPT_LENGTH = 160


class Hit(Struct):
    kind: HitKind
    name: str
    hex: str
    """The hex's number. It is empty for a table, which belongs to no one hex."""
    text: str
    number: int = 0
    """The id of a site or of a room's site, or the number of a faction or rumour."""
    table: str = ""
    """The name of one of the GM's own tables, or the key of an encounter table."""
    part: int = 0
    """The number of a room, or the place of a row in its table, counted from 1."""


def search_key(campaign: Campaign, text: str, limit: int, maybe_hex: bool) -> list[Hit]:
    """Whatever has all of these words, whatever their case and accents. What has them in its name comes first."""
    if not (words := folded(text).split()):
        return []

    def has_all(within: str) -> bool:
        return all(map(within.__contains__, words))

    land = load_land(campaign)
    texts = _KeyTexts(campaign, land)
    named = _hex_hits(campaign, land, text.strip()) if maybe_hex else []
    others = []
    for hit in texts.entries():
        if has_all(head := f"{folded(hit.name)} {hit.hex}"):
            named.append(hit)
        elif has_all(f"{head} {folded(hit.text)}"):
            others.append(hit)
    # The passages are most of the key, so they are read only until there are enough hits.
    passages = (hit for hit in texts.passages() if has_all(folded(hit.text)))
    hits = islice(chain(named, others, passages), min(limit, sys.maxsize))
    return [structs.replace(hit, text=_excerpt(hit.text, words)) for hit in hits]


class _KeyTexts:
    """The key's texts. An entry is found by its name and hex as well as its text, and a passage by text alone."""

    def __init__(self, campaign: Campaign, land: Land) -> None:
        self._campaign, self._land, self._label = campaign, land, land.grid.label
        self._key = PresentKey(campaign)
        self._sites = sorted(map(self._key.site, campaign.all(SITES).values()), key=lambda site: site.hex)
        self._own_tables, self._encounters = campaign.all(RANDOM_TABLES).values(), table_entries(campaign)
        self._creatures = creatures_of(campaign)

    def entries(self) -> Iterator[Hit]:
        campaign, label = self._campaign, self._label
        for site in self._sites:
            text = _site_words(site, self._creatures.get(site.monster.lower()))
            yield Hit("site", capital(site.title), label(site.hex), text, site.id)
        for number, faction in campaign.all(FACTIONS).items():
            yield Hit("faction", faction.name, label(faction.hex), _faction_words(faction), number)
        for number, thread in campaign.all(THREADS).items():
            text = _sentences(thread.mystery, thread.faction, thread.if_left, thread.if_helped)
            yield Hit("thread", thread.name, "", text, number)
        yield from self._regions()
        yield from self._ways()
        for number, rumour in campaign.all(RUMOURS).items():
            text = _sentences(rumour.text, self._key.rumour(rumour).fact, _labelled("On their map", rumour.place))
            yield Hit("rumour", f"Rumour {number}", label(rumour.hex), text, number)
        if (opening := campaign.get(OPENING)) and opening.text:
            yield Hit("opening", "The opening scene", label(opening.start), opening.text)
        for own in self._own_tables:
            yield Hit("table", own.name, "", f"Rolled on {own.dice}.", table=own.name)
        for each in self._encounters:
            yield Hit("encounters", each.name, "", f"Rolled on {each.dice}.", table=each.key)

    def passages(self) -> Iterator[Hit]:
        for own in self._own_tables:
            for number, row in enumerate(own.rows, 1):
                name = f"{own.name}, {span_words(row.low, row.high)}"
                yield Hit("table", name, "", row.in_full, table=own.name, part=number)
        for site in self._sites:
            title, hex = capital(site.title), self._label(site.hex)
            for room in site.rooms:
                text = f"{room.name}. {room.text}"
                yield Hit("room", f"{title}, room {room.number}", hex, text, site.id, part=room.number)
            for place in site.places:
                text = f"{place.name}. {site.words_of(place)}"
                yield Hit("place", f"{title}, place {place.number}", hex, text, site.id, part=place.number)
        yield from self._scenery()
        yield from self._encounter_rows()

    def _regions(self) -> Iterator[Hit]:
        land, members = self._land, dict[int, list[int]]()
        for index, number in enumerate(land.region):
            members.setdefault(number, []).append(index)
        for number, region in enumerate(land.regions):
            if indexes := members.get(number):
                middle = self._label(land.grid.hex(indexes[len(indexes) // 2]))
                text = _sentences(region.terrain, _labelled("Climate", region.climate))
                yield Hit("region", capital(region.name), middle, text)

    def _ways(self) -> Iterator[Hit]:
        land, label = self._land, self._label
        kinds: dict[HitKind, list[Way]] = {"river": land.rivers, "road": land.roads, "line": land.lines}
        for kind, ways in kinds.items():
            for way in (way for way in ways if way.name):
                course = f"{capital(way.kind)} from {label(way.hexes[0])} to {label(way.hexes[-1])}."
                yield Hit(kind, capital(way.name), label(way.hexes[(len(way.hexes) - 1) // 2]), course)

    def _scenery(self) -> Iterator[Hit]:
        land = self._land
        for row, lines in self._campaign.all(SCENERY).items():
            for col, line in enumerate(lines, land.grid.left):
                if line:
                    at = Hex(col, row)
                    yield Hit("scenery", capital(land.terrain_at(at)), self._label(at), line)

    def _encounter_rows(self) -> Iterator[Hit]:
        for table in self._encounters:
            for place, row in enumerate(table.present_rows, 1):
                creature = self._creatures.get(row.creature)
                who = row.creature
                if creature and row.number != "1":
                    who = f"{row.creature} ({row.number} {creature.plural})"
                text = _sentences(f"{who}, {row.doing}" if row.doing else who, row.note)
                name = f"{table.name}, {span_words(row.low, row.high)}"
                yield Hit("encounters", name, "", text, table=table.key, part=place)


def _site_words(site: Site, creature: Creature | None) -> str:
    foes = site.monster
    if creature and site.number > 1:
        foes = f"{site.monster} ({counted(creature, site.number)})"
    wares = ", ".join([f"{ware.name} ({ware.note})" if ware.note else ware.name for ware in site.wares])
    return _sentences(
        f"hidden {site.kind}" if site.hidden else site.kind,
        site.now,
        site.read_aloud,
        site.secret,
        site.notable,
        site.trouble,
        site.hoard,
        site.if_left,
        site.if_helped,
        _labelled("Monster", foes),
        _labelled("On offer", wares),
        _labelled("Talked of", "" if site.prize.lower() in site.hoard.lower() else site.prize),
        _labelled("Rumours may say", site.tale),
    )


def _faction_words(faction: Faction) -> str:
    return _sentences(
        faction.leader,
        faction.goal,
        faction.resource,
        _labelled("Ally", faction.ally),
        _labelled("Enemy", faction.enemy),
        _labelled("Met as", with_commas(faction.members, faction.errand)),
    )


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if text else ""


def _sentences(*texts: str) -> str:
    return " ".join([capital(text) if text[-1] in '.!?”"' else f"{capital(text)}." for text in texts if text])


def _hex_hits(campaign: Campaign, land: Land, text: str) -> list[Hit]:
    try:
        at = land.parse(text)
    except HardtackError:  # The text is a number, but no hex's.
        return []
    region = land.region_at(at)
    said = ". ".join(filter(None, (capital(region.name) if region else "", scenery_at(campaign, land.grid, at))))
    return [Hit("hex", capital(land.terrain_at(at)), land.grid.label(at), said)]


def _excerpt(text: str, words: list[str]) -> str:
    """A short part of the text, from the start of the sentence that has the first of the words."""
    place = max(folded(text).find(words[0]), 0)
    stop = text.rfind(". ", 0, place)
    start = stop + 2 if stop >= 0 and place > _EXCERPT_LENGTH // 2 else 0
    if place - start > _EXCERPT_LENGTH - 30:
        start = text.rfind(" ", 0, place - 40) + 1
    rest = " ".join((f"…{text[start:]}" if start else text).split())
    return rest if len(rest) <= _EXCERPT_LENGTH else rest[:_EXCERPT_LENGTH].rsplit(" ", 1)[0].rstrip(".,;") + "…"
