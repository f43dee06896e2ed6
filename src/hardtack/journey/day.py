"""A day: its phases in order, and the one function that moves the clock."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from hardtack.dice.batch import Dice
from hardtack.journey import gathering, meal, phases
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.march import step
from hardtack.journey.position import DAY, WATCHES
from hardtack.journey.setting import Setting
from hardtack.rules.movement import MARCH, WATCH

Rule = Callable[[Expeditions, Setting, Dice, int], Outcome]

# A watch takes four hours and has no rule of its own here. The other phases take no time.
PHASES: dict[str, Rule | None] = {
    "dawn": phases.dawn,
    "morning": None,
    "noon encounter": partial(phases.encounter, (1, 2)),
    "forage": gathering.forage_on_the_way,
    "water": gathering.look_to_the_water,
    "afternoon": None,
    "water search": gathering.seek_water,
    "forage day": gathering.forage_all_day,
    "afternoon encounter": partial(phases.encounter, (3, 4)),
    "evening": None,
    "forced march": phases.forced_march,
    "storm toll": phases.storm_toll,
    "dusk encounter": partial(phases.encounter, (5, 6)),
    "supper": meal.supper,
    "first watch": None,
    "night march": phases.forced_march,
    "midnight encounter": partial(phases.encounter, (1, 2, 3)),
    "middle watch": None,
    "night encounter": partial(phases.encounter, (4, 5, 6)),
    "last watch": None,
    "sleep": phases.sleep,
    "sunrise": phases.sunrise,
}
_NAMES = list(PHASES)
_NEXT = dict(zip(_NAMES, [*_NAMES[1:], _NAMES[0]], strict=True))
BEGINS = {name: WATCH * sum(before in WATCHES for before in _NAMES[:n]) for n, name in enumerate(_NAMES)}


class Clock(NamedTuple):
    day: int
    phase: str

    def next(self) -> "Clock":
        return Clock(self.day + (self.phase == _NAMES[-1]), _NEXT[self.phase])

    @property
    def begins(self) -> int:
        """In minutes since the campaign began."""
        return (self.day - 1) * DAY + BEGINS[self.phase]


def advance(trip: Expeditions, clock: Clock, setting: Setting, dice: Dice) -> tuple[Expeditions, Clock, Report]:
    """Run the next phase, or as much of a watch as takes each party into one more hex."""
    if rule := PHASES[clock.phase]:
        trip, report = rule(trip, setting, dice, clock.day)
        return trip, clock.next(), report

    foraging = gathering.spends_day_foraging(trip, setting) & ~trip.seeking & (BEGINS[clock.phase] < MARCH)
    until = min(MARCH + 60 * setting.orders.forced_hours - BEGINS[clock.phase], WATCH)
    if setting.errand.kind == "travel" and (due := trip.minutes < until).any():
        busy = foraging & ~(trip.hunting & (clock.phase == WATCHES[0]))
        halted = trip.arrived | trip.weary | trip.seeking | busy | gathering.sheltering(trip, setting)
        speed = setting.crew.speed(trip)
        if (marching := due & ~halted & (speed > 0)).any():
            # Picking trials out costs more than it saves, until few are left on the road.
            few = 3 * np.count_nonzero(marching) < marching.size
            trip, report = among(
                trip, marching if few else marching | True, step, setting, dice, marching, until, speed
            )
            return trip, clock, report

    ends = min(setting.errand.until - clock.begins, WATCH)
    if foraging.any():
        trip = trip.but(gathered=trip.gathered + foraging * (ends - trip.minutes * ~trip.hunting))
    return trip.but(minutes=np.full_like(trip.minutes, ends % WATCH)), clock.next() if ends == WATCH else clock, {}
