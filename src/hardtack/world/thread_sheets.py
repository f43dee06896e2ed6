"""A thread as the GM is shown it: with its sites' names, and with what the party has found."""

from collections.abc import Callable, Collection, Iterator

from msgspec import Struct

from hardtack.grid.hexes import Hex
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.sites import Site
from hardtack.world.threads import Thread


class ThreadPart(Struct):
    """A step of a thread, or a clue to one."""

    number: int
    site: int
    name: str
    hex: str
    room: int
    """It is 0 in a site that has no rooms or places."""
    where: str
    """Its site and its room or place, in words."""
    text: str
    found: bool
    """Whether the party has found the clue, or visited the step's site."""
    step: int = 0
    """The step that a clue leads to."""


class ThreadSheet(Struct):
    number: int
    name: str
    mystery: str
    faction: str
    steps: list[ThreadPart]
    clues: list[ThreadPart]
    rumours: list[int]
    if_left: str
    if_helped: str
    svg: str = ""
    """Its diagram, where that is wanted."""


class ThreadNote(Struct):
    """What a thread has put in one room or place of a site."""

    thread: int
    clue: int
    """It is 0 for a step."""
    room: int
    title: str
    text: str
    found: bool


def thread_sheet(
    number: int,
    thread: Thread,
    site_of: Callable[[int], Site],
    label: Callable[[Hex], str],
    visited: Collection[int],
    rumours: list[int],
) -> ThreadSheet:
    def part(number: int, site_id: int, room: int, text: str, found: bool, step: int = 0) -> ThreadPart:
        site = site_of(site_id)
        room = _room_in(site, room)
        where = f"{capital(site.title)} ({label(site.hex)})"
        where += f", {'place' if site.places else 'room'} {room}" if room else ""
        return ThreadPart(number, site_id, capital(site.title), label(site.hex), room, where, text, found, step)

    steps = [part(n, each.site, each.room, each.text, each.site in visited) for n, each in enumerate(thread.steps, 1)]
    clues = [part(n, c.site, c.room, c.text, bool(c.found), c.step) for n, c in enumerate(thread.clues, 1)]
    return ThreadSheet(
        number, thread.name, thread.mystery, thread.faction, steps, clues, rumours, thread.if_left, thread.if_helped
    )


def notes_at(site: Site, number: int, thread: Thread) -> Iterator[ThreadNote]:
    name = mid_sentence(thread.name)
    for place, step in enumerate(thread.steps, 1):
        if step.site == site.id:
            title = f"The answer to {name}" if place == len(thread.steps) else f"Step {place} of {name}"
            yield ThreadNote(number, 0, _room_in(site, step.room), title, step.text, False)
    for place, clue in enumerate(thread.clues, 1):
        if clue.site == site.id:
            title = f"Clue {place} of {name}"
            yield ThreadNote(number, place, _room_in(site, clue.room), title, clue.text, bool(clue.found))


def _room_in(site: Site, room: int) -> int:
    """A site that has been rerolled may have fewer rooms than it had."""
    return min(room, len(site.places or site.rooms))
