"""A settlement's plan matches its hex, and the map's symbols say what each site is."""

import cmath
from itertools import combinations
from xml.etree import ElementTree

import pytest
from key_words import world

from hardtack.campaign.world_records import marker_of
from hardtack.draw.map.whole_map import map_svg
from hardtack.draw.style import Style
from hardtack.draw.town_plans.drawing import town_plan_svg
from hardtack.draw.town_plans.layout import RIVER_WIDTH, TownLayout
from hardtack.grid.hexes import Grid, Hex
from hardtack.world.chart import Chart
from hardtack.world.cultures import CULTURES
from hardtack.world.land import Land, Way
from hardtack.world.sites import Marker, Site, TownPlace

HERE, NORTH, SOUTH, NORTH_EAST, SOUTH_WEST = Hex(3, 3), Hex(3, 2), Hex(3, 4), Hex(4, 2), Hex(2, 3)


def town(land, seed=1):
    places = [TownPlace(n, service, service, "") for n, service in enumerate(["inn", "hall", "smith", "landing"], 1)]
    return TownLayout(Site(1, HERE, "town", places=places, plan_seed=seed), land)


def degrees(point):
    """From north, clockwise."""
    return round(cmath.phase(point * 1j) * 180 / cmath.pi) % 360


@pytest.mark.parametrize("seed", range(5))
def test_the_river_the_shore_and_the_road_are_on_their_sides_of_the_hex(seed):
    land = Land.of(Grid(5, 5), ["plains"] * 25)
    dry = town(land, seed)
    assert (dry.rivers, dry.shores, dry.roads) == ([], [], [])
    land.paint(SOUTH, "sea")
    land.rivers, land.roads = [Way("river", [NORTH_EAST, HERE, SOUTH])], [Way("road", [HERE, NORTH])]
    layout = town(land, seed)
    (river,), (road,) = layout.rivers, layout.roads
    assert [degrees(end) for end in (river[0], river[-1])] == pytest.approx([60, 180], abs=3)
    assert degrees(road[-1]) == 0
    assert layout.depth(1j * layout.reach) > 0 > layout.depth(-1j * layout.reach)
    landing = layout.places[-1].at
    assert min(-layout.depth(landing), *(abs(landing - point) for point in river)) < 45


@pytest.mark.parametrize(("seed", "culture"), list(enumerate(CULTURES)))
def test_every_place_has_dry_ground_of_its_own(seed, culture):
    atlas = world(seed, culture, width=36, height=36)
    for site in (each for each in atlas.sites if each.places):
        layout = TownLayout(site, atlas.land)
        assert len(layout.places) == len(site.places)
        assert all(abs(one.at - other.at) > 14 for one, other in combinations(layout.places, 2))
        for building in (*layout.places, *layout.houses):
            assert layout.depth(building.at) < 0
            assert all(abs(building.at - point) > RIVER_WIDTH / 2 for river in layout.rivers for point in river)
    for theme in ("colour", "ink"):
        assert not "".join(ElementTree.fromstring(town_plan_svg(site, atlas.land, theme)).itertext())


def test_the_map_draws_each_site_as_it_looks_and_the_legend_names_it():
    atlas = world(1, "steppe")
    svg = map_svg(Chart("", atlas.land, list(map(marker_of, atlas.sites))), Style())
    for site in (each for each in atlas.sites if each.kind != "castle"):
        assert f'href="#{site.kind}-{site.symbol}' in svg
    assert all(f">{word}<" in svg for word in ("Cave", "Lair", "Dungeon"))


def test_a_lair_at_sea_with_no_symbol_is_a_reef():
    land = Land.of(Grid(2, 1), ["sea", "plains"])
    svg = map_svg(Chart("", land, [Marker(1, Hex(1, 1), "lair"), Marker(2, Hex(2, 1), "lair")]), Style())
    assert 'href="#lair-reef"' in svg
    assert 'href="#lair"' in svg
