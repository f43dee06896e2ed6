"""The GM's word on an event: resolving it, moving it, or taking it back."""

from collections.abc import Callable

from msgspec import structs

from hardtack.campaign.world_events import DEADLINES, PAST_EVENTS
from hardtack.play.moving_world import deadlines
from hardtack.play.moving_world.factions import standing, steps
from hardtack.play.moving_world.own_events import come_round_again
from hardtack.play.moving_world.veto import veto
from hardtack.play.moving_world.world import World
from hardtack.world.events import Event

RESOLUTIONS: dict[str, Callable[[World, Event], object]] = {
    steps.KIND: standing.step_resolved,
    deadlines.KIND: deadlines.stepped_in,
}
"""What else is done when a kind of event is resolved. The function can make changes on the event's behalf."""
_CAN_COME_AGAIN = ("own", deadlines.KIND)
"""The other kinds of event belong to a moment in some faction's or lair's story, which has gone by."""


def can_move(event: Event, is_past: bool) -> bool:
    return not event.vetoed and (not is_past or event.kind in _CAN_COME_AGAIN)


def resolve(world: World, event: Event, how: str) -> list[Event]:
    """Someone has stepped in, so a coming event never happens. Give the others that go with it."""
    come_round_again(world, event)
    following = [each for each in world.coming.values() if each.follows == event.id]
    taken = [each for first in following for each in veto(world, first)]
    event.resolved, event.day, event.waiting_since = True, world.today, 0
    event.sign = event.news = event.garbled = ""
    if rule := RESOLUTIONS.get(event.kind):
        rule(world, event)
    if how:
        event.text, event.reworded = how, True
    world.record(event)
    return taken


def move(world: World, event: Event, day: int) -> Event:
    """Give a coming event another day. A warning keeps its distance from it, and is given again if there is time."""
    if event.warning_day:
        warning = day - (event.day - event.warning_day)
        is_given = event.warning_day <= (event.waiting_since or world.today)
        event.warning_day = max(warning, world.today if is_given else world.today + 1)
    event.day, event.waiting_since = day, 0
    if event.recurs:
        event.recurs = event.recurs.starting(world.scene.rules.calendar, day)
    return world.expect(event)


def put_off(world: World, event: Event, day: int) -> tuple[Event, list[Event]]:
    """Take back a past event and have it come again, once. Give it as it now is, and the others that went with it."""
    again = structs.replace(event, changes=[], recurs=None, resolved=False)
    taken = [each for each in veto(world, event, remove=True) if each.id != event.id]
    if event.own:
        world.campaign.put(PAST_EVENTS, None, event.id)
    else:
        again.id = 0  # Rumours and the party's memory speak of the old one, which never happened.
    move(world, again, day)
    if again.kind == deadlines.KIND and again.site is not None:
        world.campaign.put(DEADLINES, [*(world.campaign.get(DEADLINES, again.site) or []), again.id], again.site)
    return again, taken


def veto_once(world: World, event: Event) -> list[Event]:
    """An event that recurs still comes the next time."""
    if event.id in world.coming:
        come_round_again(world, event)
    return veto(world, event)
