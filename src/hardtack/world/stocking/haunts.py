"""Each region's encounter table, with the creatures of the lairs and factions in and around it."""

from collections import defaultdict
from collections.abc import Collection

from hardtack.grid.hexes import Hex
from hardtack.world.creatures import EncounterTable, table_keys
from hardtack.world.land import NO_REGION
from hardtack.world.stocking.encounters import Local, encounter_table
from hardtack.world.stocking.english import mid_sentence
from hardtack.world.stocking.survey import Survey
from hardtack.world.terrain import WATERS

_MOST_LAIRS = 3
_MOST_FACTIONS = 2


def region_tables(survey: Survey, regions: Collection[int]) -> dict[str, EncounterTable]:
    lairs, factions = _by_region(survey, _lairs(survey)), _by_region(survey, _factions(survey))
    tables = {}
    for number in regions:
        region = survey.land.regions[number]
        # One row for each kind of creature.
        near = {local.creature.name: local for local in survey.luck.shuffled(lairs[number])[:_MOST_LAIRS]}
        near |= {local.creature.name: local for local in factions[number][:_MOST_FACTIONS]}
        key = table_keys(number, region.terrain)[0]
        tables[key] = encounter_table(survey.scribe, survey.fauna, region.name, region.terrain, list(near.values()))
    return tables


def _lairs(survey: Survey) -> list[Local]:
    return [
        Local(creature, _abroad(creature.number, site.number), site.hex, f"From {survey.reference(site)}")
        for site in survey.atlas.sites
        if (creature := survey.fauna.creatures.get(site.monster))
    ]


def _factions(survey: Survey) -> list[Local]:
    at_home = {(site.hex, site.monster): site.number for site in survey.atlas.sites if site.monster}
    return [
        Local(
            creature,
            _abroad(creature.number, at_home.get((faction.hex, creature.name), 0)),
            faction.hex,
            f"Of {mid_sentence(faction.name)} ({survey.land.grid.label(faction.hex)})",
            "" if survey.afloat(faction.hex) else faction.errand,
        )
        for faction in survey.atlas.factions
        if (creature := survey.fauna.creatures.get(faction.members))
    ]


def _abroad(usual: str, at_home: int) -> str:
    """Dice for how many are out, never more than the lair holds."""
    if not at_home:
        return usual
    return next((f"1d{sides}" for sides in (8, 6, 4, 3, 2) if sides < at_home), "1")


def _by_region(survey: Survey, locals_: list[Local]) -> dict[int, list[Local]]:
    """Each ranges over its own region and those that touch its hex, but does not cross the shore."""
    land = survey.land
    found: dict[int, list[Local]] = defaultdict(list)
    for local in locals_:
        for number in _regions_around(survey, local.home):
            if (land.regions[number].terrain in WATERS) == survey.afloat(local.home):
                found[number].append(local)
    return found


def _regions_around(survey: Survey, at: Hex) -> set[int]:
    grid = survey.land.grid
    return {survey.land.region[grid.index(other)] for other in (at, *grid.neighbours(at))} - {NO_REGION}
