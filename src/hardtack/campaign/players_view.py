"""The players' view. It is built up from what they know, field by field, and nothing else is ever shown to them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from hardtack.campaign import fog
from hardtack.campaign.backdrop import BACKDROP, picture_stamp
from hardtack.campaign.known_land import known_land, mapped_hexes
from hardtack.campaign.party_records import AstrayNote
from hardtack.campaign.records import Campaign
from hardtack.campaign.site_memory import as_remembered
from hardtack.campaign.stashes import standing
from hardtack.campaign.units import units_of
from hardtack.campaign.world_records import (
    ABOUT,
    FACTIONS,
    MAP_SETTINGS,
    MARKERS,
    OPENING,
    OWN_WORDS,
    RUMOURS,
    SITES,
    load_land,
)
from hardtack.grid.hexes import Hex
from hardtack.world.chart import Chart, RumouredPlace
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.sites import WILD, Marker, Site, SiteKind, SiteState


class KnownPlace(Struct, order=True):
    number: int
    name: str
    text: str


class KnownSite(Struct, order=True):
    hex: Hex
    kind: SiteKind
    name: str
    text: str
    state: SiteState = "untouched"
    """As the party last knew it."""
    symbol: str = ""
    places: list[KnownPlace] = []
    """Those of a settlement that the party has been to."""


class HeardRumour(Struct):
    text: str
    hex: Hex | None
    place: str


class KnownFaction(Struct, order=True):
    name: str
    leader: str


class KnownWorld(Struct):
    chart: Chart
    sites: list[KnownSite]
    rumours: list[HeardRumour]
    factions: list[KnownFaction]


def known_world(campaign: Campaign) -> KnownWorld:
    with campaign.snapshot():
        return KnownWorld(
            known_chart(campaign), known_sites(campaign), heard_rumours(campaign), known_factions(campaign)
        )


def known_chart(campaign: Campaign) -> Chart:
    with campaign.snapshot():
        land, trail, backdrop = load_land(campaign), campaign.party.trail.read(), campaign.get(BACKDROP)
        notes, rumours = mapped_hexes(campaign, land.grid), heard_rumours(campaign)
        shown = picture_stamp(campaign, [at for at, _ in notes.values()]) if backdrop else ""
        markers = {number: marker for number in _placings(campaign) if (marker := campaign.get(MARKERS, number))}
        places = [*_mapped_sites(campaign, markers).values(), *_mapped_stashes(campaign)]
        name, distance = campaign.read(ABOUT).name, units_of(campaign).distance
    named = {(each.hex, each.name) for each in places}
    sites = sorted((each.hex, each.kind, each.name, each.state, each.symbol) for each in places)
    return Chart(
        name,
        known_land(land, notes, trail.last_sure),
        [
            Marker(n, at, kind, name, state=state, symbol=symbol)
            for n, (at, kind, name, state, symbol) in enumerate(sites, 1)
        ],
        players=True,
        explored=[at for at, (_, known) in notes.items() if known == fog.EXPLORED],
        hearsay=[*{RumouredPlace(r.hex, r.place): 0 for r in rumours if r.hex and (r.hex, r.place) not in named}],
        party=trail.believed[-1],
        trail=trail.believed,
        distance=distance,
        backdrop=structs.replace(backdrop, tint=False) if backdrop else None,
        stamp=shown,
    )


def known_sites(campaign: Campaign) -> list[KnownSite]:
    with campaign.snapshot():
        placings = _placings(campaign)
        sites = {number: site for number in placings if (site := campaign.get(SITES, number))}
        found = _mapped_sites(campaign, sites)
        for number, place in found.items():
            if placings[number].known == fog.EXPLORED:
                place.text = as_remembered(campaign, sites[number]).read_aloud
                place.places = [KnownPlace(each.number, each.name, each.seen) for each in sites[number].places]
        return sorted([*found.values(), *_mapped_stashes(campaign)])


def visited_sites(campaign: Campaign) -> list[KnownSite]:
    """The sites that the party has been to, with no text."""
    with campaign.snapshot():
        visited = [number for number, placing in _placings(campaign).items() if placing.known == fog.EXPLORED]
        markers = {number: marker for number in visited if (marker := campaign.get(MARKERS, number))}
        return sorted(_mapped_sites(campaign, markers).values())


def visited_settlements(campaign: Campaign) -> dict[tuple[Hex, str], Site]:
    """The sites that the players may have a plan of, by their hex and name on the players' map."""
    with campaign.snapshot():
        visited = [number for number, placing in _placings(campaign).items() if placing.known == fog.EXPLORED]
        sites = {number: site for number in visited if (site := campaign.get(SITES, number)) and site.places}
        return {(known.hex, known.name): sites[number] for number, known in _mapped_sites(campaign, sites).items()}


def heard_rumours(campaign: Campaign) -> list[HeardRumour]:
    """A rumour points to where a lost party has found its place, so that the place is on their map only once."""
    found_at = {
        (marker.hex, marker.name): note.believed
        for note in _sites_astray(campaign)
        if note.known == fog.EXPLORED and (marker := campaign.get(MARKERS, note.site or 0))
    }
    return [
        HeardRumour(each.text, found_at.get((each.hex, each.place), each.hex) if each.place else None, each.place)
        for each in campaign.all(RUMOURS).values()
        if each.told
    ]


def known_factions(campaign: Campaign) -> list[KnownFaction]:
    return sorted(known_faction(campaign, each) for each in campaign.all(FACTIONS).values() if each.shown)


def shown_hexes(campaign: Campaign) -> dict[Hex, Hex]:
    """The hex that each hex on the players' map really shows, for cutting their part out of a picture."""
    return {believed: at for believed, (at, _) in mapped_hexes(campaign, campaign.read(MAP_SETTINGS).grid).items()}


def known_faction(campaign: Campaign, faction: Faction) -> KnownFaction:
    """Only the name of a rolled leader is shown: what follows it can tell a secret, or where the seat is."""
    leader = faction.leader if faction.known_leader is None else faction.known_leader
    return KnownFaction(faction.name, leader if campaign.get(OWN_WORDS, leader) else leader.partition(",")[0])


def recognised_sites(campaign: Campaign, markers: Mapping[int, Marker]) -> set[int]:
    """The sites whose kind the players know. Nobody can tell a lair from a ruin or a dungeon by passing it.

    They know the dungeon that they came for, and any that the GM has told them about.
    """
    opening, told = campaign.get(OPENING), campaign.party.known_kinds.all()
    first_dungeon = (opening and opening.start, "dungeon")
    return {
        number
        for number, marker in markers.items()
        if marker.kind not in WILD or number in told or (marker.hex, marker.kind) == first_dungeon
    }


class _Placing(NamedTuple):
    known: int
    believed: Hex | None = None
    """Where a lost party has put the site."""


def _sites_astray(campaign: Campaign) -> Iterator[AstrayNote]:
    grid = campaign.read(MAP_SETTINGS).grid
    return (note for note in campaign.party.astray.get() or [] if note.site is not None and note.believed in grid)


def _placings(campaign: Campaign) -> dict[int, _Placing]:
    """Where each site is, by id. A lost party puts a new site where it was visited, or else where last seen."""
    sure = campaign.party.known_sites.all()
    placings = {number: _Placing(known) for number, known in sure.items()}
    for note in sorted(_sites_astray(campaign), key=lambda note: note.known):
        number = note.site or 0
        placings[number] = _Placing(max(note.known, sure.get(number, 0)), None if number in sure else note.believed)
    return placings


def _mapped_sites(campaign: Campaign, markers: Mapping[int, Marker]) -> dict[int, KnownSite]:
    """The sites on the party's map, by id, with no text. A lost party cannot name what it sees from afar."""
    placings, changed = _placings(campaign), campaign.party.site_memories.keys()
    known = {number: markers[number] for number in placings if number in markers}
    known |= {number: as_remembered(campaign, campaign.read(SITES, number)) for number in known.keys() & changed}
    recognised, found = recognised_sites(campaign, known), {}
    for number, marker in known.items():
        level, believed = placings[number]
        state = marker.state if level == fog.EXPLORED else "untouched"
        name = "" if believed and level == fog.SEEN else marker.name
        kind = marker.kind if number in recognised else "note"
        found[number] = KnownSite(believed or marker.hex, kind, name, "", state, marker.symbol)
    return found


def _mapped_stashes(campaign: Campaign) -> list[KnownSite]:
    return [KnownSite(each.believed, "note", each.name, "Left by the party.") for each in standing(campaign).values()]
