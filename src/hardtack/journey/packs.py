"""What the party can carry: filling the skins, and leaving things behind."""

import numpy as np

from hardtack.dice.batch import Ints, Mask
from hardtack.journey.crew import Crew
from hardtack.journey.expeditions import Expeditions, Outcome, among
from hardtack.rules.provisions import PORTIONS


def water_room(trip: Expeditions, crew: Crew) -> Ints:
    """The most water that the party can hold and carry, or what it has if that is more."""
    weights = crew.rules.provisions
    free = (crew.limit(trip) - crew.gear_pounds) * PORTIONS
    if free.min() >= weights.iron_pounds * trip.iron.max() + weights.water_pounds * trip.skins.max():
        return np.maximum(trip.skins, trip.water)
    spare = free - weights.iron_pounds * trip.iron
    room: Ints = np.maximum(np.clip(spare / weights.water_pounds, 0, trip.skins).astype(np.int32), trip.water)
    return room


def weigh(trip: Expeditions, crew: Crew) -> Expeditions:
    load = crew.rules.load
    return trip.but(laden=load.speed(crew.load(trip), crew.limit(trip))) if load.burdens else trip


def shoulder(trip: Expeditions, crew: Crew, marching: Mask) -> Outcome:
    """Take up the packs for a watch's march."""
    load, pounds, limit = crew.rules.load, crew.load(trip), crew.limit(trip)
    if not (over := marching & (pounds > limit)).any():
        return trip.but(laden=load.speed(pounds, limit)) if load.burdens else trip, {}
    trip, report = among(trip, over, _lighten, crew)
    return weigh(trip, crew), report


def fill_skins(trip: Expeditions, crew: Crew) -> Outcome:
    gained = water_room(trip, crew) - trip.water
    return weigh(trip.but(water=trip.water + gained), crew), {"water_gained": gained}


def _lighten(trip: Expeditions, crew: Crew) -> Outcome:
    """Leave what cannot be carried: gathered food first, then the same share of iron rations and of water."""
    room, packed = np.maximum(crew.limit(trip) - crew.gear_pounds, 0), crew.packed(trip)
    gleaned_kept = np.clip((room - packed) / np.maximum(crew.gleaned(trip), 1e-9), 0, 1)
    packed_kept = np.minimum(room / np.maximum(packed, 1e-9), 1)
    lighter = trip.but(
        fresh=(trip.fresh * gleaned_kept).astype(np.int32),
        foraged=(trip.foraged * gleaned_kept).astype(np.int32),
        iron=(trip.iron * packed_kept).astype(np.int32),
        water=(trip.water * packed_kept).astype(np.int32),
    )
    return lighter, {"food_left": trip.food - lighter.food, "water_left": trip.water - lighter.water}
