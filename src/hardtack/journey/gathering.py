"""The phases in which the party looks for food."""

import numpy as np

from hardtack.dice.batch import NO, ZERO, Dice, Mask, anyone
from hardtack.journey import bands
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.journey.hours import sheltering
from hardtack.journey.march import stride
from hardtack.journey.meal import to_drink, to_eat
from hardtack.journey.packs import weigh
from hardtack.journey.party_forage import roll_for_party
from hardtack.journey.setting import Setting
from hardtack.rules import forage
from hardtack.rules.movement import MARCH
from hardtack.rules.provisions import PORTIONS


def low_on_food(trip: Expeditions, setting: Setting) -> Mask:
    low: Mask = trip.food < setting.rules.provisions.warn_food_days * to_eat(trip, setting)
    return low


def low_on_water(trip: Expeditions, setting: Setting) -> Mask:
    low: Mask = trip.water < setting.rules.provisions.warn_water_days * to_drink(trip, setting)
    return low


def spends_day_foraging(trip: Expeditions, setting: Setting) -> Mask:
    """Where foraging takes the day: in camp, unless the party needs rest more; on the road, only if so ordered."""
    order, errand = setting.orders.forage, setting.errand
    if setting.rules.forage.procedure == "check" or order == "never" or not errand.provides:
        return trip.none
    if order == "always":
        wanted = trip.marched == 0
    elif errand.kind == "camp":
        needs_rest = trip.damage.any(0) & (setting.rules.rest.healing == "die")
        wanted = low_on_food(trip, setting) | ((order != "low") & ~needs_rest)
    elif order == "low":
        wanted = low_on_food(trip, setting) & (trip.marched == 0) & (~trip.just_foraged | bands.roams(trip, setting))
    else:
        return trip.none
    foraging: Mask = (wanted | trip.hunting) & ~trip.weary
    return foraging


def forage_on_the_way(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """5e: everyone who forages makes a check. The finds go into the stores at supper."""
    crew, order, at = setting.crew, setting.orders.forage, trip.at
    if setting.rules.forage.procedure != "check" or order == "never" or not setting.errand.provides:
        return trip, {}
    foraging, edge = ~(sheltering(trip, setting) & (trip.marched == 0)), ZERO
    if setting.errand.kind == "travel":
        foraging &= trip.staying == 0
        foraging, edge = foraging & setting.going.forages.take(at), setting.going.edge.take(at)
    if order == "low":
        foraging &= low_on_food(trip, setting) | low_on_water(trip, setting)
    ground = setting.country.ground.take(at)
    checks = (
        crew.able(trip) & crew.forager & foraging,
        crew.survival(crew.rows, trip.exhaustion, ground, edge),
        crew.wis,
        crew.favoured(ground),
        setting.country.forage_dc.take(at),
    )
    food, water = roll_for_party(*checks, setting, dice) or forage.forage_checks(*checks, setting.rules.forage, dice)
    salt = setting.country.water.take(at) & ~setting.country.spring.take(at)
    return trip.but(found_food=trip.found_food + food * PORTIONS, found_water=water * PORTIONS * ~salt), {}


def forage_all_day(trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    if setting.rules.forage.procedure == "gather":
        trip, _ = among(trip, _picks_on_the_move(trip, setting), _pick, setting, dice)
        return among(trip, trip.gathered >= MARCH, send_out_bands, setting, dice)
    return among(trip, trip.gathered >= MARCH, _forage_by_die, setting, dice)


def _forage_by_die(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    foragers = setting.crew.able(trip) & setting.crew.forager
    foraging = anyone(foragers) & (trip.gathered >= MARCH)
    outdoorsy, bounty = anyone(foragers & setting.crew.outdoorsy), setting.country.bounty.take(trip.at)
    rations = forage.forage_day(foraging, outdoorsy, bounty, setting.rules.forage, dice)
    return trip.but(found_food=trip.found_food + (rations * PORTIONS).astype(np.int32)), {}


def send_out_bands(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    reports = []
    for band in bands.bands_of(setting):
        trip, report = bands.gather_or_forage(trip, setting, dice, band)
        reports.append(report)
    met = sum(each.get("encounter", NO) | each.get("quarry", NO) for each in reports) + np.zeros_like(trip.at)
    filled = sum(each.get("water_gained", ZERO) for each in reports) + np.zeros_like(trip.at)
    return trip, {"bands": reports, "encounter": met > 0, "water_gained": filled}


def _picks_on_the_move(trip: Expeditions, setting: Setting) -> Mask:
    """A party that goes through bountiful land at half speed or less picks food along its way."""
    if setting.orders.forage == "never":
        return trip.none
    slow = stride(weigh(trip, setting.crew), setting, setting.crew.speed(trip)) <= setting.rules.gathering.moving_speed
    picks: Mask = slow & (trip.marched > 0) & (trip.gathered == 0) & (setting.country.bounty.take(trip.at) > 0)
    return picks


def _pick(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    rations = dice.roll("food found", trip.marched > 0, 1, setting.rules.gathering.method[bands.FALLBACK].smallest)
    return trip.but(found_food=trip.found_food + PORTIONS * rations), {}
