"""What comes of a step inside a site, once its time has passed."""

from msgspec.structs import replace

from hardtack.campaign.play_records import Pause
from hardtack.dice.table_dice import TableDice
from hardtack.party.orders import DelveStep
from hardtack.play.delving.inside import Inside, come_out, inside_of
from hardtack.play.delving.light import burn_light, light_now, with_darkvision
from hardtack.play.delving.wanderers import wandering_check
from hardtack.play.interruptions import tell_encounters
from hardtack.play.running_errand import Run
from hardtack.rules.finding_sites import search_succeeds
from hardtack.wording.amounts import duration
from hardtack.wording.english import listed, mid_sentence, plural
from hardtack.world.room_contents import spot_dc
from hardtack.world.room_ways import door_between, is_hidden, room_numbered


def finish_step(run: Run, step: DelveStep, dice: TableDice) -> list[Pause]:
    scene, narrator = run.scene, run.narrator
    if not (inside := inside_of(scene)):
        return [Pause("turn")]
    # The players may have to roll for these two, so nothing is changed till they have.
    found = step.deed == "search" and _search_succeeds(run, inside, dice)
    meetings = wandering_check(run, inside, step.room, step.minutes, dice)
    narrator.rolled(dice)
    of_light = burn_light(inside, step.minutes)
    if step.deed == "go":
        narrator.add("room", *_go(inside, step.room))
    elif step.deed == "search":
        inside.explored.searched[step.room] = found or inside.explored.searched.get(step.room, False)
        outcome = f"finds {_secret_doors(inside)}anything that is hidden there" if found else "finds nothing"
        narrator.add("search", f"The party searches {_room_words(inside)}, and {outcome}.")
    elif step.deed == "rest":
        narrator.add("room", f"The party rests for {duration(step.minutes)}.")
    inside.delve.minutes += step.minutes
    inside.save()
    if of_light:
        narrator.tell("light", " ".join(of_light))
    if step.deed == "leave":
        narrator.tell("room", " ".join(come_out(scene)))
    return tell_encounters(scene, narrator, meetings) or [Pause("turn")]


def _secret_doors(inside: Inside) -> str:
    """Have the party find this room's secret doors, and give any words for that."""
    room, opened = inside.room, inside.explored.opened
    found = [other for other in room.secret if is_hidden(room, other, opened)] if room else []
    inside.explored.opened = [*opened, *(door_between(inside.delve.room, other) for other in found)]
    return f"the secret way to {plural(len(found), 'room')} {listed(map(str, found))}, and " if found else ""


def _room_words(inside: Inside) -> str:
    return f"room {room.number} ({mid_sentence(room.name)})" if (room := inside.room) else inside.name


def _go(inside: Inside, number: int) -> tuple[str, str]:
    """Put the party in a room. This gives the words for the GM, and for the players, who are told no room's name."""
    seen, entering = inside.explored.seen, not inside.delve.minutes
    inside.delve.room = number
    public = f"The party goes into {inside.name}." if entering else ""
    if not room_numbered(inside.site, number):
        return public or "The party explores for a turn.", public
    text = f"{'It' if entering else 'The party'} {'is back in' if number in seen else 'enters'} {_room_words(inside)}."
    if number not in seen:
        seen.append(number)
    return f"{public} {text}".lstrip(), public


def _search_succeeds(run: Run, inside: Inside, dice: TableDice) -> bool:
    scene, trip, travellers = run.scene, run.trip, run.context.travellers
    if light_now(inside).dark and not with_darkvision(scene):
        return False
    who = travellers.best(travellers.ranked(lambda member: [member.skill("perception")]), trip)
    skill = travellers.checks.search(who, trip.health.exhaustion.take(who), scene.country.ground.take(trip.location.at))
    dc = (spot_dc(inside.room) if inside.room else None) or inside.rules.search_dc
    rules = replace(scene.rules.search, finds_on=inside.rules.finds_on)
    return bool(search_succeeds(who, skill, dc, rules, dice).item())
