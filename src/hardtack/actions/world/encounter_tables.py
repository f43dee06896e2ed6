"""Changing encounter tables. A table is given by its key, its name, its terrain, or a hex that uses it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import LIKE_A_HEX, MAX_NAME, as_creature, as_name, as_text, known_fields
from hardtack.campaign import world_records
from hardtack.campaign.creatures import creature_of
from hardtack.campaign.random_tables import TABLE_USES
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.encounter_tables import end_table_use, place_name, put_table, record_type_of
from hardtack.campaign.saved_world.references import bare_name
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import ENCOUNTER_TABLES, IDLE_ENCOUNTER_TABLES, REGIONS
from hardtack.dice.notation import bounds, parse
from hardtack.dice.random_tables import RandomTable, Span, TableRow, coverage_warnings
from hardtack.errors import HardtackError, choose
from hardtack.wording.amounts import span
from hardtack.wording.english import mid_sentence
from hardtack.world.creatures_and_encounters import EncounterRow, EncounterTable, region_of_table, region_table_key
from hardtack.world.land import NO_REGION
from hardtack.world.stocking.rerolling import new_table
from hardtack.world.terrain import TERRAINS

MOST_ROWS = 1000
MOST_MET = 10_000


def table_key(campaign: Campaign, given: str, region: bool = False) -> str:
    """The key of the table that a GM means. A hex means the table in force there, or with `region` its region's."""
    given = as_name(given, "table")
    if LIKE_A_HEX.fullmatch(given):
        land = world_records.load_land(campaign)
        at = land.parse(given)
        number = land.region[land.grid.index(at)]
        if region and number != NO_REGION:
            return region_table_key(number)
        return world_records.table_key_at(campaign, land, at)
    regions = {region_table_key(number): each.name for number, each in campaign.all(REGIONS).items()}
    if given in regions or given.lower() in TERRAINS or campaign.get(ENCOUNTER_TABLES, given) is not None:
        return given.lower() if given.lower() in TERRAINS else given
    keys = {terrain: terrain for terrain in TERRAINS} | {bare_name(name): key for key, name in regions.items()}
    return keys[choose("region or terrain", bare_name(given), keys)]


def table_for(campaign: Campaign, key: str) -> EncounterTable:
    if not (table := campaign.get(record_type_of(campaign, key), key)):
        raise HardtackError(f"There is no encounter table for {place_name(campaign, key)} yet. Reroll it to make one.")
    return table


def edit_table(campaign: Campaign, key: str, dice: str, rows: Sequence[EncounterRow]) -> EncounterTable:
    """Replace a table's dice and rows. The rows can leave gaps or overlap: see `range_warnings`."""
    if not 1 <= len(rows) <= MOST_ROWS:
        raise HardtackError(f"A table can have from 1 to {MOST_ROWS:,} rows, not {len(rows):,}.")
    dice, ordered = as_name(dice, "dice"), sorted(rows, key=lambda row: row.low)
    with campaign.change("edit an encounter table"):
        key = table_key(campaign, key)
        old = campaign.get(record_type := record_type_of(campaign, key), key)
        kept = {(row.low, row.high) for row in old.rows} if old and old.dice == dice else set()
        _check_ranges(dice, [row for row in ordered if (row.low, row.high) not in kept])
        blank = EncounterTable(place_name(campaign, key), dice, [])
        table = replace(old or blank, dice=dice, rows=[checked_row(campaign, row) for row in ordered])
        campaign.put(record_type, table, key)
        return table


def _check_ranges(dice: str, rows: list[EncounterRow]) -> None:
    lowest, highest = bounds(parse(dice))
    for row in rows:
        if not lowest <= row.low <= row.high <= highest:
            totals = span(row.low, row.high, " to ")
            raise HardtackError(f"{dice} gives {lowest} to {highest}, so no row can be for {totals}.")


def range_warnings(dice: str, spans: list[Span]) -> list[str]:
    """Warnings about the totals that have no row, or several."""
    return coverage_warnings(RandomTable("Note", dice, [TableRow(low, high, "") for low, high in spans]))


def checked_row(campaign: Campaign, row: EncounterRow) -> EncounterRow:
    """A row as it can be saved. If it gives no number, it takes the creature's usual one."""
    name = as_text(row.creature, "creature")
    name = name if len(name) > MAX_NAME or creature_of(campaign, name) is not None else as_creature(campaign, name)
    if not name:
        raise HardtackError(f"The row for {row.low} needs a creature, or whatever else is met.")
    usual = creature_of(campaign, name)
    number = as_name(row.number, "number") or (usual.number if usual else "1")
    if not 1 <= bounds(parse(number))[1] <= MOST_MET:
        raise HardtackError(f"From 1 to {MOST_MET:,} creatures can be met at once, so the number cannot be {number}.")
    return replace(row, creature=name, number=number, doing=as_text(row.doing), note=as_text(row.note, "note"))


def edit_table_row(campaign: Campaign, key: str, roll: int, fields: Mapping[str, object]) -> EncounterTable:
    """Change the row for a total. Another creature brings its own number, and keeps nothing of the old one's."""
    given = known_fields(fields, "row", ("creature", "number", "doing", "note"))
    changes: dict[str, Any] = {field: as_text(str(value), field) for field, value in given.items()}
    with campaign.change("edit an encounter"):
        key = table_key(campaign, key)
        table = table_for(campaign, key)
        if not (old := next((row for row in table.rows if row.low <= roll <= row.high), None)):
            raise HardtackError(f"That table is rolled on {table.dice}, and has no row for {roll}.")
        same = as_creature(campaign, changes.get("creature", old.creature)) == old.creature
        new = checked_row(campaign, replace(old if same else EncounterRow(old.low, old.high, "", ""), **changes))
        table.rows = [new if row is old else row for row in table.rows]
        campaign.put(record_type_of(campaign, key), table, key)
        return table


def reroll_table(campaign: Campaign, key: str) -> EncounterTable:
    """Roll a table afresh. A region's draws on the lairs and factions that are there now."""
    with campaign.change("reroll an encounter table"):
        key = table_key(campaign, key)
        old = campaign.get(record_type := record_type_of(campaign, key), key)
        atlas, seed = world_records.load_atlas(campaign), seed_from(campaign, old)
        table = new_table(atlas, key, seed, *key_sources(campaign, atlas.land))
        table.chosen = old is not None and region_of_table(key) is not None and (old.chosen or old.imported)
        campaign.put(record_type, table, key)
        return table


def switch_table(campaign: Campaign, key: str, on: bool) -> str:
    """Switch a region's table off, so that each hex uses its terrain's, or on, even over imported ones."""
    with campaign.change(f"switch an encounter table {'on' if on else 'off'}"):
        key = table_key(campaign, key, region=True)
        if region_of_table(key) is None:
            raise HardtackError(f"The table for {key} is always on. Only a region's own table can be switched.")
        use = campaign.get(TABLE_USES, f"encounters:{key}")
        if (
            use
            and campaign.get(ENCOUNTER_TABLES, key)
            and (own := use.encounters or campaign.get(IDLE_ENCOUNTER_TABLES, key))
        ):
            use.encounters = own
            campaign.put(TABLE_USES, use, use.key)
            if on:
                end_table_use(campaign, use)
                use = None
        table = table_for(campaign, key)
        any_imported = any(each.imported for terrain in TERRAINS if (each := campaign.get(ENCOUNTER_TABLES, terrain)))
        put_table(campaign, key, replace(table, chosen=on and any_imported), on)
        if not on:
            source = "the table for each hex's terrain"
        else:
            source = f"your table {use.tables[0]}" if use and table.imported else "its own table"
        return f"Encounters in {mid_sentence(table.name)} now come from {source}."
