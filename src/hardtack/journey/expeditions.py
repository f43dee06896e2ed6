"""The engine's state: any number of expeditions, side by side on one clock."""

from collections.abc import Callable
from typing import Any, Self, TypedDict

import numpy as np

from hardtack.dice.batch import Ints, Mask
from hardtack.grid.routes import THERE
from hardtack.rules.weather import FOUL, STORM, WET, Sky


class Expeditions:
    """A frozen record of arrays whose last axis is the trials."""

    at: Ints
    believed: Ints
    veer: Ints
    """0, or the side to which a lost party strays."""
    leg: Ints
    """Which waypoint is next."""
    heading: Ints
    """The side by which the party means to leave the hex that it believes it is in."""
    laden: Ints
    """The share of full speed that the load leaves, as last weighed."""
    staying: Ints
    """Dawns still to be seen at the far end."""
    delay: Ints
    """Minutes of marching still to be lost."""
    progress: Ints
    """Strides towards the next hex."""

    minutes: Ints
    """Of this watch, gone."""
    marched: Ints
    """Minutes today; likewise `gathered`."""
    gathered: Ints
    spent: Ints
    """Minutes of the day's march that went before dusk, on the road or on anything in its place."""
    forced: Ints
    """Hours of forced march already saved against."""
    hour: Ints
    """The d6 that says when today's encounter checks fall."""
    navigated: Mask
    seeking: Mask
    watered: Mask
    rode: Mask
    found_food: Ints
    found_raw: Ints
    """The part of `found_food` that needs cooking."""
    found_water: Ints
    hunting: Mask

    hard_days: Ints
    """Days running of hard riding."""
    weary: Mask
    """Owes a day of rest."""
    just_foraged: Mask

    warmth: Ints
    damp: Ints
    gust: Ints
    quarter: Ints
    omen: Ints
    fate: Ints
    high: Ints
    low: Ints
    wind: Ints
    precipitation: Ints
    lull: Ints
    night_wind: Ints
    tempest: Ints
    omen_row: Ints
    blowing: Ints
    """The wind of this watch; likewise `falling` and `degrees`."""
    falling: Ints
    degrees: Ints

    harsh: Mask
    """Whether being out in this watch would do harm."""
    too_hot: Mask
    """Whether the heat has made it so today."""
    out: Ints
    """With `marched`, the minutes of this watch spent out of shelter."""
    shelter: Ints
    """The grade of what was found here, if it was `sought`."""
    sought: Mask
    soaked: Mask
    braved: Mask
    """Has pressed on through today's storm."""

    fresh: Ints
    """(days left, trials)"""
    foraged: Ints
    iron: Ints
    water: Ints
    skins: Ints
    """The water that they hold when full."""
    ammunition: Ints
    purse: Ints

    exhaustion: Ints
    """(members, trials), as are the rest."""
    damage: Ints
    hunger: Ints
    thirst: Ints
    exposed: Ints
    """Hours running of cold or heat."""
    fed: Mask
    hearty: Mask
    strained: Mask
    """Has made a check against exhaustion since the last meal."""

    def __init__(self, **arrays: Any) -> None:
        vars(self).update(arrays)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Expeditions are frozen: use `but`.")

    def but(self, **changes: Any) -> Self:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def only(self, trials: Ints) -> "Expeditions":
        return Expeditions(**{name: array.take(trials, -1) for name, array in vars(self).items()})

    @property
    def is_part(self) -> bool:
        """Whether `among` picked these trials out of more."""
        return isinstance(self, _Some)

    @property
    def none(self) -> Mask:
        """False for every trial. NumPy combines two whole masks far faster than it spreads a single value over one."""
        return np.zeros(self.at.size, bool)

    @property
    def sky(self) -> Sky:
        return Sky(self.warmth, self.damp, self.gust, self.quarter, self.omen, self.fate)

    @property
    def lost(self) -> Mask:
        return np.not_equal(self.veer, 0)

    @property
    def arrived(self) -> Mask:
        there: Mask = self.heading == THERE
        return there & (self.veer == 0) & (self.staying == 0) if there.any() else there

    @property
    def wet(self) -> Mask:
        return self.precipitation >= WET

    @property
    def foul(self) -> Mask:
        return np.maximum(self.blowing, self.falling) >= FOUL

    @property
    def storm(self) -> Mask:
        return np.maximum(self.blowing, self.falling) >= STORM

    @property
    def food(self) -> Ints:
        food: Ints = self.iron + self.foraged + self.fresh.sum(0, dtype=np.int32)
        return food


class Report(TypedDict, total=False):
    """What a phase did that the state alone does not show. Amounts are in portions."""

    entered: Mask
    forded: Mask
    strayed: Mask
    found: Mask
    encounter: Mask
    mishap: Mask
    able: Mask
    catch: Ints
    watered: Mask
    quarry: Mask
    bought: Ints
    harm: Mask
    more_food: Ints
    more_water: Ints
    kept_in: Mask
    sought: Mask
    braved: Mask
    traps: Ints
    trap_die: Ints
    bands: "list[Report]"
    """Each gathering band's own report."""
    hungry: Mask
    thirsty: Mask
    food_gained: Ints
    food_eaten: Ints
    food_spoiled: Ints
    food_left: Ints
    water_gained: Ints
    water_drunk: Ints
    water_left: Ints


Outcome = tuple[Expeditions, Report]


class _Some(Expeditions):
    """Some of the trials. It holds only what a rule changes, and picks out the rest when it is read."""

    source: tuple[Expeditions, Ints, dict[str, Any]]
    """All the trials, which of them these are, and the arrays picked out so far."""


class _Picked:
    """One of the arrays of `_Some`, for as long as no rule has changed it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, some: _Some, owner: type) -> Any:
        whole, trials, picked = some.source
        if (array := picked.get(self.name)) is None:
            array = picked[self.name] = getattr(whole, self.name).take(trials, -1)
        return array


for _name in Expeditions.__annotations__:
    setattr(_Some, _name, _Picked(_name))


def among(trip: Expeditions, where: Mask, rule: Callable[..., Outcome], *more: Any) -> Outcome:
    """Run `rule(trip, *more)` on the trials in `where` alone. Arrays in `more` are narrowed to match."""
    count, size = np.count_nonzero(where), where.size
    if count == 0:
        return trip, {}
    if count == size:
        return rule(trip, *more)
    (trials,) = where.nonzero()
    narrowed = [
        each.take(trials, -1) if isinstance(each, np.ndarray) and each.shape[-1] == size else each for each in more
    ]
    some, report = rule(_Some(source=(trip, trials, {})), *narrowed)
    changes = {name: getattr(trip, name).copy() for name in vars(some) if name != "source"}
    for name, whole in changes.items():
        whole.T[trials] = getattr(some, name).T
    return trip.but(**changes), _spread(report, trials, size)


def _spread(part: Any, trials: Ints, size: int) -> Any:
    """A report on some trials, with nothing to tell of the others."""
    if isinstance(part, dict):
        return {name: _spread(each, trials, size) for name, each in part.items()}
    if isinstance(part, list):
        return [_spread(each, trials, size) for each in part]
    whole = np.zeros((*part.shape[:-1], size), part.dtype)
    whole.T[trials] = part.T
    return whole
