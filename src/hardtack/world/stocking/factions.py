"""Factions, their seats and their quarrels."""

from collections.abc import Iterable

from hardtack.world.factions_and_rumours import Faction, leader_called
from hardtack.world.sites import PEOPLED, Site
from hardtack.world.stocking.entry_writer import creature_tags, number_tag
from hardtack.world.stocking.stocking_context import StockingContext

_GROUP_SIZE = 4
"""Factions come in fours, so that every alliance and every feud runs both ways."""
_HEXES_PER_GROUP = 1500
_MOST_GROUPS = 25
_LEADER_TRIES = range(10)


def make_factions(context: StockingContext, seats: list[Site], hexes: int) -> list[Faction]:
    """One group of factions for a few `hexes` and more for many. The first group lies around the first of `seats`."""
    distance = context.land.grid.layout.distance
    free = [site for site in seats if can_be_seat(context, site)]
    if len(free) < _GROUP_SIZE:
        free += sorted((site for site in seats if site.kind == "ruin"), key=lambda site: not site.rooms)
    free = list({site.hex: site for site in reversed(free)}.values())[::-1]
    factions: list[Faction] = []
    most_groups = _MOST_GROUPS - len(context.atlas.factions) // _GROUP_SIZE
    for number in range(min(1 + hexes // _HEXES_PER_GROUP, len(free) // _GROUP_SIZE, most_groups)):
        centre = (context.rng.pick(free) if number else free[0]).hex
        free.sort(key=lambda site: distance(centre, site.hex))
        chosen = _varied_seats(context.rng.shuffled(free[: 3 * _GROUP_SIZE]))
        free = [site for site in free if not any(site is seat for seat in chosen)]
        group = [make_faction(context, seat) for seat in context.rng.shuffled(chosen)]
        for index, faction in enumerate(group):
            faction.ally, faction.enemy = group[index ^ 1].name, group[index ^ 2].name
        factions += group
    return factions


def can_be_seat(context: StockingContext, site: Site) -> bool:
    """Whether a site holds people, or monsters that are clever enough to plot."""
    if creature := context.habitats.creatures.get(site.monster):
        return "plotters" in context.word_tables.tags(creature.kind) and not site.keeps_monsters_home
    return site.kind in PEOPLED


def make_faction(context: StockingContext, seat: Site) -> Faction:
    """A faction with this seat, and with no ally or enemy yet."""
    tags, facts = [context.land.terrain_at(seat.hex), seat.kind], {"seat": context.reference(seat)}
    creature = context.habitats.creatures.get(seat.monster)
    if creature and can_be_seat(context, seat):
        tags += ["monstrous", creature_tags(creature), number_tag(seat.number)]
        facts |= {"foe": creature.name}
    writer = context.writer_at(seat.hex)
    for _ in _LEADER_TRIES:
        entry = writer.entry(*tags, **facts)
        if writer.take_name(leader_called(entry.prose("leader"))):
            break
    name = writer.name(entry, "faction_name")
    leader, goal, resource = (entry.prose(slot) for slot in ("leader", "goal", "resource"))
    return Faction(name, seat.hex, leader, goal, resource, "", "", entry["members"], entry["errand"])


def _varied_seats(sites: Iterable[Site]) -> list[Site]:
    """Enough seats for a group, of as many kinds as there are."""
    seen: dict[str, int] = {}
    ranks = []
    for site in sites:
        seen[site.kind] = seen.get(site.kind, 0) + 1
        ranks.append((seen[site.kind], site))
    return [site for _, site in sorted(ranks, key=lambda rank: rank[0])[:_GROUP_SIZE]]
