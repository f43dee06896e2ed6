"""The day's one meal, and what comes of going short."""

import numpy as np

from hardtack.dice.batch import ZERO, Dice, Ints
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.packs import water_room
from hardtack.journey.setting import Setting
from hardtack.rules import privation
from hardtack.rules.provisions import portions, share_equally, share_in_order, take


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


def supper(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    food, water = setting.crew.food_needs(trip, setting.country.grass.take(trip.at)), setting.crew.water_needs(trip)
    ordered = food // 2 if setting.orders.rationing == "half" else food
    conjured_food, conjured_water = conjured(trip, setting)
    trip, report = _eat(trip, setting, ordered.sum(0, dtype=np.int32), conjured_food)
    trip, drank = _drink(trip, setting, water.sum(0, dtype=np.int32), conjured_water)
    eaten, drunk = report["food_eaten"], drank["water_drunk"]

    short = (eaten < food.sum(0)) | drank["thirsty"]
    trip = trip.but(fed=np.ones_like(trip.fed), hunger=trip.hunger * short)
    trip, _ = among(trip, short, _go_short, setting, dice, food, ordered, eaten, water, drunk)
    return trip, report | drank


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
        "hungry": eaten < wanted,
    }
    return trip.but(fresh=lots[1:-2], foraged=lots[-2], iron=lots[-1], found_food=np.zeros_like(eaten)), report


def _drink(trip: Expeditions, setting: Setting, wanted: Ints, conjured: Ints) -> Outcome:
    room = water_room(trip, setting.crew)
    plenty = setting.country.spring.take(trip.at) | trip.wet | trip.watered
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


def _go_short(
    trip: Expeditions, setting: Setting, dice: Dice, food: Ints, ordered: Ints, eaten: Ints, water: Ints, drunk: Ints
) -> Outcome:
    crew, rules, save = setting.crew, setting.rules.privation, setting.crew.con_save(trip)

    def shared(stock: Ints, needs: Ints) -> Ints:
        needs = np.broadcast_to(needs, trip.hunger.shape)
        if setting.orders.rationing == "first":
            return share_in_order(stock, needs, crew.eat_first)
        return share_equally(stock, needs)

    ate, drank = shared(eaten, ordered), shared(drunk, water)
    if rules.procedure == "2014":
        hunger, starved = privation.hunger_2014(trip.hunger, ate, food, crew.con, rules)
        parched = privation.thirst_2014(drank, water, trip.exhaustion > 0, save, rules, dice)
    else:
        hunger, starved = privation.hunger_2024(trip.hunger, ate, food, save, rules, dice)
        parched = privation.thirst_2024(drank, water)
    exhaustion = np.minimum(trip.exhaustion + starved + parched, setting.rules.exhaustion.death)
    return trip.but(hunger=hunger, exhaustion=exhaustion, fed=(ate >= food) & (drank >= water)), {}
