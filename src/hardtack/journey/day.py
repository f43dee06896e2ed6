"""A day: its phases in order, and the one function that moves the clock."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from hardtack.dice.batch import ZERO, Dice, Ints, Mask
from hardtack.journey import elements, gathering, hours, meal, phases, water_search
from hardtack.journey.expeditions import Expeditions, Outcome, Report, among
from hardtack.journey.march import step, take_bearings
from hardtack.journey.packs import weigh
from hardtack.journey.position import DAY, DUSK, WATCHES
from hardtack.journey.restocking import market
from hardtack.journey.setting import Setting
from hardtack.rules.movement import MARCH, WATCH

Rule = Callable[[Expeditions, Setting, Dice, int], Outcome]


def _watch(name: str, *first: tuple[str, Rule]) -> dict[str, Rule | None]:
    """A watch, between the turn of the weather and its toll. `first` come before the watch itself."""
    number = WATCHES.index(name)
    before, after = partial(elements.before_watch, number), partial(elements.after_watch, number)
    return {f"before {name}": before, **dict(first), name: None, f"after {name}": after}


# A watch takes four hours and has no rule of its own here. The other phases take no time.
PHASES: dict[str, Rule | None] = {
    "dawn": phases.dawn,
    **_watch("morning", ("hunters", phases.send_hunters)),
    "noon encounter": partial(phases.encounter, (1, 2)),
    **_watch("afternoon", ("forage", gathering.forage_on_the_way), ("water", water_search.at_noon)),
    "water search": partial(water_search.search, True),
    "forage day": gathering.forage_all_day,
    "afternoon encounter": partial(phases.encounter, (3, 4)),
    **_watch("evening"),
    "forced march": phases.forced_march,
    "dusk encounter": partial(phases.encounter, (5, 6)),
    "market": market,
    "supper": meal.supper,
    "nightfall": hours.nightfall,
    **_watch("first watch", ("night water", water_search.after_dark)),
    "night water search": partial(water_search.search, False),
    "night march": phases.forced_march,
    "midnight encounter": partial(phases.encounter, (1, 2, 3)),
    **_watch("middle watch"),
    "late march": phases.forced_march,
    "night encounter": partial(phases.encounter, (4, 5, 6)),
    **_watch("last watch"),
    "last march": phases.forced_march,
    "sleep": phases.sleep,
    "sunrise": phases.sunrise,
}
_NAMES = list(PHASES)
_NEXT = dict(zip(_NAMES, [*_NAMES[1:], _NAMES[0]], strict=True))
BEFORE_SUPPER = _NAMES[: _NAMES.index("supper") + 1]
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


class Duties(NamedTuple):
    """How each party spends what is left of a watch."""

    marching: Mask
    foraging: Mask
    working: Mask
    """Out of shelter, though not on the march."""
    kept_in: Mask
    """Sheltering, when it would otherwise be out."""
    until: Ints
    """The minute at which marching ends."""


def duties(trip: Expeditions, clock: Clock, setting: Setting) -> Duties:
    begins, none = BEGINS[clock.phase], trip.none
    foraging = marching = kept_in = none
    if begins < MARCH:
        foraging = gathering.spends_day_foraging(trip, setting)
    if foraging.any():  # it takes the whole day, so it is not begun late
        foraging &= ~trip.seeking & (trip.staying == 0) & (trip.gathered >= begins + trip.minutes * ~trip.hunting)
    until = hours.march_ends(trip, setting, begins) if setting.errand.kind == "travel" else ZERO
    if until.max() > 0 and (marching := trip.minutes < until).any():
        busy = foraging & ~trip.hunting if begins == 0 else foraging
        marching &= ~(trip.arrived | trip.weary | trip.seeking | busy | (trip.staying > 0))
    if (out := foraging | marching).any():
        kept_in = hours.sheltering(trip, setting) & out
    foraging = foraging & ~kept_in
    working = foraging | trip.seeking
    if setting.errand.outdoors:
        kept_in = hours.sheltering(trip, setting) & trip.harsh
        working = ~kept_in
    return Duties(marching & ~kept_in, foraging, working, kept_in, until)


def ready(trip: Expeditions, clock: Clock, setting: Setting) -> Expeditions:
    """A mustered party, with what follows from its errand and orders worked out."""
    if clock.phase in WATCHES:
        trip = elements.size_up(trip, setting, WATCHES.index(clock.phase))
    return take_bearings(weigh(trip, setting.crew), setting) if setting.errand.kind == "travel" else trip


def advance(trip: Expeditions, clock: Clock, setting: Setting, dice: Dice) -> tuple[Expeditions, Clock, Report]:
    """Run the next phase, or as much of a watch as takes each party into one more hex."""
    if rule := PHASES[clock.phase]:
        trip, report = rule(trip, setting, dice, clock.day)
        return trip, clock.next(), report

    duty = duties(trip, clock, setting)
    if duty.marching.any() and (marching := duty.marching & ((speed := setting.crew.speed(trip)) > 0)).any():
        # Picking trials out costs more than it saves, until few are left on the road.
        picked = marching if 3 * np.count_nonzero(marching) < marching.size else ~trip.none
        daylight = BEGINS[clock.phase] < DUSK
        trip, report = among(trip, picked, step, setting, dice, marching, duty.until, speed, daylight)
        return trip, clock, report

    ends = min(setting.errand.until - clock.begins, WATCH)
    if duty.working.any():
        gathered = trip.gathered + duty.foraging * (ends - trip.minutes * ~trip.hunting)
        trip = trip.but(gathered=gathered, out=trip.out + duty.working * (ends - trip.minutes))
    trip = trip.but(minutes=np.full_like(trip.minutes, ends % WATCH))
    return trip, clock.next() if ends == WATCH else clock, {"kept_in": duty.kept_in} if duty.kept_in.any() else {}
