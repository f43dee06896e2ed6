"""The weather. One sky lies over the whole map and turns daily; a hex's climate and height make it local."""

import math
from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta

from hardtack.dice.batch import Dice, Ints, Mask
from hardtack.rules.calendar import FIRST_MONTH, Season
from hardtack.rules.types import Amount, Count, Numbers, Share, Sides

CLOUD, FOG, WET, FOUL, STORM, WORST = 1, 2, 3, 4, 5, 6
NIGHT = 3
"""The first watch of darkness."""
SPREAD_2D6 = math.sqrt(35 / 6)

Twelve = Meta(min_length=12, max_length=12)
Spell = tuple[Annotated[int, Meta(ge=0, le=5)], Annotated[int, Meta(ge=1, le=6)]]
Degrees = Annotated[float, Meta(ge=-150, le=150)]


class Climate(Numbers, frozen=True):
    """Each list runs from January to December."""

    mean_c: Annotated[list[Degrees], Twelve]
    day_night_c: Annotated[list[Degrees], Twelve]
    spread_c: Annotated[list[Amount], Twelve]
    wet_days: Annotated[list[Share], Twelve]
    mm_a_wet_day: Annotated[list[Annotated[float, Meta(gt=0, le=1000)]], Twelve]
    wind: Annotated[float, Meta(ge=0, le=6)] = 1.3
    cooling_c_a_km: Degrees = 6.5
    night_wind: Annotated[int, Meta(ge=-6, le=6)] = 0
    """Steps added to the wind after dark."""
    spells: Annotated[tuple[Spell, ...], Meta(min_length=1, max_length=5)] = ((0, 6), (0, 1), (1, 3), (2, 5), (0, 2))
    """The watches, from and until, in which rain, fog and gales may come. One day in six they last all day."""


Step = Annotated[int, Meta(ge=0, le=WORST)]


class Omen(Numbers, frozen=True):
    """A row of a weather table. It is for the totals past those of the row before it in its season."""

    up_to: Annotated[int, Meta(ge=0)]
    wind: Step
    precipitation: Step
    words: str = ""
    season: Season | Literal[""] = ""


class WeatherTable(Numbers, frozen=True):
    name: str
    count: Annotated[int, Meta(ge=1, le=10)]
    sides: Annotated[int, Meta(ge=1, le=10_000)]
    rows: tuple[Omen, ...]


class Weather(Numbers, frozen=True):
    procedure: Literal["climate", "die"]
    die: Sides
    storm_on: Count
    foul_on: Count
    fine_on: Count
    arid_under: Share
    warmth_memory: Share
    rain_memory: Share
    wind_memory: Share
    wind_a_km: Amount
    rain_mm: tuple[Amount, Amount, Amount]
    storm_loss_on: Count
    day_curve: tuple[Share, Share, Share, Share, Share, Share]
    own: Annotated[tuple[WeatherTable, ...], Meta(max_length=1)] = ()
    """The GM's own table, if there is one. It is rolled whatever the procedure."""

    def table(self, arid: bool = False) -> WeatherTable | None:
        """What is rolled each day, if anything. In an arid climate, the old-school die's bad weather is all wind."""
        if self.own or self.procedure != "die":
            return next(iter(self.own), None)
        rows = (
            Omen(self.storm_on, STORM, CLOUD if arid else STORM),
            Omen(self.foul_on, *((FOUL, CLOUD) if arid else (2, FOUL))),
            Omen(self.fine_on - 1, 1, CLOUD),
            Omen(self.die, 1, 0),
        )
        return WeatherTable("", 1, self.die, rows)


class Sky(NamedTuple):
    """How the day differs from the season's ordinary day, in hundredths of a standard deviation."""

    warmth: Ints
    damp: Ints
    gust: Ints
    quarter: Ints
    """Where the wind is from, in eighths clockwise from the west."""
    omen: Ints
    """The total on the weather table, or 0 for an ordinary day."""
    fate: Ints
    """A d36 that gives the time of day at which the weather turns, and a storm's kind."""


class Local(NamedTuple):
    """Temperatures are in tenths of a degree Celsius. Wind and precipitation, at their worst, run from 0 to 6."""

    high: Ints
    low: Ints
    wind: Ints
    precipitation: Ints
    lull: Ints
    """A bit for each watch in which they ease."""
    night_wind: Ints
    tempest: Ints
    """The kind of storm, from 1."""
    omen_row: Ints
    """The row of the weather table, from 1."""


class Normals(NamedTuple):
    """One month's figures, with a column for each climate."""

    mean: Ints
    half_range: Ints
    spread: Ints
    cooling: Ints
    wind: Ints
    arid: Mask
    damp_from: Ints
    """A row for each step of precipitation: the dampness at which it begins."""
    night_wind: Ints
    lulls: Ints
    """Six for each climate."""
    omens: Ints
    """The weather table's wind, precipitation and row: each for every total, and then again for an arid climate."""

    @classmethod
    def of(cls, climates: list[Climate], month: int, rules: Weather) -> "Normals":
        def column(values: list[float]) -> Ints:
            return np.array(values, np.float32)

        return cls(
            column([10 * each.mean_c[month] for each in climates]),
            column([5 * each.day_night_c[month] for each in climates]),
            column([each.spread_c[month] / 10 for each in climates]),
            column([each.cooling_c_a_km / 100 for each in climates]),
            column([each.wind for each in climates]),
            np.array([each.wet_days[month] < rules.arid_under for each in climates]),
            np.array([_damp_from(each, month, rules) for each in climates], np.int32).T.copy(),
            np.array([each.night_wind for each in climates], np.int32),
            np.array([_lulls(each) for each in climates], np.int32),
            np.concatenate([_omens(rules.table(arid), month) for arid in (False, True)], 1),
        )


def _omens(table: WeatherTable | None, month: int) -> Ints:
    omens = np.tile(np.array([[1], [CLOUD], [0]], np.int32), table.count * table.sides + 1 if table else 1)
    for number, row in reversed(list(enumerate(table.rows if table else (), 1))):
        if not row.season or (month - FIRST_MONTH[row.season]) % 12 < 3:
            omens[:, 1 : row.up_to + 1] = [[row.wind], [row.precipitation], [number]]
    return omens


def _lulls(climate: Climate) -> list[int]:
    spells = [(0, 6), *(climate.spells * 5)[:5]]
    return [sum(1 << watch for watch in range(6) if not start <= watch < max(end, start + 1)) for start, end in spells]


def _damp_from(climate: Climate, month: int, rules: Weather) -> list[int]:
    wet = climate.wet_days[month]
    fog = wet + min(wet, 1 - wet) / 6
    cloud = fog + min(fog + 0.1, 1 - fog) / 2
    heavier = [wet * math.exp(-mm / climate.mm_a_wet_day[month]) for mm in rules.rain_mm]
    # Tukey's approximation to the normal quantile.
    return [round(491 * ((1 - p) ** 0.14 - p**0.14)) for p in (cloud, fog, wet, *heavier)]


def turn(sky: Sky, rules: Weather, dice: Dice) -> Sky:
    """Tomorrow's sky: part of today's, and a 2d6 roll for the rest."""
    everyone = np.ones(sky.warmth.shape, bool)

    def drift(purpose: str, today: Ints, memory: float) -> Ints:
        push = np.float32(100 * math.sqrt(1 - memory**2) / SPREAD_2D6)
        turned = np.float32(memory) * today.astype(np.float32) + push * (dice.roll(purpose, everyone, 2, 6) - 7)
        drifted: Ints = np.rint(turned).astype(np.int32)
        return drifted

    warmth = drift("weather: warmth", sky.warmth, rules.warmth_memory)
    quarter = (sky.quarter + np.sign(sky.warmth - warmth)) & 7
    sky = sky._replace(warmth=warmth, quarter=quarter, fate=dice.roll("weather: turn", everyone, 1, 36))
    if table := rules.table():
        return sky._replace(omen=dice.roll("weather", everyone, table.count, table.sides))
    damp = drift("weather: rain", sky.damp, rules.rain_memory)
    return sky._replace(damp=damp, gust=drift("weather: wind", sky.gust, rules.wind_memory))


def local(sky: Sky, normals: Normals, climate: Ints, metres: Ints, rules: Weather) -> Local:
    mean = (
        normals.mean.take(climate) + normals.spread.take(climate) * sky.warmth - normals.cooling.take(climate) * metres
    )
    half_range = normals.half_range.take(climate)
    high, low = np.rint(mean + half_range).astype(np.int32), np.rint(mean - half_range).astype(np.int32)
    none = np.zeros_like(high)
    if (totals := normals.omens.shape[1] // 2) > 1:
        places = normals.arid.take(climate) * totals + sky.omen.clip(0, totals - 1)
        wind, precipitation, row = normals.omens.take(places, 1)
        return Local(high, low, wind, precipitation, none, none, none, row)
    wind = normals.wind.take(climate) + rules.wind_a_km / 1000 * metres + 0.009 * sky.gust + 0.003 * sky.damp
    wind += 0.015 * np.maximum(sky.gust - 140, 0)  # the rare high wind is far above the usual
    precipitation = (sky.damp > normals.damp_from.take(climate, 1)).sum(0, dtype=np.int32)
    wind, lull = (
        np.clip(np.rint(wind), 0, WORST).astype(np.int32),
        normals.lulls.take(6 * (climate - sky.fate // 6) + sky.fate),
    )
    return Local(high, low, wind, precipitation, lull, normals.night_wind.take(climate), none, none)


def during(wind: Ints, precipitation: Ints, lull: Ints, night_wind: Ints, watch: int) -> tuple[Ints, Ints]:
    """The wind and precipitation of one watch. A lull leaves at worst a strong wind and cloud."""
    rough = (lull & (1 << watch) == 0) * np.int32(WORST)
    wind, precipitation = np.minimum(wind, rough + FOUL - 1), np.minimum(precipitation, rough + CLOUD)
    return np.clip(wind + night_wind, 0, WORST) if watch >= NIGHT and night_wind.any() else wind, precipitation


def temperature(high: Ints, low: Ints, watch: int, rules: Weather) -> Ints:
    degrees: Ints = low + ((high - low) * round(128 * rules.day_curve[watch]) >> 7)
    return degrees


def tracks(wind: Ints | int, precipitation: Ints | int, freezing: Mask | bool) -> Ints:
    """1 where light snow shows them plainly, and -1 where foul weather wipes them out."""
    return np.where(np.maximum(wind, precipitation) >= FOUL, -1, np.equal(precipitation, WET) & freezing)
