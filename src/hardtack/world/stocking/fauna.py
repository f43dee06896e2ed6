"""Which creatures live where, and how dangerous they are."""

from collections.abc import Mapping

from hardtack.world.creatures import Creature
from hardtack.world.terrain import parts

_TIER_TOPS = (0.25, 0.5, 1, 2, 4, 7)
"""The highest challenge rating in each tier but the last."""
TOP_TIER = len(_TIER_TOPS)
_CHOICE = 4


def tier(creature: Creature) -> int:
    return sum(creature.cr > top for top in _TIER_TOPS)


class Fauna:
    def __init__(self, creatures: Mapping[str, Creature]) -> None:
        self.creatures = creatures
        self._found: dict[tuple[str, int], list[Creature]] = {}
        self._living: dict[str, list[tuple[int, Creature]]] = {}

    def near_tier(self, habitat: str, wanted: int) -> list[Creature]:
        """The creatures of a habitat in a tier, and in the tiers beside it if there are too few to choose from."""
        if (habitat, wanted) not in self._found:
            # A milder creature stands in before a deadlier one.
            gaps = [(abs(own - wanted + 0.25), creature) for own, creature in self._living_in(habitat)]
            widest = max(sorted(gap for gap, _ in gaps)[:_CHOICE])
            self._found[habitat, wanted] = [creature for gap, creature in gaps if gap <= widest]
        return self._found[habitat, wanted]

    def _living_in(self, habitat: str) -> list[tuple[int, Creature]]:
        if habitat not in self._living:
            grounds = set(parts(habitat))
            natives = [creature for creature in self.creatures.values() if not grounds.isdisjoint(creature.habitats)]
            self._living[habitat] = [(tier(creature), creature) for creature in natives or self.creatures.values()]
        return self._living[habitat]
