"""Saving a change to the land, with what follows from it for rivers, roads, regions and scenery."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from hardtack.campaign import world_records
from hardtack.campaign.record_store import RecordType
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources, levels_of
from hardtack.campaign.world_records import ENCOUNTER_TABLES, LINES, REGIONS, RIVERS, ROADS
from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Hex
from hardtack.wording.english import listed, mid_sentence
from hardtack.world import rivers_and_roads
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import region_table_key
from hardtack.world.land import Land, Region, Way
from hardtack.world.stocking.rerolling import new_table
from hardtack.world.stocking.site_entries import roll_scenery
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.terrain import WATERS

WAYS = {"river": RIVERS, "road": ROADS, "trail": ROADS, "canyon": LINES, "cliff": LINES, "border": LINES}


def paint_hexes(campaign: Campaign, land: Land, hexes: list[Hex], terrain: str) -> list[str]:
    """Give these hexes a new terrain, and return messages on what else that changes."""
    crossed = {at for at in hexes if (land.terrain_at(at) in WATERS) != (terrain in WATERS)}
    for at in hexes:
        land.paint(at, terrain)
    world_records.save_land_rows(campaign, land, hexes)
    messages = _mend_at_shore(campaign, land, crossed, terrain in WATERS) if crossed else []
    if not campaign.get(ENCOUNTER_TABLES, terrain):
        atlas = Atlas(land, levels=levels_of(campaign, land))
        campaign.put(
            ENCOUNTER_TABLES,
            new_table(atlas, terrain, seed_from(campaign), *key_sources(campaign, atlas.land)),
            terrain,
        )
    reroll_scenery(campaign, land, hexes)
    return messages


def add_region(campaign: Campaign, land: Land, at: Hex, name: str) -> list[Hex]:
    """Make a region of the unnamed stretch of terrain around a hex, and return its hexes."""
    stretch = land.unnamed_stretch(at)
    for each in stretch:
        land.region[land.grid.index(each)] = len(land.regions)
    world_records.save_land_rows(campaign, land, stretch)
    campaign.put(REGIONS, Region(name, land.terrain_at(at)), len(land.regions))
    return stretch


def rename_region(campaign: Campaign, number: int, region: Region, name: str) -> None:
    """Rename a region, and its encounter table if that is called after it."""
    campaign.put(REGIONS, replace(region, name=name), number)
    key = region_table_key(number)
    for record_type in (ENCOUNTER_TABLES, world_records.IDLE_ENCOUNTER_TABLES):
        if (table := campaign.get(record_type, key)) and table.name == region.name:
            campaign.put(record_type, replace(table, name=name), key)


def _mend_at_shore(campaign: Campaign, land: Land, crossed: set[Hex], flooded: bool) -> list[str]:
    """Stop roads at new water, and end rivers in it or run them on to find it. Return messages for the GM."""

    def mended(river: Way) -> list[Way]:
        if flooded:
            return rivers_and_roads.pieces_on_land(land, river)
        dry = river.hexes[-1] in crossed and not rivers_and_roads.has_mouth(land, river)
        return [rivers_and_roads.extended_to_water(land, river, crossed) if dry else river]

    altered = rework_ways(campaign, RIVERS, crossed, mended)
    if flooded:
        altered += rework_ways(campaign, ROADS, crossed, lambda road: rivers_and_roads.pieces_outside(road, crossed))
    messages = [f"That changes the course of {listed(dict.fromkeys(way.title for way in altered))}."] if altered else []
    if there := [mid_sentence(each.title) for each in world_records.load_markers(campaign) if each.hex in crossed]:
        messages.append(f"Now {'in the water' if flooded else 'on dry land'}: {listed(there)}.")
    return messages


def rework_ways(
    campaign: Campaign, record_type: RecordType[Way], hexes: set[Hex], pieces: Callable[[Way], list[Way]]
) -> list[Way]:
    """Put its `pieces` in place of each way that touches these hexes, and return the ways that this alters."""
    altered = []
    for key, way in campaign.all(record_type).items():
        if not hexes.isdisjoint(way.hexes) and (left := pieces(way)) != [way]:
            altered.append(way)
            campaign.put(record_type, left[0] if left else None, key)
            for piece in left[1:]:
                campaign.put(record_type, piece, campaign.next_key(record_type))
    return altered


def reroll_scenery(campaign: Campaign, land: Land, hexes: Collection[Hex]) -> None:
    """Roll new scenery for each of these hexes that has some, unless the GM wrote it."""
    old = {at: world_records.scenery_at(campaign, land.grid, at) for at in sorted(hexes)}
    if rolled := [(at, line) for at, line in old.items() if line and not is_own(campaign, line)]:
        context = StockingContext(Atlas(land), SeededRandom(seed_from(campaign, rolled)), *key_sources(campaign, land))
        lines = {at: roll_scenery(context, at, land.terrain_at(at)) for at, _ in rolled}
        world_records.save_scenery(campaign, land.grid, lines)


def save_way(campaign: Campaign, land: Land, new: Way) -> None:
    """Save a river or road. One that starts where a river gives out, or a road of its name ends, continues that."""
    record_type = WAYS[new.kind]
    every = campaign.all(record_type)
    if new in every.values():
        return
    for key, old in every.items():
        if (old.kind, old.hexes[-1]) == (new.kind, new.hexes[0]):
            gives_out = new.kind == "river" and new.name in ("", old.name) and not rivers_and_roads.has_mouth(land, old)
            if gives_out or (new.kind != "river" and new.name == old.name):
                campaign.put(record_type, replace(old, hexes=old.hexes + new.hexes[1:]), key)
                return
    campaign.put(record_type, new, campaign.next_key(record_type))
