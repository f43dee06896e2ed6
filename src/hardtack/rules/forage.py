"""Finding food and water."""

from typing import Literal

import numpy as np

from hardtack.dice.batch import Dice, Ints, Mask, Skill, anyone
from hardtack.rules.types import Count, Numbers, Sides, Signed


class Forage(Numbers, frozen=True):
    procedure: Literal["check", "die"]
    yield_die: Sides
    favoured_times: Count
    die: Sides
    needs: Count
    outdoorsy: Signed


def forage_checks(
    foragers: Mask, survival: Skill, wisdom: Ints, favoured: Mask, dc: Ints, rules: Forage, dice: Dice
) -> tuple[Ints, Ints]:
    """5e: the pounds of food and gallons of water that the foragers find together."""
    found = foragers & (dice.check("forage", foragers, survival, dc) >= dc)
    food = found * np.maximum(dice.roll("food found", found, 1, rules.yield_die, wisdom), 0)
    water = found * np.maximum(dice.roll("water found", found, 1, rules.yield_die, wisdom), 0)
    if favoured.any():
        food = np.where(favoured, food * rules.favoured_times, food)
    return food.sum(0, dtype=np.int32), water.sum(0, dtype=np.int32)


def forage_day(foraging: Mask, outdoorsy: Mask, bounty: Ints, rules: Forage, dice: Dice) -> Ints:
    """Old school: the fresh rations that a whole day's foraging brings."""
    over = dice.roll("forage", foraging, 1, rules.die, bounty + outdoorsy * rules.outdoorsy, rules.needs) - rules.needs
    found = foraging & (over >= 0)
    return found * dice.roll("food found", found, 1, rules.yield_die, over)


def group_modifier(group: Mask, modifiers: Ints) -> Ints:
    """The members' average, rounded down."""
    average: Ints = (group * modifiers).sum(0) // np.maximum(group.sum(0), 1)
    return average


def seek_water(seekers: Mask, modifiers: Ints, dc: Ints, dice: Dice) -> tuple[Mask, Mask]:
    """A group roll: whether it finds water, and whether a natural 1 brings an encounter."""
    seeking, modifier = anyone(seekers), group_modifier(seekers, modifiers)
    total = dice.roll("water search", seeking, 1, 20, modifier, dc)
    return seeking & (total >= dc), seeking & (total - modifier == 1)
