"""Settlements and castles: who matters there, what is wrong, and what is for sale."""

from hardtack.world.sites import Site, Ware, WareKind
from hardtack.world.stocking.english import uncounted
from hardtack.world.stocking.scribe import creature_tags, number_tag
from hardtack.world.stocking.survey import Survey
from hardtack.world.terrain import WATERS

_HIRELINGS = {"village": 2, "town": 3, "city": 4, "castle": 1}
_GOODS: tuple[WareKind, ...] = ("rations", "gear", "mount")


def write_settlement(survey: Survey, site: Site) -> None:
    """All but its trouble, which waits until the sites around it are known."""
    scribe, tags = survey.scribe, _surroundings(survey, site)
    if site.kind == "castle":
        entry = survey.compose(site, ("castle_site", "castle_seen"), ("castle_secret",), *tags)
        name, site.tale = "castle_name", entry["castle_tale"]
    else:
        entry = survey.compose(site, ("town_site", "town_seen"), ("town_secret",), *tags)
        name, site.tale = "town_name", entry["town_tale"]
    terrain = survey.land.terrain_at(site.hex)
    site.name = scribe.name(scribe.entry(terrain, *tags), name)
    site.landmark = site.kind != "village"
    site.notable = scribe.entry(terrain, *tags).prose("notable")
    site.wares = _goods(survey, terrain, tags) + _hands(survey, site, terrain)


def write_trouble(survey: Survey, site: Site) -> None:
    """Three times in four it comes from one of the nearest sites."""
    terrain, luck = survey.land.terrain_at(site.hex), survey.luck
    near = [other for other in survey.wilds.near(site.hex) if other.tale][:4]
    if not near or luck.die(4) == 1:
        site.trouble = survey.scribe.entry(terrain, site.kind).prose("own_trouble")
        return
    source = luck.pick(near)
    tags, foes = [survey.land.terrain_at(source.hex), source.kind], ""
    if creature := survey.fauna.creatures.get(source.monster):
        tags += [creature_tags(creature), number_tag(source.number)]
        foes = uncounted(creature, source.number)
    entry = survey.scribe.entry(*tags, foes=foes)
    entry.update(there=survey.reference(source), its_prize=source.prize, its_tale=source.tale)
    entry["reward"] = str(luck.dice(2, 4) * 5 * (2 + survey.wildness(source.hex)))
    site.trouble = entry.prose("trouble")


def _surroundings(survey: Survey, site: Site) -> list[str]:
    """Its kind, the water that it has, and the hard country that it outfits people for."""
    land = survey.land
    around = {land.terrain_at(at) for at in (site.hex, *land.grid.neighbours(site.hex))}
    tags = [site.kind, *(f"by_{part}" for part in (*WATERS, "desert", "tundra") if part in around)]
    return [*tags, "by_river"] if site.hex in survey.rivers else tags


def _goods(survey: Survey, terrain: str, tags: list[str]) -> list[Ware]:
    tables, luck = survey.scribe.tables, survey.luck
    percent = luck.pick((90, 100, 100, 110, 125))
    return [
        Ware(kind, name, int(price) * percent // 100)
        for kind in _GOODS
        for name, price, stocked in tables.rows(f"{kind}_sold", tables.tags(terrain, *tags))
        if luck.die(6) <= int(stocked)
    ]


def _hands(survey: Survey, site: Site, terrain: str) -> list[Ware]:
    jobs: list[WareKind] = ["guide"]
    jobs += ["hireling"] * _HIRELINGS[site.kind]
    entries = [(job, survey.scribe.entry(terrain, site.kind)) for job in jobs]
    return [Ware(job, entry["who"], int(entry[f"{job}_wage"]), True, entry[job]) for job, entry in entries]
