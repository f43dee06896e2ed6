"""Kills, plant foods and caches: what happens to food outside the party's packs."""

from typing import TypeVar

from msgspec import Struct, structs

from hardtack.actions import mythic
from hardtack.actions.butchery import weighed
from hardtack.actions.diary import Diary
from hardtack.actions.scene import Scene
from hardtack.actions.stores import MOST
from hardtack.campaign.file import Campaign
from hardtack.campaign.stashes import STASHES, AnyStash, Cache, Carcass, Traps, portions_in, standing
from hardtack.content.game import Game
from hardtack.dice.keyed import TableDice
from hardtack.errors import HardtackError, choose
from hardtack.journey.crew import Crew
from hardtack.journey.day import BEFORE_SUPPER
from hardtack.journey.position import DAY
from hardtack.journey.telling import amount, duration
from hardtack.rules.carcass import butchering_hours, rations_in, size_times
from hardtack.rules.provisions import PORTIONS, portions

S = TypeVar("S", Carcass, Cache, Traps)


class Left(Struct):
    """A stash, for a list."""

    number: int
    kind: str
    hex: str
    here: bool
    name: str
    rations: float
    text: str


def left_behind(campaign: Campaign) -> list[Left]:
    with campaign.snapshot():
        scene, stashes = Scene(campaign), standing(campaign)
        return [_listed(scene, number, stash) for number, stash in stashes.items()]


def _listed(scene: Scene, number: int, stash: AnyStash) -> Left:
    today, fresh_days = scene.position.day, scene.rules.provisions.fresh_days
    good = portions_in(stash, today, fresh_days)
    if isinstance(stash, Traps):
        text = f"last visited on day {stash.day}"
    elif isinstance(stash, Carcass):
        text = f"{amount(good, 'ration')}, good to the end of day {stash.day + fresh_days - 1}; "
        text += f"{duration(round(stash.hours * 60))} to butcher"
    else:
        wait = stash.ready - scene.position.now
        text = amount(good, "ration") + f", ready in {duration(wait)}" * (wait > 0)
    kind, label = type(stash).__name__.lower(), scene.grid.label(stash.hex)
    return Left(number, kind, label, stash.hex == scene.position.at, stash.name, good / PORTIONS, text)


def here(scene: Scene, kind: type[S], number: int | None = None) -> dict[int, S]:
    """The stashes of one kind in the party's hex, or the one with this number."""
    return {
        key: stash
        for key, stash in standing(scene.campaign).items()
        if isinstance(stash, kind) and stash.hex == scene.position.at and number in (None, key)
    }


def leave(scene: Scene, kind: type[S], name: str, **fields: object) -> int:
    """Leave something new in this hex, and return its number."""
    position, number = scene.position, scene.campaign.next_key(STASHES)
    stash = kind(name=name, hex=position.at, believed=position.believed, day=position.day, **fields)  # type: ignore[arg-type]
    scene.campaign.put(STASHES, stash, number)
    return number


def freeze(scene: Scene) -> None:
    """Today does not count against the meat that lies in this hex."""
    today, days = scene.position.day, scene.rules.provisions.fresh_days
    for number, stash in scene.campaign.all(STASHES).items():
        if stash.hex == scene.position.at and portions_in(stash, today, days):
            scene.campaign.put(STASHES, structs.replace(stash, day=stash.day + 1), number)


def abandon(campaign: Campaign, number: int) -> str:
    """Give up a carcass, a cache or traps, wherever they are."""
    with campaign.change("abandon"):
        if (stash := campaign.get(STASHES, number)) is None:
            raise HardtackError(f"Nothing that the party has left has the number {number}.")
        campaign.put(STASHES, None, number)
        return Scene(campaign).note(f"The party gives up: {stash.name}.")


def lay_out(scene: Scene, beast: Game, count: int, dice: TableDice) -> str:
    """Make a carcass of a kill, and say what it comes to."""
    rules = scene.rules.carcass
    if rules.procedure == "hit dice" and beast.hit_dice:
        rations: float = sum(dice.total("carcass", beast.hit_dice) for _ in range(count)) * size_times(beast.size)
    else:
        rations = count * rations_in(beast.pounds, rules, rules.reckoning)
        rations *= rules.snake_times if beast.snake and rules.double_snakes else 1
    name, hours = f"{beast.name}{f' × {count}' * (count > 1)}", count * butchering_hours(beast.pounds, rules)
    meat = int(min(rations, MOST) * PORTIONS + 1e-6)
    leave(scene, Carcass, name, portions=meat, hours=hours)
    return f"{name}: {amount(meat, 'ration')} of meat, and {duration(round(hours * 60))} to butcher"


def kill(
    campaign: Campaign, animal: str = "", count: int | None = None, weight: str = "", dressed: bool = False
) -> str:
    """Record a kill; with no animal or weight, of all that the party has just met."""
    with campaign.change(f"kill {animal}".strip()):
        scene = Scene(campaign)
        met = scene.situation.pause and scene.situation.pause.meeting
        if not (animal or weight) and met and met.creature:
            if not met.number:
                raise HardtackError("All that the party met are recorded as killed. Name an animal to record more.")
            animal, count = met.creature.name, met.number if count is None else count
        count, diary, dice = 1 if count is None else count, Diary(scene), scene.dice()
        beast = weighed(animal, weight, dressed, count, scene.rules.carcass)
        text = f"The party has a kill. {(words := lay_out(scene, beast, count, dice))[0].upper()}{words[1:]}."
        if met and met.creature and met.creature.name == beast.name:
            met.number = max(met.number - count, 0)
        secret = mythic.count_down(scene, beast.name, count)
        diary.rolled(dice)
        diary.add("kill", text + secret, text)
        scene.position.tally = dice.tally
        diary.close()
        scene.save()
        return text + secret


def carcass_here(scene: Scene, number: int | None) -> tuple[int, Carcass]:
    """The one with this number, or the newest."""
    if not (carcasses := here(scene, Carcass, number)):
        raise HardtackError("There is no such carcass in this hex that is still good. Record a kill first.")
    return carcasses.popitem()


def cut_from(scene: Scene, number: int, carcass: Carcass, wanted: int) -> int:
    """Take meat off a carcass, and say how much. What is left takes its share of the time to butcher."""
    left = max(carcass.portions - wanted, 0)
    rest = structs.replace(carcass, portions=left, hours=carcass.hours * left / max(carcass.portions, 1))
    scene.campaign.put(STASHES, rest if left else None, number)
    return carcass.portions - left


def carve(campaign: Campaign, number: int | None = None) -> str:
    """Hack the next meal off a carcass, in no time. It is too rough to keep."""
    with campaign.change("carve"):
        scene = Scene(campaign)
        number, carcass = carcass_here(scene, number)
        if supper_is_over(scene):
            raise HardtackError("Today's meal is over. Carve tomorrow's in the morning, or butcher the carcass.")
        if (meal := days_food(scene) - sum(scene.party.fresh[:1])) <= 0:
            raise HardtackError("The party has fresh food enough for tonight. Butcher the carcass to keep the rest.")
        text = _hack(scene, number, carcass, meal)
        scene.save()
        return scene.note(text)


def eke_out(scene: Scene, short: int) -> list[str]:
    """A party whose supper would fall short carves what it lacks from the carcasses here."""
    enough = scene.party.food + short
    return [
        _hack(scene, number, carcass, enough - scene.party.food)
        for number, carcass in here(scene, Carcass).items()
        if scene.party.food < enough
    ]


def _hack(scene: Scene, number: int, carcass: Carcass, wanted: int) -> str:
    stock_fresh(scene, [meat := cut_from(scene, number, carcass, wanted)])
    return f"The party hacks {amount(meat, 'ration')} off {called(carcass)}, to roast tonight."


def called(carcass: Carcass) -> str:
    return f"its kill ({carcass.name})" if "×" in carcass.name else f"the {carcass.name}"


def supper_is_over(scene: Scene) -> bool:
    return scene.position.phase not in BEFORE_SUPPER


def days_food(scene: Scene) -> int:
    crew, trip = Crew(scene.party, scene.orders, scene.rules), scene.muster()
    return int(crew.food_needs(trip, scene.country.grass.take(trip.at)).sum())


def stock_fresh(scene: Scene, by_day: list[int]) -> None:
    """Add food that spoils tonight, tomorrow night and so on."""
    fresh = scene.party.fresh
    fresh += [0] * (len(by_day) - len(fresh))
    for day, more in enumerate(by_day):
        fresh[day] += more


def open_cache(scene: Scene, number: int, cache: Cache) -> str:
    scene.campaign.put(STASHES, None, number)
    if cache.ruined:
        return f"The damp has spoiled the {cache.name}."
    fresh = cache.fresh[scene.position.day - cache.day :]
    scene.party.iron += cache.keeps
    stock_fresh(scene, fresh)
    return f"The party takes up its {cache.name}: {amount(cache.keeps + sum(fresh), 'ration')}."


def collect(campaign: Campaign, number: int | None = None) -> str:
    """Take up what is cached here, or is done drying, smoking or soaking."""
    with campaign.change("collect"):
        scene = Scene(campaign)
        if not (caches := here(scene, Cache, number)):
            raise HardtackError("The party has cached nothing in this hex that is still good.")
        if (wait := min(cache.ready for cache in caches.values()) - scene.position.now) > 0:
            raise HardtackError(f"What is here will be ready in {duration(wait)}. Wait or camp until then.")
        told = [open_cache(scene, key, cache) for key, cache in caches.items() if cache.ready <= scene.position.now]
        scene.save()
        return scene.note(" ".join(told))


def in_season(scene: Scene) -> list[str]:
    month = scene.rules.calendar.date(scene.position.day).climate_month + 1
    return [name for name, plant in scene.rules.plant.items() if month in plant.months]


def harvest(campaign: Campaign, plant: str, gathered: float) -> str:
    """Record a find of plant food: pounds of it, or for tubers so many potatoes' worth."""
    if not 0 < gathered <= MOST:
        raise HardtackError(f"Give an amount above 0 and up to {MOST:,}, not {gathered:g}.")
    with campaign.change(f"harvest {plant}"):
        scene = Scene(campaign)
        name = choose("plant food", plant, scene.rules.plant)
        kind, ripe = scene.rules.plant[name], in_season(scene)
        if not kind.a_ration:
            raise HardtackError(f"{name.capitalize()} feed nobody.")
        if name not in ripe:
            fed = [each for each in ripe if scene.rules.plant[each].a_ration]
            raise HardtackError(f"{name.capitalize()} are out of season. In season now: {', '.join(fed) or 'nothing'}.")
        food, days = portions(gathered / kind.a_ration), scene.rules.provisions.fresh_days
        text = f"The party gathers {gathered:g} {kind.unit} of {name}: {amount(food, 'ration')}."
        if kind.soak_days:
            leave(scene, Cache, f"soaked {name}", keeps=food, ready=scene.position.now + kind.soak_days * DAY)
            text += f" They must soak here for {kind.soak_days} days."
        elif kind.keeps:
            scene.party.iron += food
        else:
            stock_fresh(scene, [0] * (days - 1) + [food])
        scene.save()
        return scene.note(text)
