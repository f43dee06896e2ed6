"""Settlements and castles: who matters there, what is wrong, and what is for sale."""

from hardtack.world.creatures_and_encounters import uncounted
from hardtack.world.sites import Site, Ware, WareKind
from hardtack.world.stocking.entry_writer import creature_tags, number_tag
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.stories import TellsWith, name_site, write_story
from hardtack.world.stocking.townsfolk import house_cast, write_people, write_places
from hardtack.world.terrain import WATERS

_HIRELINGS = {"village": 2, "town": 3, "city": 4, "castle": 1}
_GOODS: tuple[WareKind, ...] = ("rations", "gear", "mount")


def write_settlement(context: StockingContext, site: Site) -> None:
    """Write a settlement's entry, all but its trouble and its people, which wait until the sites around are known."""
    tags, table = _settlement_tags(context, site), "castle" if site.kind == "castle" else "town"
    story = write_story(context, site, table, TellsWith(("*_site", "*_sign")), *tags)
    name_site(context, site, story, f"{table}_name")
    site.landmark, site.symbol = site.kind != "village", context.land.culture_at(site.hex)
    write_places(context, site, tags)
    house_cast(context, site, story.entry, site.secret)
    site.wares = _goods(context, site, tags) + _hirelings(context, site)


def furnish_settlement(context: StockingContext, site: Site) -> None:
    """Give places and people to a settlement that was keyed without them."""
    write_places(context, site, _settlement_tags(context, site))
    write_people(context, site)


def write_trouble(context: StockingContext, site: Site) -> None:
    """Write what is wrong in a settlement. Three times in four that comes from one of the nearest wild sites."""
    terrain, rng, writer = context.land.terrain_at(site.hex), context.rng, context.writer_at(site.hex)
    near = [other for other in context.wild_sites.near(site.hex) if other.tale][:4]
    if not near or rng.die(4) == 1:
        entry = writer.entry(terrain, site.kind)
        site.trouble = entry.prose("own_trouble")
        house_cast(context, site, entry, site.trouble)
        return
    source = rng.pick(near)
    tags, foes = [context.land.terrain_at(source.hex), source.kind], ""
    if creature := context.habitats.creatures.get(source.monster):
        tags += [creature_tags(creature), number_tag(source.number)]
        foes = uncounted(creature, source.number)
    entry = writer.entry(*tags, foes=foes)
    entry.update(there=context.reference(source), its_prize=source.prize, its_tale=source.tale)
    entry["reward"] = f"{rng.dice(2, 4) * 10 * context.level(source.hex):,}"
    entry.update(name=context.captives.get(source.id, ""), door_room=str(source.tale_room))
    site.trouble = entry.prose("captive_trouble" if entry["name"] else "trouble")
    house_cast(context, site, entry, site.trouble, source.id)


def _settlement_tags(context: StockingContext, site: Site) -> list[str]:
    """Tags for a settlement's kind, the water that it has, and the hard country that it outfits people for."""
    land = context.land
    around = {land.terrain_at(at) for at in (site.hex, *land.grid.neighbours(site.hex))}
    tags = [site.kind, *(f"by_{part}" for part in (*WATERS, "desert", "tundra") if part in around)]
    return [*tags, "by_river"] if site.hex in context.rivers else tags


def _goods(context: StockingContext, site: Site, tags: list[str]) -> list[Ware]:
    word_tables, rng = context.word_tables, context.rng
    fitting = context.writer_at(site.hex).entry(context.land.terrain_at(site.hex), *tags).tags
    percent = rng.pick((90, 100, 100, 110, 125))
    goods = [
        Ware(kind, name, int(price) * percent // 100)
        for kind in _GOODS
        for name, price, chance_in_six in word_tables.rows(f"{kind}_sold", fitting)
        if rng.die(6) <= int(chance_in_six)
    ]
    lights = word_tables.rows("light_sold", fitting)
    goods += [Ware("gear", name, max(int(price) * percent // 100, 1)) for name, price in lights]
    return sorted(goods, key=lambda ware: _GOODS.index(ware.kind))


def _hirelings(context: StockingContext, site: Site) -> list[Ware]:
    writer, terrain = context.writer_at(site.hex), context.land.terrain_at(site.hex)
    jobs: list[WareKind] = ["guide"]
    jobs += ["hireling"] * _HIRELINGS[site.kind]
    entries = [(job, writer.entry(terrain, site.kind)) for job in jobs]
    return [Ware(job, entry["who"], int(entry[f"{job}_wage"]), True, entry[job]) for job, entry in entries]
