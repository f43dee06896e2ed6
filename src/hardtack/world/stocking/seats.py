"""Putting a faction's leader and its resource in its seat, and taking them out again."""

import re
from collections.abc import Callable, Iterable

from hardtack.wording.english import capital
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.sites import PEOPLED, Person, Place, Room, Site

_SENTENCES = re.compile(r"(?<=[.?!]) (?=[A-Z“])")


def seat_among(faction: Faction, sites: Iterable[Site]) -> Site | None:
    """Which of the sites in its hex is a faction's seat: a lair that its leader's kind holds, or else a peopled site."""

    def fitness(site: Site) -> tuple[bool, bool, bool]:
        holds = bool(site.monster) and (site.monster == faction.members or f" {site.monster}" in faction.leader)
        return holds, site.kind in PEOPLED, bool(site.rooms)

    return max((site for site in sites if site.hex == faction.hex), key=fitness, default=None)


def move_in(site: Site, faction: Faction, reference: str) -> None:
    """The leader has the innermost room or the hall, and the resource another. `reference` names the faction."""
    name = faction.leader.partition(",")[0].partition(" who")[0].strip().rstrip(".")
    leader = f"{name} leads {reference} from here." if name else ""
    resource = faction.resource.rstrip(".")
    kept = f"Here is what {reference} relies on: {resource[0].lower()}{resource[1:]}." if resource else ""
    if site.rooms:
        _add(site.rooms[-1], leader)
        _add(site.rooms[len(site.rooms) // 2 - 1 if site.rooms[2:] else -1], kept)
    elif site.places:
        hall = next((place for place in site.places if place.service == "hall"), site.places[0])
        site.people = [*site.people, *([Person(name, leader, hall.number)] if leader else [])]
        _add(site.places[-1], kept)


def _add(part: Room | Place, sentence: str) -> None:
    if isinstance(part, Room):
        part.text = f"{part.text} {capital(sentence)}".strip()
    else:
        part.secret = f"{part.secret} {capital(sentence)}".strip()


def move_out(site: Site, reference: str, is_own: Callable[[str], bool]) -> None:
    """Take out what `move_in` wrote. Words that the GM has changed stay."""
    marks = (f" leads {reference} from here.", f"Here is what {reference} relies on:")

    def without(text: str) -> str:
        if not any(mark in text for mark in marks) or is_own(text):
            return text
        return " ".join(each for each in _SENTENCES.split(text) if not any(mark in each for mark in marks))

    for room in site.rooms:
        room.text = without(room.text)
    for place in site.places:
        place.secret = without(place.secret)
    site.people = [person for person in site.people if not person.text or without(person.text)]
