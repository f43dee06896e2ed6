"""Encounter tables: 2d6, with the common in the middle and the deadly at the ends."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Hex
from hardtack.wording.english import capital
from hardtack.world.creatures_and_encounters import Creature, EncounterRow, EncounterTable
from hardtack.world.land import NO_REGION
from hardtack.world.levels import shared_level
from hardtack.world.stocking.creature_activities import activity_for_row
from hardtack.world.stocking.entry_writer import EntryWriter
from hardtack.world.stocking.fights import DEADLY, DIRE, EASY, HARD, MEDIUM, TRIVIAL
from hardtack.world.stocking.habitats import Habitats
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.terrain import BLANK

RANK_BY_TOTAL = {5: TRIVIAL, 10: TRIVIAL, 7: EASY, 6: EASY, 8: MEDIUM, 9: MEDIUM, 4: HARD, 3: HARD}
RANK_BY_TOTAL |= {11: DEADLY, 12: DEADLY, 2: DIRE}
"""How hard a fight each total brings at the table's level, mildest first."""


class LocalCreatures(NamedTuple):
    """Creatures that come from a lair or a faction's seat."""

    creature: Creature
    most: int
    """How many can be out at once."""
    home: Hex
    note: str
    doing: str = ""


def terrain_tables(context: StockingContext, terrains: Iterable[str], seed: int | str) -> dict[str, EncounterTable]:
    """A table for each terrain, which serves wherever a region has none of its own."""
    anywhere, outside_regions = defaultdict(list), defaultdict(list)
    for terrain, region, level in zip(context.land.terrain, context.land.region, context.levels, strict=True):
        anywhere[terrain].append(level)
        if region == NO_REGION:
            outside_regions[terrain].append(level)
    tables = {}
    for terrain in sorted(set(terrains) - {BLANK}):
        writer = EntryWriter(context.word_tables, SeededRandom(seed, "encounters", terrain))
        writer = writer.speaking_as(context.land.culture, context.land.tone)
        level = shared_level(outside_regions[terrain] or anywhere[terrain] or context.levels)
        tables[terrain] = encounter_table(writer, context.habitats, capital(terrain), terrain, level)
    return tables


def encounter_table(
    writer: EntryWriter,
    habitats: Habitats,
    name: str,
    terrain: str,
    level: int,
    residents: Sequence[LocalCreatures] = (),
) -> EncounterTable:
    rows: dict[int, EncounterRow] = {}
    sizer = habitats.sizer
    for creature, most, home, note, doing in residents:
        # A resident takes the first free total that is meant for a fight as hard as its own, or one grade harder.
        # Trivial ones keep to their own totals, or they would crowd out the real fights.
        number = sizer.dice_for(creature, level, MEDIUM, most)
        rank = sizer.rank(creature, number.typical, level)
        fitting = (rank,) if rank == TRIVIAL else (rank, rank + 1)
        if free := [total for total, meant in RANK_BY_TOTAL.items() if total not in rows and meant in fitting]:
            activity = doing or activity_for_row(writer, creature, terrain)
            rows[free[0]] = EncounterRow(free[0], free[0], creature.name, number.dice, activity, note, home)
    listed = {row.creature for row in rows.values()}
    for total, rank in RANK_BY_TOTAL.items():
        if total not in rows:
            natives = [each.creature for each in habitats.candidates(terrain, level, rank)]
            creature = writer.rng.pick([native for native in natives if native.name not in listed] or natives)
            listed.add(creature.name)
            activity = activity_for_row(writer, creature, terrain)
            rows[total] = EncounterRow(
                total, total, creature.name, sizer.dice_for(creature, level, rank).dice, activity
            )
    return EncounterTable(name, "2d6", [rows[total] for total in sorted(rows)])
