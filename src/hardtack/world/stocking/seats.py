"""Putting a faction's leader and its resource in its seat, and taking them out again."""

import re
from collections.abc import Callable, Iterable

from hardtack.wording.english import capital
from hardtack.world.factions_and_rumours import Faction, leader_at_home
from hardtack.world.sites import PEOPLED, Person, Site

_SENTENCES = re.compile(r"(?<=[.?!]) (?=[A-Z“])")


def seat_among(faction: Faction, sites: Iterable[Site]) -> Site | None:
    """A faction's seat among the sites of its hex: a lair that its leader's kind holds, or else a peopled site."""

    def fitness(site: Site) -> tuple[bool, bool, bool]:
        holds = bool(site.monster) and (site.monster == faction.members or f" {site.monster}" in faction.leader)
        return holds, site.kind in PEOPLED, bool(site.rooms)

    return max((site for site in sites if site.hex == faction.hex), key=fitness, default=None)


def move_in(site: Site, faction: Faction, reference: str, is_own: Callable[[str], bool] = lambda _: False) -> None:
    """The leader has the innermost room or the hall, and the resource another. `reference` names the faction."""
    name = leader_at_home(faction.leader)
    leader = f"{name} leads {reference} from here." if name else ""
    resource = faction.resource.rstrip(".")
    kept = f"{_kept(reference)} {resource[0].lower()}{resource[1:]}." if resource else ""
    if rooms := [room for room in site.rooms if not is_own(room.text)]:
        for room, sentence in ((rooms[-1], leader), (rooms[len(rooms) // 2], kept)):
            room.text = f"{room.text} {capital(sentence)}".strip()
    elif site.places:
        hall = next((place for place in site.places if place.service == "hall"), site.places[0])
        site.people = [*site.people, *([Person(name, leader, hall.number)] if leader else [])]
        for place in [place for place in site.places if not is_own(place.secret)][-1:]:
            place.secret = f"{place.secret} {kept}".strip()


def _kept(reference: str) -> str:
    return f"The chief resource of {reference} is kept or controlled from here:"


def move_out(site: Site, reference: str, is_own: Callable[[str], bool]) -> None:
    """Take out what `move_in` wrote. Words that the GM has changed stay."""
    marks = (f" leads {reference} from here.", _kept(reference))

    def without(text: str) -> str:
        if not any(mark in text for mark in marks) or is_own(text):
            return text
        return " ".join(each for each in _SENTENCES.split(text) if not any(mark in each for mark in marks))

    for room in site.rooms:
        room.text = without(room.text)
    for place in site.places:
        place.secret = without(place.secret)
    site.people = [person for person in site.people if not person.text or without(person.text)]
