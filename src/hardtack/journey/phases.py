"""The phases of a day that are neither the march nor about food."""

import numpy as np

from hardtack.dice.batch import NO, Dice, Mask, anyone
from hardtack.journey.bands import roams
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.gathering import spends_day_foraging
from hardtack.journey.hours import sheltering
from hardtack.journey.setting import Setting
from hardtack.rules import encounters, exhaustion, movement, weather
from hardtack.rules.provisions import spoil


def dawn(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    return trip.but(hour=dice.roll("encounter hour", ~trip.none, 1, 6)), {}


def send_hunters(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    if setting.rules.forage.procedure != "gather":
        return trip, {}
    hunting = spends_day_foraging(trip, setting) & roams(trip, setting) & ~sheltering(trip, setting)
    return trip.but(hunting=trip.hunting | hunting), {}


def encounter(hours: tuple[int, ...], trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """The day's or the night's check, for those whose die at dawn showed one of `hours`."""
    wild = (trip.hour >= hours[0]) & (trip.hour <= hours[-1]) & ~setting.country.settled.take(trip.at)
    if not wild.any():
        return trip, {}
    on_road = wild & setting.country.road.take(trip.at)
    return trip, {"encounter": encounters.encounter_check(wild, on_road, setting.rules.encounters, dice)}


def forced_march(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """A save for each hour marched past the eighth."""
    crew, rules = setting.crew, setting.rules
    if rules.movement.forced_march != "saves" or trip.marched.max() <= movement.MARCH:
        return trip, {}
    hours = (trip.marched - movement.MARCH) // 60
    for hour in range(int(trip.forced.min()) + 1, int(hours.max()) + 1):
        marchers = crew.alive(trip) & (trip.forced < hour) & (hour <= hours)
        tired = movement.forced_march_save(hour, marchers, crew.con_save(trip), rules.movement, dice)
        trip = trip.but(exhaustion=trip.exhaustion + tired, forced=trip.forced + marchers.any(0))
        trip = trip.but(strained=trip.strained | marchers)
    return trip, {}


def frozen(trip: Expeditions, setting: Setting) -> Mask:
    """Whether today's frost keeps meat from ageing."""
    return trip.high <= 0 if setting.rules.provisions.frost_keeps else NO


def sleep(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """A fed night mends exhaustion and wounds, and fresh food ages."""
    fresh, spoiled = spoil(trip.fresh)
    if (kept := frozen(trip, setting)).any():
        fresh, spoiled = np.where(kept, trip.fresh, fresh), spoiled * ~kept
    trip = trip.but(fresh=fresh)
    if setting.crew.worst(trip, "exhaustion") or setting.crew.worst(trip, "damage"):
        trip, _ = among(trip, anyone(trip.exhaustion | trip.damage), _mend, setting, dice)
    return trip, {"food_spoiled": spoiled}


def _mend(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    crew, rules = setting.crew, setting.rules.rest
    slept = trip.fed & crew.alive(trip) & (setting.country.settled.take(trip.at) | (not rules.safe_places_only))
    rested = (trip.marched == 0) & (trip.gathered == 0)
    damage = exhaustion.heal(trip.damage, slept, rested, trip.hearty, crew.hit_die, rules, dice)
    return trip.but(exhaustion=trip.exhaustion - (slept & (trip.exhaustion > 0)), damage=damage), {}


def sunrise(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """The weather turns, and the day's counts begin again."""
    rules, none, no = setting.rules, np.zeros_like(trip.marched), trip.none
    sky = weather.turn(trip.sky, rules.weather, dice)
    here = setting.almanac.weather(day + 1, sky, setting.country.place(trip.at))
    blowing, falling = weather.during(here.wind, here.precipitation, here.lull, here.night_wind, 0)
    return trip.but(
        **sky._asdict(),
        **here._asdict(),
        blowing=blowing,
        falling=falling,
        weary=(trip.marched > movement.MARCH) & (rules.movement.forced_march == "rest day"),
        staying=trip.staying - (trip.staying > 0),
        hard_days=(trip.hard_days + 1) * trip.rode,
        just_foraged=trip.gathered > 0,
        **dict.fromkeys(("fed", "hearty"), np.zeros_like(trip.fed)),
        **dict.fromkeys(("marched", "gathered", "spent", "forced", "hour"), none),
        **dict.fromkeys(("navigated", "watered", "rode", "hunting", "braved", "too_hot"), no),
    ), {}
