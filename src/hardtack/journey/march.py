"""The march, one hex at a time, and losing and finding the way."""

import numpy as np

from hardtack.dice.batch import NO, Dice, Ints, Mask, anyone
from hardtack.grid.routes import THERE
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.packs import fill_skins, lighten
from hardtack.journey.setting import Setting
from hardtack.rules import movement, navigation
from hardtack.rules.weather import FOG


def take_bearings(trip: Expeditions, setting: Setting) -> Expeditions:
    """Set the heading, past any waypoints that the party believes it has reached."""
    course, leg = setting.course, trip.leg
    heading = course.heading(leg, trip.believed)
    while (onward := (heading == THERE) & (leg < course.last_leg)).any():
        leg = leg + onward
        heading = course.heading(leg, trip.believed)
    # A party that strays onto its goal is no longer lost.
    return trip.but(leg=leg, heading=heading, veer=trip.veer * ((heading != THERE) | (trip.at != trip.believed)))


def find_the_way(trip: Expeditions, found: Mask) -> Expeditions:
    return trip.but(believed=np.where(found, trip.at, trip.believed), veer=trip.veer * ~found)


def step(trip: Expeditions, setting: Setting, dice: Dice, until: int, speed: Ints) -> Outcome:
    """Go on to the next hex, or to minute `until` of the watch. A party that finds itself pauses to redraw its map."""
    crew = setting.crew
    trip, lightened = among(trip, crew.load(trip) > crew.limit(trip), lighten, crew)
    trip, navigated = among(trip, _must_navigate(trip, setting), _navigate, setting, dice)
    # A lost party that believes it is there casts about for the rest of the day.
    under_way = trip.heading >= 0
    trip = trip.but(minutes=np.where(under_way | trip.arrived, trip.minutes, until))
    trip, walked = among(trip, under_way & ~navigated.get("found", NO), _walk, setting, until, speed)
    report = lightened | navigated | walked
    if walked and navigated:
        report["found"] = walked["found"] | navigated["found"]
    return trip, report


def _must_navigate(trip: Expeditions, setting: Setting) -> Mask:
    """Once a day: when the party is lost, or first has nothing to follow."""
    if trip.navigated.all():
        return ~trip.navigated
    clear = (trip.precipitation != FOG) & ~trip.foul
    guided: Mask = setting.going.guided.take(trip.at * 6 + trip.heading, mode="clip")
    guided |= clear & setting.course.in_sight(trip.leg, trip.at)
    return ~trip.navigated & (trip.lost | ~guided)


def _navigate(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    crew, country, going, at = setting.crew, setting.country, setting.going, trip.at
    rolling, rules = ~going.sure[at], setting.rules.navigation
    if rules.procedure == "die":
        outdoorsy = anyone(crew.able(trip) & crew.outdoorsy)
        fails = navigation.fails_die(rolling, country.lost_on[at], trip.foul, outdoorsy, rules, dice)
    else:
        who = crew.best(crew.navigators, trip)
        levels = np.take_along_axis(trip.exhaustion, who[None], 0)[0]
        skill = crew.survival(who, levels, country.ground[at], going.edge[at], trip.foul)
        skill = skill._replace(modifier=skill.modifier + going.navigation[at])
        fails = navigation.fails_check(rolling, who, skill, country.navigate_dc[at], dice)
    strayed, found = fails & ~trip.lost, trip.lost & ~fails
    trip = trip.but(navigated=np.ones_like(fails), veer=trip.veer + navigation.veer(strayed, dice))
    return take_bearings(find_the_way(trip, found), setting), {"strayed": strayed, "found": found}


def _walk(trip: Expeditions, setting: Setting, until: int, speed: Ints) -> Outcome:
    going, lost = setting.going, trip.lost
    crossing = trip.at * 6 + trip.heading
    if lost.any():
        astray = trip.at * 6 + (trip.heading + trip.veer) % 6
        crossing = np.where(going.open.take(astray), astray, crossing)
    cornered = ~going.open.take(crossing)

    rate, rode = _rate(trip, setting, crossing, speed)
    forded = going.ford.take(crossing)
    distance = going.strides.take(crossing) + forded * rate * round(setting.rules.movement.ford_days * movement.MARCH)
    entered, progress, taken = movement.cover(trip.progress, distance, rate, (until - trip.minutes) * ~cornered)
    trip = trip.but(
        at=np.where(entered, going.to.take(crossing), trip.at),
        believed=np.where(entered, going.to.take(trip.believed * 6 + trip.heading), trip.believed),
        progress=progress,
        minutes=trip.minutes + taken,
        marched=trip.marched + taken,
        rode=rode,
    )
    found = lost & (cornered | (entered & setting.familiar.take(trip.at)))
    trip = take_bearings(find_the_way(trip, found), setting)
    report: Report = {"entered": entered, "forded": entered & forded, "found": lost & ~trip.lost}
    at_water = setting.country.spring.take(trip.at) & (trip.water < setting.crew.containers)
    trip, filled = among(trip, at_water, fill_skins, setting.crew)
    return trip, report | filled


def _rate(trip: Expeditions, setting: Setting, crossing: Ints, speed: Ints) -> tuple[Ints, Mask]:
    """Strides a minute, and who has ridden hard today."""
    crew, going, rules = setting.crew, setting.going, setting.rules
    miles, rode = going.miles.take(crossing), trip.rode
    share = speed / rules.movement.base_speed
    if crew.ride_miles:
        gallops = going.gallop.take(crossing) & (trip.hard_days < rules.movement.mounts_tire_after)
        miles, rode = np.where(gallops, np.maximum(miles, crew.ride_miles), miles), rode | gallops
    if rules.load.heavy_speed < 1:
        share = np.where(crew.load(trip) > rules.load.heavy_from * crew.limit(trip), rules.load.heavy_speed, 1) * share
    if crew.boat:
        share = np.where(going.afloat.take(crossing), 1, share)
    share = np.where(trip.foul, rules.movement.foul_weather_speed, 1) * share
    return movement.strides_a_minute(miles * share), rode
