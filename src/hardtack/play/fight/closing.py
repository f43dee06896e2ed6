"""Ending a fight: its wounds, deaths and XP, and what the party has from the fallen."""

from hardtack.campaign.creatures import creatures_of
from hardtack.content.game_animals import game_animal
from hardtack.engine.fight import FoeGroup
from hardtack.party.party import Member
from hardtack.play.carcasses import leave_carcass
from hardtack.play.conditions import PASSING
from hardtack.play.delving.inside import room_loses
from hardtack.play.experience import characters_among, share_xp, xp_sources
from hardtack.play.fight.open_fight import OpenFight
from hardtack.play.lairs import foes_killed
from hardtack.play.loot import search_foes
from hardtack.play.mythic_beasts import count_kill
from hardtack.rules.carcass import is_meat
from hardtack.wording.english import capital, listed


def xp_won(now: OpenFight) -> int:
    def beaten(group: FoeGroup) -> float:
        return len(group.those("dead")) + now.rules.routed_xp * len(group.those("fled", "surrendered"))

    if "fights" not in xp_sources(now.scene):
        return 0
    return int(sum(now.figures(group).xp * beaten(group) for group in now.fight.groups))


def dying(now: OpenFight) -> list[Member]:
    """Those whom the end of the fight will find dead, because it took their last hit point."""
    fallen = [each for each in now.fighting if not now.hp(each) and now.fight.fighters[each.name].hp_before]
    return fallen if now.rules.death == "at zero" else []


def foes_in_words(now: OpenFight) -> str:
    """How the foes stand, such as "Bandits: 3 dead and 2 fled"."""

    def tally(group: FoeGroup) -> str:
        counts = {state: len(group.those(state)) for state in ("dead", "fled", "surrendered")}
        counts["still standing"] = len(group.those("fighting"))
        return listed(f"{count} {state}" for state, count in counts.items() if count)

    return " ".join(f"{group.title}: {tally(group)}." for group in now.fight.groups)


def close_fight(now: OpenFight, loot: bool = True, fled: bool = False) -> str:
    """Record it all, and say what was recorded. A party that has fled or fallen has neither loot nor meat."""
    scene, fight = now.scene, now.fight
    deed = f"fights {fight.known_as}" if fight.known_as else "has a fight"
    holds_the_field = not fled and any(each.is_person and now.hp(each) for each in now.fighting)
    shared, secret = _wounds_and_deaths(now), []
    if (points := xp_won(now)) and (characters := characters_among(scene, now.fighting)):
        shared.append(share_xp(scene, characters, points))
    for group in fight.groups:
        dead = len(group.those("dead"))
        if creature := now.creature(group):
            if holds_the_field and loot:
                shared.append(search_foes(scene, creature, len(group.those("dead", "surrendered")), now.dice))
            if holds_the_field and dead and is_meat(creature, scene.rules.carcass):
                beast = game_animal(creature.name, scene.rules.carcass, creatures_of(scene.campaign))
                secret.append(f"{capital(leave_carcass(scene, beast, dead, now.dice))}.")
            secret.append(count_kill(scene, creature.name, dead).strip() if dead else "")
        secret.append(foes_killed(scene, group.lair, group.faction, group.name, dead))
    room_loses(scene, fight)
    for member in scene.party.members:
        member.conditions = [name for name in member.conditions if name not in PASSING]
    text = _joined(foes_in_words(now), *shared, *secret) or "The fight is over."
    now.narrator.rolled(now.dice)
    now.narrator.add("fight", text, _joined(fight.untold, f"The party {deed}.", *shared))
    return text


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _wounds_and_deaths(now: OpenFight) -> list[str]:
    for member in dying(now):
        member.exhaustion = now.scene.rules.exhaustion.death
    wounds = [
        f"{member.name} has {now.hp(member)} of {member.max_hp} hit points"
        for member in now.fighting
        if now.hp(member) < now.fight.fighters[member.name].hp_before
    ]
    deaths = [f"{member.name} is killed." for member in now.members if now.is_dead(member)]
    return [f"{listed(wounds)}." if wounds else "", *deaths]
