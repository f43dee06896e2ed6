"""Steps 6 to 8 of making a map: stock it, key it, and write its opening."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from hardtack.dice.seeded import SeededRandom
from hardtack.grid.hexes import Hex
from hardtack.rules.ruleset import Ruleset
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import Creature, region_table_key
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.generation.site_placing import PlacedSites
from hardtack.world.sites import PEOPLED, SETTLEMENTS, Site, SiteKind
from hardtack.world.stocking.encounters import terrain_tables
from hardtack.world.stocking.factions import make_factions
from hardtack.world.stocking.opening import make_opening
from hardtack.world.stocking.region_encounters import region_tables
from hardtack.world.stocking.rumours import RUMOURS_PER_MAP, first_settlement, make_rumours
from hardtack.world.stocking.seats import move_in, seat_among
from hardtack.world.stocking.settlements import furnish_settlement, write_trouble
from hardtack.world.stocking.site_entries import roll_scenery, write_site
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.threads import factions_with_threads, make_thread
from hardtack.world.stocking.townsfolk import write_people
from hardtack.world.stocking.wild_sites import write_dungeon
from hardtack.world.stocking.word_tables import WordTables
from hardtack.world.terrain import parts

Progress = Callable[[str], None]

_ROLLED_KINDS: tuple[SiteKind, ...] = ("lair", "ruin")
_REPORT_EVERY = 5000
_HEXES_FOR_FACTIONS = 60
_SITES_PER_RUMOUR = 3
_MOST_LEADS_IN_TABLE = 6


def stock_hexes(
    atlas: Atlas,
    hexes: Iterable[Hex],
    places: PlacedSites,
    seed: int,
    creatures: Mapping[str, Creature],
    word_tables: WordTables,
    rules: Ruleset,
    progress: Progress = lambda _: None,
    annexed: bool = False,
) -> Atlas:
    """A new atlas with `places` keyed, these hexes stocked, and whatever else it lacks of a key.

    What the atlas has stays as it is: a hex with a site rolls for no more, and only a settlement, castle or dungeon
    with neither name nor entry gains them. Its scenery must be empty, or have a line (perhaps blank) for every hex.
    Hexes that are `annexed` to the map bring factions and rumours of their own.
    """
    land = atlas.land
    ground = [(at, terrain) for at in hexes if (terrain := land.terrain_at(at))]
    wanted = {at for at, _ in ground}
    sites = [_copy_of(site) for site in atlas.sites]
    unwritten = [site for site in sites if site.hex in wanted and _lacks_entry(site)]
    keyed = {site.hex for site in sites}
    rng = SeededRandom(seed, "stocking", len(sites))
    ids = count(1 + max((site.id for site in sites), default=0))
    found = [*places.sites, *stocking_rolls(rng, (pair for pair in ground if pair[0] not in keyed))]
    new = [Site(next(ids), at, kind) for at, kind in sorted(found)]
    atlas = replace(atlas, sites=sites + new, scenery=list(atlas.scenery) or [""] * len(land.grid))
    context = StockingContext(atlas, rng, creatures, word_tables, rules)
    start = next((site for site in atlas.sites if site.hex == places.first_dungeon and site.kind == "dungeon"), None)
    home = next((site for site in atlas.sites if site.hex == places.home and site.kind in SETTLEMENTS), None)
    context.towns_can_grow = True
    if new:
        context.avoid_tales_near(new[len(new) // 2].hex)
    _write_sites(context, unwritten + new, start, progress)
    for site in sites:
        if site.hex in wanted and site.kind in PEOPLED and site.tale and not site.places:
            furnish_settlement(context, site)
    progress("Describing the scenery")
    for at, terrain in ground:
        index = land.grid.index(at)
        atlas.scenery[index] = atlas.scenery[index] or roll_scenery(context, at, terrain)
    progress("Writing factions, rumours and encounter tables")
    if annexed and new:
        _write_lore_of_strip(context, new, len(ground))
    _write_missing_lore(context, start, home)
    _write_encounter_tables(context, seed)
    return atlas


def _copy_of(site: Site) -> Site:
    return replace(site, rooms=list(map(replace, site.rooms)), places=list(map(replace, site.places)))


def stocking_rolls(rng: SeededRandom, ground: Iterable[tuple[Hex, str]]) -> Iterator[tuple[Hex, SiteKind]]:
    """Roll two d10 a hex, twice over in mixed terrain: a 1 is a lair on the first and a ruin on the second."""
    for at, terrain in ground:
        for kind in _ROLLED_KINDS * len(parts(terrain)):
            if rng.die(10) == 1:
                yield at, kind


def _lacks_entry(site: Site) -> bool:
    return site.kind in (*PEOPLED, "dungeon") and not (site.name or site.secret or (site.seen and not site.map_word))


def _write_sites(context: StockingContext, sites: list[Site], start: Site | None, progress: Progress) -> None:
    """Write settlements first, since lairs name them, and their troubles last, since those name lairs."""
    peopled = sorted((site for site in sites if site.kind in PEOPLED), key=lambda site: site.kind == "castle")
    for done, site in enumerate(peopled + [site for site in sites if site.kind not in PEOPLED]):
        if done % _REPORT_EVERY == 0:
            progress(f"Keying sites: {done:,} of {len(sites):,}")
        map_word = site.seen
        if site is start:
            write_dungeon(context, site, start=True)
        else:
            write_site(context, site)
        site.seen = f"{map_word} {site.seen}".lstrip()
    for site in peopled:
        write_trouble(context, site)
        write_people(context, site)


def _write_missing_lore(context: StockingContext, start: Site | None, home: Site | None) -> None:
    """Write the factions, the rumours, the threads and the opening, where the atlas has none."""
    atlas = context.atlas
    if not atlas.sites:
        return
    origin = home or first_settlement(atlas.sites)
    centre, distance = (origin or start or atlas.sites[0]).hex, context.land.grid.layout.distance
    outwards = sorted(atlas.sites, key=lambda site: distance(centre, site.hex))
    if not atlas.factions:
        _add_factions(context, outwards, len(context.land.grid))
    has_rumours = bool(atlas.rumours)
    atlas.rumours = [replace(rumour) for rumour in atlas.rumours] or make_rumours(context, outwards, origin)
    if not atlas.threads:
        leads = _add_threads(context, factions_with_threads(atlas.factions, len(atlas.sites)))
        atlas.rumours = atlas.rumours + leads if has_rumours else _in_place_of_true_ones(atlas.rumours, leads)
    if start and not atlas.opening:
        atlas.opening = make_opening(context, start, home)


def _add_factions(context: StockingContext, seats: list[Site], hexes: int) -> list[Faction]:
    factions = make_factions(context, seats, hexes)
    context.atlas.factions = context.atlas.factions + factions
    for faction in factions:
        if seat := seat_among(faction, seats):
            move_in(seat, faction, context.reference_to(faction.name, faction.hex))
    return factions


def _add_threads(context: StockingContext, factions: list[Faction], barred: Sequence[Site] = ()) -> list[Rumour]:
    """Give each of these factions a thread, where there is room, and return the rumours that lead to them."""
    atlas, leads = context.atlas, []
    for faction in factions:
        number = max(atlas.threads, default=0) + 1
        if made := make_thread(context, faction, number, list(atlas.threads.values()), barred):
            atlas.threads = atlas.threads | {number: made[0]}
            leads += made[1]
    return leads


def _in_place_of_true_ones(rumours: list[Rumour], leads: list[Rumour]) -> list[Rumour]:
    """The first threads' rumours take the places of other true ones, so that the table is still rolled on a d20."""
    places = [index for index, rumour in enumerate(rumours) if rumour.truth == "true"][:_MOST_LEADS_IN_TABLE]
    swapped = dict(zip(places, leads, strict=False))
    return [swapped.get(index, rumour) for index, rumour in enumerate(rumours)] + leads[len(swapped) :]


def _write_lore_of_strip(context: StockingContext, new: list[Site], hexes: int) -> None:
    """Add a new strip's factions and rumours. The rumours give directions from the nearest old settlement."""
    atlas, distance = context.atlas, context.land.grid.layout.distance
    middle = new[len(new) // 2].hex
    origin = first_settlement(sorted(atlas.sites, key=lambda site: (site.id >= new[0].id, distance(middle, site.hex))))
    outwards = sorted(new, key=lambda site: distance(origin.hex if origin else middle, site.hex))
    leads = []
    if atlas.factions and hexes >= _HEXES_FOR_FACTIONS:
        factions = _add_factions(context, outwards, hexes)
        old = [site for site in atlas.sites if site.id < new[0].id]  # The party may have been through these.
        leads = _add_threads(context, factions[:1], old) if atlas.threads else []
    if atlas.rumours:
        most = min(-(-len(new) // _SITES_PER_RUMOUR), RUMOURS_PER_MAP)
        atlas.rumours = atlas.rumours + make_rumours(context, outwards, origin, most) + leads


def _write_encounter_tables(context: StockingContext, seed: int) -> None:
    atlas, land = context.atlas, context.land
    regions = [n for n in range(len(land.regions)) if region_table_key(n) not in atlas.tables]
    terrains = set(land.terrain).difference(atlas.tables)
    fallbacks = terrain_tables(context, terrains, seed)
    atlas.tables = atlas.tables | region_tables(context, regions) | fallbacks
