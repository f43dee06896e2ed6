"""Giving the characters experience points, and members their conditions."""

from collections.abc import Sequence

from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError
from hardtack.party.party import MAX_XP
from hardtack.play.conditions import conditions_in_words, with_condition
from hardtack.play.experience import characters_among, share_xp
from hardtack.play.scene import changing


def award_xp(campaign: Campaign, points: int, to: Sequence[str] = ()) -> str:
    """Share XP among the living characters who are present, or among the members named."""
    if not 0 < abs(points) <= MAX_XP:
        raise HardtackError(f"Give from 1 to {MAX_XP:,} XP, or a negative number to take some away.").about(points)
    with changing(campaign, "award XP") as scene:
        named = {member.name: member for member in map(scene.party.member, to)}
        if not (sharing := list(named.values()) or characters_among(scene, scene.party.present)):
            raise HardtackError("The party has no living character to give XP to.")
        return scene.save_and_note(share_xp(scene, sharing, points))


def set_condition(campaign: Campaign, name: str, condition: str, on: bool = True) -> str:
    with changing(campaign, "change a condition") as scene:
        member = scene.party.member(name)
        member.conditions = with_condition(member.conditions, condition, on)
        return scene.save_and_note(conditions_in_words(member.name, member.conditions))
