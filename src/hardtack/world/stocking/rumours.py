"""Rolling rumours about sites: true, false and half true.

A false claim is a true claim about a decoy, a site written for the same hex and thrown away. So the false ones are
worded from the same tables as the true, and nothing in the telling gives them away. A ruin's or dungeon's name hints
at its story, so those have false and half-true tales of their own.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from hardtack.grid.hexes import Hex
from hardtack.wording.english import mid_sentence
from hardtack.world.creatures_and_encounters import counted, uncounted
from hardtack.world.factions_and_rumours import Rumour, Truth
from hardtack.world.sites import PEOPLED, SETTLEMENTS, Site
from hardtack.world.stocking.entry_writer import EntryWords, number_tag
from hardtack.world.stocking.site_entries import write_site
from hardtack.world.stocking.stocking_context import StockingContext

RUMOURS_PER_MAP = 20
_LOCAL_RUMOURS = 16
"""How many rumours are about the sites nearest the start. The rest are about any."""
_FAR_HEXES = 12
TRUTHS: list[Truth] = ["true", "true", "mixed", "false"]
_DECOY_TRIES = range(20)


def make_rumours(
    context: StockingContext, sites: list[Site], origin: Site | None, most: int = RUMOURS_PER_MAP
) -> list[Rumour]:
    """Roll `most` rumours, or three for each site if there are very few. `sites` come nearest to `origin` first."""
    rng = context.rng
    known = [site for site in sites if site.tale]
    near = rng.shuffled(known[: RUMOURS_PER_MAP + 4])
    far = near[_LOCAL_RUMOURS:] + known[RUMOURS_PER_MAP + 4 :]
    far_count = min(len(far), RUMOURS_PER_MAP - _LOCAL_RUMOURS)
    subjects = near[:_LOCAL_RUMOURS] + [far.pop(rng.die(len(far)) - 1) for _ in range(far_count)]
    truths = rng.shuffled(TRUTHS * (RUMOURS_PER_MAP // len(TRUTHS)))
    pairs = zip(rng.shuffled(subjects) * 3, truths[:most], strict=False)
    return [make_rumour(context, site, truth, near, _directions_origin(context, site, origin)) for site, truth in pairs]


def _directions_origin(context: StockingContext, site: Site, origin: Site | None) -> Site | None:
    """The site from which a rumour gives directions: `origin`, or for a far place a settlement near that."""
    far = origin and context.land.grid.layout.distance(origin.hex, site.hex) > _FAR_HEXES
    return (first_settlement(context.towns.near(site.hex)) if far else None) or origin


def first_settlement(sites: Iterable[Site]) -> Site | None:
    """The first of these sites from which a rumour could give directions."""
    return next((site for site in sites if site.kind in SETTLEMENTS and site.name and not site.hidden), None)


def make_rumour(context: StockingContext, site: Site, truth: Truth, others: list[Site], origin: Site | None) -> Rumour:
    """A rumour about a site. Its teller, its vagueness and its topics are chosen without regard to its truth."""
    topics, vague = _roll_manner(context, site)
    sources, verdict = _sources(context, site, truth, topics, others)
    told = list(zip(sources, topics, strict=True))
    entry = _telling(context, site, origin, vague)
    entry.update(
        source=context.reference(sources[0]),
        claims=", and that ".join(_claim(context, source, topic) for source, topic in told),
        facts=", and ".join(_fact(context, site, topic) for source, topic in told if source is not site),
    )
    truth = "true" if verdict == "verdict_true" else truth
    if truth == "true" and "tale" in topics and site.tale_room:
        entry["there"] += f", room {site.tale_room}"
    return Rumour(entry.prose("rumour"), site.hex, truth, entry.prose(verdict), "" if vague else site.name)


def _roll_manner(context: StockingContext, site: Site) -> tuple[list[str], bool]:
    """What a rumour speaks of, and whether it is vague about the place."""
    rng = context.rng
    topics = rng.shuffled(["tale", rng.pick(("monster", "prize"))])[: rng.die(2)] if site.monster else ["tale"]
    return topics, site.kind not in PEOPLED and rng.die(3) == 1


def thread_rumour(
    context: StockingContext, site: Site, claim: str, origin: Site | None, number: int, name: str
) -> Rumour:
    """A true rumour that leads to a site of a thread, which has this number and name."""
    topics, vague = _roll_manner(context, site)
    claims = [_claim(context, replace(site, tale=claim), topic) for topic in topics] if topics[1:] else [claim]
    entry = _telling(context, site, origin, vague)
    entry.update(claims=", and that ".join(claims), name=mid_sentence(name))
    place = "" if vague else site.name
    return Rumour(entry.prose("rumour"), site.hex, "true", entry.prose("verdict_thread"), place, thread=number)


def _telling(context: StockingContext, site: Site, origin: Site | None, vague: bool) -> EntryWords:
    """The words of a rumour about a site, all but what it claims."""
    entry = context.writer_at((origin or site).hex).entry(
        context.land.terrain_at(site.hex),
        "vague" if vague else "peopled" if site.kind in PEOPLED else "",
        "placed" if origin and origin.hex != site.hex else "",
        place=mid_sentence(site.name),
        there=context.reference(site),
    )
    if origin:
        entry.update(whereabouts(context, origin.hex, site.hex), origin=mid_sentence(origin.name))
    return entry


def _sources(
    context: StockingContext, site: Site, truth: Truth, topics: list[str], others: list[Site]
) -> tuple[list[Site], str]:
    """The site of which each claim is true, and the slot that explains the matter to the GM."""
    if truth == "false":
        return [_decoy(context, site, topics)] * len(topics), "verdict_false"
    if truth == "mixed":
        if len(topics) == 2:
            decoy = _decoy(context, site, topics)
            return context.rng.pick([([decoy, site], "verdict_first"), ([site, decoy], "verdict_second")])
        if topics == ["tale"] and site.half_tale:
            return [replace(site, tale=site.half_tale)], "verdict_half"
        if alike := [other for other in others if _could_be_mistaken(context, other, site, topics[0])]:
            return [context.rng.pick(alike)], "verdict_moved"
    return [site] * len(topics), "verdict_true"


def whereabouts(context: StockingContext, start: Hex, end: Hex) -> dict[str, str]:
    """The slots that say where one hex lies from another."""
    layout = context.land.grid.layout
    return {"way": layout.bearing(start, end), "miles": f"{layout.distance(start, end) * context.land.miles:g}"}


def _could_be_mistaken(context: StockingContext, other: Site, site: Site, topic: str) -> bool:
    same_sort = other.kind == site.kind or (other.kind in SETTLEMENTS and site.kind in SETTLEMENTS)
    differs = getattr(other, topic) not in ("", getattr(site, topic))
    return same_sort and differs and other.hex != site.hex and context.is_water(other.hex) == context.is_water(site.hex)


def _decoy(context: StockingContext, site: Site, topics: list[str]) -> Site:
    if topics == ["tale"] and site.tall_tale:
        return replace(site, tale=site.tall_tale)
    for _ in _DECOY_TRIES:
        decoy = write_site(context, Site(0, site.hex, site.kind))
        decoy.tale = site.tall_tale or decoy.tale
        if all(getattr(decoy, topic) not in ("", getattr(site, topic)) for topic in topics):
            break
    return decoy


def _claim(context: StockingContext, site: Site, topic: str) -> str:
    writer = context.writer_at(site.hex)
    if topic == "monster" and (creature := context.habitats.creatures.get(site.monster)):
        entry = writer.entry(creature.kind, number_tag(site.number), foes=uncounted(creature, site.number))
        return entry["monster_claim"]
    return writer.entry(its_prize=site.prize)["prize_claim"] if topic == "prize" else site.tale


def _fact(context: StockingContext, site: Site, topic: str) -> str:
    if topic == "monster" and (creature := context.habitats.creatures.get(site.monster)):
        return f"there {'is' if site.number == 1 else 'are'} {counted(creature, site.number)}"
    return f"the prize is {site.prize}" if topic == "prize" else site.tale
