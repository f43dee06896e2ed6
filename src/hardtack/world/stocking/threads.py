"""Laying mysteries across a map, with the clues that lead from each of their sites to the next."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hardtack.wording.english import capital
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.sites import WILD, Site
from hardtack.world.stocking.entry_writer import EntryWords
from hardtack.world.stocking.rumours import first_settlement, thread_rumour
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.threads import Clue, Thread, ThreadStep

FEWEST_STEPS, MOST_STEPS = 3, 5
_SITES_PER_THREAD = 12
_THREADS_AT_HOME = 3
_FACTIONS_PER_GROUP = 4
_NEAREST = 40
"""A thread is laid among this many sites, the nearest to its faction's seat."""
_STEP_SLOTS = ("thread_first", "thread_second", "thread_third", "thread_fourth")
_ANSWER_SLOTS = ("thread_scene", "thread_answer", "thread_blame")


def factions_with_threads(factions: Sequence[Faction], sites: int) -> list[Faction]:
    """Two or three of the first four factions, by the number of sites, and one of each further four."""
    first = max(2, min(sites // _SITES_PER_THREAD, _THREADS_AT_HOME))
    return [*factions[:first], *factions[_FACTIONS_PER_GROUP::_FACTIONS_PER_GROUP]]


def make_thread(
    context: StockingContext, faction: Faction, number: int, others: Sequence[Thread], barred: Iterable[Site] = ()
) -> tuple[Thread, list[Rumour]] | None:
    """A thread in the country round a faction's seat, and its rumours. There is none without enough sites.

    It has no step at a site that is `barred`.
    """
    distance = context.land.grid.layout.distance
    outwards = context.sites_nearest(faction.hex, _NEAREST)
    taken = {step.site for thread in others for step in thread.steps} | {site.id for site in barred}
    chain = _chain_of_sites(context, [site for site in outwards if site.id not in taken and _can_hold(context, site)])
    if len(chain) < FEWEST_STEPS:
        return None
    nearest = sorted(outwards, key=lambda site: distance(chain[0].hex, site.hex))
    town = next((site for site in nearest if site.places and not site.is_empty), None)
    entry = context.writer_at(chain[0].hex).entry(faction=context.reference_to(faction.name, faction.hex))
    texts = [*map(entry.prose, _STEP_SLOTS[: len(chain) - 1]), entry.prose(*_ANSWER_SLOTS)]
    steps = [_step(context, site, text) for site, text in zip(chain, texts, strict=True)]
    spare = next((site for site in nearest if site.rooms and site not in chain), chain[-1])
    crowding = Counter((clue.site, clue.room) for thread in others for clue in thread.clues)
    clues = [
        _clue(context, entry, source, chain[step], step + 1, crowding)
        for step in range(len(chain))
        for source in _sources(chain, step, town or spare)
    ]
    name, outcomes = entry.writer.name(entry, "thread_name"), map(entry.prose, ("thread_left", "thread_helped"))
    thread = Thread(name, entry.prose("thread_mystery"), entry["faction"], steps, clues, *outcomes)
    origin, claims = first_settlement(nearest), (entry["thread_tale"], entry["thread_other_tale"])
    return thread, [thread_rumour(context, chain[0], claim, origin, number, name) for claim in claims]


def _can_hold(context: StockingContext, site: Site) -> bool:
    """A thread keeps to sites that a party can walk to, and will not walk past."""
    return site.kind in WILD and bool(site.rooms and site.name) and not (site.hidden or context.is_water(site.hex))


def _chain_of_sites(context: StockingContext, free: list[Site]) -> list[Site]:
    """Sites in different hexes, each among the nearest to the last."""
    distance, rng = context.land.grid.layout.distance, context.rng
    chain: list[Site] = []
    for _ in range(min(FEWEST_STEPS - 1 + rng.die(MOST_STEPS - FEWEST_STEPS + 1), max(len(free) // 2, FEWEST_STEPS))):
        if not free:
            break
        chain.append(rng.pick(free[:3]))
        last = chain[-1].hex
        free = sorted((site for site in free if site.hex != last), key=lambda site: distance(last, site.hex))
    return chain


def _sources(chain: list[Site], step: int, start: Site) -> list[Site]:
    """Where the clues to a step are. They lie in two different sites, except for the first step's."""
    before = [start, start, *chain[:step]]
    return before[-2:]


def _step(context: StockingContext, site: Site, text: str) -> ThreadStep:
    nook = context.writer_at(site.hex).entry("outdoors" if site.outdoors else "")["thread_nook"]
    return ThreadStep(site.id, context.rng.pick(site.rooms[1:] or site.rooms).number, f"{nook} {text}")


def _clue(
    context: StockingContext,
    thread: EntryWords,
    source: Site,
    target: Site,
    step: int,
    crowding: Counter[tuple[int, int]],
) -> Clue:
    """A clue goes in whichever room or place has the fewest, by `crowding`, and is counted there."""
    entry = context.writer_at(source.hex).entry(
        "peopled" if source.places else "",
        token=thread["thread_token"],
        there=context.reference(target),
    )
    parts = context.rng.shuffled(range(1, len(source.places or source.rooms) + 1))
    part = min(parts, key=lambda number: crowding[source.id, number])
    crowding[source.id, part] += 1
    return Clue(source.id, part, step, capital(entry["clue"]))
