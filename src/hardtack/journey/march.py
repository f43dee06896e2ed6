"""The march, one hex at a time, and losing and finding the way."""

import numpy as np

from hardtack.dice.batch import NO, ZERO, Dice, Ints, Mask, anyone
from hardtack.grid.routes import THERE
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.packs import fill_skins, shoulder
from hardtack.journey.restocking import restock
from hardtack.journey.setting import Setting
from hardtack.rules import movement, navigation
from hardtack.rules.weather import FOG

_SIDES = np.tile(np.arange(6), 2)
"""A side, from one that has been turned either way round the hex."""


def take_bearings(trip: Expeditions, setting: Setting) -> Expeditions:
    """Set the heading, past any waypoints that the party believes it has reached."""
    course, errand = setting.course, setting.errand
    trip = trip.but(heading=course.heading(trip.leg, trip.believed))
    if not (there := trip.heading == THERE).any():
        return trip
    # A waypoint need only be believed in. A goal must be truly reached, and a party that strays onto it is not lost.
    goal = there & ((trip.leg == course.last_leg) | (trip.leg == errand.turn))
    reached = goal & (trip.at == trip.believed)
    trip = trip.but(veer=trip.veer * ~reached)
    if not (onward := ((there & ~goal) | reached) & (trip.leg < course.last_leg)).any():
        return trip
    if errand.stay:
        trip = trip.but(staying=np.where(onward & reached, errand.stay + 1, trip.staying))
    return take_bearings(trip.but(leg=trip.leg + onward), setting)


def find_the_way(trip: Expeditions, found: Mask) -> Expeditions:
    return trip.but(believed=np.where(found, trip.at, trip.believed), veer=trip.veer * ~found) if found.any() else trip


def step(
    trip: Expeditions, setting: Setting, dice: Dice, marching: Mask, until: Ints, speed: Ints, daylight: bool
) -> Outcome:
    """Go on to the next hex, or to minute `until` of the watch. A party that finds itself pauses to redraw its map."""
    report = Report()
    if setting.country.peopled and not trip.marched.all():
        trip, bought = restock(trip, setting, marching & (trip.marched == 0))
        if bought.get("bought", ZERO).any():
            return trip, bought
    if not trip.minutes.any():
        trip, report = shoulder(trip, setting.crew, marching)
    if setting.crew.worst(trip, "delay"):
        idle = marching * np.minimum(trip.delay, until - trip.minutes)
        trip = trip.but(delay=trip.delay - idle, minutes=trip.minutes + idle)
    if (due := marching & ~trip.navigated).any():
        trip, navigated = among(trip, due & (trip.lost | ~_guided(trip, setting, daylight)), _navigate, setting, dice)
        report |= navigated
    found = report.get("found", trip.none)
    walking = marching & (trip.heading >= 0) & ~found
    # A lost party that believes it is there casts about for the rest of the day.
    if (casting := marching & ~walking & ~found).any():
        trip = trip.but(minutes=np.where(casting, until, trip.minutes))
    trip, walked = _walk(trip, setting, walking, until, speed)
    return trip, report | walked | {"found": walked["found"] | found}


def _guided(trip: Expeditions, setting: Setting, daylight: bool) -> Mask:
    """Whether the party has something to follow, and needs no roll."""
    guided: Mask = setting.going.guided.take(trip.at * 6 + trip.heading, mode="clip")
    if daylight and setting.course.has_landmarks:
        guided |= (trip.falling != FOG) & ~trip.foul & setting.course.in_sight(trip.leg, trip.at)
    return guided


def _navigate(trip: Expeditions, setting: Setting, dice: Dice) -> Outcome:
    crew, country, going, at = setting.crew, setting.country, setting.going, trip.at
    rolling, rules = ~going.sure.take(at), setting.rules.navigation
    if rules.procedure == "die":
        outdoorsy = anyone(crew.able(trip) & crew.outdoorsy)
        fails = navigation.fails_die(rolling, country.lost_on.take(at), trip.foul, outdoorsy, rules, dice)
    else:
        who = crew.best(crew.navigators, trip)
        levels = trip.exhaustion[who[0]] if who.size == 1 else trip.exhaustion[who, np.arange(who.size)]
        skill = crew.survival(who, levels, country.ground.take(at), going.edge.take(at), trip.foul)
        skill = skill._replace(modifier=skill.modifier + going.navigation.take(at))
        fails = navigation.fails_check(rolling, who, skill, country.navigate_dc.take(at), dice)
    strayed, found = fails & ~trip.lost, trip.lost & ~fails
    trip = trip.but(navigated=np.ones_like(fails), veer=trip.veer + navigation.veer(strayed, dice))
    return take_bearings(find_the_way(trip, found), setting), {"strayed": strayed, "found": found}


def _walk(trip: Expeditions, setting: Setting, walking: Mask, until: Ints, speed: Ints) -> Outcome:
    going, lost, heading = setting.going, trip.lost & walking, trip.heading * walking
    crossing = trip.at * 6 + heading
    (strays,), cornered = lost.nonzero(), trip.none
    meant = heading[strays]
    astray = trip.at[strays] * 6 + _SIDES.take(meant + trip.veer[strays])
    crossing[strays] = astray = np.where(going.open.take(astray), astray, crossing[strays])
    cornered[strays] = ~going.open.take(astray)
    walking = walking & ~cornered

    rate, gallops = _rate(trip, setting, crossing, speed)
    forded = going.ford.take(crossing)
    distance = going.strides.take(crossing)
    if forded.any():
        distance += forded * rate * round(setting.rules.movement.ford_days * movement.MARCH)
    entered, progress, taken = movement.cover(trip.progress, distance, rate, (until - trip.minutes) * walking)
    moved = entered * (going.to.take(crossing) - trip.at)
    seemed = moved.copy()
    fancied = trip.believed[strays]
    seemed[strays] = entered[strays] * (going.to.take(fancied * 6 + meant) - fancied)
    trip = trip.but(
        at=trip.at + moved,
        believed=trip.believed + seemed,
        progress=progress,
        minutes=trip.minutes + taken,
        marched=trip.marched + taken,
    )
    if gallops.any():
        trip = trip.but(rode=trip.rode | (gallops & walking))
    found = cornered.copy()
    found[strays] |= entered[strays] & setting.familiar.take(trip.at[strays])
    trip = take_bearings(find_the_way(trip, found), setting)
    report: Report = {"entered": entered, "forded": entered & forded, "found": lost & ~trip.lost}
    at_water = walking & setting.country.spring.take(trip.at) & (trip.water < trip.skins)
    trip, filled = among(trip, at_water, fill_skins, setting.crew)
    trip, bought = restock(trip, setting, walking)
    return trip, report | filled | bought


def _rate(trip: Expeditions, setting: Setting, crossing: Ints, speed: Ints) -> tuple[Ints, Mask]:
    """Strides a minute, and who is riding hard."""
    crew, going, rules = setting.crew, setting.going, setting.rules
    miles, gallops = going.miles.take(crossing), NO
    if crew.ride_miles:
        gallops = going.gallop.take(crossing) & (trip.hard_days < rules.movement.mounts_tire_after)
        miles = np.maximum(miles, gallops * np.float32(crew.ride_miles))
    if trip.hunting.any():
        miles = np.where(trip.hunting, np.minimum(miles, rules.movement.slow.miles), miles)
    share = stride(trip, setting, speed, going.afloat.take(crossing) if crew.boat else NO)
    return movement.strides_a_minute(miles * share), gallops


def stride(trip: Expeditions, setting: Setting, speed: Ints, afloat: Mask = NO) -> Ints:
    """The share of a full day's march that the slowest member, the load, the weather and foraging leave."""
    rules = setting.rules
    share: Ints = speed.astype(np.float32) / rules.movement.base_speed
    if rules.load.burdens:
        share *= trip.laden
    if afloat.any():
        share = np.where(afloat, 1, share)
    share[trip.foul] *= rules.movement.foul_weather_speed
    if setting.orders.forage == "moving" and rules.forage.procedure == "gather":
        return np.where(
            setting.country.bounty.take(trip.at) > 0, np.minimum(share, rules.gathering.moving_speed), share
        )
    return share
