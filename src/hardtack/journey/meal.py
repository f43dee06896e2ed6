"""The day's one meal."""

import numpy as np

from hardtack.dice.batch import ZERO, Dice, Ints, Mask, anyone
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.going_short import Helping, helpings, reckon, second_helpings
from hardtack.journey.packs import water_room
from hardtack.journey.setting import Setting
from hardtack.rules.provisions import portions, take
from hardtack.rules.weather import FOUL


def conjured(trip: Expeditions, setting: Setting) -> tuple[Ints, Ints]:
    """The food and water that magic and outlanders provide today."""
    crew, magic = setting.crew, setting.rules.magic
    food, water = ZERO, ZERO
    sources = [(magic[name], crew.person) for name in setting.orders.magic if name in magic]
    if crew.outlander.any() and setting.orders.forage != "never" and "outlander" not in setting.orders.magic:
        sources.append((magic["outlander"], crew.outlander))
    for source, providers in sources:
        works = (crew.able(trip) & providers).any(0)
        people = np.int32(portions(source.people)) * (setting.country.bounty.take(trip.at) >= 0)
        food = food + works * (portions(source.food) + people)
        water = water + works * (portions(source.water) + people * crew.heat(trip))
    return food, water


def to_eat(trip: Expeditions, setting: Setting) -> Ints:
    """The food that a day takes from the stores, on full rations."""
    needs = setting.crew.food_needs(trip, setting.country.grass.take(trip.at)).sum(0, dtype=np.int32)
    wanted: Ints = np.maximum(needs - conjured(trip, setting)[0], 0)
    return wanted


def to_drink(trip: Expeditions, setting: Setting) -> Ints:
    wanted: Ints = np.maximum(setting.crew.water_needs(trip).sum(0, dtype=np.int32) - conjured(trip, setting)[1], 0)
    return wanted


def supper(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    crew, trackers = setting.crew, setting.rules.privation.procedure == "trackers"
    food, water = crew.food_needs(trip, setting.country.grass.take(trip.at)), crew.water_needs(trip)
    ordered = food // 2 if setting.orders.rationing == "half" else food
    all_food, all_water = ordered.sum(0, dtype=np.int32), water.sum(0, dtype=np.int32)
    conjured_food, conjured_water = conjured(trip, setting)
    plenty = setting.country.spring.take(trip.at) | trip.wet | trip.watered
    trip = _cook(trip, setting)

    # Under Bones, those with marks or wounds have more, if that leaves enough for tomorrow.
    marked = anyone(trip.hunger | trip.thirst | trip.damage) if trackers else trip.none
    more = Report()
    if setting.orders.extra_rations and marked.any():
        spare_food = trip.food + trip.found_food + conjured_food - 2 * all_food
        spare_water = np.where(plenty, 10**6, trip.water + conjured_water - 2 * all_water)
        _, more = among(trip, marked, second_helpings, setting, spare_food, spare_water)
    more_food, more_water = more.get("more_food", ZERO[None]), more.get("more_water", ZERO[None])

    trip, report = _eat(trip, setting, all_food + more_food.sum(0, dtype=np.int32), conjured_food)
    trip, drank = _drink(trip, setting, all_water + more_water.sum(0, dtype=np.int32), conjured_water, plenty)
    eaten, drunk = report["food_eaten"], drank["water_drunk"]
    report["hungry"] = eaten < food.sum(0, dtype=np.int32)
    unusual = report["hungry"] | drank["thirsty"] | marked
    trip = trip.but(fed=np.ones_like(trip.fed), strained=np.zeros_like(trip.fed), hunger=trip.hunger * unusual)

    def share_out(trip: Expeditions, *amounts: Ints) -> Outcome:
        food, ordered, eaten, more_food, water, drunk, more_water = amounts
        ate = Helping(food, helpings(trip, setting, eaten, ordered) + more_food)
        return reckon(trip, setting, dice, ate, Helping(water, helpings(trip, setting, drunk, water) + more_water))

    trip, _ = among(trip, unusual, share_out, food, ordered, eaten, more_food, water, drunk, more_water)
    return trip, report | drank


def can_cook(trip: Expeditions, setting: Setting) -> Mask:
    """It takes a fire, on land, and in heavy rain some shelter."""
    dry = (trip.falling < FOUL) | (trip.shelter > 0) | ("shelter" in setting.crew.uses)
    return dry & ~setting.country.water.take(trip.at) & setting.orders.fire


def _cook(trip: Expeditions, setting: Setting) -> Expeditions:
    if not trip.found_raw.any():
        return trip
    wasted = trip.found_raw * ~can_cook(trip, setting) * (1 - setting.rules.gathering.uncooked)
    return trip.but(found_food=trip.found_food - wasted.astype(np.int32), found_raw=np.zeros_like(trip.found_raw))


def _eat(trip: Expeditions, setting: Setting, wanted: Ints, conjured: Ints) -> Outcome:
    """What spoils first is eaten first, and conjured food does not last the night."""
    lots = np.vstack([np.broadcast_to(conjured, trip.iron.shape), trip.fresh, trip.foraged, trip.iron])
    lots[-2 if setting.rules.forage.procedure == "check" else -3] += trip.found_food
    taken = take(lots, wanted)
    lots, eaten = lots - taken, taken.sum(0, dtype=np.int32)
    report: Report = {
        "food_gained": trip.found_food + conjured,
        "food_eaten": eaten,
        "food_spoiled": lots[0],
    }
    return trip.but(fresh=lots[1:-2], foraged=lots[-2], iron=lots[-1], found_food=np.zeros_like(eaten)), report


def _drink(trip: Expeditions, setting: Setting, wanted: Ints, conjured: Ints, plenty: Mask) -> Outcome:
    room = water_room(trip, setting.crew)
    gained = np.maximum(trip.found_water + conjured, plenty * (wanted + room - trip.water))
    drunk = np.minimum(trip.water + gained, wanted)
    over = trip.water + gained - drunk
    kept = np.minimum(over, room)
    report: Report = {
        "water_gained": gained,
        "water_drunk": drunk,
        "water_left": over - kept,
        "thirsty": drunk < wanted,
    }
    return trip.but(water=kept, found_water=np.zeros_like(kept)), report
