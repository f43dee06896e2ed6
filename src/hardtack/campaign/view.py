"""The players' view. It is built up from what they know, field by field, and nothing else is ever shown to them."""

from collections import defaultdict
from itertools import pairwise

from msgspec import Struct, structs

from hardtack.campaign import fog
from hardtack.campaign.backdrop import BACKDROP, stamp
from hardtack.campaign.records import Campaign
from hardtack.campaign.stashes import standing
from hardtack.campaign.units import units_of
from hardtack.campaign.world import ABOUT, FACTIONS, MARKERS, OWN_WORDS, RUMOURS, SHEET, SITES, load_land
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
        return Known(known_chart(campaign), known_sites(campaign), heard(campaign), known_factions(campaign))


def known_chart(campaign: Campaign) -> Chart:
    with campaign.snapshot():
        land, trail, backdrop = load_land(campaign), campaign.read(fog.TRAILS).believed, campaign.get(BACKDROP)
        notes, markers, rumours = _notes(campaign, land.grid), campaign.all(MARKERS), heard(campaign)
        shown = stamp(campaign, [at for at, _ in notes.values()]) if backdrop else ""
        sites = [
            (at or site.hex, site.kind, site.name) for id_, at, _ in _found(campaign) if (site := markers.get(id_))
        ]
        sites += [(each.hex, each.kind, each.name) for each in _left(campaign)]
        name, distance = campaign.read(ABOUT).name, units_of(campaign).distance
    named = {(at, name) for at, _, name in sites}
    return Chart(
        name,
        _land(land, notes),
        [Marker(number, *site) for number, site in enumerate(sorted(sites), 1)],
        players=True,
        explored=[at for at, (_, known) in notes.items() if known == fog.EXPLORED],
        hearsay=[*{Hearsay(r.hex, r.place): 0 for r in rumours if r.hex and (r.hex, r.place) not in named}],
        party=trail[-1],
        trail=trail,
        distance=distance,
        backdrop=structs.replace(backdrop, tint=False) if backdrop else None,
        stamp=shown,
    )


def known_sites(campaign: Campaign) -> list[KnownSite]:
    with campaign.snapshot():
        sites = [
            KnownSite(at or site.hex, site.kind, site.name, site.seen if known == fog.EXPLORED else "")
            for id_, at, known in _found(campaign)
            if (site := campaign.get(SITES, id_))
        ]
        return sorted(sites + _left(campaign))


def heard(campaign: Campaign) -> list[Heard]:
    told = (each for each in campaign.all(RUMOURS).values() if each.told)
    return [Heard(each.text, each.hex if each.place else None, each.place) for each in told]


def known_factions(campaign: Campaign) -> list[KnownFaction]:
    return sorted(known_faction(campaign, each) for each in campaign.all(FACTIONS).values() if each.shown)


def _notes(campaign: Campaign, grid: Grid) -> Notes:
    """In hex order."""
    notes: Notes = {at: (at, known) for at, known in fog.known_hexes(campaign).items()}
    for note in campaign.get(fog.ASTRAY) or []:
        if note.site is None and note.believed in grid:
            at, known = notes.get(note.believed, (note.at, 0))
            notes[note.believed] = at, max(known, note.known)
    return {believed: notes[believed] for believed in sorted(notes)}


def shown_hexes(campaign: Campaign) -> dict[Hex, Hex]:
    """For cutting the players' part out of a picture: the hex that each on their map really shows."""
    return {believed: at for believed, (at, _) in _notes(campaign, campaign.read(SHEET).grid).items()}


def known_faction(campaign: Campaign, faction: Faction) -> KnownFaction:
    """Of a rolled leader, only the name: what follows it can tell a secret, or where the seat is."""
    own = campaign.get(OWN_WORDS, faction.leader)
    return KnownFaction(faction.name, faction.leader if own else faction.leader.partition(",")[0])


def _found(campaign: Campaign) -> list[tuple[int, Hex | None, int]]:
    """Each known site's id, its hex if a lost party has put it in the wrong one, and how well it is known."""
    placed: dict[int, tuple[Hex | None, int]] = {id_: (None, k) for id_, k in campaign.all(fog.KNOWN_SITES).items()}
    grid = campaign.read(SHEET).grid
    for note in campaign.get(fog.ASTRAY) or []:
        if note.site is not None and note.believed in grid:
            at, known = placed.get(note.site, (note.believed, 0))
            placed[note.site] = at, max(known, note.known)
    return [(id_, at, known) for id_, (at, known) in placed.items()]


def _left(campaign: Campaign) -> list[KnownSite]:
    return [KnownSite(each.believed, "note", each.name, "Left by the party.") for each in standing(campaign).values()]


def _land(land: Land, notes: Notes) -> Land:
    known = Land.of(land.grid, [BLANK] * len(land.grid))
    known.miles, known.climate = land.miles, land.climate
    # Every note is on the map, so Grid.index, which checks that, is not needed for each of thousands.
    width, first = land.grid.width, land.grid.top * land.grid.width + land.grid.left
    indices = [
        (row * width + col - first, at.row * width + at.col - first, state) for (col, row), (at, state) in notes.items()
    ]
    walked = {land.region[at] for _, at, state in indices if state == fog.EXPLORED} - {NO_REGION}
    numbers: dict[int, int] = {}
    for believed, at, _ in indices:
        known.terrain[believed] = land.terrain[at]
        if (region := land.region[at]) in walked:
            if region not in numbers:
                numbers[region] = len(known.regions)
                known.regions.append(Region(land.regions[region].name, land.terrain[at]))
            known.region[believed] = numbers[region]
    in_place, adrift = set(), defaultdict(list)
    for drawn, (real, _) in notes.items():
        if drawn == real:
            in_place.add(real)
        else:
            adrift[real].append(land.grid.layout.offset(real, drawn))
    known.rivers, known.roads, known.lines = (
        _ways(ways, land.grid, in_place, adrift) for ways in (land.rivers, land.roads, land.lines)
    )
    return known


def _ways(ways: list[Way], grid: Grid, in_place: set[Hex], adrift: dict[Hex, list[tuple[int, int]]]) -> list[Way]:
    """The stretches that touch a known hex, joined in an order that owes nothing to the unknown ones."""
    onward: dict[tuple[str, str], set[tuple[Hex, Hex]]] = defaultdict(set)
    for way in ways:
        for start, end in pairwise(way.hexes):
            if start in in_place or end in in_place:
                onward[way.kind, way.name].add((start, end))
            if start in adrift or end in adrift:
                for drift in adrift.get(start, []) + adrift.get(end, []):
                    step = grid.layout.shift(start, drift), grid.layout.shift(end, drift)
                    if step[0] in grid and step[1] in grid:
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
