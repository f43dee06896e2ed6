"""A world as linked notes. It shows whatever it is given, so the players' notes come from the players' view."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from hardtack.campaign.creatures_in_key import KeyedCreature
from hardtack.campaign.pins import Pin
from hardtack.campaign.players_view import HeardRumour, KnownFaction
from hardtack.dice.random_tables import RandomTable, span_words
from hardtack.formats.obsidian.block_note import block_paragraphs
from hardtack.formats.obsidian.markdown import NoteNames, bullets, line, note, section, table
from hardtack.grid.hexes import Hex
from hardtack.wording.english import capital, title
from hardtack.wording.money import coins
from hardtack.world.atlas import Atlas
from hardtack.world.factions_and_rumours import Faction, Rumour
from hardtack.world.sites import Site
from hardtack.world.thread_sheets import ThreadSheet

PAGES = ("Hexes", "Rumours", "Journal")
MAP = "Map.svg"
_HEX_NUMBER = re.compile(r"\(([-.\d]{4,11})\)")


class Notebook(Struct):
    title: str
    atlas: Atlas
    factions: list[Faction | KnownFaction]
    rumours: list[Rumour | HeardRumour]
    journal: list[tuple[int, str]]
    """Each entry's day and text."""
    map: bytes
    tables: list[RandomTable] = []
    floor_plans: dict[int, bytes] = {}
    """Each site's floor plan as SVG, by the site's id."""
    pins: list[Pin] = []
    creatures: dict[str, KeyedCreature] = {}
    """By the words that name each in a site, a faction or an encounter table."""
    credits: list[str] = []
    encounters: list[tuple[RandomTable, list[str]]] = []
    """Each encounter table, with those words for each of its rows."""


class Vault:
    def __init__(self, notebook: Notebook) -> None:
        self.notebook, self.land, self.label = notebook, notebook.atlas.land, notebook.atlas.land.grid.label
        names = NoteNames(PAGES)
        self.home = names.give(notebook.title, "campaign")
        self.sites = [
            (names.give(site.name or f"{capital(site.kind)} {self.label(site.hex)}", self.label(site.hex)), site)
            for site in notebook.atlas.sites
        ]
        self.factions = [(names.give(each.name, "faction"), each) for each in notebook.factions]
        self.threads = [(names.give(each.name, "thread"), each) for each in notebook.atlas.thread_sheets]
        tables = [*((each, list[str]()) for each in notebook.tables), *notebook.encounters]
        self.tables = [(names.give(each.name, "table"), (each, met)) for each, met in tables]
        with_blocks = {each.creature.name: each for each in notebook.creatures.values() if each.blocks}
        self.creatures = {
            name: (names.give(title(name), "creature"), each) for name, each in sorted(with_blocks.items())
        }
        self.lairs = defaultdict[str, list[str]](list)
        for name, site in self.sites:
            self.lairs[self._creature_link(site.monster)].append(f"[[{name}]]")
        self.sites_at = defaultdict[str, list[tuple[str, Site]]](list)
        for name, site in self.sites:
            self.sites_at[self.label(site.hex)].append((name, site))
        self.affairs = notebook.atlas.faction_affairs
        self.faction_notes = {each.name.casefold(): name for name, each in self.factions}
        self.factions_at, self.rumours_at = defaultdict[Hex, list[str]](list), defaultdict[Hex | None, list[str]](list)
        for name, faction in self.factions:
            if isinstance(faction, Faction):
                self.factions_at[faction.hex].append(f"[[{name}]]")
        for rumour in notebook.rumours:
            truth = f" ({rumour.truth})" if isinstance(rumour, Rumour) else ""
            self.rumours_at[rumour.hex].append(line(rumour.text) + truth)

    def files(self) -> dict[str, bytes]:
        floor_plans = self.notebook.floor_plans
        return {
            f"{self.home}.md": self._home(),
            "Hexes.md": note("Hexes", table(["Hex", "Terrain", "Region", "Sites", "Scenery"], self._hexes())),
            "Rumours.md": note("Rumours", bullets(map(self._rumour, self.notebook.rumours)) or "None so far."),
            "Journal.md": note("Journal", *self._days()),
            MAP: self.notebook.map,
            **{f"Sites/{name}.md": self._site(name, site) for name, site in self.sites},
            **{f"Plans/{name} plan.svg": floor_plans[site.id] for name, site in self.sites if site.id in floor_plans},
            **{f"Factions/{name}.md": self._faction(each) for name, each in self.factions},
            **{f"Threads/{name}.md": self._thread(name, each) for name, each in self.threads},
            **{f"Plans/{name} diagram.svg": each.svg.encode() for name, each in self.threads},
            **{f"Tables/{name}.md": self._table(*each) for name, each in self.tables},
            **{f"Creatures/{name}.md": self._creature(name, each) for name, each in self.creatures.values()},
        }

    def _cell(self, text: str) -> str:
        """One line for a table's cell, with a link for each reference such as "Gull Stair (0508)"."""
        return _HEX_NUMBER.sub(self._linked, line(text)) if "(" in text else line(text)

    def _linked(self, number: re.Match[str]) -> str:
        before, sites = number.string[max(number.start() - 200, 0) : number.start()], self.sites_at.get(number[1], [])
        named = (name for name, site in sites if site.name and before.rstrip().lower().endswith(site.name.lower()))
        return f"([[{next(named, sites[0][0])}\\|{number[1]}]])" if sites else number[0]

    def _prose(self, text: str) -> str:
        """Paragraphs with links. Outside a table, a link's bar is not escaped."""
        return "\n\n".join(self._inline(each) for each in text.splitlines() if each.strip())

    def _inline(self, text: str) -> str:
        return re.sub(r"\\\|(?=[-.\d]+\]\])", "|", self._cell(text))

    def _place(self, at: Hex) -> str:
        return ", ".join([f"hex {self.label(at)}", *self._links(self.sites_at.get(self.label(at), []))])

    def _links(self, notes: Iterable[tuple[str, object]]) -> list[str]:
        return [f"[[{name}]]" for name, _ in notes]

    def _creature_link(self, words: str) -> str:
        """A link to the note of the creature that these words name, or nothing."""
        keyed = self.notebook.creatures.get(words)
        return f"[[{self.creatures[keyed.creature.name][0]}]]" if keyed and keyed.blocks else ""

    def _with_creature_link(self, words: str) -> str:
        """A creature's name as a link; or the GM's own words, with a link after them if they name one."""
        link = self._creature_link(words)
        if link and words.lower() == self.notebook.creatures[words].creature.name.lower():
            return link
        return f"{line(words)} ({link})" if link else line(words)

    def _home(self) -> bytes:
        opening = self.notebook.atlas.opening
        pins = (line(pin.text) + (f" ({self._place(pin.hex)})" if pin.hex else "") for pin in self.notebook.pins)
        return note(
            self.notebook.title,
            " · ".join(f"[[{page}]]" for page in PAGES),
            f"![[{MAP}]]",
            section("Opening", self._prose(opening.text) if opening else ""),
            section(
                "The people", *(f"**{capital(each.name)}.** {line(each.about)}" for each in self.notebook.atlas.peoples)
            ),
            section("Factions", bullets(self._links(self.factions))),
            section("Threads", bullets(self._links(self.threads))),
            section("Sites", bullets(sorted(self._links(self.sites), key=str.casefold))),
            section("Tables", bullets(self._links(self.tables))),
            section("Creatures", bullets(self._links(self.creatures.values()))),
            section("The players' pins and notes", bullets(pins)),
            section("Credits", *map(line, self.notebook.credits)),
        )

    def _region(self, at: Hex) -> str:
        return line(region.name) if (region := self.land.region_at(at)) else ""

    def _hexes(self) -> Iterator[list[str]]:
        land, scenery = self.land, self.notebook.atlas.scenery
        for at in sorted(land.grid):
            links = self._links(self.sites_at.get(self.label(at), []))
            if land.terrain_at(at) or links:
                seen = line(scenery[land.grid.index(at)]) if scenery else ""
                yield [self.label(at), land.terrain_at(at), self._region(at), ", ".join(links), seen]

    def _site(self, name: str, site: Site) -> bytes:
        kind = f"{'hidden ' if site.hidden else ''}{site.kind}{', seen from afar' if site.landmark else ''}"
        where = (capital(kind), f"[[Hexes|hex {self.label(site.hex)}]]", self.land.terrain_at(site.hex))
        rooms = (f"**{room.number}\\. {line(room.name)}.** {self._inline(room.text)}" for room in site.rooms)
        places = (
            f"**{each.number}\\. {line(each.name)}.** {self._inline(site.words_of(each))}" for each in site.places
        )
        plan = f"![[{name} plan.svg]]" if site.id in self.notebook.floor_plans else ""
        wanderers = [
            [span_words(row.low, row.high), self._with_creature_link(row.creature), line(row.number), line(row.doing)]
            for row in (site.wanderers.rows if site.wanderers else [])
        ]
        wares = [
            [line(each.name), coins(each.price) + (" a day" if each.daily else ""), line(each.note)]
            for each in site.wares
        ]
        number = f" × {site.number}" if site.monster and site.number else ""
        return note(
            capital(site.title),
            " · ".join(filter(None, (*where, self._region(site.hex)))),
            f"**Now:** {self._inline(site.now)}" if site.now else "",
            "\n".join(f"> {each}".rstrip() for each in self._prose(site.read_aloud).splitlines()),
            section("Secret", self._prose(site.secret)),
            section("Where", self._prose(site.whereabouts)),
            section("If nobody steps in", self._prose(site.if_left)),
            section("If the party does", self._prose(site.if_helped)),
            section("Notable", self._prose(site.notable)),
            section("Trouble", self._prose(site.trouble)),
            section("Held by", self._with_creature_link(site.monster) + number),
            section("Places" if site.places else "Rooms", plan, *rooms, *places),
            section("Wanderers", table(["d6", "Who", "Number", "Doing"], wanderers) if wanderers else ""),
            section("Hoard", self._prose(site.hoard)),
            section("For sale and for hire", table(["What", "Price", "Note"], wares) if wares else ""),
            section("Factions", bullets(self.factions_at.get(site.hex, []))),
            section("Rumours", bullets(self.rumours_at.get(site.hex, []))),
            hex=self.label(site.hex),
            kind=site.kind,
            **({} if site.state == "untouched" else {"state": site.state}),
        )

    def _faction(self, faction: Faction | KnownFaction) -> bytes:
        if not isinstance(faction, Faction):
            return note(faction.name, f"**Leader:** {line(faction.leader)}", kind="faction")
        facts = {"Seat": self._place(faction.hex)}
        for field in ("leader", "goal", "resource", "ally", "enemy", "members", "errand"):
            other = self.faction_notes.get((text := getattr(faction, field)).casefold())
            facts[capital(field)] = f"[[{other}]]" if other else self._inline(text)
        facts["Members"] = self._with_creature_link(faction.members)
        facts |= {title: self._inline(text) for title, text in self.affairs.get(faction.name, {}).items()}
        details = bullets(f"**{title}:** {text}" for title, text in facts.items() if text)
        return note(faction.name, details, hex=self.label(faction.hex), kind="faction")

    def _thread(self, name: str, sheet: ThreadSheet) -> bytes:
        steps = (f"**{step.number}\\.** {self._inline(f'{step.where}. {step.text}')}" for step in sheet.steps)
        clues = (
            f"[{'x' if clue.found else ' '}] **{clue.number}\\.** {self._inline(f'{clue.where}. {clue.text}')}"
            for clue in sheet.clues
        )
        return note(
            sheet.name,
            self._prose(sheet.mystery),
            f"![[{name} diagram.svg]]",
            section("Faction", self._prose(capital(sheet.faction))),
            section("Steps", *steps),
            section("Clues", bullets(clues)),
            section("If nobody steps in", self._prose(sheet.if_left)),
            section("If the party does", self._prose(sheet.if_helped)),
            kind="thread",
        )

    def _rumour(self, rumour: Rumour | HeardRumour) -> str:
        heard = line(rumour.text) + (f" ({self._place(rumour.hex)})" if rumour.hex else "")
        if isinstance(rumour, HeardRumour):
            return heard
        told = ", and told" if rumour.told else ""
        return f"{heard}\n  - **{capital(rumour.truth)}{told}.** {self._inline(rumour.fact)}"

    def _table(self, random_table: RandomTable, met: list[str]) -> bytes:
        rows = random_table.rows
        optional = {
            "Note": [self._cell(row.note) for row in rows],
            "Stat block": [*map(self._creature_link, met)],
        }
        columns = {
            line(random_table.dice): [span_words(row.low, row.high) for row in rows],
            "Result": [line(row.text) for row in rows],
            **{heading: cells for heading, cells in optional.items() if any(cells)},
        }
        return note(random_table.name, table([*columns], map(list, zip(*columns.values(), strict=True))), kind="table")

    def _creature(self, name: str, keyed: KeyedCreature) -> bytes:
        block, *forms = keyed.blocks
        others = (part for form in forms for part in (f"# {line(form.name)}", *block_paragraphs(form)))
        lairs = section("Found at", bullets(self.lairs.get(f"[[{name}]]", [])))
        return note(block.name, *block_paragraphs(block), lairs, *others, kind="creature")

    def _days(self) -> Iterator[str]:
        for day, entries in groupby(self.notebook.journal, lambda entry: entry[0]):
            yield section(f"Day {day}", *(self._prose(text.removeprefix(f"Day {day}, ")) for _, text in entries))
