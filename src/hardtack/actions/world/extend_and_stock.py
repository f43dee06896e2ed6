"""More world: a new strip of map, or a key for a map that came without one."""

from typing import Literal

from msgspec.structs import replace

from hardtack.campaign.difficulty import fighting_levels
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.stocking import key_sources, levels_of
from hardtack.campaign.world_records import ABOUT, IDLE_ENCOUNTER_TABLES, load_atlas, save_atlas
from hardtack.content.land_tables import land_tables
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.rules.difficulty import TOP_LEVEL
from hardtack.wording.english import how_many, listed
from hardtack.world.atlas import Atlas
from hardtack.world.cultures import cultures_named
from hardtack.world.generation.site_placing import PlacedSites, place_sites
from hardtack.world.levels import LevelSpan, levels_of_strip, party_span, read_span, rising_levels, shared_level
from hardtack.world.stocking.encounters import terrain_tables
from hardtack.world.stocking.stock import stock_hexes
from hardtack.world.stocking.stocking_context import StockingContext


def extend_map(
    campaign: Campaign, side: Literal["north", "south", "east", "west"], by: int, levels: str = "", culture: str = ""
) -> str:
    """Add a strip to the map. No hex is changed or renumbered, so to the north and west numbers go below 1."""
    from hardtack.world.generation.extend import extend

    wanted, newcomers = read_span(levels), cultures_named(culture)
    if newcomers[1:]:
        raise HardtackError("A new strip has one culture. Extend the map again for another.")
    with campaign.change(f"extend the map {side}"):
        about, atlas = campaign.read(ABOUT), load_atlas(campaign)
        old, rolled = atlas.land.grid, about.method == "tables"
        tables = land_tables(*dict.fromkeys([*atlas.land.cultures, *newcomers]))
        land = extend(atlas.land, side, by, about.seed, "tables" if rolled else "natural", tables, *newcomers)
        grid, lines = land.grid, dict(zip(old, atlas.scenery, strict=False))
        new = [at for at in grid if at not in old]
        places = place_sites(land, about.seed, tables, new)
        level_at = dict(zip(old, levels_of(campaign, atlas.land), strict=True))
        edge = {other for at in new for other in grid.neighbours(at) if other in old}
        wanted = wanted or _span_beyond(campaign, shared_level(level_at[at] for at in edge))
        level_at.update(zip(new, levels_of_strip(old, new, wanted), strict=True))
        larger = replace(
            atlas, land=land, scenery=[lines.get(at, "") for at in grid], levels=[level_at[at] for at in grid]
        )
        added = _stock(campaign, larger, new, places, annexed=True)
        span = f"from {grid.label(grid.hex(0))} to {grid.label(grid.hex(len(grid) - 1))}"
        return (
            f"The map is now {grid.width}x{grid.height}, {span}. The new land is for {_span_of(level_at, new)}. {added}"
        )


def _span_beyond(campaign: Campaign, edge: int) -> LevelSpan:
    """The party's span, unless the land that the strip joins is at a higher level already."""
    rules = campaign.read(RULES)
    party = party_span(fighting_levels(campaign.party.roster.read(), rules), rules.levels)
    return party if party.low >= edge else LevelSpan(edge, max(party.high, min(edge + 1, TOP_LEVEL)))


def _span_of(level_at: dict[Hex, int], hexes: list[Hex]) -> LevelSpan:
    levels = [level_at[at] for at in hexes]
    return LevelSpan(min(levels), max(levels))


def stock_map(campaign: Campaign, levels: str = "") -> str:
    """Stock the hexes that have no scenery. A second stocking therefore adds no more lairs."""
    wanted = read_span(levels)
    with campaign.change("stock the map"):
        atlas = load_atlas(campaign)
        grid, keyed = atlas.land.grid, {site.hex for site in atlas.sites}
        lines = atlas.scenery or [""] * len(grid)
        hexes = [at for at, line in zip(grid, lines, strict=True) if not line or at in keyed]
        empty = [at for at, line, terrain in zip(grid, lines, atlas.land.terrain, strict=True) if terrain and not line]
        if wanted and empty:
            atlas = _with_levels(campaign, atlas, empty, wanted)
        return _stock(campaign, atlas, hexes, PlacedSites([], None, None))


def _with_levels(campaign: Campaign, atlas: Atlas, hexes: list[Hex], span: LevelSpan) -> Atlas:
    """The atlas with new levels in these hexes. A terrain's table that is still as it was rolled follows them."""
    grid, party, seed = atlas.land.grid, campaign.party.position.read().at, campaign.read(ABOUT).seed
    level_at = dict(zip(grid, levels_of(campaign, atlas.land), strict=True))
    level_at.update(zip(hexes, rising_levels([grid.layout.distance(party, at) for at in hexes], span), strict=True))
    changed = replace(atlas, levels=list(level_at.values()))
    before, after = (
        terrain_tables(
            StockingContext(each, SeededRandom(seed), *key_sources(campaign, atlas.land)), atlas.land.terrain, seed
        )
        for each in (atlas, changed)
    )
    changed.tables = atlas.tables | {key: table for key, table in after.items() if atlas.tables.get(key) == before[key]}
    return changed


def _stock(campaign: Campaign, atlas: Atlas, hexes: list[Hex], places: PlacedSites, annexed: bool = False) -> str:
    idle, seed = campaign.all(IDLE_ENCOUNTER_TABLES), campaign.read(ABOUT).seed
    new = stock_hexes(atlas, hexes, places, seed, *key_sources(campaign, atlas.land), annexed=annexed)
    new.tables = {key: table for key, table in new.tables.items() if key in atlas.tables or key not in idle}
    save_atlas(campaign, new)
    counts = {
        "site": len(new.sites) - len(atlas.sites),
        "site description": sum(before != after for before, after in zip(atlas.sites, new.sites, strict=False)),
        "faction": len(new.factions) - len(atlas.factions),
        "thread": len(new.threads) - len(atlas.threads),
        "rumour": len(new.rumours) - len(atlas.rumours),
        "scenery line": sum(map(bool, new.scenery)) - sum(map(bool, atlas.scenery)),
    }
    added = listed(how_many(count, what) for what, count in counts.items() if count)
    return f"The key gains {added}." if added else "Every hex is stocked already."
