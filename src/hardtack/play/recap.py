"""An evening's play in a few paragraphs. It is made only from what the players know."""

import re
from collections import Counter
from collections.abc import Iterable

from hardtack.campaign.evenings import holdings_of, last_end, lines_since, route_since
from hardtack.campaign.party_records import EveningEnd, Holdings, Recap
from hardtack.campaign.play_records import RULES
from hardtack.campaign.players_journal import PlayersLine, quiet_runs
from hardtack.campaign.players_view import KnownSite, heard_rumours, visited_sites
from hardtack.campaign.records import Campaign
from hardtack.campaign.world_records import MAP_SETTINGS
from hardtack.wording.amounts import with_count
from hardtack.wording.english import capital, how_many, listed, mid_sentence
from hardtack.wording.money import coins

_MOST_PLACES, _MOST_MEETINGS, _MOST_THINGS, _MOST_LEADS = 8, 5, 6, 6
_LEADS_IN_FULL = 2
_MEETING = re.compile(r"The party ((?:fights|has a fight|flees|talks with|stops to talk|evades)[^.]*)\.")
_DEEDS_IN_A_SITE = ("cleared", "looted")


def players_recap(campaign: Campaign) -> Recap:
    """What has happened since the last evening was closed."""
    end, today = last_end(campaign), campaign.party.position.read().day
    lines = list(lines_since(campaign, end))
    visited = [site for site in visited_sites(campaign) if site.name]
    now, date = holdings_of(campaign), campaign.read(RULES).calendar.date
    parts = {
        "The way": _the_way(campaign, end, lines, visited),
        "Met": _meetings(lines),
        "Won and spent": _winnings(end.holdings, now),
        "The company": _company(end.holdings, now) if end.holdings else "",
        "Open leads": _leads(campaign, visited),
    }
    days = f"Day {today}" if today == end.day else f"Days {end.day} to {today}"
    title = f"{days}, {date(today)}" if today == end.day else f"{days}, {date(end.day)} to {date(today)}"
    return Recap(title, [(heading, text) for heading, text in parts.items() if text])


def _some(words: Iterable[str], most: int) -> str:
    words = list(words)
    return listed(words if len(words) <= most + 1 else [*words[:most], f"{len(words) - most} more"])


def _the_way(campaign: Campaign, end: EveningEnd, lines: list[PlayersLine], visited: list[KnownSite]) -> str:
    label, route = campaign.read(MAP_SETTINGS).grid.label, route_since(campaign, end, players=True)
    here = campaign.party.position.read().believed
    order = {at: turn for turn, at in enumerate(dict.fromkeys(route))}
    passed = sorted((site for site in visited if site.hex in order), key=lambda site: order[site.hex])

    def named(site: KnownSite) -> str:
        return mid_sentence(site.name) + (f" ({site.state})" if site.state in _DEEDS_IN_A_SITE else "")

    at_hand = [named(site) for site in visited if site.hex == here]
    on_the_way = [named(site) for site in passed if site.hex != here]
    marches = len({line.day for line in lines if line.kind == "march"})
    quiet = sum(map(len, quiet_runs(lines)))
    sentences = [
        f"The party travelled for {how_many(marches, 'day')}." if marches else "The party made no journey.",
        f"Its way took in {_some(on_the_way, _MOST_PLACES)}." if on_the_way else "",
        f"{capital(how_many(quiet, 'day'))} passed quietly." if quiet else "",
        f"It ended at {listed(at_hand)} ({label(here)})." if at_hand else f"It ended in hex {label(here)}.",
    ]
    return " ".join(filter(None, sentences))


def _meetings(lines: list[PlayersLine]) -> str:
    """Each is in the words of the journal. Fights are the last to be left out."""
    deeds = [(line, deed[1]) for line in lines if (deed := _MEETING.search(line.text))]
    kept = sorted(deeds, key=lambda pair: pair[0].kind != "fight")[:_MOST_MEETINGS]
    told = [f"Day {line.day}: the party {deed}." for line, deed in sorted(kept, key=lambda pair: pair[0].day)]
    more = len(deeds) - len(kept)
    return " ".join([*told, *([f"The journal has {how_many(more, 'other meeting')}."] if more else [])])


def _winnings(before: Holdings | None, now: Holdings) -> str:
    if before is None:
        return f"The purse holds {coins(now.purse)}."
    change = now.purse - before.purse
    trend = f"{coins(abs(change))} {'more' if change > 0 else 'less'} than before" if change else "as before"
    sentences = [f"The purse holds {coins(now.purse)}, {trend}."]
    had, has = Counter(before.gear), Counter(now.gear)
    for heading, things in (("Gained", has - had), ("Used up or gone", had - has)):
        if things:
            sentences.append(f"{heading}: {_some((with_count(*each) for each in things.items()), _MOST_THINGS)}.")
    return " ".join(sentences)


def _company(before: Holdings, now: Holdings) -> str:
    """Who has gained XP, joined or gone. Those who gained the same are named together."""
    gains: dict[int, list[str]] = {}
    for name in now.xp:
        if (gain := now.xp[name] - before.xp.get(name, now.xp[name])) > 0:
            gains.setdefault(gain, []).append(name)
    sentences = [
        f"{_some(names, _MOST_THINGS)} gained {gain:,} XP{' each' if names[1:] else ''}."
        for gain, names in gains.items()
    ]
    for heading, ours, others in (("Joined", now.xp, before.xp), ("No longer with the party", before.xp, now.xp)):
        if names := [name for name in ours if name not in others]:
            sentences.append(f"{heading}: {_some(names, _MOST_THINGS)}.")
    return " ".join(sentences)


def _leads(campaign: Campaign, visited: list[KnownSite]) -> str:
    """The rumours of places that the party has not been to. The first few are given in full, and the rest by name."""
    label, been = campaign.read(MAP_SETTINGS).grid.label, {(site.hex, site.name) for site in visited}
    here, distance = campaign.party.position.read().believed, campaign.read(MAP_SETTINGS).grid.layout.distance
    leads = {(each.hex, each.place): each.text for each in heard_rumours(campaign) if each.hex}
    nearest = sorted((lead for lead in leads if lead not in been), key=lambda lead: distance(here, lead[0]))
    sentences = [leads[lead] for lead in nearest[:_LEADS_IN_FULL]]
    if others := [f"{mid_sentence(name)} ({label(at)})" for at, name in nearest[_LEADS_IN_FULL:]]:
        sentences.append(f"There is also talk of {_some(others, _MOST_LEADS)}.")
    return " ".join(sentences)
