"""The world's records. The land is kept a row of hexes at a time, so that an edit rewrites little."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import msgspec
from msgspec import Struct

from hardtack.campaign.record_store import RecordType, V
from hardtack.campaign.records import Campaign
from hardtack.grid.hexes import Grid, Hex
from hardtack.rules.difficulty import TOP_LEVEL
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import EncounterTable, table_key_in_force
from hardtack.world.cultures import USUAL_CULTURE, USUAL_TONE
from hardtack.world.factions_and_rumours import Faction, Opening, Rumour
from hardtack.world.land import Land, Region, Way
from hardtack.world.sites import Marker, Site
from hardtack.world.stocking.word_files import OwnWordFile
from hardtack.world.threads import Thread


class About(Struct):
    name: str
    seed: int
    method: str
    """How the land was made: tables or natural; empty if it was imported."""


class MapSettings(Struct):
    grid: Grid
    miles: float
    climate: str
    culture: str = USUAL_CULTURE
    tone: str = USUAL_TONE


class LandRow(Struct):
    terrain: list[str]
    height: list[int]
    region: list[int]


ABOUT = RecordType("about", About)
MAP_SETTINGS = RecordType("sheet", MapSettings)
LAND_ROWS = RecordType("strip", LandRow)
SCENERY = RecordType("scenery", list[str])
LEVELS = RecordType("levels", list[int])
REGIONS = RecordType("region", Region)
RIVERS, ROADS, LINES = (RecordType(kind, Way) for kind in ("river", "road", "line"))
SITES = RecordType("site", Site)
MARKERS = RecordType("marker", Marker)
"""The head of each site again, so that the map opens without the whole key."""
FACTIONS = RecordType("faction", Faction)
RUMOURS = RecordType("rumour", Rumour)
ENCOUNTER_TABLES = RecordType("table", EncounterTable)
IDLE_ENCOUNTER_TABLES = RecordType("idle table", EncounterTable)
"""Regions' tables that the GM has switched off."""
OWN_WORDS = RecordType("own words", bool)
"""What the GM has written, keyed by the text itself. No edit of something else may throw it away."""
THREADS = RecordType("thread", Thread)
WORD_FILES = RecordType("word file", OwnWordFile)
"""The GM's own word tables, by the name of their file."""
OPENING = RecordType("opening", Opening)


def _row_slices(grid: Grid) -> list[tuple[int, slice]]:
    return [(grid.top + n, slice(n * grid.width, (n + 1) * grid.width)) for n in range(grid.height)]


def save_land(campaign: Campaign, land: Land) -> None:
    campaign.put(MAP_SETTINGS, MapSettings(land.grid, land.miles, land.climate, land.culture, land.tone))
    land_rows = (
        (row, LandRow(land.terrain[cut], land.height[cut], land.region[cut])) for row, cut in _row_slices(land.grid)
    )
    campaign.put_all(LAND_ROWS, land_rows)
    campaign.put_all(REGIONS, enumerate(land.regions))
    for record_type, ways in ((RIVERS, land.rivers), (ROADS, land.roads), (LINES, land.lines)):
        campaign.put_all(record_type, enumerate(ways))


def save_land_rows(campaign: Campaign, land: Land, hexes: Iterable[Hex]) -> None:
    """Save only the rows that hold these hexes."""
    cuts = dict(_row_slices(land.grid))
    for row in {at.row for at in hexes}:
        campaign.put(LAND_ROWS, LandRow(land.terrain[cuts[row]], land.height[cuts[row]], land.region[cuts[row]]), row)


def scenery_at(campaign: Campaign, grid: Grid, at: Hex) -> str:
    lines = campaign.get(SCENERY, at.row)
    return lines[at.col - grid.left] if lines else ""


def save_scenery(campaign: Campaign, grid: Grid, lines: Mapping[Hex, str]) -> None:
    rows = {row: campaign.get(SCENERY, row) or [""] * grid.width for row in {at.row for at in lines}}
    for at, line in lines.items():
        rows[at.row][at.col - grid.left] = line
    for row, written in rows.items():
        campaign.put(SCENERY, written if any(written) else None, row)


def mentioning(campaign: Campaign, record_type: RecordType[V], words: str) -> dict[Any, V]:
    """The records that hold these exact words, found without decoding the others."""
    query = "SELECT key, value FROM records WHERE kind = ? AND instr(value, ?) ORDER BY key"
    rows = campaign.db.execute(query, (record_type.kind, msgspec.json.encode(words)[1:-1]))
    return {key: record_type.decode(data) for key, data in rows}


def load_land(campaign: Campaign) -> Land:
    with campaign.snapshot():
        settings, land_rows = campaign.read(MAP_SETTINGS), campaign.all(LAND_ROWS).values()
        return Land(
            settings.grid,
            list(chain.from_iterable(land_row.terrain for land_row in land_rows)),
            list(chain.from_iterable(land_row.height for land_row in land_rows)),
            list(chain.from_iterable(land_row.region for land_row in land_rows)),
            list(campaign.all(REGIONS).values()),
            list(campaign.all(RIVERS).values()),
            list(campaign.all(ROADS).values()),
            list(campaign.all(LINES).values()),
            settings.miles,
            settings.climate,
            settings.culture,
            settings.tone,
        )


def marker_of(site: Marker) -> Marker:
    return Marker(*msgspec.structs.astuple(site)[: len(Marker.__struct_fields__)])


def load_markers(campaign: Campaign) -> list[Marker]:
    return list(campaign.all(MARKERS).values())


def markers_at(campaign: Campaign, at: Hex) -> list[Marker]:
    """The sites of one hex, found without decoding the others."""
    query = "SELECT value FROM records WHERE kind = ? AND instr(value, ?) ORDER BY key"
    rows = campaign.db.execute(query, (MARKERS.kind, msgspec.json.encode({"hex": at})[1:-1]))
    return [MARKERS.decode(data) for (data,) in rows]


def save_site(campaign: Campaign, site: Site) -> None:
    campaign.put(SITES, site, site.id)
    campaign.put(MARKERS, marker_of(site), site.id)


def load_levels(campaign: Campaign, grid: Grid) -> list[int]:
    """The level of each hex. There are none if the map was keyed without them, or they do not fit it."""
    levels = list(chain.from_iterable(campaign.all(LEVELS).values()))
    return levels if len(levels) == len(grid) and 1 <= min(levels) <= max(levels) <= TOP_LEVEL else []


def table_key_at(campaign: Campaign, land: Land, at: Hex) -> str:
    region = land.region[land.grid.index(at)]
    return table_key_in_force(region, land.terrain_at(at), lambda key: campaign.get(ENCOUNTER_TABLES, key))


def table_at(campaign: Campaign, land: Land, at: Hex) -> EncounterTable | None:
    return campaign.get(ENCOUNTER_TABLES, table_key_at(campaign, land, at))


def save_atlas(campaign: Campaign, atlas: Atlas) -> None:
    """Factions and rumours are numbered from 1."""
    save_land(campaign, atlas.land)
    campaign.put_all(SITES, ((site.id, site) for site in atlas.sites))
    campaign.put_all(MARKERS, ((site.id, marker_of(site)) for site in atlas.sites))
    campaign.put_all(SCENERY, ((row, atlas.scenery[cut]) for row, cut in _row_slices(atlas.land.grid) if atlas.scenery))
    campaign.put_all(LEVELS, ((row, atlas.levels[cut]) for row, cut in _row_slices(atlas.land.grid) if atlas.levels))
    campaign.put_all(FACTIONS, enumerate(atlas.factions, 1))
    campaign.put_all(RUMOURS, enumerate(atlas.rumours, 1))
    campaign.put_all(ENCOUNTER_TABLES, atlas.tables.items())
    campaign.put_all(THREADS, atlas.threads.items())
    campaign.put(OPENING, atlas.opening)


def load_atlas(campaign: Campaign) -> Atlas:
    with campaign.snapshot():
        land, rows = load_land(campaign), campaign.all(SCENERY)
        blank = [""] * land.grid.width
        return Atlas(
            land,
            list(campaign.all(SITES).values()),
            [line for row, _ in _row_slices(land.grid) if rows for line in rows.get(row, blank)],
            list(campaign.all(FACTIONS).values()),
            list(campaign.all(RUMOURS).values()),
            campaign.all(ENCOUNTER_TABLES),
            campaign.get(OPENING),
            load_levels(campaign, land.grid),
            campaign.all(THREADS),
        )
