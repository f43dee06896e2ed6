"""Rumours.

A false claim is a true claim about a decoy, a site written for the same hex and thrown away. So the false ones are
worded from the same tables as the true, and nothing in the telling gives them away.
"""

from typing import Literal

from hardtack.grid.hexes import Hex
from hardtack.world.lore import Rumour
from hardtack.world.sites import Site
from hardtack.world.stocking.english import capital, counted, mid_sentence, uncounted
from hardtack.world.stocking.entries import PEOPLED, write_site
from hardtack.world.stocking.scribe import number_tag
from hardtack.world.stocking.survey import Survey

Truth = Literal["true", "false", "mixed"]

RUMOURS = 20
_LOCAL = 16
"""So many are about the sites nearest the start, and the rest about any."""
_TRUTHS: list[Truth] = ["true", "true", "mixed", "false"]
_DECOYS = range(20)


def make_rumours(survey: Survey, sites: list[Site], origin: Site | None) -> list[Rumour]:
    """Twenty, or three for each site if there are very few. `sites` are in order of nearness to `origin`."""
    luck = survey.luck
    known = [site for site in sites if site.tale]
    near = luck.shuffled(known[: RUMOURS + 4])
    far = near[_LOCAL:] + known[RUMOURS + 4 :]
    subjects = near[:_LOCAL] + [far.pop(luck.die(len(far)) - 1) for _ in range(min(len(far), RUMOURS - _LOCAL))]
    truths = luck.shuffled(_TRUTHS * (RUMOURS // len(_TRUTHS)))
    pairs = zip(luck.shuffled(subjects) * 3, truths, strict=False)
    return [make_rumour(survey, site, truth, near, origin) for site, truth in pairs]


def any_truth(survey: Survey) -> Truth:
    return survey.luck.pick(_TRUTHS)


def make_rumour(survey: Survey, site: Site, truth: Truth, others: list[Site], origin: Site | None) -> Rumour:
    """A mixed rumour has one claim right and one wrong, or is true of one of the `others`."""
    luck = survey.luck
    topics = luck.shuffled(["tale", luck.pick(("monster", "prize"))])[: luck.die(2)] if site.monster else ["tale"]
    sources = [site] * len(topics)
    verdict = "verdict_true"
    if truth == "mixed" and len(topics) == 1:
        alike = [other for other in others if _could_be_mistaken(other, site, topics[0])]
        sources, truth, verdict = ([luck.pick(alike)], truth, "verdict_moved") if alike else (sources, "true", verdict)
    elif truth != "true":
        wrong = range(len(topics)) if truth == "false" else [luck.die(2) - 1]
        decoy = _decoy(survey, site, topics)
        sources = [decoy if index in wrong else site for index in range(len(topics))]
        verdict = "verdict_false" if truth == "false" else ("verdict_first", "verdict_second")[wrong[0]]
    vague = site.kind not in PEOPLED and luck.die(3) == 1
    entry = survey.scribe.entry(
        survey.land.terrain_at(site.hex),
        "vague" if vague else "peopled" if site.kind in PEOPLED else "",
        "placed" if origin and origin.hex != site.hex else "",
        place=mid_sentence(site.name),
        there=survey.reference(site),
        source=survey.reference(sources[0]),
        claims=", and that ".join(_claim(survey, source, topic) for source, topic in zip(sources, topics, strict=True)),
        facts=" and ".join(
            _fact(survey, site, topic) for source, topic in zip(sources, topics, strict=True) if source is not site
        ),
        **(whereabouts(survey, origin.hex, site.hex) | {"origin": mid_sentence(origin.name)} if origin else {}),
    )
    return Rumour(entry.prose("rumour"), site.hex, truth, capital(entry[verdict]), "" if vague else site.name)


def whereabouts(survey: Survey, start: Hex, end: Hex) -> dict[str, str]:
    """The slots that say where one hex lies from another."""
    layout = survey.land.grid.layout
    return {"way": layout.bearing(start, end), "miles": f"{layout.distance(start, end) * survey.land.miles:g}"}


def _could_be_mistaken(other: Site, site: Site, topic: str) -> bool:
    same_sort = (other.kind in PEOPLED) == (site.kind in PEOPLED) and bool(other.monster) == bool(site.monster)
    return same_sort and other.hex != site.hex and getattr(other, topic) != getattr(site, topic)


def _decoy(survey: Survey, site: Site, topics: list[str]) -> Site:
    for _ in _DECOYS:
        decoy = write_site(survey, Site(0, site.hex, site.kind, site.name))
        if all(getattr(decoy, topic) not in ("", getattr(site, topic)) for topic in topics):
            break
    return decoy


def _claim(survey: Survey, site: Site, topic: str) -> str:
    if topic == "monster" and (creature := survey.fauna.creatures.get(site.monster)):
        entry = survey.scribe.entry(creature.kind, number_tag(site.number), foes=uncounted(creature, site.number))
        return entry["monster_claim"]
    return survey.scribe.entry(its_prize=site.prize)["prize_claim"] if topic == "prize" else site.tale


def _fact(survey: Survey, site: Site, topic: str) -> str:
    if topic == "monster" and (creature := survey.fauna.creatures.get(site.monster)):
        return f"the place is held by {counted(creature, site.number)}"
    return f"the prize is {site.prize}" if topic == "prize" else site.tale
