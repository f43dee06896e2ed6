"""The odds of a journey, from playing it many times over on the table's own engine."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

import numpy as np
from msgspec import Struct

from hardtack.dice.batch import Dice, PlannerDice
from hardtack.journey.day import Clock, advance, ready
from hardtack.journey.expeditions import Expeditions
from hardtack.journey.position import DAY, WATCHES
from hardtack.journey.setting import Setting

MAX_TRIALS = 10_000_000
CHUNK = 120_000
"""Members times trials, played at once."""

LEFT_OUT = (
    "Encounters cost no time or blood, and the party passes sites by and buys nothing.",
    "A lost party knows only the places that it knows today.",
    "Storms take no gear, traps and big game bring no food, and a guide's or ranger's knowledge outlives them.",
)
TROUBLES: tuple[Literal["hungry", "thirsty", "strayed"], ...] = ("hungry", "thirsty", "strayed")


class Spread(Struct):
    mean: float | None
    p10: int | None
    p50: int | None
    p90: int | None


class Odds(Struct):
    trials: int
    p_arrive: float
    p_hungry: float
    p_thirsty: float
    p_lost: float
    p_death: float
    encounters: float
    """The mean number in a trip."""
    days: Spread
    """Of the trips that arrive."""
    arrivals: dict[int, int]
    """How many trips arrive on each day."""
    party_days: int


def plan(
    start: Expeditions,
    clock: Clock,
    setting: Setting,
    trials: int,
    seed: int | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Odds:
    """Play `start`, a batch of one, `trials` times. `progress` hears how many more trials are done."""
    dice, start = PlannerDice(seed), ready(start, clock, setting)
    counts: Counter[str] = Counter()
    arrivals: Counter[int] = Counter()
    if start.arrived[0]:
        arrivals[0] = trials
    chunks = -(-trials // max(CHUNK // len(setting.crew.members), 1000))
    chunk = -(-trials // chunks)
    for done in range(arrivals.total(), trials, chunk):
        size = min(chunk, trials - done)
        _play(start.only(np.zeros(size, np.intp)), clock, setting, dice, counts, arrivals)
        progress(size)
    return Odds(
        trials=trials,
        p_arrive=arrivals.total() / trials,
        p_hungry=counts["hungry"] / trials,
        p_thirsty=counts["thirsty"] / trials,
        p_lost=counts["strayed"] / trials,
        p_death=counts["death"] / trials,
        encounters=counts["encounter"] / trials,
        days=_spread(arrivals),
        arrivals=dict(sorted(arrivals.items())),
        party_days=counts["party days"],
    )


def _play(
    trip: Expeditions, clock: Clock, setting: Setting, dice: Dice, counts: Counter[str], arrivals: Counter[int]
) -> None:
    crew, first_day = setting.crew, clock.day
    troubles = np.zeros((len(TROUBLES), trip.at.size), bool)
    people = (crew.alive(trip) & crew.person).sum(0)[0]
    while trip.at.size:
        today = clock.day
        trip, after, report = advance(trip, clock, setting, dice)
        for row, name in enumerate(TROUBLES):
            if name in report:
                troubles[row] |= report[name]
        if "encounter" in report:
            counts["encounter"] += int(np.count_nonzero(report["encounter"]))
        clock, last = after, clock
        if after == last or not (after.day > today or last.phase in WATCHES[:4]):
            continue
        arrived = trip.arrived
        if after.day == today and not arrived.any():
            continue
        living = (crew.alive(trip) & crew.person).sum(0)
        over = arrived | (living == 0) | (after.day > today and today * DAY >= setting.errand.until)
        if over.any():
            days = today - first_day + 1
            arrivals += Counter({days: int(arrived.sum())})
            counts.update(dict(zip(TROUBLES, (troubles & over).sum(1).tolist(), strict=True)))
            counts.update({"death": int((over & (living < people)).sum()), "party days": days * int(over.sum())})
            rest = np.flatnonzero(~over)
            trip, troubles = trip.only(rest), troubles.take(rest, 1)


def _spread(arrivals: Counter[int]) -> Spread:
    if not arrivals:
        return Spread(None, None, None, None)
    days, counts = np.array(sorted(arrivals.items())).T
    p10, p50, p90 = days[np.searchsorted(counts.cumsum(), np.array([0.1, 0.5, 0.9]) * counts.sum())].tolist()
    return Spread(float(days @ counts / counts.sum()), p10, p50, p90)
