"""A watch spent looking for water: the afternoon, or for a party that goes by night, the first of the dark."""

import numpy as np

from hardtack.dice.batch import Dice, Mask
from hardtack.journey import bands
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.hours import out_by_night, sheltering, sleeps_by_day
from hardtack.journey.meal import to_drink
from hardtack.journey.orders import Band
from hardtack.journey.setting import Setting
from hardtack.rules.movement import WATCH


def at_noon(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    return (trip, {}) if sleeps_by_day(setting) else _consider(trip, setting)


def after_dark(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """For those who could not look at noon."""
    if _heat_spares_seekers(setting) and not sleeps_by_day(setting):
        return trip, {}
    return among(trip, out_by_night(trip, setting) & ~trip.watered, _consider, setting)


def _heat_spares_seekers(setting: Setting) -> bool:
    """Under 5e, heat harms only those with no water, so it does not keep them from looking."""
    return setting.rules.exposure.procedure == "saves"


def _consider(trip: Expeditions, setting: Setting) -> Outcome:
    """A party whose water will not last a day, with none here or in the next hex, sets out to find some."""
    if not (setting.orders.seek_water and setting.errand.provides):
        return trip, {}
    short = trip.water + trip.found_water < to_drink(trip, setting)
    return among(
        trip, short, lambda some: (some.but(seeking=~_provided(some, setting) & ~_hopeless(some, setting)), {})
    )


def _provided(trip: Expeditions, setting: Setting) -> Mask:
    spring = setting.country.spring
    ahead = (trip.heading >= 0) & spring[setting.country.neighbours[trip.at, trip.heading]]
    moving = ~trip.weary & (trip.staying == 0) & (setting.crew.speed(trip) > 0)
    return np.asarray(trip.wet | spring.take(trip.at) | (ahead & moving))


def _hopeless(trip: Expeditions, setting: Setting) -> Mask:
    kept_in = sheltering(trip, setting) & (trip.storm | (not _heat_spares_seekers(setting)))
    return np.asarray(kept_in | setting.country.water.take(trip.at))


def search(by_day: bool, trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """The whole party looks, by the Bones method, under every ruleset."""
    if not (seeking := trip.seeking).any():
        return trip, {}
    trip = trip.but(seeking=trip.none, spent=trip.spent + seeking * np.int32(WATCH * by_day))
    return among(trip, seeking, bands.gather, setting, dice, Band("water", setting.crew.names))
