"""What earns experience points, and how many each level takes."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from hardtack.rules.number_types import RuleNumbers

XpSource = Literal["fights", "treasure", "discovery"]
_Totals = Annotated[list[Annotated[int, Meta(ge=1, le=100_000_000)]], Meta(max_length=39)]


class AdvancementRules(RuleNumbers, frozen=True):
    sources: list[XpSource]
    xp_a_gold: Annotated[float, Meta(ge=0, le=1000)]
    discovery_share: Annotated[float, Meta(ge=0, le=1)]
    totals: _Totals
    """The XP that level 2 takes, then level 3, and so on."""
    class_totals: dict[str, _Totals]
    last_hit_die: Annotated[int, Meta(ge=1, le=40)]
    later_hit_points: Annotated[int, Meta(ge=1, le=100)]


def level_totals(profession: str, rules: AdvancementRules) -> list[int]:
    """The XP that each level takes, from 0 for level 1. The first class that has totals of its own decides."""
    words = re.findall(r"[a-z-]+", profession.lower())
    return [0, *next((rules.class_totals[word] for word in words if word in rules.class_totals), rules.totals)]


def xp_for_next_level(level: int, first_level: int, totals: list[int]) -> int | None:
    """What a character must have earned since `first_level`. It is None at the highest level."""
    return totals[level] - totals[max(min(first_level, level), 1) - 1] if level < len(totals) else None


def discovery_xp(level: int, totals: list[int], rules: AdvancementRules) -> int:
    """A site is worth a share of the way from a character's level to the next."""
    level = min(max(level, 1), len(totals) - 1)
    return round((totals[level] - totals[level - 1]) * rules.discovery_share)


def usual_hit_points(new_level: int, hit_die: int, constitution: int, rules: AdvancementRules) -> int:
    """What a level adds for someone who does not roll."""
    return max(hit_die // 2 + 1 + constitution, 1) if new_level <= rules.last_hit_die else rules.later_hit_points
