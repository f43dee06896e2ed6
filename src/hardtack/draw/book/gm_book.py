"""Gathers the chapters of the GM's book, and prints it."""

from collections.abc import Mapping

from msgspec import Struct

from hardtack.campaign.creatures_in_key import KeyedCreature
from hardtack.content.block_credits import block_credits
from hardtack.draw.book.creatures import CreatureMention, PrintedBlock, PrintedCreatures
from hardtack.draw.book.encounters import PrintedTable, encounter_tables
from hardtack.draw.book.hex_key import PrintedEntry, PrintedKey, chief_site, index
from hardtack.draw.book.page_setting import typeset_book
from hardtack.draw.book.print_options import PrintOptions
from hardtack.draw.book.printable_text import Prose, References, plain
from hardtack.draw.book.rules_page import RulesPage, rules_page
from hardtack.draw.thread_diagram import thread_diagram_svg
from hardtack.draw.typesetting import DrawnFile
from hardtack.grid.hexes import Hex
from hardtack.rules.ruleset import Ruleset
from hardtack.wording.english import capital, how_many, listed, with_commas
from hardtack.world.atlas import Atlas
from hardtack.world.chart import Chart
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.sites import Site
from hardtack.world.thread_sheets import ThreadSheet


class PrintedFaction(Struct):
    name: str
    facts: list[tuple[str, Prose]]
    members: CreatureMention


class PrintedRumour(Struct):
    text: Prose
    truth: str
    fact: Prose
    told: bool


class PrintedThread(Struct):
    name: str
    svg: str
    facts: list[tuple[str, Prose]]
    parts: list[tuple[str, Prose]]
    """Its clues and its steps in the order in which they lead on, each with a heading."""


class PrintedOpening(Struct):
    paragraphs: list[Prose]
    start: Prose


class GmBook(Struct):
    """The chapters of the book, in order."""

    opening: PrintedOpening | tuple[()]
    peoples: list[tuple[str, str]]
    factions: list[PrintedFaction]
    threads: list[PrintedThread]
    rumours: list[PrintedRumour]
    tables: list[PrintedTable]
    entries: list[PrintedEntry]
    empty: list[tuple[str, str, str, str]]
    index: list[tuple[str, str, int]]
    rules: RulesPage
    creatures: list[PrintedBlock]
    glossary: list[tuple[str, str]]


def gm_book(
    atlas: Atlas, chart: Chart, keyed: Mapping[str, KeyedCreature], rules: Ruleset, options: PrintOptions
) -> DrawnFile:
    land, part = atlas.land, options.part
    hexes = sorted(at for at in part if land.terrain_at(at))
    sites = sorted((site for site in atlas.sites if site.hex in part), key=lambda site: (site.hex, site.id))
    references = References(land.grid, sites)
    creatures = PrintedCreatures(keyed, rules.encounters.morale)
    hex_key, prose = PrintedKey(atlas, references, creatures, options.style.theme), references.prose
    encounters, table_numbers = encounter_tables(atlas, hexes, references, creatures)
    extent = f"{how_many(len(hexes), 'hex,', 'hexes, each')} {options.units.distance_text(land.miles)} across"
    chapters = GmBook(
        opening=_opening(atlas, options, references),
        factions=[_faction(faction, atlas, references, creatures) for faction in atlas.factions],
        peoples=[(capital(each.name), each.about) for each in atlas.peoples],
        threads=[_thread(sheet, references, options) for sheet in atlas.thread_sheets if _is_on(sheet, sites)],
        rumours=[PrintedRumour(prose(each.text), each.truth, prose(each.fact), each.told) for each in atlas.rumours],
        entries=hex_key.entries(sites, table_numbers),
        empty=hex_key.empty_hexes(hexes),
        tables=encounters,
        index=index(sites, references),
        rules=rules_page(rules, land.miles, options.units),
        creatures=creatures.blocks(),  # The chapters above have mentioned them all by now.
        glossary=creatures.glossary(),
    )
    divisible = ("tables", "entries", "empty", "index", "creatures")
    return typeset_book(
        "gm_book", chart, block_credits(rules), options, f"A wilderness of {extent}", chapters, divisible
    )


def _opening(atlas: Atlas, options: PrintOptions, references: References) -> PrintedOpening | tuple[()]:
    if not atlas.opening or atlas.opening.start not in options.part:
        return ()
    paragraphs = [references.prose(text) for text in atlas.opening.text.split("\n\n") if plain(text)]
    return PrintedOpening(paragraphs, _link_to_hex(atlas.opening.start, references)) if paragraphs else ()


def _is_on(sheet: ThreadSheet, sites: list[Site]) -> bool:
    return not {step.site for step in sheet.steps}.isdisjoint(site.id for site in sites)


def _thread(sheet: ThreadSheet, references: References, options: PrintOptions) -> PrintedThread:
    facts = {"Mystery": sheet.mystery, "Faction": capital(sheet.faction), "Rumours": listed(map(str, sheet.rumours))}
    facts |= {"Left alone": sheet.if_left, "If they step in": sheet.if_helped}
    parts = []
    for step in sheet.steps:
        clues = (clue for clue in sheet.clues if clue.step == step.number)
        parts += [(f"Clue {clue.number}{', found' if clue.found else ''}", clue) for clue in clues]
        parts.append(("The answer" if step is sheet.steps[-1] else f"Step {step.number}", step))
    return PrintedThread(
        plain(sheet.name),
        thread_diagram_svg(sheet, options.style.theme),
        [(title, references.prose(text)) for title, text in facts.items() if text],
        [(title, references.prose(f"{part.where}. {part.text}")) for title, part in parts],
    )


def _link_to_hex(at: Hex, references: References) -> Prose:
    site = chief_site(at, references)
    return references.prose(references.mention(site)) if site else [f"Hex {references.grid.label(at)}"]


def _faction(faction: Faction, atlas: Atlas, references: References, creatures: PrintedCreatures) -> PrintedFaction:
    members = creatures.mention(faction.members, "")
    met = with_commas(members.who, faction.errand)
    facts = {"Leader": faction.leader, "Goal": faction.goal, "Resource": faction.resource}
    facts |= {"Ally": faction.ally, "Enemy": faction.enemy, **atlas.faction_affairs.get(faction.name, {})}
    facts["Met as"] = met  # It comes last, because the members' figures are printed below it.
    told = [(title, references.prose(text)) for title, text in facts.items() if text]
    return PrintedFaction(plain(faction.name), [("Seat", _link_to_hex(faction.hex, references)), *told], members)
