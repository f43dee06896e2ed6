"""The phases in which the party looks for food and water."""

import numpy as np

from hardtack.dice.batch import NO, ZERO, Dice, Mask, anyone
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.meal import conjured
from hardtack.journey.setting import Setting
from hardtack.rules import forage
from hardtack.rules.movement import MARCH
from hardtack.rules.provisions import PORTIONS


def sheltering(trip: Expeditions, setting: Setting) -> Mask:
    return trip.storm & (setting.orders.storms == "shelter")


def low_on_food(trip: Expeditions, setting: Setting) -> Mask:
    wanted = setting.crew.food_needs(trip, setting.country.grass.take(trip.at)).sum(0) - conjured(trip, setting)[0]
    low: Mask = trip.food < setting.rules.provisions.warn_food_days * wanted
    return low


def low_on_water(trip: Expeditions, setting: Setting) -> Mask:
    wanted = setting.crew.water_needs(trip).sum(0) - conjured(trip, setting)[1]
    low: Mask = trip.water < setting.rules.provisions.warn_water_days * wanted
    return low


def spends_day_foraging(trip: Expeditions, setting: Setting) -> Mask:
    """Where foraging takes the day: in camp, unless the party needs rest more; on the road, only if so ordered."""
    order, errand = setting.orders.forage, setting.errand
    if setting.rules.forage.procedure != "die" or order == "never" or not errand.provides:
        return NO
    if errand.kind == "travel":
        if order != "low":
            return NO
        wanted = low_on_food(trip, setting) & ~trip.just_foraged & (trip.marched == 0)
    else:
        wanted = low_on_food(trip, setting) | ((order == "auto") & ~trip.damage.any(0))
    foraging: Mask = wanted & ~trip.weary & ~sheltering(trip, setting)
    return foraging


def forage_on_the_way(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """5e: everyone who forages makes a check. The finds go into the stores at supper."""
    crew, order, at = setting.crew, setting.orders.forage, trip.at
    if setting.rules.forage.procedure != "check" or order == "never" or not setting.errand.provides:
        return trip, {}
    foraging, edge = ~sheltering(trip, setting), ZERO
    if setting.errand.kind == "travel":
        foraging, edge = foraging & setting.going.forages.take(at), setting.going.edge.take(at)
    if order == "low":
        foraging &= low_on_food(trip, setting) | low_on_water(trip, setting)
    ground = setting.country.ground.take(at)
    food, water = forage.forage_checks(
        crew.able(trip) & crew.forager & foraging,
        crew.survival(crew.rows, trip.exhaustion, ground, edge),
        crew.wis,
        crew.favoured(ground),
        setting.country.forage_dc.take(at),
        setting.rules.forage,
        dice,
    )
    salt = setting.country.water.take(at) & ~setting.country.spring.take(at)
    return trip.but(found_food=food * PORTIONS, found_water=water * PORTIONS * ~salt), {}


def forage_all_day(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    def roll(trip: Expeditions) -> Outcome:
        foragers = setting.crew.able(trip) & setting.crew.forager
        foraging = foragers.any(0) & (trip.gathered >= MARCH)
        outdoorsy, bounty = anyone(foragers & setting.crew.outdoorsy), setting.country.bounty.take(trip.at)
        rations = forage.forage_day(foraging, outdoorsy, bounty, setting.rules.forage, dice)
        return trip.but(found_food=(rations * PORTIONS).astype(np.int32)), {}

    return among(trip, trip.gathered >= MARCH, roll)


def look_to_the_water(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """At noon, a party whose water will not last the day, with none here or in the next hex, sets out to find some."""
    if not (setting.orders.seek_water and setting.errand.provides):
        return trip, {}
    spring = setting.country.spring

    def decide(trip: Expeditions) -> Outcome:
        ahead = (trip.heading >= 0) & spring[setting.country.neighbours[trip.at, trip.heading]]
        provided = trip.wet | spring.take(trip.at) | (ahead & ~trip.weary & (setting.crew.speed(trip) > 0))
        hopeless = sheltering(trip, setting) | setting.country.water.take(trip.at)
        return trip.but(seeking=~provided & ~hopeless), {}

    short = trip.water + trip.found_water + conjured(trip, setting)[1] < setting.crew.water_needs(trip).sum(0)
    return among(trip, short, decide)


def seek_water(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    def roll(trip: Expeditions) -> Outcome:
        crew = setting.crew
        modifiers = crew.woodcraft - setting.rules.exhaustion.d20_penalty * trip.exhaustion
        seekers = crew.able(trip) & trip.seeking
        watered, met = forage.seek_water(seekers, modifiers, setting.country.water_dc.take(trip.at), dice)
        return trip.but(watered=watered, seeking=np.zeros_like(watered)), {"encounter": met}

    return among(trip, trip.seeking, roll)
