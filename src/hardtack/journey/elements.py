"""The party against the weather, a watch at a time: whether it shelters, and what being out costs."""

from typing import NamedTuple

import numpy as np

from hardtack.dice.batch import NO, YES, ZERO, Dice, Ints, Mask, Skill
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.hours import out_by_night
from hardtack.journey.meal import can_cook
from hardtack.journey.position import WATCHES
from hardtack.journey.setting import Setting
from hardtack.rules import exposure, storms, weather
from hardtack.rules.group import group_modifier
from hardtack.rules.movement import MARCH, WATCH

_LOTS = ("fresh", "foraged", "iron")


class Hour(NamedTuple):
    """What an hour of the weather comes to. `cold` and `heat` are gaps in clo, or under 5e just 0 or 1."""

    cold: Ints
    heat: Ints
    sun: Mask
    lash: Ints

    @property
    def harms(self) -> Mask:
        harms: Mask = (self.cold | self.heat | self.lash) > 0
        return harms


def hour_of(trip: Expeditions, setting: Setting, watch: int, out: Mask, clothing: Ints) -> Hour:
    """For people who are `out` and about, or else idle under what shelter they have."""
    rules, country = setting.rules.exposure, setting.country
    degrees = trip.degrees
    shelter, fire = ZERO, NO
    if not out.all():
        indoors = country.settled.take(trip.at)
        shelter = ~out * np.where(indoors, 99, np.maximum(trip.shelter, setting.crew.shelter))
        fire = ~out & (can_cook(trip, setting) | indoors)
    if rules.procedure == "saves":
        cold = (degrees <= 10 * rules.cold_c) & (clothing < rules.cold_weather_clo) & ~(fire & (shelter > 0))
        if (heat := (degrees >= 10 * rules.heat_c) & (shelter == 0)).any():
            heat &= len(WATCHES) * trip.water < setting.crew.water_needs(trip).sum(0)
            heat &= ~(country.spring.take(trip.at) | trip.wet | trip.watered) & (trip.found_water == 0)
        return Hour(cold.astype(np.int8), heat.astype(np.int8), NO, ZERO)
    sun = (trip.falling == 0) & (shelter == 0) & ~country.shade.take(trip.at) if watch < weather.NIGHT else NO
    needed = exposure.clo_needed(degrees + sun * np.int32(10 * rules.sun_c), rules)
    lash = exposure.lash_die(trip.blowing, trip.falling, shelter, rules)
    return Hour(exposure.cold_gap(needed, clothing, out | fire, shelter), exposure.heat_gap(needed, shelter), sun, lash)


def hurts(trip: Expeditions, setting: Setting, watch: int, out: bool) -> Mask:
    """Whether the weather would harm the worst dressed. Most weather is plainly bearable, and is not looked into."""
    crew, rules = setting.crew, setting.rules.exposure
    if rules.procedure == "none" or not crew.mortal.any():
        return trip.none
    shelter = 0 if out else crew.shelter
    sun = watch < weather.NIGHT and not shelter
    coldest, hottest = exposure.bearable(crew.least_clothing.item(), shelter + out, rules, shelter, sun)
    doubtful = (trip.degrees < coldest) | (trip.degrees > hottest)
    if rules.procedure == "clothing" and (out or shelter < rules.weatherproof):
        doubtful |= trip.foul

    def look(trip: Expeditions) -> Outcome:
        return trip, {"harm": hour_of(trip, setting, watch, YES if out else NO, crew.least_clothing).harms}

    return among(trip, doubtful, look)[1].get("harm", trip.none)


def size_up(trip: Expeditions, setting: Setting, watch: int) -> Expeditions:
    blowing, falling = weather.during(trip.wind, trip.precipitation, trip.lull, trip.night_wind, watch)
    degrees = weather.temperature(trip.high, trip.low, watch, setting.rules.weather)
    trip = trip.but(blowing=blowing, falling=falling, degrees=degrees, harsh=trip.none)
    by_day = watch * WATCH < MARCH + 60 * setting.orders.forced_hours
    if not (by_day or setting.errand.outdoors or (watch >= weather.NIGHT and out_by_night(trip, setting).any())):
        return trip
    trip = trip.but(harsh=hurts(trip, setting, watch, True))
    if watch * WATCH < MARCH and trip.harsh.any():
        hot = trip.harsh & ~trip.foul & (degrees > 10 * setting.rules.exposure.comfort_c)
        trip = trip.but(too_hot=trip.too_hot | hot)
    return trip


def before_watch(watch: int, trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    """The weather turns. A party that its tents would not protect looks for better shelter, once in each place."""

    def seek(trip: Expeditions) -> Outcome:
        crew, rules, seeking = setting.crew, setting.rules.exposure, ~trip.sought
        modifier = group_modifier(crew.able(trip), crew.check(crew.woodcraft, crew.rows, trip.exhaustion).modifier)
        total = dice.check("shelter", seeking, Skill(modifier), min(rules.shelter_dcs, default=None))
        return trip.but(shelter=exposure.shelter_grade(total, rules), sought=seeking), {"sought": seeking}

    trip = size_up(trip.but(out=-trip.marched), setting, watch)
    if not (unsheltered := hurts(trip, setting, watch, False)).any():
        return trip, {}
    return among(trip, unsheltered & ~trip.sought & ~setting.country.water.take(trip.at), seek)


def after_watch(watch: int, trip: Expeditions, setting: Setting, dice: Dice, day: int) -> Outcome:
    out = trip.out + trip.marched
    moved, report = out > 0, Report()
    if moved.any():
        trip = trip.but(shelter=trip.shelter * ~moved, sought=trip.sought & ~moved) if trip.sought.any() else trip
        trip, report = among(trip, moved & trip.storm & ~trip.braved, _storm_toll, setting, dice)
    harmed = (moved & trip.harsh) | hurts(trip, setting, watch, False)
    if setting.crew.worst(trip, "exposed"):
        trip = trip.but(exposed=trip.exposed * harmed)
    trip, _ = among(trip, harmed, endure, setting, dice, watch, out)
    return trip.but(soaked=moved & (trip.falling >= weather.WET)), report


def endure(trip: Expeditions, setting: Setting, dice: Dice, watch: int, minutes_out: Ints) -> Outcome:
    """A watch of the weather, hour by hour, of which the first `minutes_out` are spent out in it."""
    crew, rules = setting.crew, setting.rules.exposure
    for start in range(0, WATCH, 60):
        out = minutes_out > start
        hour = hour_of(trip, setting, watch, out, crew.clothing)
        people = np.broadcast_to(crew.alive(trip) & crew.mortal, trip.damage.shape)
        gripped = people & ((hour.cold | hour.heat) > 0)
        if (people & hour.harms).any():
            suffer = _by_saves if rules.procedure == "saves" else _by_hit_points
            trip = suffer(trip, setting, dice, hour, people, out)
        trip = trip.but(exposed=(trip.exposed + 1) * gripped)
    return trip, {}


def _save(purpose: str, trip: Expeditions, dice: Dice, who: Mask, save: Skill, dc: Ints | int) -> Expeditions:
    if not who.any():
        return trip
    failed = who & (dice.check(purpose, who, save, dc) < dc)
    return trip.but(exhaustion=trip.exhaustion + failed, strained=trip.strained | who)


def _by_saves(trip: Expeditions, setting: Setting, dice: Dice, hour: Hour, people: Mask, out: Mask) -> Expeditions:
    crew, rules, save = setting.crew, setting.rules.exposure, setting.crew.con_save(trip)
    trip = _save("cold save", trip, dice, people & (hour.cold > 0), save, rules.cold_dc)
    stifled = save._replace(edge=np.minimum(save.edge, -crew.armoured.astype(np.int8)))
    return _save("heat save", trip, dice, people & (hour.heat > 0), stifled, rules.heat_dc + trip.exposed)


def _by_hit_points(trip: Expeditions, setting: Setting, dice: Dice, hour: Hour, people: Mask, out: Mask) -> Expeditions:
    crew, gap = setting.crew, hour.cold + hour.heat
    standing = people & (crew.hit_points(trip) > 0)
    rained_on = (trip.falling >= weather.WET) & (out | (np.maximum(trip.shelter, crew.shelter) == 0))
    die = exposure.gap_die(hour.cold > 0, trip.soaked | rained_on, hour.sun, crew.in_armour)
    lost = exposure.pool("exposure", standing * (gap > 0) * np.minimum(gap + trip.exposed, 99), die, dice)
    lost += exposure.pool("wind and rain", standing * (hour.lash > 0), hour.lash, dice)
    fallen = people & ~standing & hour.harms
    dc = setting.rules.exposure.collapse_dc
    return _save("collapse save", crew.wound(trip, lost), dice, fallen, crew.con_save(trip), dc)


def _storm_toll(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    """Once a day, for pressing on: what its kind of storm does, and under some rules a lost item or mount."""

    def strike(trip: Expeditions, storm: storms.Storm) -> Outcome:
        out = np.broadcast_to(setting.crew.able(trip), trip.damage.shape)
        after = setting.crew.wound(trip, storms.strikes(out, storm, dice)).but(
            progress=trip.progress * (not storm.circles),
            water=trip.water - (trip.water * storm.water_lost).astype(np.int32),
            **{lot: getattr(trip, lot) - (getattr(trip, lot) * storm.food_lost).astype(np.int32) for lot in _LOTS},
        )
        return after, {}

    before, chance = trip, setting.rules.weather.storm_loss_on
    for number, storm in enumerate(setting.rules.storm.values(), 1):
        trip, _ = among(trip, trip.tempest == number, strike, storm)
    report: Report = {
        "braved": trip.storm,
        "food_left": before.food - trip.food,
        "water_left": before.water - trip.water,
    }
    if chance:
        report["mishap"] = dice.roll("storm toll", trip.storm, 1, 6, dc=chance + 1) <= chance
    return trip.but(braved=trip.storm), report
