"""The hours in which the party marches."""

import numpy as np

from hardtack.dice.batch import Dice, Ints, Mask
from hardtack.journey.expeditions import Expeditions, Outcome
from hardtack.journey.position import DUSK
from hardtack.journey.setting import Setting
from hardtack.rules.movement import MARCH, WATCH


def sheltering(trip: Expeditions, setting: Setting) -> Mask:
    return trip.storm | trip.harsh if setting.orders.storms == "shelter" else trip.none


def sleeps_by_day(setting: Setting) -> bool:
    return setting.orders.march == "night" and setting.errand.kind == "travel"


def out_by_night(trip: Expeditions, setting: Setting) -> Mask:
    if setting.orders.march == "day":
        return trip.none
    return ~trip.none if sleeps_by_day(setting) else trip.too_hot


def march_ends(trip: Expeditions, setting: Setting, begins: int) -> Ints:
    """The minute at which marching ends, in the watch that begins so long after dawn. It can be one for all trials."""
    whole = MARCH + 60 * setting.orders.forced_hours
    until = np.array([min(whole - begins, WATCH)], np.int32)
    if sleeps_by_day(setting):
        until = until * trip.hunting * (begins == 0)
    if begins >= DUSK and (nightly := out_by_night(trip, setting)).any():
        (trials,), until = nightly.nonzero(), np.full(nightly.size, until.max(), np.int32)
        until[trials] = (whole - trip.spent[trials] - (begins - DUSK)).clip(until[trials], WATCH)
    return until


def nightfall(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    return trip.but(spent=trip.spent + trip.marched + trip.gathered), {}
