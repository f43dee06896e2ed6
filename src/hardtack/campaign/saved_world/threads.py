"""A campaign's threads: reading them, and mending them when one of their sites goes."""

from functools import cache, partial

from msgspec.structs import replace

from hardtack.campaign import fog
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.saved_world.references import Mention, reference
from hardtack.campaign.world_records import MAP_SETTINGS, RUMOURS, SITES, THREADS
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.atlas import Atlas
from hardtack.world.factions_and_rumours import Rumour
from hardtack.world.sites import Site
from hardtack.world.thread_sheets import ThreadSheet, thread_sheet
from hardtack.world.threads import Clue, ThreadStep


def thread_sheets(campaign: Campaign) -> list[ThreadSheet]:
    with campaign.snapshot():
        label, site_of = campaign.read(MAP_SETTINGS).grid.label, cache(partial(campaign.read, SITES))
        visited = {site for site, known in campaign.party.known_sites.all().items() if known == fog.EXPLORED}
        rumours = campaign.all(RUMOURS)
        return [
            thread_sheet(number, thread, site_of, label, visited, [n for n, r in rumours.items() if r.thread == number])
            for number, thread in campaign.all(THREADS).items()
        ]


def replace_leads(campaign: Campaign, number: int, leads: list[Rumour]) -> None:
    """Put new rumours in the places of a thread's old ones. One that was told, or that the GM wrote, stays."""
    kept, leads = [], leads.copy()
    for rumour in campaign.all(RUMOURS).values():
        if rumour.thread != number:
            kept.append(rumour)
        elif is_own(campaign, rumour.text, rumour.fact):
            kept.append(replace(rumour, thread=0))
        elif rumour.told:
            kept.append(replace(rumour, thread=0, truth="false", fact="It leads nowhere."))
        elif leads:
            kept.append(leads.pop(0))
    campaign.put_all(RUMOURS, enumerate(kept + leads, 1))


def move_threads_from(campaign: Campaign, atlas: Atlas, gone: Site) -> list[str]:
    """Move what threads had at a site to the nearest that can take it. A thread with nowhere to go is removed."""
    messages, distance = [], atlas.land.grid.layout.distance
    for number in atlas.threads:
        thread = campaign.read(THREADS, number)
        steps = {step.site for step in thread.steps}
        if gone.id not in steps and all(clue.site != gone.id for clue in thread.clues):
            continue
        hosts = (
            site for site in atlas.sites if site.id not in steps and not site.hidden and (site.rooms or site.places)
        )
        host = min(hosts, key=lambda site: (site.kind != gone.kind, distance(gone.hex, site.hex)), default=None)
        if not host:
            campaign.put(THREADS, None, number)
            replace_leads(campaign, number, [])
            messages.append(f"{capital(thread.name)} has no site to move to, and is gone too.")
            continue
        parts: list[ThreadStep | Clue] = [*thread.steps, *thread.clues]
        for part in parts:
            part.site = host.id if part.site == gone.id else part.site
        was, there = (
            Mention(campaign, reference(campaign, gone.title, gone.hex)),
            reference(campaign, host.title, host.hex),
        )
        for clue in thread.clues:
            clue.text = was.swapped(clue.text, there)
        campaign.put(THREADS, thread, number)
        messages.append(f"What it had of {mid_sentence(thread.name)} is now at {mid_sentence(host.title)}.")
    return messages
