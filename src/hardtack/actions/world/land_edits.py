"""Changing the land: terrain, heights, scenery, rivers, roads and regions."""

from collections.abc import Collection, Sequence
from itertools import count, pairwise
from typing import Literal

from msgspec.structs import replace

from hardtack.actions.world import sites
from hardtack.actions.world.edit_checks import as_name, as_text
from hardtack.campaign import world_records
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world import land_changes
from hardtack.campaign.saved_world.land_changes import WAYS
from hardtack.campaign.saved_world.own_words import is_own, mark_as_own
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import REGIONS, load_land
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError, choose
from hardtack.grid.hexes import Hex
from hardtack.party import typed_values
from hardtack.play.narration.day_heading import change_todays_weather
from hardtack.play.scene import Scene
from hardtack.rules.altitude import METRES_A_FOOT
from hardtack.wording.english import capital, listed, mid_sentence, plural
from hardtack.world import rivers_and_roads
from hardtack.world.atlas import Atlas
from hardtack.world.land import Land, Way
from hardtack.world.sites import Site
from hardtack.world.stocking.site_entries import roll_scenery
from hardtack.world.stocking.stock import stocking_rolls
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.terrain import WATERS
from hardtack.world.terrain_words import terrain_meant

MOST_HEXES = 10_000
"""The most hexes in one stroke of paint, or in one river or road."""


def _parse_hexes(land: Land, hexes: Sequence[str], blanks: bool = False) -> list[Hex]:
    if not 1 <= len(hexes) <= MOST_HEXES:
        raise HardtackError(f"Give from 1 to {MOST_HEXES:,} hexes, not {len(hexes):,}.")
    return [land.grid.parse(each) if blanks else land.parse(each) for each in hexes]


def _labels(land: Land, hexes: Collection[Hex]) -> str:
    return listed(map(land.grid.label, hexes)) if len(hexes) <= 6 else f"{len(hexes):,} hexes"


def paint(campaign: Campaign, hexes: Sequence[str], terrain: str) -> str:
    ground = terrain_meant(as_name(terrain, "terrain"))
    with campaign.change(f"paint {ground}"):
        land = load_land(campaign)
        changed = [at for at in dict.fromkeys(_parse_hexes(land, hexes, blanks=True)) if land.terrain_at(at) != ground]
        if not changed:
            return f"That is {ground} already."
        party = campaign.party.position.read().at
        if ground in WATERS and party in changed and land.terrain_at(party) not in WATERS:
            raise HardtackError(f"The party is in {land.grid.label(party)}. Move it before you put that under water.")
        messages = land_changes.paint_hexes(campaign, land, changed, ground)
        if party in changed:
            _update_weather(campaign)
        summary = f"{capital(_labels(land, changed))} {plural(len(changed), 'is', 'are')} now {ground}."
        return " ".join([summary, *messages])


def set_height(campaign: Campaign, hexes: Sequence[str], height: str) -> str:
    """A hex's height makes its weather colder, and its air thin."""
    metres = round(typed_values.height(height))
    with campaign.change("set the height"):
        land = load_land(campaign)
        changed = list(dict.fromkeys(_parse_hexes(land, hexes)))
        for at in changed:
            land.height[land.grid.index(at)] = metres
        world_records.save_land_rows(campaign, land, changed)
        if campaign.party.position.read().at in changed:
            _update_weather(campaign)
        are = plural(len(changed), "is", "are")
        return f"{capital(_labels(land, changed))} {are} now {metres:,} m ({metres / METRES_A_FOOT:,.0f} ft) high."


def _update_weather(campaign: Campaign) -> None:
    scene = Scene(campaign)
    change_todays_weather(scene)
    scene.save()


def set_scenery(campaign: Campaign, hex: str, text: str) -> str:
    text = as_text(text, "scenery")
    with campaign.change("write scenery"):
        land = load_land(campaign)
        at = land.parse(hex)
        world_records.save_scenery(campaign, land.grid, {at: text})
        mark_as_own(campaign, text)
        return f"{land.grid.label(at)}: {text or 'no scenery.'}"


def reroll_hex(campaign: Campaign, hex: str) -> str:
    """Roll new scenery, and roll again for a lair and a ruin. A site that the GM has written or changed stays."""
    with campaign.change(f"reroll {hex.strip()}"):
        land = load_land(campaign)
        at = land.parse(hex)
        label, ground, old = land.grid.label(at), land.terrain_at(at), world_records.scenery_at(campaign, land.grid, at)
        markers = world_records.load_markers(campaign)
        here = [campaign.read(world_records.SITES, marker.id) for marker in markers if marker.hex == at]
        context = StockingContext(
            Atlas(land), SeededRandom(seed_from(campaign, at, old, here)), *key_sources(campaign, land)
        )
        line = next(line for _ in count() if (line := roll_scenery(context, at, ground)) != old)
        world_records.save_scenery(campaign, land.grid, {at: line})
        new = [sites.add_site(campaign, label, kind) for _, kind in stocking_rolls(context.rng, [(at, ground)])]
        messages = [sites.remove_site(campaign, site.id) for site in here if _was_stocked(campaign, site)]
        found = listed(f"a {site.kind}, {mid_sentence(site.name)}" for site in new)
        return " ".join([f"{label}: {line}", f"The dice put here {found or 'no lair or ruin'}.", *messages])


def _was_stocked(campaign: Campaign, site: Site) -> bool:
    return site.kind in ("lair", "ruin") and bool(site.tale) and not is_own(campaign, site.name, *site.texts)


def draw_way(campaign: Campaign, kind: str, through: Sequence[str], name: str = "") -> str:
    """Draw a way, and a river from its source. Gaps are filled over land; a road in water is a bridge or ferry."""
    kind, name = choose("kind of way", kind, WAYS), as_name(name)
    with campaign.change(f"draw a {kind}"):
        land = load_land(campaign)
        stops = _parse_hexes(land, through)
        if sum(land.grid.layout.distance(*step) for step in pairwise(stops)) not in range(1, MOST_HEXES):
            raise HardtackError(f"A {kind} runs through 2 to {MOST_HEXES:,} hexes. Give its first and its last.")
        way = Way(kind, rivers_and_roads.overland(land, stops), name)
        way = rivers_and_roads.up_to_junction(land, way) if kind == "river" else way
        pieces = rivers_and_roads.pieces_on_land(land, way) if kind == "river" else [way]
        if not pieces:
            raise HardtackError("That is all water. A river needs a hex of land to run through.")
        for piece in pieces:
            land_changes.save_way(campaign, land, piece)
        dry = kind == "river" and not rivers_and_roads.has_mouth(land, way)
        ending = " It ends on dry land: draw it on to water, another river or the edge." if dry else ""
        if way.hexes[-1] != stops[-1]:
            ending += " There it joins another river."
        course = ", ".join(map(land.grid.label, way.hexes))
        return f"{capital(way.title)} runs through {course}.{ending}"


def erase_way(campaign: Campaign, kind: str, hexes: Sequence[str], whole: bool = False) -> str:
    """Take a way out of these hexes. The rest of it stays, unless the `whole` is to go."""
    kind = choose("kind of way", kind, WAYS)
    with campaign.change(f"erase a {kind}"):
        land, record_type = load_land(campaign), WAYS[kind]
        chosen = set(_parse_hexes(land, hexes))

        def left(way: Way) -> list[Way]:
            if way.kind != kind:
                return [way]
            return [] if whole else rivers_and_roads.pieces_outside(way, chosen)

        if not (altered := land_changes.rework_ways(campaign, record_type, chosen, left)):
            others = {f"a {way.kind}" for way in campaign.all(record_type).values() if chosen & set(way.hexes)}
            only = f", only {listed(sorted(others))}" if others else ""
            raise HardtackError(f"There is no {kind} in {_labels(land, sorted(chosen))}{only}.")
        cleared = sorted({at for way in altered for at in way.hexes if whole or at in chosen})
        land_changes.reroll_scenery(campaign, load_land(campaign), cleared)
        return f"Erased from {_labels(land, cleared)}: {listed(dict.fromkeys(way.title for way in altered))}."


def _pieces_of_way(campaign: Campaign, kind: str, hex: str) -> dict[int, Way]:
    """The river or road in a hex, by its key, with any other pieces of that name. At a fork, the one that runs on."""
    land, every = load_land(campaign), campaign.all(WAYS[kind])
    at = land.parse(hex)
    here = [key for key, way in every.items() if at in way.hexes]
    if not here:
        raise HardtackError(f"There is no {kind} in {land.grid.label(at)}. Give a hex that it runs through.")
    main = min(here, key=lambda key: every[key].hexes[-1] == at)
    return {key: way for key, way in every.items() if key == main or way.name == every[main].name != ""}


def rename(campaign: Campaign, what: Literal["region", "river", "road"], hex: str, name: str) -> str:
    """Rename what is in a hex. Where there is no region, naming one makes it out of the stretch of that terrain."""
    name = as_name(name)
    with campaign.change(f"rename a {what}"):
        if what == "region":
            return _rename_region(campaign, hex, name)
        for key, way in _pieces_of_way(campaign, what, hex).items():
            campaign.put(WAYS[what], replace(way, name=name), key)
        return f"The {what} is now called {name}." if name else f"The {what} now has no name."


def _rename_region(campaign: Campaign, hex: str, name: str) -> str:
    if not name:
        raise HardtackError("A region needs a name.")
    land = load_land(campaign)
    at = land.parse(hex)
    if not (region := land.region_at(at)):
        stretch = land_changes.add_region(campaign, land, at, name)
        return f"{capital(name)} is a new region, of {_labels(land, sorted(stretch))}."
    land_changes.rename_region(campaign, land.region[land.grid.index(at)], region, name)
    return f"{capital(region.name)} is now called {name}."


def set_region_climate(campaign: Campaign, hex: str, climate: str) -> str:
    """Give a hex's region a climate. With none, the region has that of its terrain or of the map again."""
    with campaign.change("set a climate"):
        land = load_land(campaign)
        at = land.parse(hex)
        climate = climate and choose("climate", climate, campaign.read(RULES).climate)
        if not (region := land.region_at(at)):
            raise HardtackError(f"Hex {land.grid.label(at)} is in no region. Name a region there first.")
        campaign.put(REGIONS, replace(region, climate=climate), land.region[land.grid.index(at)])
        if land.region_at(campaign.party.position.read().at) is region:
            _update_weather(campaign)
        return f"The climate of {mid_sentence(region.name)} is now {climate or 'the usual one'}."


def edit_hex(
    campaign: Campaign,
    hex: str,
    terrain: str | None = None,
    scenery: str | None = None,
    region: str | None = None,
    climate: str | None = None,
    height: str | None = None,
) -> str:
    """Change what is given of a hex, as one action. The region's name and climate apply once the hex is painted."""
    with campaign.change(f"change hex {hex}"):
        messages = []
        if terrain is not None:
            messages.append(paint(campaign, [hex], terrain))
        if height is not None:
            messages.append(set_height(campaign, [hex], height))
        if scenery is not None:
            messages.append(set_scenery(campaign, hex, scenery))
        if region is not None:
            messages.append(rename(campaign, "region", hex, region))
        if climate is not None:
            land = load_land(campaign)
            if terrain is not None and not land.region_at(land.parse(hex)):
                raise HardtackError(
                    f"As {terrain}, hex {hex} would be in no region, so nothing was saved. "
                    "Give it a new region's name too, or leave the region's climate as it was."
                )
            messages.append(set_region_climate(campaign, hex, climate))
        return " ".join(messages)
