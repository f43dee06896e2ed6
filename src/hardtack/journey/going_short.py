"""What comes of a meal that falls short, or under Bones goes beyond what is needed."""

from typing import NamedTuple

import numpy as np

from hardtack.dice.batch import Dice, Ints, Mask
from hardtack.journey.expeditions import Expeditions, Outcome
from hardtack.journey.setting import Setting
from hardtack.rules import privation
from hardtack.rules.provisions import PORTIONS, share_equally, share_in_order, take


class Helping(NamedTuple):
    """Of food or of water, in portions for each member."""

    needed: Ints
    had: Ints


def helpings(trip: Expeditions, setting: Setting, stock: Ints, needs: Ints) -> Ints:
    needs = np.broadcast_to(needs, trip.hunger.shape)
    if setting.orders.rationing == "first":
        return share_in_order(stock, needs, setting.crew.eat_first)
    return share_equally(stock, needs)


def second_helpings(trip: Expeditions, setting: Setting, spare_food: Ints, spare_water: Ints) -> Outcome:
    """Whole extra rations, as far as they can be spared: one for each mark, and a hearty meal for the hurt."""
    crew, rules = setting.crew, setting.rules.privation
    alive = crew.alive(trip)
    hunger = np.minimum(trip.hunger // 2, privation.hunger_boxes(crew.con, rules)) + (trip.damage > 0) * (crew.eats > 0)
    thirst = np.minimum(trip.thirst, rules.thirst_boxes)
    food, water = (
        PORTIONS * take(alive * marks, np.maximum(spare, 0) // PORTIONS).astype(np.int32)
        for marks, spare in ((hunger * (setting.orders.rationing != "half"), spare_food), (thirst, spare_water))
    )
    return trip, {"more_food": food, "more_water": water}


def reckon(trip: Expeditions, setting: Setting, dice: Dice, food: Helping, water: Helping) -> Outcome:
    crew, rules, save = setting.crew, setting.rules.privation, setting.crew.con_save(trip)
    if rules.procedure == "trackers":
        trip, starved, parched = _mark_trackers(trip, setting, dice, food, water)
    elif rules.procedure == "2014":
        hunger, starved = privation.hunger_2014(trip.hunger, food.had, food.needed, crew.con, rules)
        parched = privation.thirst_2014(water.had, water.needed, trip.exhaustion > 0, save, rules, dice)
        trip = trip.but(hunger=hunger)
    else:
        hunger, starved = privation.hunger_2024(trip.hunger, food.had, food.needed, save, rules, dice)
        trip, parched = trip.but(hunger=hunger), privation.thirst_2024(water.had, water.needed)
    exhaustion = np.minimum(trip.exhaustion + starved + parched, setting.rules.exhaustion.death)
    return trip.but(exhaustion=exhaustion, fed=(food.had >= food.needed) & (water.had >= water.needed)), {}


def _mark_trackers(
    trip: Expeditions, setting: Setting, dice: Dice, food: Helping, water: Helping
) -> tuple[Expeditions, Mask, Mask]:
    crew, rules = setting.crew, setting.rules.privation
    alive, save, boxes = crew.alive(trip), crew.con_save(trip), privation.hunger_boxes(crew.con, rules)
    hunger = privation.mark(trip.hunger // 2, food.had, food.needed, boxes)
    thirst = privation.mark(trip.thirst, water.had, water.needed, rules.thirst_boxes)
    starved = privation.full_tracker("hunger save", alive, hunger - boxes, save, rules, dice)
    parched = privation.full_tracker("thirst save", alive, thirst - rules.thirst_boxes, save, rules, dice)
    marked = trip.but(
        hunger=2 * hunger,
        thirst=thirst,
        strained=(hunger >= boxes) | (thirst >= rules.thirst_boxes),
        hearty=(food.had - food.needed) // PORTIONS > np.minimum(trip.hunger // 2, boxes),
    )
    return marked, starved, parched
