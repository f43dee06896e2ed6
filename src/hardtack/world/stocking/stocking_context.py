"""What the writer of a key knows about a map: its sites so far, and the level and wildness of each hex."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import STEPS, Hex
from hardtack.rules.place_levels import hazard_words
from hardtack.rules.ruleset import Ruleset
from hardtack.wording.english import mid_sentence
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import Creature
from hardtack.world.factions_and_rumours import leader_called
from hardtack.world.sites import PEOPLED, SETTLEMENTS, WILD, Site
from hardtack.world.stocking.entry_writer import EntryWriter
from hardtack.world.stocking.fights import FightSizer
from hardtack.world.stocking.habitats import Habitats
from hardtack.world.stocking.judged_levels import judged_levels
from hardtack.world.stocking.word_tables import WordTables
from hardtack.world.terrain import WATERS

WILDEST = 8
"""The distance from a road, in hexes, at which the land is as wild as it gets."""
NEARBY = 5
_TOWN_REACH = 9
_NEIGHBOUR_BLOCK = 4
"""Wild sites in one block of hexes, this many each way, are near enough to share a story."""
_PEOPLE_BEFORE_FULL = {"village": 5, "town": 6, "city": 7}
"""A settlement with this many people takes no more from the stories of the wild."""
_MOST_TALES = 400
_TALE_SLOTS: dict[str, tuple[str, ...]] = {
    "lair": ("lair_tale",),
    "dungeon": ("dungeon_tale",),
    "castle": ("castle_tale",),
    **dict.fromkeys(("ruin", "note"), ("ruin_tale", "power_tale", "history_tale", "venture_tale")),
    **dict.fromkeys(map(str, SETTLEMENTS), ("town_tale",)),
}
_STRIDE = 1 << 16
_TIER_TAGS = {"novice": 1, "seasoned": 5, "mighty": 11, "legendary": 17}
"""The tag of each tier of play, and the level at which it begins."""


class LevelWords(NamedTuple):
    """What the word tables are told of a place's level."""

    tag: str
    hazards: dict[str, str]


class Neighbours(NamedTuple):
    """What the word tables are told of the sites around a wild one."""

    tags: list[str]
    facts: dict[str, str]
    town: Site | None


class SiteIndex:
    """Sites filed by blocks of hexes, so that finding those nearby costs the same on any size of map."""

    def __init__(self, atlas: Atlas, sites: Iterable[Site], reach: int = NEARBY) -> None:
        self._distance, self._reach = atlas.land.grid.layout.distance, reach
        self._blocks: dict[tuple[int, int], list[Site]] = defaultdict(list)
        for site in sites:
            self._blocks[site.hex.col // reach, site.hex.row // reach].append(site)

    def near(self, at: Hex) -> list[Site]:
        """The sites within reach, nearest first."""
        reach = self._reach
        col, row = at.col // reach, at.row // reach
        found = [
            (distance, site)
            for across in (col - 1, col, col + 1)
            for down in (row - 1, row, row + 1)
            for site in self._blocks.get((across, down), ())
            if abs(site.hex.col - at.col) <= reach
            and abs(site.hex.row - at.row) <= reach
            and (distance := self._distance(at, site.hex)) <= reach
        ]
        return [site for _, site in sorted(found, key=lambda pair: pair[0])]


class StockingContext:
    """The map that is being stocked. Its indexes are made when first used, from the sites that it has by then."""

    def __init__(
        self,
        atlas: Atlas,
        rng: SeededRandom,
        creatures: Mapping[str, Creature],
        word_tables: WordTables,
        rules: Ruleset,
    ) -> None:
        self.atlas = atlas
        self.land = land = atlas.land
        self.rng = rng
        self.rules = rules
        self.sizer = FightSizer(rules.difficulty, word_tables)
        self.habitats = Habitats(creatures, land.climate, word_tables, self.sizer)
        names = [thing.name for things in (atlas.sites, atlas.factions, land.regions, land.rivers) for thing in things]
        names += [thread.name for thread in atlas.threads.values()]
        names += [leader_called(faction.leader) for faction in atlas.factions]
        self.word_tables = word_tables
        self._writer = EntryWriter(word_tables, rng, names)
        self._writers = {culture: self._writer.speaking_as(culture, land.tone) for culture in land.cultures}
        self.towns_can_grow = False
        """Whether a wild site's story can add people to a settlement. If not, it is the only site that changes."""
        self.captives: dict[int, str] = {}
        """Who is held at each site that has been written just now."""
        self._last_wild_site: dict[tuple[int, int, bool], Site] = {}
        self._neighbours: tuple[Site, Neighbours] | None = None
        self.monsters = Counter(site.monster for site in atlas.sites)
        self._groups: dict[str, Habitats] = {}
        self._level_words: dict[int, LevelWords] = {}

    def writer_of(self, culture: str) -> EntryWriter:
        return self._writers[culture]

    def writer_at(self, at: Hex) -> EntryWriter:
        return self._writers[self.land.culture_at(at) if len(self._writers) > 1 else self.land.culture]

    def avoid_tales_near(self, near: Hex) -> None:
        """Count as used the stories that the key tells already, the nearest to a hex as the latest."""
        distance = self.land.grid.layout.distance
        told = nsmallest(_MOST_TALES, (site for site in self.atlas.sites if site.tale), lambda s: distance(near, s.hex))
        for site in reversed(told):
            for slot in _TALE_SLOTS[site.kind]:
                self._writer.mark_as_used(slot, site.tale)
            if site.kind == "lair":
                self._writer.mark_parts_as_used("lair_parts_tale", site.tale)
        for faction in self.atlas.factions:
            self._writer.mark_as_used("goal", faction.goal)
        for thread in self.atlas.threads.values():
            self._writer.mark_as_used("thread_name", mid_sentence(thread.name))

    def creatures_in_group(self, group: str) -> Habitats:
        """The creatures whose kind is in a group of tags."""
        if group not in self._groups:
            words, creatures = self.word_tables, self.habitats.creatures.items()
            members = {name: one for name, one in creatures if group in words.tags(one.kind)}
            self._groups[group] = Habitats(members, self.land.climate, words, self.sizer)
        return self._groups[group]

    @cached_property
    def towns(self) -> SiteIndex:
        settlements = (site for site in self.atlas.sites if site.kind in SETTLEMENTS and site.name)
        return SiteIndex(self.atlas, settlements, _TOWN_REACH)

    @cached_property
    def wild_sites(self) -> SiteIndex:
        return SiteIndex(self.atlas, (site for site in self.atlas.sites if site.kind in WILD and site.name))

    @cached_property
    def rivers(self) -> set[Hex]:
        return {at for river in self.land.rivers for at in river.hexes}

    @cached_property
    def roads(self) -> set[Hex]:
        return {at for road in self.land.roads for at in road.hexes}

    @cached_property
    def _wildness(self) -> dict[int, int]:
        tame = self.roads.union(site.hex for site in self.atlas.sites if site.kind in SETTLEMENTS)
        ring = set(map(self._packed, tame or [self.land.grid.hex(0)]))
        steps = [dq * _STRIDE + dr for dq, dr in STEPS]
        found: dict[int, int] = {}
        for distance in range(WILDEST):
            found.update(dict.fromkeys(ring, distance))
            ring = {at + step for at in ring for step in steps}.difference(found)
        return found

    def _packed(self, at: Hex) -> int:
        q, r = self.land.grid.layout.to_axial(at)
        return q * _STRIDE + r

    def wildness(self, at: Hex) -> int:
        """How many hexes it is to the nearest road or settlement, up to WILDEST."""
        return self._wildness.get(self._packed(at), WILDEST)

    @cached_property
    def levels(self) -> list[int]:
        return self.atlas.levels or judged_levels(self.land, self.atlas.tables, self.habitats.creatures, self.sizer)

    def level(self, at: Hex) -> int:
        return self.levels[self.land.grid.index(at)]

    def level_words(self, at: Hex) -> LevelWords:
        if (level := self.level(at)) not in self._level_words:
            tag = [tag for tag, first in _TIER_TAGS.items() if first <= level][-1]
            self._level_words[level] = LevelWords(tag, hazard_words(level, self.rules.levels))
        return self._level_words[level]

    def is_water(self, at: Hex) -> bool:
        return self.land.terrain_at(at) in WATERS

    def reference(self, site: Site) -> str:
        """A site's name with its hex, as in "Gull Stair (0508)"."""
        return self.reference_to(site.title, site.hex)

    def reference_to(self, name: str, at: Hex) -> str:
        return f"{mid_sentence(name)} ({self.land.grid.label(at)})"

    def sites_nearest(self, at: Hex, count: int) -> list[Site]:
        """The nearest sites, nearest first. Only a square round the hex is searched, if that has enough."""
        distance, sites = self.land.grid.layout.distance, self.atlas.sites
        near = [site for site in sites if abs(site.hex.col - at.col) < 12 and abs(site.hex.row - at.row) < 12]
        return nsmallest(count, near if len(near) >= count else sites, lambda site: distance(at, site.hex))

    def neighbours_of(self, site: Site) -> Neighbours:
        """The settlement and the other wild site that a site's story can speak of."""
        if self._neighbours and self._neighbours[0] is site:
            return self._neighbours[1]
        tags, facts = [], {}
        towns = [] if site.kind in SETTLEMENTS else self.towns.near(site.hex)
        with_room = (town for town in towns[:2] if town.places and len(town.people) < _PEOPLE_BEFORE_FULL[town.kind])
        host = next(with_room, None) if self.towns_can_grow and site.id and site.kind in WILD else None
        if town := host or next(iter(towns), None):
            tags, facts["town"] = ["near_town", "room_in_town" if host else ""], self.reference(town)
        block = site.hex.col // _NEIGHBOUR_BLOCK, site.hex.row // _NEIGHBOUR_BLOCK, self.is_water(site.hex)
        if (other := self._last_wild_site.get(block)) and other.name:
            tags.append("near_wild")
            facts["neighbour"] = self.reference(other)
        if site.id and site.kind not in PEOPLED:
            self._last_wild_site[block] = site
        self._neighbours = site, Neighbours(tags, facts, host)
        return self._neighbours[1]
