"""Earning experience points, and reaching levels."""

from hardtack.party.party import MAX_XP, Member
from hardtack.play.scene import Scene
from hardtack.rules.advancement import XpSource, discovery_xp, level_totals, xp_for_next_level
from hardtack.rules.ruleset import Ruleset
from hardtack.wording.english import listed
from hardtack.wording.money import COPPER_PER_GOLD


def xp_sources(scene: Scene) -> list[XpSource]:
    chosen = scene.campaign.party.xp_sources.get()
    return scene.rules.advancement.sources if chosen is None else chosen


def characters_among(scene: Scene, members: list[Member]) -> list[Member]:
    """Hirelings, guides, mounts and the dead have no share."""
    return [each for each in members if each.role == "character" and each.exhaustion < scene.rules.exhaustion.death]


def _first_level(member: Member, totals: list[int]) -> int:
    """Someone whose total is too low for their level has been counting only since they reached it."""
    has_whole_total = member.xp >= totals[min(max(member.level, 1), len(totals)) - 1]
    return member.first_level or (1 if has_whole_total else member.level)


def next_level_at(member: Member, rules: Ruleset) -> int | None:
    """The total at which a member reaches their next level, if there is one."""
    totals = level_totals(member.profession, rules.advancement)
    return xp_for_next_level(member.level, _first_level(member, totals), totals)


def has_earned_a_level(member: Member, rules: Ruleset) -> bool:
    return (needed := next_level_at(member, rules)) is not None and member.xp >= needed


def _give(scene: Scene, gains: list[tuple[Member, int]]) -> str:
    """Change some totals, and name those whom that brings to a new level. The words have a space before them."""
    waiting = [member for member, _ in gains if not has_earned_a_level(member, scene.rules)]
    for member, points in gains:
        member.first_level = _first_level(member, level_totals(member.profession, scene.rules.advancement))
        member.xp = min(max(member.xp + points, 0), MAX_XP)
    names = [member.name for member in waiting if has_earned_a_level(member, scene.rules)]
    return f" {listed(names)} {'have' if names[1:] else 'has'} earned a level." if names else ""


def share_xp(scene: Scene, characters: list[Member], points: int) -> str:
    """Give equal shares, or with negative points take them away, and say so. What does not divide is dropped."""
    share = abs(points) // len(characters)
    levels = _give(scene, [(member, share if points > 0 else -share) for member in characters])
    names, verb = listed(member.name for member in characters), "gain" if points > 0 else "lose"
    if len(characters) == 1:
        return f"{names} {verb}s {share:,} XP.{levels}"
    return f"{names} {verb} {share:,} XP each, of {abs(points):,}.{levels}"


def reward_treasure(scene: Scene, copper: int) -> str:
    points = int(copper * scene.rules.advancement.xp_a_gold / COPPER_PER_GOLD)
    characters = characters_among(scene, scene.party.present)
    return share_xp(scene, characters, points) if points and characters and "treasure" in xp_sources(scene) else ""


def reward_discovery(scene: Scene, sites: int) -> str:
    rules, characters = scene.rules.advancement, characters_among(scene, scene.party.present)
    if not (sites and characters and "discovery" in xp_sources(scene)):
        return ""
    gains = [(one, sites * discovery_xp(one.level, level_totals(one.profession, rules), rules)) for one in characters]
    shares = listed(f"{member.name} {points:,}" for member, points in gains)
    return f"The discovery earns XP: {shares}.{_give(scene, gains)}"
