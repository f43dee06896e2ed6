"""Keeping people where the key says that they are, when a site or a faction changes."""

from functools import partial

from msgspec.structs import replace

from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.saved_world.references import bare_name, reference
from hardtack.campaign.world_records import SITES, markers_at, mentioning
from hardtack.world.atlas import Atlas
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.sites import Site
from hardtack.world.stocking.seats import move_in, move_out, seat_among


def seat_faction(campaign: Campaign, faction: Faction) -> None:
    """Put a faction's leader and resource in its seat. Rooms that the GM wrote are left as they are."""
    if seat := seat_among(faction, [campaign.read(SITES, each.id) for each in markers_at(campaign, faction.hex)]):
        move_in(seat, faction, reference(campaign, faction.name, faction.hex), partial(is_own, campaign))
        campaign.put(SITES, seat, seat.id)


def unseat_faction(campaign: Campaign, faction: Faction) -> bool:
    """Take a faction's leader and resource out of its seat, and say whether they were there."""
    named, was_seated = reference(campaign, faction.name, faction.hex), False
    for site in mentioning(campaign, SITES, bare_name(named)).values():
        before = site.texts
        move_out(site, named, partial(is_own, campaign))
        was_seated = was_seated or site.texts != before
        campaign.put(SITES, site, site.id)
    return was_seated


def rehouse_people(campaign: Campaign, atlas: Atlas, old: Site, successor: Site | None) -> None:
    """After a site has gone, those who were in the key only for its story go too, and its lodgers move on."""
    for town in atlas.sites:
        if any(person.site == old.id for person in town.people):
            town = campaign.read(SITES, town.id)
            campaign.put(SITES, _without_people_of(campaign, town, old), town.id)
    lodgers = [
        each for each in old.people if (site := campaign.get(SITES, each.site or 0)) and each.name in site.secret
    ]
    if lodgers and successor and successor.places:
        home = campaign.read(SITES, successor.id)
        home.people = [*home.people, *(replace(each, place=min(each.place, len(home.places))) for each in lodgers)]
        campaign.put(SITES, home, home.id)


def _without_people_of(campaign: Campaign, town: Site, gone: Site) -> Site:
    """Someone whom the GM has reworded stays, and so does one who is named outside a trouble that is to be rerolled."""
    people, going = (
        [],
        "" if is_own(campaign, town.trouble) or bare_name(gone.name) not in town.trouble else town.trouble,
    )
    for person in town.people:
        if person.site != gone.id:
            people.append(person)
        elif is_own(campaign, person.text):
            people.append(replace(person, site=None))
        elif any(person.name in text for text in town.texts if text != person.text and text != going):
            people.append(replace(person, site=None, text=f"{person.name} lives here."))
    return replace(town, people=people)
