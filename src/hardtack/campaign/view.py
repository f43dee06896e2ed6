"""The players' view. It is built up from what they know, field by field, and nothing else is ever shown to them."""

from collections import defaultdict
from itertools import pairwise

from msgspec import Struct, structs

from hardtack.campaign import fog
from hardtack.campaign.backdrop import BACKDROP, stamp
from hardtack.campaign.file import Campaign
from hardtack.campaign.play import units_of
from hardtack.campaign.stashes import standing
from hardtack.campaign.world import ABOUT, FACTIONS, OWN_WORDS, RUMOURS, SHEET, SITES, load_land
from hardtack.grid.hexes import Grid, Hex
from hardtack.world.chart import Chart, Hearsay
from hardtack.world.land import NO_REGION, Land, Region, Way
from hardtack.world.lore import Faction
from hardtack.world.sites import Marker, SiteKind
from hardtack.world.terrain import BLANK

Notes = dict[Hex, tuple[Hex, int]]
"""For each hex on the party's map: the hex that it really shows, and how well it is known."""


class KnownSite(Struct, order=True):
    hex: Hex
    kind: SiteKind
    name: str
    text: str


class Heard(Struct):
    text: str
    hex: Hex | None
    place: str


class KnownFaction(Struct, order=True):
    name: str
    leader: str


class Known(Struct):
    """The world as the players know it."""

    chart: Chart
    sites: list[KnownSite]
    rumours: list[Heard]
    factions: list[KnownFaction]


def known_world(campaign: Campaign) -> Known:
    with campaign.snapshot():
        land, astray, trail = load_land(campaign), campaign.get(fog.ASTRAY) or [], campaign.read(fog.TRAILS).believed
        notes, backdrop = _notes(campaign, land.grid), campaign.get(BACKDROP)
        shown = stamp(campaign, [at for at, _ in notes.values()]) if backdrop else ""
        left = [
            KnownSite(each.believed, "note", each.name, "Left by the party.") for each in standing(campaign).values()
        ]
        sites = sorted(_sites(campaign, land, astray) + left)
        told = [each for each in campaign.all(RUMOURS).values() if each.told]
        rumours = [Heard(each.text, each.hex if each.place else None, each.place) for each in told]
        factions = [known_faction(campaign, each) for each in campaign.all(FACTIONS).values() if each.shown]
        name, distance = campaign.read(ABOUT).name, units_of(campaign).distance
    named = {(site.hex, site.name) for site in sites}
    chart = Chart(
        name,
        _land(land, notes),
        [Marker(number, site.hex, site.kind, site.name) for number, site in enumerate(sites, 1)],
        players=True,
        explored=sorted(at for at, (_, known) in notes.items() if known == fog.EXPLORED),
        hearsay=[*{Hearsay(r.hex, r.place): 0 for r in rumours if r.hex and (r.hex, r.place) not in named}],
        party=trail[-1],
        trail=trail,
        distance=distance,
        backdrop=structs.replace(backdrop, tint=False) if backdrop else None,
        stamp=shown,
    )
    return Known(chart, sites, rumours, sorted(factions))


def _notes(campaign: Campaign, grid: Grid) -> Notes:
    notes: Notes = {at: (at, known) for at, known in fog.known_hexes(campaign).items()}
    for note in campaign.get(fog.ASTRAY) or []:
        if note.site is None and note.believed in grid:
            at, known = notes.get(note.believed, (note.at, 0))
            notes[note.believed] = at, max(known, note.known)
    return dict(sorted(notes.items()))


def shown_hexes(campaign: Campaign) -> dict[Hex, Hex]:
    """For cutting the players' part out of a picture: the hex that each on their map really shows."""
    return {believed: at for believed, (at, _) in _notes(campaign, campaign.read(SHEET).grid).items()}


def known_faction(campaign: Campaign, faction: Faction) -> KnownFaction:
    """Of a rolled leader, only the name: what follows it can tell a secret, or where the seat is."""
    own = campaign.get(OWN_WORDS, faction.leader)
    return KnownFaction(faction.name, faction.leader if own else faction.leader.partition(",")[0])


def _sites(campaign: Campaign, land: Land, astray: list[fog.Note]) -> list[KnownSite]:
    placed: dict[int, tuple[Hex | None, int]] = {id_: (None, k) for id_, k in campaign.all(fog.KNOWN_SITES).items()}
    for note in astray:
        if note.site is not None and note.believed in land.grid:
            at, known = placed.get(note.site, (note.believed, 0))
            placed[note.site] = at, max(known, note.known)
    return sorted(
        KnownSite(at or site.hex, site.kind, site.name, site.seen if known == fog.EXPLORED else "")
        for number, (at, known) in placed.items()
        if (site := campaign.get(SITES, number))
    )


def _land(land: Land, notes: Notes) -> Land:
    known = Land.of(land.grid, [BLANK] * len(land.grid))
    known.miles, known.climate = land.miles, land.climate
    index = land.grid.index
    walked = {land.region[index(at)] for at, state in notes.values() if state == fog.EXPLORED} - {NO_REGION}
    numbers: dict[int, int] = {}
    for believed, (at, _) in notes.items():
        known.terrain[index(believed)] = land.terrain[index(at)]
        if (region := land.region[index(at)]) in walked:
            if region not in numbers:
                numbers[region] = len(known.regions)
                known.regions.append(Region(land.regions[region].name, land.terrain[index(at)]))
            known.region[index(believed)] = numbers[region]
    known.rivers, known.roads, known.lines = (
        _ways(ways, land, notes) for ways in (land.rivers, land.roads, land.lines)
    )
    return known


def _ways(ways: list[Way], land: Land, notes: Notes) -> list[Way]:
    """The stretches that touch a known hex, joined in an order that owes nothing to the unknown ones."""
    layout, drawn = land.grid.layout, defaultdict(list)
    for believed, (at, _) in notes.items():
        drawn[at].append(layout.offset(at, believed))
    onward: dict[tuple[str, str], set[tuple[Hex, Hex]]] = defaultdict(set)
    for way in ways:
        for start, end in pairwise(way.hexes):
            for drift in drawn.get(start, []) + drawn.get(end, []):
                step = layout.shift(start, drift), layout.shift(end, drift)
                if step[0] in land.grid and step[1] in land.grid:
                    onward[way.kind, way.name].add(step)
    return [Way(kind, hexes, name) for (kind, name), steps in sorted(onward.items()) for hexes in _joined(steps)]


def _joined(steps: set[tuple[Hex, Hex]]) -> list[list[Hex]]:
    after: dict[Hex, list[Hex]] = defaultdict(list)
    for start, end in sorted(steps):
        after[start].append(end)
    ends, lines = {end for _, end in steps}, []
    for start in sorted(after, key=lambda at: at in ends):
        while after[start]:
            line = [start]
            while after.get(line[-1]):
                line.append(after[line[-1]].pop())
            lines.append(line)
    return lines
