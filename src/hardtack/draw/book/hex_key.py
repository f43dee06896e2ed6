"""Prepares the hex key for print: an entry for each site, a line for each empty hex, and the index."""

from collections import defaultdict

from msgspec import Struct

from hardtack.draw.book.creatures import CreatureMention, PrintedCreatures
from hardtack.draw.book.printable_text import Prose, References, name_of, plain
from hardtack.draw.floor_plans import SQUARE, floor_plan_box, floor_plan_svg
from hardtack.draw.town_plans.drawing import town_plan_svg
from hardtack.grid.hexes import Hex
from hardtack.wording.amounts import span
from hardtack.wording.english import capital, with_commas
from hardtack.wording.money import coins
from hardtack.world.atlas import Atlas
from hardtack.world.sites import SETTLEMENTS, Site, Ware


class PrintedEntry(Struct):
    id: int
    hex: str
    name: str
    kind: str
    symbol: str
    about: str
    table: int | None
    """The number of the hex's encounter table."""
    unfound: Prose
    """The scenery that a party sees if it does not find a hidden site."""
    now: Prose
    seen: Prose
    secret: Prose
    notes: list[tuple[str, Prose]]
    monster: CreatureMention | None
    svg: str
    """The site's floor plan, if it has rooms."""
    plan_squares: float
    """The width of the floor plan in squares, or 0 if there is none."""
    rooms: list[tuple[int, str, Prose]]
    hoard: Prose
    town_plan: str
    places: list[tuple[int, str, Prose]]
    wanderers: list[tuple[str, CreatureMention, str]]
    """The faces of a d6 for each row, who is met, and what they are doing."""
    goods: list[tuple[str, str]]
    hirelings: list[tuple[str, str, str]]
    factions: list[tuple[int, str]]
    rumours: list[int]
    mentions: list[tuple[str, int]] = []
    """The other entries that name this one."""


def chief_site(at: Hex, references: References) -> Site | None:
    """The most important site of a hex, which is where a faction has its seat."""
    ranks = (*SETTLEMENTS, "castle", "dungeon", "lair", "ruin", "note")
    return min(references.sites_at(at), key=lambda site: ranks.index(site.kind), default=None)


class PrintedKey:
    def __init__(self, atlas: Atlas, references: References, creatures: PrintedCreatures, theme: str) -> None:
        self.theme = theme
        self.atlas, self.land, self.references, self.creatures = atlas, atlas.land, references, creatures
        self.factions: dict[int, list[tuple[int, str]]] = defaultdict(list)
        for number, faction in enumerate(atlas.factions, 1):
            if site := chief_site(faction.hex, references):
                self.factions[site.id].append((number, plain(faction.name)))
        self.rumours: dict[int, list[int]] = defaultdict(list)
        for number, rumour in enumerate(atlas.rumours, 1):
            named = _links(references.prose(rumour.fact)) or [site.id for site in references.sites_at(rumour.hex)]
            for site_id in dict.fromkeys(named):
                self.rumours[site_id].append(number)

    def entries(self, sites: list[Site], tables: dict[Hex, int]) -> list[PrintedEntry]:
        entries = {site.id: self._entry(site, tables.get(site.hex)) for site in sites}
        for entry in entries.values():
            for site_id in dict.fromkeys(_links(entry.secret, *(text for _, text in entry.notes))):
                if site_id != entry.id:
                    entries[site_id].mentions.append((f"{entry.name}\xa0({entry.hex})", entry.id))
        return list(entries.values())

    def empty_hexes(self, hexes: list[Hex]) -> list[tuple[str, str, str, str]]:
        """The number, terrain, region and scenery of each hex that has scenery and no site."""
        return [
            (self.land.grid.label(at), capital(self.land.terrain_at(at)), self._region(at), plain(scenery))
            for at in hexes
            if not self.references.sites_at(at) and (scenery := self._scenery(at))
        ]

    def _region(self, at: Hex) -> str:
        region = self.land.region_at(at)
        return plain(region.name) if region else ""

    def _scenery(self, at: Hex) -> str:
        return self.atlas.scenery[self.land.grid.index(at)] if self.atlas.scenery else ""

    def _entry(self, site: Site, table: int | None) -> PrintedEntry:
        prose = self.references.prose
        all_hidden = all(each.hidden for each in self.references.sites_at(site.hex))
        notes = {"Where": site.whereabouts, "Left alone": site.if_left, "If they step in": site.if_helped}
        notes |= {"Notable": site.notable, "Trouble": site.trouble}
        alone = "1" if site.number == 1 else ""
        has_plan = site.rooms and not site.outdoors
        return PrintedEntry(
            id=site.id,
            hex=self.land.grid.label(site.hex),
            name=name_of(site),
            kind=site.kind,
            symbol=site.symbol,
            about=self._about(site),
            table=table,
            unfound=prose(self._scenery(site.hex)) if all_hidden else [],
            now=prose(site.now),
            seen=prose(site.read_aloud),
            secret=prose(site.secret),
            notes=[(title, prose(text)) for title, text in notes.items() if text],
            monster=self.creatures.mention(site.monster, str(site.number or "")) if site.monster else None,
            svg=floor_plan_svg(site, self.theme) if has_plan else "",
            plan_squares=floor_plan_box(site).width / SQUARE if has_plan else 0,
            rooms=[(room.number, plain(room.name), prose(room.text)) for room in site.rooms],
            hoard=prose(site.hoard),
            town_plan=town_plan_svg(site, self.land, self.theme) if site.places else "",
            places=[(place.number, plain(place.name), prose(site.words_of(place))) for place in site.places],
            wanderers=[
                (span(row.low, row.high), self.creatures.mention(row.creature, row.number or alone), plain(row.doing))
                for row in (site.wanderers.rows if site.wanderers else [])
            ],
            goods=[(_ware(ware), _price(ware)) for ware in site.wares if not ware.daily],
            hirelings=[(plain(ware.name), _profession(ware), _price(ware)) for ware in site.wares if ware.daily],
            factions=self.factions[site.id],
            rumours=self.rumours[site.id],
        )

    def _about(self, site: Site) -> str:
        kind = f"hidden {site.kind}" if site.hidden else f"{site.kind}, seen from afar" if site.landmark else site.kind
        parts = (capital(kind), self.land.terrain_at(site.hex), self._region(site.hex))
        return "\xa0· ".join(filter(None, parts))


def index(sites: list[Site], references: References) -> list[tuple[str, str, int]]:
    """The name, hex and id of each named site, in the order of the alphabet."""
    label = references.grid.label
    named = [(_as_indexed(name_of(site)), label(site.hex), site.id) for site in sites if plain(site.name)]
    return sorted(named, key=lambda line: line[0].casefold())


def _as_indexed(name: str) -> str:
    return f"{name[4:]}, The" if name.startswith("The ") else name


def _links(*texts: Prose) -> list[int]:
    return [run[1] for text in texts for run in text if isinstance(run, tuple)]


def _ware(ware: Ware) -> str:
    return capital(plain(f"{ware.name} ({ware.note})" if ware.note else ware.name))


def _profession(ware: Ware) -> str:
    """The profession of someone who is for hire."""
    return plain(with_commas("guide" if ware.kind == "guide" else "", ware.note)) or ware.kind


def _price(ware: Ware) -> str:
    return (f"{coins(ware.price)} a day" if ware.daily else coins(ware.price)).replace(" ", "\xa0")
