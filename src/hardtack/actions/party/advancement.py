"""Choosing what earns XP, and raising a character's level."""

import re
from collections.abc import Sequence
from typing import cast, get_args

from msgspec import Struct

from hardtack.actions.party.members import edit_member
from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError, choose
from hardtack.party.party import Member
from hardtack.play.experience import characters_among, has_earned_a_level, next_level_at, xp_sources
from hardtack.play.scene import Scene, changing
from hardtack.rules.advancement import XpSource, usual_hit_points
from hardtack.rules.ruleset import Ruleset
from hardtack.wording.english import how_many, listed

_CLASS_AND_LEVEL = re.compile(r"([^/,]*?) (\d\d?)(?= ?(?:[/,]|$))")
_MOST_HIT_POINTS = 100


class LevelProgress(Struct):
    """How a character stands towards their next level."""

    name: str
    level: int
    xp: int
    next_at: int | None
    earned: bool
    hit_dice: str
    """What to roll for the next level's hit points. It is empty if they are fixed."""
    usual_hp: int
    classes: list[str]
    """Those of a character who has several."""


class Advancement(Struct):
    sources: list[XpSource]
    characters: list[LevelProgress]


def _progress(member: Member, rules: Ruleset) -> LevelProgress:
    level, constitution = member.level + 1, member.ability("con")
    dice = f"1d{member.hit_die}{constitution:+}".removesuffix("+0") if level <= rules.advancement.last_hit_die else ""
    classes = [name.strip() for name, _ in _CLASS_AND_LEVEL.findall(member.profession)]
    return LevelProgress(
        member.name,
        member.level,
        member.xp,
        next_level_at(member, rules),
        has_earned_a_level(member, rules),
        dice,
        usual_hit_points(level, member.hit_die, constitution, rules.advancement),
        classes if classes[1:] else [],
    )


def advancement(campaign: Campaign) -> Advancement:
    with campaign.snapshot():
        scene = Scene(campaign)
        characters = characters_among(scene, scene.party.members)
        return Advancement(xp_sources(scene), [_progress(each, scene.rules) for each in characters])


def sources_in_words(sources: Sequence[str]) -> str:
    return f"XP comes from {listed(sources)}." if sources else "Levels come by milestone, when you give them."


def choose_xp_sources(campaign: Campaign, sources: Sequence[str]) -> str:
    """With no sources, or only `milestone`, nothing earns XP by itself."""
    names = {choose("source of XP", each, (*get_args(XpSource), "milestone")) for each in sources}
    if "milestone" in names and len(names) > 1:
        raise HardtackError("By milestone nothing earns XP, so give that alone.")
    with campaign.change("choose what earns XP"):
        campaign.party.xp_sources.put(chosen := [cast(XpSource, each) for each in get_args(XpSource) if each in names])
        return sources_in_words(chosen)


def raise_level(campaign: Campaign, name: str, hp: int | None = None, in_class: str = "") -> str:
    """Give a member one level, whatever their XP. Proficiency, skills and saves follow from the level."""
    with changing(campaign, f"raise the level of {name}") as scene:
        member = scene.party.member(name)
        progress = _progress(member, scene.rules)
        if not member.is_person or member.exhaustion >= scene.rules.exhaustion.death:
            raise HardtackError(f"{member.name} is {'dead' if member.is_person else 'a mount'}, and gains no levels.")
        if hp is None:
            roll = f"Roll {progress.hit_dice}, or take" if progress.hit_dice else "The rules give"
            raise HardtackError(
                f"How many hit points does {member.name} gain? {roll} {progress.usual_hp}.",
                command_line="Give them with --hp.",
            )
        if not 0 <= hp <= _MOST_HIT_POINTS:
            raise HardtackError(f"A level can add from 0 to {_MOST_HIT_POINTS} hit points.").about(hp)
        most = member.max_hp + hp
        fields = {"level": member.level + 1, "hp": f"{most - member.damage}/{most}"}
        raised = edit_member(campaign, member.name, fields | _class_after(member, progress.classes, in_class))
        skilled = f" Proficiency is now +{raised.proficiency}." if raised.proficiency != member.proficiency else ""
        gain = how_many(hp, "hit point")
        return scene.note(f"{member.name} reaches level {raised.level}, and gains {gain}.{skilled}")


def _class_after(member: Member, classes: list[str], chosen: str) -> dict[str, str]:
    """A class that is written with its level, such as `Ranger 3 / Druid 2`, must rise too."""
    if classes and not chosen:
        raise HardtackError(
            f"Which class does {member.name} rise in: {' or '.join(classes)}?", command_line="Use --class."
        )
    name = choose("class", chosen, classes) if classes else ""

    def raised(written: re.Match[str]) -> str:
        return f"{written[1]} {int(written[2]) + (name in ('', written[1].strip()))}"

    profession = _CLASS_AND_LEVEL.sub(raised, member.profession)
    return {"class": profession} if profession != member.profession else {}
