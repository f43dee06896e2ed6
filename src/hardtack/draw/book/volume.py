"""The GM's book."""

from collections.abc import Mapping
from functools import partial

from msgspec import Struct

from hardtack.draw.book.edition import Edition
from hardtack.draw.book.encounters import Table, tables
from hardtack.draw.book.key import Entry, Key, index, seat
from hardtack.draw.book.press import printed
from hardtack.draw.book.prose import Prose, References, plain
from hardtack.draw.book.summary import Summary, summary
from hardtack.draw.typesetting import Picture
from hardtack.grid.hexes import Hex
from hardtack.journey.meeting import figures
from hardtack.rules.ruleset import Ruleset
from hardtack.world.atlas import Atlas
from hardtack.world.chart import Chart
from hardtack.world.creatures import Creature
from hardtack.world.lore import Faction
from hardtack.world.stocking.english import capital


class Power(Struct):
    """A faction."""

    name: str
    facts: list[tuple[str, Prose]]


class Talk(Struct):
    """A rumour."""

    text: Prose
    truth: str
    fact: Prose
    told: bool


class Opening(Struct):
    paragraphs: list[Prose]
    start: Prose


class Volume(Struct):
    """Its chapters, in order."""

    opening: Opening | tuple[()]
    factions: list[Power]
    rumours: list[Talk]
    tables: list[Table]
    entries: list[Entry]
    empty: list[tuple[str, str, str, str]]
    index: list[tuple[str, str, int]]
    rules: Summary


def volume(atlas: Atlas, chart: Chart, creatures: Mapping[str, Creature], rules: Ruleset, edition: Edition) -> Picture:
    land, part, opening = atlas.land, edition.part, atlas.opening
    hexes = sorted(at for at in part if land.terrain_at(at))
    sites = sorted((site for site in atlas.sites if site.hex in part), key=lambda site: (site.hex, site.id))
    references, herd = References(land.grid, sites), partial(_herd, creatures, rules.encounters.morale)
    key, prose = Key(atlas, references, herd, edition.style.theme), references.prose
    encounters, table_numbers = tables(atlas, hexes, references, herd)
    scene = [prose(text) for text in opening.text.split("\n\n") if plain(text)] if opening else []
    extent = f"{len(hexes):,} {'hex,' if len(hexes) == 1 else 'hexes, each'} {edition.units.way(land.miles)} across"
    words = Volume(
        opening=Opening(scene, _place(opening.start, references))
        if opening and scene and opening.start in part
        else (),
        factions=[_power(faction, references, key) for faction in atlas.factions],
        rumours=[Talk(prose(each.text), each.truth, prose(each.fact), each.told) for each in atlas.rumours],
        entries=key.entries(sites, table_numbers),
        empty=key.empty_hexes(hexes),
        tables=encounters,
        index=index(sites, references),
        rules=summary(rules, land.miles, edition.units),
    )
    return printed(
        "volume", chart, edition, f"A wilderness of {extent}", words, ("tables", "entries", "empty", "index")
    )


def _herd(creatures: Mapping[str, Creature], morale: bool, name: str, number: str) -> tuple[str, str]:
    creature = creatures.get(name.lower())
    if creature is None:
        return capital(plain(name if number in ("", "1") else f"{name} ({number})")), ""
    who = f"{number} {creature.name if number == '1' else creature.plural}"
    return capital(plain(who)), plain(figures(creature, morale))


def _place(at: Hex, references: References) -> Prose:
    site = seat(at, references)
    return references.prose(references.to(site)) if site else [f"Hex {references.grid.label(at)}"]


def _power(faction: Faction, references: References, key: Key) -> Power:
    who, strength = key.herd(faction.members, "")
    met = ", ".join(filter(None, (who, faction.errand))) + f"\n{strength}" * bool(strength)
    facts = {"Leader": faction.leader, "Goal": faction.goal, "Resource": faction.resource}
    facts |= {"Ally": faction.ally, "Enemy": faction.enemy, "Met as": met}
    told = [(title, references.prose(text)) for title, text in facts.items() if text]
    return Power(plain(faction.name), [("Seat", _place(faction.hex, references)), *told])
