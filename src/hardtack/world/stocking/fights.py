"""Sizing fights for a level: how many of a creature make an easy one, or a deadly one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache
from math import inf
from typing import NamedTuple

from msgspec import Struct

from hardtack.rules.difficulty import DifficultyRules, Measure, measure_for
from hardtack.world.creatures_and_encounters import Creature
from hardtack.world.foes import foe_of
from hardtack.world.stocking.word_tables import WordTables

PARTY_SIZE = 4
"""A place's level is that of a party of this many."""
TRIVIAL, EASY, MEDIUM, HARD, DEADLY, DIRE = range(6)
"""The five grades by rank, and a sixth for what is so far past deadly that the party should run."""
_DIRE_FROM, _DIRE_TO = 1.6, 4
"""As multiples of the weight at which deadly begins."""
_MOST, _LARGEST_HORDE = 24, 60
_TIMES_USUAL = 3
"""A group can be this many times as large as its creatures' usual dice allow, up to _MOST."""


class NumberMet(NamedTuple):
    dice: str
    typical: int
    most: int


@cache
def number_of(dice: str) -> NumberMet:
    """Plain dice are read without the notation's parser, which is slow to start."""
    count, _, rest = dice.partition("d")
    sides, _, more = rest.partition("+")
    if all(part.isdecimal() for part in (count, sides or "1", more or "0")):
        least, most = int(count) + int(more or 0), int(count) * int(sides or 1) + int(more or 0)
    else:
        from hardtack.dice.notation import bounds, parse

        least, most = bounds(parse(dice))
    return NumberMet(dice, max(1, (least + most + 1) // 2), max(1, most))


_DICE = ("1", "1d2", "1d3", "1d4", "1d4+1", "2d4", "2d4+1", "2d6", "2d6+2", "3d6", "4d6", "3d6+6")


@cache
def _largest_dice(typical: int, most: int) -> NumberMet:
    fitting = [each for each in map(number_of, _DICE) if each.typical <= typical and each.most <= most]
    return fitting[-1] if fitting else number_of("1")


class Candidate(Struct, frozen=True):
    creature: Creature
    numbers: range
    """How many of it make the fight that is wanted, or come nearest to that."""


class FightSizer:
    """The ruleset's measure of difficulty, turned round to give the numbers for a grade."""

    def __init__(self, rules: DifficultyRules, word_tables: WordTables) -> None:
        self._rules, self._word_tables = rules, word_tables
        self._measures: dict[int, Measure] = {}
        self._weights: dict[str, list[float]] = {}
        self._weights_like: dict[float, list[float]] = {}
        """The same lists by the weight of one, which many creatures have in common."""

    def rank(self, creature: Creature, number: int, level: int) -> int:
        measure, known = self._measure(level), self._weights_of(creature)
        weight = known[number - 1] if number <= len(known) else measure.weight([(foe_of(creature), number)])
        return DIRE if weight >= measure.limits[-1] * _DIRE_FROM else measure.rank(weight)

    def candidates(self, creatures: Iterable[Creature], level: int, rank: int) -> list[Candidate]:
        """Those of these creatures that can make a fight of this rank."""
        lightest, heaviest = self._bounds(level, rank)
        # A weight that is exactly on a limit is left out, since the measures differ on which side it falls.
        return [
            Candidate(creature, numbers)
            for creature in creatures
            if (weights := self._weights.get(creature.name) or self._weights_of(creature))[0] < heaviest
            and weights[-1] > lightest
            and (numbers := range(bisect_right(weights, lightest) + 1, bisect_left(weights, heaviest) + 1))
        ]

    def nearest_number(self, creature: Creature, level: int, rank: int) -> tuple[float, int]:
        """By what factor a creature misses a rank at best, and the number that does so. Too heavy counts double."""
        lightest, heaviest = self._bounds(level, rank)
        weights = self._weights_of(creature)
        if number := bisect_left(weights, heaviest):
            return (lightest / weights[number - 1] if weights[number - 1] else inf), number
        return 2 * weights[0] / heaviest, 1

    def dice_for(self, creature: Creature, level: int, rank: int, most: int = _LARGEST_HORDE) -> NumberMet:
        """The creature's usual dice if they suit the rank, and otherwise the largest that are seldom above it."""
        usual, weights = number_of(creature.number), self._weights_of(creature)
        lightest, heaviest = self._bounds(level, rank)
        if usual.most <= most and usual.typical <= len(weights) and lightest < weights[usual.typical - 1] < heaviest:
            return usual
        return _largest_dice(bisect_left(weights, heaviest), min(most, len(weights)))

    def _measure(self, level: int) -> Measure:
        if level not in self._measures:
            self._measures[level] = measure_for(self._rules, [level] * PARTY_SIZE)
        return self._measures[level]

    def _bounds(self, level: int, rank: int) -> tuple[float, float]:
        limits = self._measure(level).limits
        edges = (-1, *limits, limits[-1] * _DIRE_FROM, limits[-1] * _DIRE_TO)
        return edges[rank], edges[rank + 1]

    def _weights_of(self, creature: Creature) -> list[float]:
        """The weight of one, of two, and so on up to the most that are ever together. It is the same at any level."""
        if creature.name not in self._weights:
            foe, weight = foe_of(creature), self._measure(1).weight
            most = min(number_of(creature.number).most, _LARGEST_HORDE)
            if creature.cr > 0 and "loners" not in self._word_tables.tags(creature.kind):
                most = max(most, min(most * _TIMES_USUAL, _MOST))
            shared = self._weights_like.setdefault(weight([(foe, 1)]), [])
            shared += [weight([(foe, number)]) for number in range(len(shared) + 1, most + 1)]
            self._weights[creature.name] = shared[:most]
        return self._weights[creature.name]
