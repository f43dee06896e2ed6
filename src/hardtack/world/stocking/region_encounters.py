"""Each region's encounter table, with the creatures of the lairs and factions in and around it."""

from collections import defaultdict
from collections.abc import Collection

from hardtack.grid.hexes import Hex
from hardtack.wording.english import mid_sentence
from hardtack.world.creatures_and_encounters import Creature, EncounterTable, region_table_key
from hardtack.world.land import NO_REGION
from hardtack.world.levels import shared_level
from hardtack.world.stocking.encounters import LocalCreatures, encounter_table
from hardtack.world.stocking.fights import number_of
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.terrain import WATERS

_MOST_LAIRS = 3
_MOST_FACTIONS = 2


def region_tables(context: StockingContext, regions: Collection[int]) -> dict[str, EncounterTable]:
    lairs, factions = _by_region(context, _lairs(context)), _by_region(context, _factions(context))
    levels = defaultdict(list)
    for number, level in zip(context.land.region, context.levels, strict=True):
        levels[number].append(level)
    tables = {}
    for number in regions:
        region = context.land.regions[number]
        # One row for each kind of creature.
        near = {resident.creature.name: resident for resident in context.rng.shuffled(lairs[number])[:_MOST_LAIRS]}
        near |= {resident.creature.name: resident for resident in factions[number][:_MOST_FACTIONS]}
        key = region_table_key(number)
        tables[key] = encounter_table(
            context.writer_of(region.culture or context.land.culture),
            context.habitats,
            region.name,
            region.terrain,
            shared_level(levels[number]),
            list(near.values()),
        )
    return tables


def _lairs(context: StockingContext) -> list[LocalCreatures]:
    return [
        LocalCreatures(creature, _most_out(creature, site.number), site.hex, f"From {context.reference(site)}")
        for site in context.atlas.sites
        if not site.keeps_monsters_home and (creature := context.habitats.creatures.get(site.monster))
    ]


def _factions(context: StockingContext) -> list[LocalCreatures]:
    at_home = {(site.hex, site.monster): site.number for site in context.atlas.sites if site.monster}
    return [
        LocalCreatures(
            creature,
            _most_out(creature, at_home.get((faction.hex, creature.name), 0)),
            faction.hex,
            f"Of {mid_sentence(faction.name)} ({context.land.grid.label(faction.hex)})",
            "" if context.is_water(faction.hex) else faction.errand,
        )
        for faction in context.atlas.factions
        if (creature := context.habitats.creatures.get(faction.members))
    ]


def _most_out(creature: Creature, at_home: int) -> int:
    """Some always stay behind in a lair, unless it holds only one."""
    return max(1, at_home - 1) if at_home else number_of(creature.number).most


def _by_region(context: StockingContext, residents: list[LocalCreatures]) -> dict[int, list[LocalCreatures]]:
    """The creatures of each region. They range over the regions in and beside their home, but not across a shore."""
    land = context.land
    found: dict[int, list[LocalCreatures]] = defaultdict(list)
    for resident in residents:
        for number in _regions_around(context, resident.home):
            if (land.regions[number].terrain in WATERS) == context.is_water(resident.home):
                found[number].append(resident)
    return found


def _regions_around(context: StockingContext, at: Hex) -> set[int]:
    grid = context.land.grid
    return {context.land.region[grid.index(other)] for other in (at, *grid.neighbours(at))} - {NO_REGION}
