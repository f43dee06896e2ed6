"""Buying food on the way, so that a party does not starve in a village with money in its purse."""

import numpy as np

from hardtack.dice.batch import Mask
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.kit import COPPER
from hardtack.journey.packs import weigh
from hardtack.journey.setting import Setting
from hardtack.rules.provisions import PORTIONS


def restock(trip: Expeditions, setting: Setting, where: Mask) -> Outcome:
    order = setting.orders.restock
    if (
        order == "never"
        or not setting.errand.provides
        or (order == "hungry" and not setting.crew.worst(trip, "hunger"))
    ):
        return trip, {}
    return among(trip, where & setting.country.settled.take(trip.at), _buy, setting)


def _buy(trip: Expeditions, setting: Setting) -> Outcome:
    rules, price = setting.rules.provisions, round(setting.rules.kit.ration_gold * COPPER)
    day = setting.crew.food_needs(trip, setting.country.grass.take(trip.at)).sum(0)
    food = trip.food + trip.found_food
    short = food < rules.warn_food_days * day if setting.orders.restock == "low" else trip.hunger.any(0) & (food < day)
    wanted = short * np.ceil(np.maximum(rules.restock_days * day - food, 0) / PORTIONS)
    rations = np.minimum(wanted, trip.purse // price if price else wanted).astype(np.int32)
    trip = trip.but(iron=trip.iron + PORTIONS * rations, purse=trip.purse - price * rations)
    return weigh(trip, setting.crew), {"bought": rations, "food_gained": PORTIONS * rations}
