"""Lairs, dungeons and ruins."""

from functools import cache

from hardtack.dice.notation import parse
from hardtack.dice.rolling import roll
from hardtack.world.creatures import Creature
from hardtack.world.sites import Site
from hardtack.world.stocking.english import capital, counted
from hardtack.world.stocking.fauna import TOP_TIER, tier
from hardtack.world.stocking.plans import lay_out
from hardtack.world.stocking.rooms import key_rooms
from hardtack.world.stocking.scribe import Entry, creature_tags, number_tag
from hardtack.world.stocking.survey import Survey

LAIR_ROOMS = 12
_SMALLEST_BAND = 4
_NATURAL = ("cave", "thicket", "reef")
_parsed = cache(parse)


def write_lair(survey: Survey, site: Site) -> None:
    terrain = survey.land.terrain_at(site.hex)
    wildness = survey.wildness(site.hex)
    creature = _move_in(survey, site, terrain, "swimmers" if survey.afloat(site.hex) else "denners", wildness)
    entry = _compose(survey, site, creature, ("lair_seen",), ("plot",), wildness)
    site.name = survey.scribe.name(entry, "lair_name")
    site.tale = entry["plot_tale"]
    style, _, sight = entry["den_style"].partition(" ")
    _show(survey, site, sight)
    _furnish(survey, site, style, survey.luck.die(LAIR_ROOMS), [entry["plot_room"]])


def write_dungeon(survey: Survey, site: Site, start: bool = False) -> None:
    """The dungeon where the party starts is as mild as one beside a road."""
    wildness = 1 if start else survey.wildness(site.hex) + 1
    creature = _move_in(survey, site, "dungeon", "denners", wildness)
    entry = _compose(survey, site, creature, ("door",), ("past", "holders"), wildness + 2)
    site.name = survey.scribe.name(entry, "dungeon_name")
    _tell_tales(site, entry, "dungeon")
    site.landmark = entry["dungeon_sight"] == "tall"
    _furnish(survey, site, "vault", LAIR_ROOMS + survey.luck.die(6), [entry["clue"], entry["heart"]])


def write_ruin(survey: Survey, site: Site) -> None:
    wildness = survey.wildness(site.hex)
    worth = _worth(survey, wildness)
    entry = survey.compose(site, ("ruin_seen",), ("ruin_secret",), _riches(wildness), worth=worth)
    site.name = survey.scribe.name(entry, "ruin_name")
    _tell_tales(site, entry, "ruin")
    if "prize" in entry:
        site.prize, site.hoard = entry["prize"], entry.prose("lone_prize")
    _show(survey, site, entry["ruin_sight"])


def _move_in(survey: Survey, site: Site, habitat: str, group: str, wildness: int) -> Creature:
    """Choose the monster and its number. The wilder the hex, the deadlier the one or the greater the other."""
    luck = survey.luck
    low, high = wildness // 4, min(TOP_TIER, 1 + wildness * 2 // 3)
    choices = survey.fauna_of(group).near_tier(habitat, low + luck.die(high - low + 1) - 1)
    # Of two, the one that the map has less of.
    creature = min(luck.pick(choices), luck.pick(choices), key=lambda choice: survey.monsters[choice.name])
    survey.monsters[creature.name] += 1
    parties = 1 if creature.number == "1" else 1 + max(0, high + 1 - tier(creature)) // 2
    site.monster = creature.name
    site.number = sum(roll(_parsed(creature.number), luck.die).total for _ in range(parties))
    if "band" in survey.scribe.tables.tags(creature.kind):
        site.number = max(site.number, _SMALLEST_BAND)
    return creature


def _compose(
    survey: Survey, site: Site, creature: Creature, seen: tuple[str, ...], secret: tuple[str, ...], wealth: int
) -> Entry:
    """Write the entry and the hoard."""
    gold = survey.luck.dice(2, 6) * (1 + wealth) * (2 + tier(creature)) * 5
    entry = survey.compose(
        site,
        seen,
        secret,
        creature_tags(creature),
        number_tag(site.number),
        _riches(wealth),
        foes=counted(creature, site.number),
        gold=f"{gold:,}",
        silver=f"{survey.luck.dice(3, 20) * 10:,}",
        worth=_worth(survey, wealth),
    )
    site.prize, site.hoard = entry["prize"], capital(entry["hoard"])
    return entry


def _furnish(survey: Survey, site: Site, style: str, rooms: int, features: list[str]) -> None:
    creature = survey.fauna.creatures[site.monster]
    site.natural = style in _NATURAL
    site.rooms = lay_out(survey.luck, rooms, roomy="big" in survey.scribe.tables.tags(creature.size))
    key_rooms(survey.scribe, site.rooms, f"{style} {creature.kind}", creature, site.number, features)


def _tell_tales(site: Site, entry: Entry, table: str) -> None:
    site.tale = entry[f"{table}_tale"]
    site.half_tale, site.tall_tale = entry[f"{table}_half_tale"], entry[f"{table}_tall_tale"]


def _riches(wealth: int) -> str:
    return "poor" if wealth < 3 else "rich" if wealth < 7 else "fabulous"


def _worth(survey: Survey, wealth: int) -> str:
    return f"{survey.luck.dice(2, 4) * (1 + wealth) * 10:,}"


def _show(survey: Survey, site: Site, sight: str) -> None:
    """A tall site is a landmark, and a low one is hidden half of the time."""
    site.landmark = sight == "tall"
    site.hidden = sight == "low" and survey.luck.die(2) == 1
