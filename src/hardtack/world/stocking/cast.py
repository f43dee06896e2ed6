"""Giving everyone whom an entry names somewhere to be: a room of the site, or a place in a settlement."""

from typing import NamedTuple

from hardtack.world.sites import Person, Site
from hardtack.world.stocking.entry_writer import EntryWords
from hardtack.world.stocking.stocking_context import StockingContext

_PEOPLE, _MONSTERS = ("who", "other"), ("chief", "beast_name")


class Cast(NamedTuple):
    """The names in a story, by where they are. A line says `[+who_dead]` or `[+other_in_town]` of those not here."""

    here: list[str]
    dead: list[str]
    in_town: list[str]
    monsters: list[str]


def cast_of(entry: EntryWords, words: str) -> Cast:
    cast = Cast([], [], [], [])
    for slot in (*_PEOPLE, *_MONSTERS):
        if (name := entry.get(slot)) and name in words:
            if f"{slot}_dead" in entry.given:
                cast.dead.append(name)
            elif f"{slot}_in_town" in entry.given:
                cast.in_town.append(name)
            else:
                (cast.here if slot in _PEOPLE else cast.monsters).append(name)
    return cast


def with_cast(clauses: list[str], cast: Cast) -> list[str]:
    """A story's clauses for rooms. Whoever they leave out joins the first, which is the story's own."""
    written = " ".join(clauses)
    missing = [f"{name} is here" for name in cast.here if name not in written]
    missing += [f"What is left of {name} lies here" for name in cast.dead if name not in written]
    return [". ".join([*clauses[:1], *missing]), *clauses[1:]] if missing else clauses


def settle_cast(context: StockingContext, site: Site, entry: EntryWords, cast: Cast) -> None:
    """Put in a settlement those who belong there, and note where everyone is. The site's rooms are written."""
    notes = []
    for name in (*cast.here, *cast.dead):
        notes += [f"{name} is in room {room.number}." for room in site.rooms if name in room.text][:1]
    for name in cast.in_town:
        if town := context.neighbours_of(site).town:
            words = context.writer_at(town.hex).entry(name=name, there=context.reference(site))
            place = context.rng.pick(town.places).number
            town.people = [*town.people, Person(name, words.prose("involved"), place, site.id)]
            notes.append(f"{name} is in {context.reference(town)}.")
    site.whereabouts = " ".join(notes)
    if "captive" in entry.given and cast.here:
        context.captives[site.id] = cast.here[0]
