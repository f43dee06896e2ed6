"""Buying food on the way, so that a party does not starve in a village with money in its purse."""

import numpy as np

from hardtack.dice.batch import Dice, Ints, Mask
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.kit import COPPER
from hardtack.journey.meal import to_eat
from hardtack.journey.packs import weigh
from hardtack.journey.setting import Setting
from hardtack.rules.provisions import PORTIONS


def market(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """Before supper."""
    return restock(trip, setting, ~trip.none, setting.orders.restock == "needed")


def restock(trip: Expeditions, setting: Setting, where: Mask, for_tonight: bool = False) -> Outcome:
    order = setting.orders.restock
    if order == "never" or not setting.errand.provides or not setting.country.peopled:
        return trip, {}
    if not (for_tonight or order == "low" or _buys_ahead(setting) or setting.crew.worst(trip, "hunger")):
        return trip, {}
    return among(trip, where & setting.country.settled.take(trip.at), _buy, setting, for_tonight)


def _buys_ahead(setting: Setting) -> bool:
    """A party that is bound for a hex, and cannot feed itself on the move."""
    forages = setting.rules.forage.procedure == "check" and setting.orders.forage != "never"
    return setting.orders.restock == "needed" and bool(setting.errand.goals) and not forages


def _for_the_way(trip: Expeditions, setting: Setting, day: Ints) -> Ints:
    """The food for the rest of the journey, as far as it can be carried at full speed."""
    crew, rules = setting.crew, setting.rules
    days = np.floor(rules.provisions.restock_times * setting.course.days_left(trip.leg, trip.at))
    spare = rules.load.unburdened * crew.limit(trip) - crew.load(trip.but(water=trip.skins))
    room = PORTIONS * np.floor(spare / rules.provisions.iron_pounds)
    return np.asarray(np.minimum(days * day, trip.food + room))


def _buy(trip: Expeditions, setting: Setting, for_tonight: bool) -> Outcome:
    rules, price = setting.rules.provisions, round(setting.rules.kit.ration_gold * COPPER)
    day, food = to_eat(trip, setting), trip.food + trip.found_food
    short = (trip.hunger.any(0) | for_tonight) & (food < day)
    if setting.orders.restock == "low":
        short = food < rules.warn_food_days * day
    enough = short * rules.restock_days * day
    if _buys_ahead(setting):
        ahead = _for_the_way(trip, setting, day)
        # Nobody goes to market for less than a day's food.
        enough = np.maximum(enough, ahead * (ahead >= food + day))
    wanted = np.ceil(np.maximum(enough - food, 0) / PORTIONS)
    rations = np.minimum(wanted, trip.purse // price if price else wanted).astype(np.int32)
    trip = trip.but(iron=trip.iron + PORTIONS * rations, purse=trip.purse - price * rations)
    return weigh(trip, setting.crew), {"bought": rations, "food_gained": PORTIONS * rations}
