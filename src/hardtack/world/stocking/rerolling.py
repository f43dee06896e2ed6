"""Making one new piece of a key, to add to an atlas or to replace what is there. The atlas is left as it is.

Names avoid those in the atlas. The same seed gives the same piece.
"""

from collections.abc import Mapping

from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.rules.ruleset import Ruleset
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import Creature, EncounterTable, region_table_key
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.sites import PEOPLED, Site, SiteKind
from hardtack.world.stocking.encounters import terrain_tables
from hardtack.world.stocking.factions import can_be_seat, make_faction
from hardtack.world.stocking.region_encounters import region_tables
from hardtack.world.stocking.rumours import RUMOURS_PER_MAP, TRUTHS, first_settlement, make_rumour
from hardtack.world.stocking.settlements import write_trouble
from hardtack.world.stocking.site_entries import write_site
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.threads import make_thread
from hardtack.world.stocking.townsfolk import write_people
from hardtack.world.stocking.word_tables import WordTables
from hardtack.world.terrain import TERRAINS
from hardtack.world.threads import Thread

Bestiary = Mapping[str, Creature]
Seed = int | str


def new_site(
    atlas: Atlas, at: Hex, kind: SiteKind, seed: Seed, creatures: Bestiary, words: WordTables, rules: Ruleset
) -> Site:
    """A newly rolled site with the next free id. To reroll a site, give the new one the old one's id."""
    atlas.land.parse(atlas.land.grid.label(at))  # refuses a blank, or a hex off the map
    context = StockingContext(atlas, SeededRandom(seed, "site", at), creatures, words, rules)
    context.avoid_tales_near(at)
    site = write_site(context, Site(1 + max((site.id for site in atlas.sites), default=0), at, kind))
    if kind in PEOPLED:
        write_trouble(context, site)
        write_people(context, site)
    return site


def new_faction(
    atlas: Atlas, seed: Seed, creatures: Bestiary, words: WordTables, rules: Ruleset, at: Hex | None = None
) -> Faction:
    """A new faction, seated in `at` or wherever there is room. Its enemy and ally are the nearest other factions."""
    context = StockingContext(atlas, SeededRandom(seed, "faction"), creatures, words, rules)
    sites = _sites_at(atlas, at)
    if not sites:
        raise HardtackError(f"A faction needs a site for its seat, and {_scope(atlas, at)} has none. Add a site first.")
    context.avoid_tales_near(sites[0].hex)
    whole = [faction for faction in atlas.factions if not faction.broken]
    held = {faction.hex for faction in whole}
    fit = [site for site in sites if can_be_seat(context, site)] or sites
    faction = make_faction(context, context.rng.pick([site for site in fit if site.hex not in held] or fit))
    distance = atlas.land.grid.layout.distance
    others = sorted((distance(faction.hex, other.hex), other.name) for other in whole if other.hex != faction.hex)
    faction.enemy, faction.ally = [*(name for _, name in others), "", ""][:2]
    return faction


def new_rumour(
    atlas: Atlas, seed: Seed, creatures: Bestiary, words: WordTables, rules: Ruleset, at: Hex | None = None
) -> Rumour:
    """A new rumour about a site in the hex `at`, or about any site."""
    context = StockingContext(atlas, SeededRandom(seed, "rumour"), creatures, words, rules)
    sites = [site for site in _sites_at(atlas, at) if site.tale]
    if not sites:
        raise HardtackError(
            f"Hardtack makes rumours about the sites that it has keyed, and {_scope(atlas, at)} has none. "
            "Write the rumour yourself, or roll a site first."
        )
    site, distance = context.rng.pick(sites), atlas.land.grid.layout.distance
    outwards = sorted(atlas.sites, key=lambda other: distance(site.hex, other.hex))
    others = [other for other in outwards if other.tale][:RUMOURS_PER_MAP]
    return make_rumour(context, site, context.rng.pick(TRUTHS), others, first_settlement(outwards))


def new_thread(
    atlas: Atlas, number: int, seed: Seed, creatures: Bestiary, words: WordTables, rules: Ruleset
) -> tuple[Thread, list[Rumour]]:
    """A thread with this number, and its rumours. It goes to a faction that has the fewest, if there is room."""
    context = StockingContext(atlas, SeededRandom(seed, "thread"), creatures, words, rules)
    others = [thread for key, thread in atlas.threads.items() if key != number]

    def threads_of(faction: Faction) -> int:
        return sum(thread.faction == context.reference_to(faction.name, faction.hex) for thread in others)

    for faction in sorted(context.rng.shuffled(each for each in atlas.factions if not each.broken), key=threads_of):
        context.avoid_tales_near(faction.hex)
        if made := make_thread(context, faction, number, others):
            return made
    raise HardtackError(
        "A thread needs a faction and, near its seat, three wild sites with rooms that no other thread uses."
    )


def new_table(
    atlas: Atlas, key: str, seed: Seed, creatures: Bestiary, words: WordTables, rules: Ruleset
) -> EncounterTable:
    """A new encounter table for the region or terrain whose table is stored under `key`."""
    context = StockingContext(atlas, SeededRandom(seed, key), creatures, words, rules)
    if key in TERRAINS:
        return terrain_tables(context, [key], seed)[key]
    regions = [n for n in range(len(atlas.land.regions)) if region_table_key(n) == key]
    if not regions:
        raise HardtackError(f'"{key}" is neither a region of this map nor a terrain: {", ".join(TERRAINS)}.')
    return region_tables(context, regions)[key]


def _sites_at(atlas: Atlas, at: Hex | None) -> list[Site]:
    return [site for site in atlas.sites if at in (None, site.hex)]


def _scope(atlas: Atlas, at: Hex | None) -> str:
    return "this map" if at is None else f"hex {atlas.land.grid.label(at)}"
