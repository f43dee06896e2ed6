"""Writing the entries of lairs, dungeons and ruins."""

from msgspec.structs import replace

from hardtack.world.creatures_and_encounters import Creature, counted
from hardtack.world.sites import Site
from hardtack.world.stocking.cast import cast_of, settle_cast, with_cast
from hardtack.world.stocking.entry_writer import creature_tags, number_tag
from hardtack.world.stocking.fights import DEADLY, DIRE, HARD, MEDIUM, Candidate
from hardtack.world.stocking.floor_plans import add_doors, lay_out_rooms
from hardtack.world.stocking.rooms import RoomPlan, describe_grounds, describe_rooms
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.stories import TellsWith, WrittenStory, name_site, write_story
from hardtack.world.stocking.wanderers import wanderers_of

LAIR_ROOMS = 12
_SMALLEST_BAND = 4
_FEWEST_AT_START = 3
_RANKS = (MEDIUM, MEDIUM, HARD, HARD, DEADLY, DEADLY, DIRE)
"""How hard all of a site's monsters are together. A d4 picks one, further along for each two hexes from a road."""
_HOARD_SHARES = {MEDIUM: 0.6, HARD: 1, DEADLY: 1.3, DIRE: 2}
"""The size of a lair's hoard beside the average for its level."""
_DUNGEON_HOARDS = 2
_PRIZE_SHARE = 0.3
_WEALTH_TAGS = {"poor": 1, "rich": 3, "fabulous": 8, "fabulous priceless": 15}
"""The tags that pick a prize, and the level at which each begins."""
_NATURAL = frozenset({"cave", "thicket", "reef"})
_NEXT_ROOM = " // "
"""What stands between a story's clauses for different rooms."""
_LAIR, _RUIN = TellsWith(("*_seen",)), TellsWith(("*_seen",))
_DUNGEON = TellsWith(("*_seen",), ("*_past", "holders"))


def write_lair(context: StockingContext, site: Site) -> None:
    terrain, group = context.land.terrain_at(site.hex), "swimmers" if context.is_water(site.hex) else "denners"
    creature = _choose_monster(context, site, terrain, group, _roll_rank(context, site))
    story = _write_story_and_hoard(context, site, creature, "lair", _LAIR, _hoard_share(context, site, creature))
    name_site(context, site, story, "lair_name")
    _set_visibility(context, site, story)
    _make_rooms(context, site, story, context.rng.die(LAIR_ROOMS), story.part("room").split(_NEXT_ROOM))


def write_dungeon(context: StockingContext, site: Site, start: bool = False) -> None:
    """Write a dungeon's entry. The one where the party starts has several holders, who are not deadly together."""
    rank, fewest = (HARD, _FEWEST_AT_START) if start else (max(HARD, _roll_rank(context, site)), 1)
    creature = _choose_monster(context, site, "dungeon", "denners", rank, fewest)
    share = _hoard_share(context, site, creature) * _DUNGEON_HOARDS
    story = _write_story_and_hoard(context, site, creature, "dungeon", _DUNGEON, share)
    name_site(context, site, story, "dungeon_name")
    site.half_tale, site.tall_tale = story.part("half_tale"), story.part("tall_tale")
    site.landmark = "tall" in story.entry.given
    story.entry.given += ("vault",)
    _make_rooms(context, site, story, LAIR_ROOMS + context.rng.die(6), [story.part("room"), story.part("heart")])
    site.wanderers = wanderers_of(context, site, " ".join(story.entry.given))


def write_ruin(context: StockingContext, site: Site) -> None:
    """Write a strange place. It has rooms if there is anyone or anything to be found in them."""
    wealth, worth = _wealth_tag(context, site, 1), _roll_gold(context, site, _PRIZE_SHARE)
    story = write_story(context, site, "ruin", _RUIN, wealth, worth=worth)
    entry, cast = story.entry, cast_of(story.entry, site.secret)
    name_site(context, site, story, f"{story.table}_name")
    site.half_tale, site.tall_tale = story.part("half_tale"), story.part("tall_tale")
    _set_visibility(context, site, story)
    clauses = with_cast(story.part("room").split(_NEXT_ROOM) if story.table == "ruin_parts" else [], cast)
    if "prize" in entry:
        site.prize, site.hoard = entry["prize"], entry.prose("lone_prize")
        clauses = clauses if site.prize in " ".join(clauses) else [*clauses, entry["prize_place"]]
    if clauses:
        site.outdoors, site.rooms = True, lay_out_rooms(context.rng, len(clauses), roomy=True)
        describe_grounds(context, site, site.name, clauses)
    settle_cast(context, site, entry, cast)


def with_new_tenants(context: StockingContext, site: Site) -> Site:
    """A copy of an empty lair or dungeon, with the creatures that would move into it. They are no deadly fight."""
    tenants, is_dungeon = replace(site), site.kind == "dungeon"
    habitat = "dungeon" if is_dungeon else context.land.terrain_at(site.hex)
    group = "swimmers" if context.is_water(site.hex) and not is_dungeon else "denners"
    _choose_monster(context, tenants, habitat, group, context.rng.pick((MEDIUM, HARD)))
    return tenants


def _roll_rank(context: StockingContext, site: Site) -> int:
    return _RANKS[min(context.rng.die(4) - 1 + context.wildness(site.hex) // 2, len(_RANKS) - 1)]


def _choose_monster(
    context: StockingContext, site: Site, habitat: str, group: str, rank: int, fewest: int = 1
) -> Creature:
    """Choose the monster and its number, so that together they are a fight of this rank at the site's level."""
    rng, tags = context.rng, context.word_tables.tags
    choices = context.creatures_in_group(group).candidates(habitat, context.level(site.hex), rank)

    def least(creature: Creature) -> int:
        return max(fewest, _SMALLEST_BAND) if "band" in tags(creature.kind) else fewest

    def are_enough(choice: Candidate) -> bool:
        return choice.numbers[-1] >= least(choice.creature)

    def pick() -> Candidate:
        first = rng.pick(choices)
        return first if are_enough(first) else rng.pick(list(filter(are_enough, choices)) or choices)

    # Of two, the one that the map has less of.
    chosen = min(pick(), pick(), key=lambda choice: context.monsters[choice.creature.name])
    creature, numbers = chosen.creature, chosen.numbers
    context.monsters[creature.name] += 1
    site.monster, site.number = creature.name, max(rng.pick(numbers), least(creature))
    return creature


def _write_story_and_hoard(
    context: StockingContext, site: Site, creature: Creature, table: str, slots: TellsWith, share: float
) -> WrittenStory:
    """`share` is the size of the hoard beside the average for the site's level."""
    story = write_story(
        context,
        site,
        table,
        slots,
        creature_tags(creature),
        number_tag(site.number),
        _wealth_tag(context, site, share),
        foes=counted(creature, site.number),
        gold=_roll_gold(context, site, share * (1 - _PRIZE_SHARE)),
        silver=f"{context.rng.dice(3, 20) * 10 * context.level(site.hex):,}",
        worth=_roll_gold(context, site, share * _PRIZE_SHARE),
    )
    site.prize, site.hoard = story.entry["prize"], story.entry.prose("hoard")
    return story


def _make_rooms(context: StockingContext, site: Site, story: WrittenStory, rooms: int, features: list[str]) -> None:
    """The last of the `features` is what the site's tale is about."""
    entry, cast = story.entry, cast_of(story.entry, site.secret)
    site.natural = not _NATURAL.isdisjoint(entry.given)
    site.rooms = lay_out_rooms(context.rng, rooms, roomy="big" in entry.tags)
    add_doors(context.rng, site.rooms, can_lock=site.kind == "dungeon" or not site.natural or "handed" in entry.tags)
    plan = RoomPlan(" ".join(entry.given), with_cast(features, cast), cast.monsters)
    site.tale_room = describe_rooms(context, site, plan)[-1]
    settle_cast(context, site, entry, cast)


def _hoard_share(context: StockingContext, site: Site, creature: Creature) -> float:
    return _HOARD_SHARES[max(MEDIUM, context.sizer.rank(creature, site.number, context.level(site.hex)))]


def _wealth_tag(context: StockingContext, site: Site, share: float) -> str:
    """A large hoard has the prize of a place two levels higher."""
    level = context.level(site.hex) + (2 if share > 1 else 0)
    return [tag for tag, first in _WEALTH_TAGS.items() if first <= level][-1]


def _roll_gold(context: StockingContext, site: Site, share: float) -> str:
    """About this share of an average hoard at the site's level, to two figures."""
    gold = context.rules.levels.hoard_gold[context.level(site.hex) - 1] * share * context.rng.dice(2, 6) / 7
    step = max(5, 10 ** (len(str(int(gold))) - 2))
    return f"{max(1, round(gold / step)) * step:,}"


def _set_visibility(context: StockingContext, site: Site, story: WrittenStory) -> None:
    """Make a tall site a landmark, and hide a low one half of the time."""
    site.landmark = "tall" in story.entry.given
    site.hidden = "low" in story.entry.given and context.rng.die(2) == 1
