"""The party's flight from a fight: the pursuit, and where it ends."""

from statistics import median_low
from typing import Literal

from hardtack.campaign.play_records import Pause
from hardtack.engine.d20_modifiers import column
from hardtack.engine.fight import FoeGroup, whose_turn
from hardtack.errors import HardtackError
from hardtack.party.orders import Errand
from hardtack.party.riding import mounts_by_rider
from hardtack.play import unfinished_work
from hardtack.play.coming_back import look_about
from hardtack.play.discovery import record_finds
from hardtack.play.fight.closing import close_fight
from hardtack.play.fight.initiative import pass_turn
from hardtack.play.fight.open_fight import OpenFight
from hardtack.play.moving_world.world import World
from hardtack.play.replay import play_errand
from hardtack.play.scene import Scene
from hardtack.rules import exhaustion
from hardtack.rules.provisions import PORTIONS
from hardtack.rules.pursuit import Escape, Runners, chase, evade, evasion_chance
from hardtack.wording.amounts import amount, duration
from hardtack.wording.money import coins
from hardtack.world.terrain import WATERS, parts

Bait = Literal["", "food", "treasure"]
_BEASTLY = 4
"""The highest Intelligence of a creature that stops for food, and not for coin."""
_USUAL_PERCEPTION = 10


def _terrain(now: OpenFight) -> str:
    return now.scene.land.terrain_at(now.scene.position.at)


def _in_cover(now: OpenFight) -> bool:
    return any(part in now.scene.rules.pursuit.cover_in for part in parts(_terrain(now)))


def _pursuers(now: OpenFight) -> list[FoeGroup]:
    """Foes that cannot move over this ground, or have lost heart, do not follow."""
    afloat = _terrain(now) in WATERS
    able = [group for group in now.fight.groups if group.those("fighting") and not group.broken]
    return [group for group in able if now.figures(group).speed(afloat)]


def _party(now: OpenFight) -> Runners:
    """The party keeps to its slowest. Riders have their mounts' speed, and the fallen are carried."""
    if not (people := [each for each in now.fighting if each.is_person and now.hp(each)]):
        raise HardtackError("Nobody in the party is on their feet, so it cannot flee.")
    scene, present = now.scene, now.scene.party.present
    levels = column(present, lambda each: each.exhaustion)
    feet = exhaustion.speed(column(present, lambda each: each.speed), levels, scene.rules.exhaustion)
    speeds = {member.name: speed for member, speed in zip(present, feet[:, 0].tolist(), strict=True)}
    for rider, mount in mounts_by_rider(present, scene.rules).items():
        if now.hp(present[mount]):
            speeds[present[rider].name] = speeds[present[mount].name]
    speed = min(speeds[each.name] for each in now.fighting if now.hp(each))
    con = median_low(each.ability("con") for each in people)
    return Runners(len(people), speed, con, median_low(each.skill("stealth") for each in people))


def _foes(now: OpenFight, groups: list[FoeGroup]) -> Runners:
    """The fastest lead the pursuit."""
    afloat = _terrain(now) in WATERS
    leaders = max(groups, key=lambda group: now.figures(group).speed(afloat))
    figures, creature = now.figures(leaders), now.creature(leaders)
    number = sum(len(group.those("fighting")) for group in groups)
    wits = creature.passive_perception if creature else _USUAL_PERCEPTION
    return Runners(number, figures.speed(afloat), figures.con, wits)


def _lead(now: OpenFight) -> int:
    return max(now.fight.feet, now.scene.rules.pursuit.lead_feet)


def _rations(now: OpenFight) -> int:
    """The portions that would be dropped: a ration for each foe on its feet."""
    return min(PORTIONS * sum(foe.state == "fighting" for foe in now.fight.foes), now.scene.party.food)


def _copper(now: OpenFight) -> int:
    return round(now.scene.party.purse * now.scene.rules.pursuit.dropped_purse)


def baits(now: OpenFight) -> dict[Bait, str]:
    """What the party has to drop, in words."""
    found: dict[Bait, str] = {"food": amount(_rations(now), "ration")} if _rations(now) else {}
    return found | {"treasure": coins(_copper(now))} if _copper(now) else found


def prospects(now: OpenFight) -> str:
    """How a flight would be settled, in words."""
    party, rules = _party(now), now.scene.rules.pursuit
    if not (groups := _pursuers(now)):
        return "Nobody would follow."
    if _unnoticed(now):
        return "The foes are surprised, so the party can slip away unseen."
    foes = _foes(now, groups)
    speeds = f"The party's speed is {party.speed}, and theirs is {foes.speed}."
    if rules.procedure == "chase":
        return f"{speeds} The party has a lead of {_lead(now)} ft, and must keep ahead for {rules.chase_rounds} rounds."
    return f"{speeds} It has {evasion_chance(party, foes, _in_cover(now), rules)} chances in 100 to evade them."


def _unnoticed(now: OpenFight) -> bool:
    """Whether the foes are all surprised, and no blow has been struck."""
    return bool(now.fight.feet) and all(foe.lost_rounds >= now.fight.round for foe in now.fight.foes)


def _drop(now: OpenFight, bait: Bait, groups: list[FoeGroup]) -> tuple[str, list[FoeGroup]]:
    """Throw something down. This gives the words for it, and the foes who keep on."""
    if bait not in (held := baits(now)):
        raise HardtackError(f"The party has no {bait} to drop.")
    if bait == "food":
        now.scene.party.take_food(_rations(now))
    else:
        now.scene.party.purse -= _copper(now)

    def stops(group: FoeGroup) -> bool:
        creature = now.creature(group)
        tempted = not creature or (creature.intelligence <= _BEASTLY) == (bait == "food")
        return tempted and now.dice.total("bait", "1d6", group.title) <= now.scene.rules.pursuit.bait_on

    keen = [group for group in groups if not stops(group)]
    return f"The party drops {held[bait]}{', and the pursuit stops for it' if groups and not keen else ''}.", keen


def flee(now: OpenFight, bait: Bait, pursued: bool) -> tuple[Escape, str]:
    """A party that is caught has lost its turns of this round. One that gets away has ended the fight."""
    party, rules = _party(now), now.scene.rules.pursuit
    groups = _pursuers(now) if pursued and not _unnoticed(now) else []
    dropped, groups = _drop(now, bait, groups) if bait else ("", groups)
    escape: Escape = "slips away"
    if groups and rules.procedure == "chase":
        escape = chase(party, _foes(now, groups), _lead(now), _in_cover(now), rules, now.dice)
    elif groups:
        escape = evade(party, _foes(now, groups), _in_cover(now), rules, now.dice)
    if escape != "caught":
        return escape, _get_away(now, dropped, far=escape == "runs far")
    now.fight.feet = 0
    for place in now.order:
        place.turn.taken = place.turn.taken or place.side == "party"
    if not whose_turn(now.order):
        pass_turn(now)
    text = now.tell(f"{dropped} The party runs, and is caught. The fight goes on.".lstrip(), in_journal=True)
    now.save()
    return escape, text


def _get_away(now: OpenFight, dropped: str, far: bool) -> str:
    scene, rules = now.scene, now.scene.rules.pursuit
    closed, minutes = close_fight(now, fled=True), rules.run_minutes if far else rules.slip_minutes
    public = secret = f"{dropped} The party flees, and is clear after {duration(minutes)}".lstrip()
    news: list[Pause] = []
    if far and (given_up := _run_to_the_next_hex(now)) is not None:
        position, label = scene.position, scene.grid.label
        public += " ".join([f", in {label(position.believed)}.", *given_up])
        lost = f" It is lost, and believes that it is in {label(position.believed)}." if position.lost else ""
        secret += " ".join([f", in {label(position.at)}.{lost}", *given_up])
    else:
        public = secret = f"{public}."
    now.narrator.rolled(now.dice)
    now.narrator.add("fight", secret, public)
    if far and (found := scene.discover(now.dice)):
        news = [Pause("site", record_finds(scene, now.narrator, found), sites=[marker.id for marker in found])]
    if far:
        news += look_about(World(scene), now.narrator, found)
    now.save(over=True)
    _pass_the_time(Scene(scene.campaign), minutes, [Pause("fight", text := f"{closed} {secret}"), *news])
    return text


def _run_to_the_next_hex(now: OpenFight) -> list[str] | None:
    """Move the party, and return what to tell of the work that it leaves. With no dry land to run to, it stays."""
    scene, dice, position = now.scene, now.dice, now.scene.position
    land, layout = scene.land, scene.grid.layout
    ways = [at for at in scene.grid.neighbours(position.at) if land.terrain_at(at) not in ("", *WATERS)]
    if not ways or _terrain(now) in WATERS:
        return None
    there, veer = ways[dice.pick("way fled", len(ways))], position.state.veer
    if not veer and dice.total("lost in flight", "1d6") <= scene.rules.pursuit.lost_on:
        veer = 2 * dice.pick("veer", 2) - 1
    believed = layout.neighbours(position.believed)[(layout.side(position.at, there) - veer) % 6]
    given_up = unfinished_work.give_up(scene, lambda work: work.kind != "travel")
    scene.put_party_in(there, (believed if believed in scene.grid else position.believed, veer) if veer else None)
    return given_up


def _pass_the_time(scene: Scene, minutes: int, news: list[Pause]) -> None:
    """The clock stops as it would in any wait. Whatever others of the party have met still waits for the GM."""
    meetings = [pause for pause in scene.situation.pauses if pause.meeting]
    scene.situation.stop_for([])
    play_errand(scene, Errand("wait", scene.orders, until=scene.position.now + minutes))
    scene.situation.stop_for(meetings + [each for each in scene.situation.pauses if each.text] + news)
    scene.save()
