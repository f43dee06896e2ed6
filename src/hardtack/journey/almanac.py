"""The weather of a given day in a given place."""

from collections.abc import Mapping

import numpy as np
from msgspec import Struct, structs

from hardtack.dice.batch import Ints
from hardtack.rules.ruleset import Ruleset
from hardtack.rules.weather import Local, Normals, Sky, local


class Override(Struct, omit_defaults=True):
    """The GM's word on one day's weather, in the units of `Local`."""

    high: int | None = None
    low: int | None = None
    wind: int | None = None
    precipitation: int | None = None


class Almanac:
    def __init__(self, rules: Ruleset, overrides: Mapping[int, Override] | None = None) -> None:
        self._rules, self._overrides = rules, overrides or {}
        self._normals: dict[int, Normals] = {}

    def weather(self, day: int, sky: Sky, climate: Ints, metres: Ints) -> Local:
        rules = self._rules
        month = rules.calendar.date(day).climate_month
        if month not in self._normals:
            self._normals[month] = Normals.of(list(rules.climate.values()), month, rules.weather)
        weather = local(sky, self._normals[month], climate, metres, rules.weather)
        if day not in self._overrides:
            return weather
        given = {name: value for name, value in structs.asdict(self._overrides[day]).items() if value is not None}
        weather = weather._replace(**{name: np.full_like(weather.wind, value) for name, value in given.items()})
        if "high" in given:
            return weather._replace(low=np.minimum(weather.low, weather.high))
        return weather._replace(high=np.maximum(weather.low, weather.high))
