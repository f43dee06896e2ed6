import re
from pathlib import Path
from xml.etree.ElementTree import fromstring

from commands import run
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx, mark
from tabletop import begin, exported, sheet

from hardtack.formats.textmapper.reading import read_textmapper
from hardtack.formats.textmapper.writing import layout_note, write_for_the_original, write_textmapper
from hardtack.grid.hexes import Grid, Hex, Layout
from hardtack.world.land import Land, Way
from hardtack.world.sites import Marker, SiteKind
from hardtack.world.terrain import TERRAINS

NAMES = st.lists(st.text("aé&<>\"%“”„|[]=#;\\'1(", min_size=1, max_size=6), min_size=1, max_size=3).map(" ".join)
LAYOUTS = st.builds(Layout, st.booleans(), st.integers(0, 1), st.booleans())
GRIDS = st.builds(Grid, st.just(4), st.just(3), *[st.sampled_from([-101, -2, 0, 1, 98])] * 2, LAYOUTS)
SITES = st.tuples(st.integers(0, 3), st.sampled_from(SiteKind.__args__), NAMES, st.booleans())


@given(
    GRIDS,
    st.lists(st.sampled_from(TERRAINS), min_size=12, max_size=12),
    st.lists(SITES, max_size=6, unique_by=lambda site: site[2]),
    NAMES,
)
def test_a_round_trip_keeps_terrain_neighbours_and_names(grid, terrain, placed, name):
    land, row = Land.of(grid, terrain), list(grid)[:4]
    land.roads, land.lines = [Way("road", row, name), Way("trail", row[::-1])], [Way("border", row[1:])]
    sites = [Marker(0, row[at], *rest) for at, *rest in placed]
    warnings = []
    back = read_textmapper(write_textmapper(land, sites), "map.txt", warnings.append)
    assert {grid.label(at): (grid.neighbours(at), land.terrain_at(at)) for at in grid} == {
        back.land.grid.label(at): (back.land.grid.neighbours(at), back.land.terrain_at(at)) for at in back.land.grid
    }
    assert (back.land.roads, back.land.lines, len(warnings)) == (land.roads, land.lines, 1)
    assert sorted((each.hex, each.kind, each.name, each.hidden) for each in back.sites) == sorted(
        (each.hex, each.kind, each.name, each.hidden) for each in sites
    )


@given(GRIDS)
def test_the_original_draws_any_layout_with_the_same_neighbours_and_no_mirroring(grid):
    land = Land.of(grid, ["plains"] * len(grid))
    land.roads = [Way("road", list(grid)[:4])]
    text = write_for_the_original(land, [Marker(0, at, "town", grid.label(at)) for at in grid])
    back = read_textmapper(text, "map.txt", lambda _: None)
    names, drawn = {site.hex: site.name for site in back.sites}, back.land.grid
    assert (drawn.layout.pointy, drawn.layout.shoved, len(names)) == (False, 0, 12)
    for spot, name in names.items():
        ours = [grid.label(at) if at in grid else None for at in grid.layout.neighbours(grid.parse(name))]
        turn = 2 * grid.layout.pointy  # east is drawn to the north
        assert [names.get(at) for at in drawn.layout.neighbours(spot)] == ours[turn:] + ours[:turn]
        if grid.layout.pointy or grid.layout.shoved:
            x, y = map(int, re.search(f'x="(.*?)" y="(.*?)" [^>]*>{name}<', text).groups())
            assert (x, y) == approx((150 * spot.col, 173.205 * (spot.row - spot.col % 2 / 2) - 54), abs=2)
    assert [names[at] for at in back.land.roads[0].hexes] == [grid.label(at) for at in list(grid)[:4]]


@given(NAMES)
def test_a_label_is_safe_in_xml_and_in_a_format_string(name):
    text = write_textmapper(Land.of(Grid(1, 1), ["hills"]), [Marker(1, Hex(1, 1), "town", name)])
    written = re.search('(?m)^0101 light-grey hill town "([^"“”%]*)"$', text)[1]
    assert fromstring(f"<text>{written}</text>").text == name


def test_a_paths_points_are_all_of_one_form():
    land = Land.of(Grid(3, 1, 98, -1), ["plains"] * 3)
    land.rivers = [Way("river", list(land.grid)), Way("river", list(land.grid)[:2])]
    lines = write_textmapper(land, []).splitlines()
    assert {"98.-01.00-99.-01.00-100.-01.00 river", "98-01-99-01 river", "include gnomeyland.txt"} <= set(lines)


def test_only_other_layouts_need_a_note():
    assert not layout_note(Layout())
    assert "wrong neighbours" in layout_note(Layout(shoved=1))


def test_a_rolled_world_goes_out_and_comes_back():
    run("new a --seed 3 --land natural")
    run("export -o a.txt --as textmapper")
    run("new b --from a.txt")
    worlds = [exported(f"-c {name}") for name in "ab"]
    for part, fields in (("hexes", ("id", "terrain")), ("sites", ("hex", "kind", "name"))):
        ours, theirs = (sorted([each[field] for field in fields] for each in world[part]) for world in worlds)
        assert ours == theirs
    assert [worlds[0][ways] for ways in ("rivers", "roads")] == [worlds[1][ways] for ways in ("rivers", "roads")]


@mark.parametrize("kind", ["textmapper", "textmapper-original"])
def test_the_players_get_only_what_they_know(kind):
    begin(sheet(more='0105 grass town "Home"\n0105 lair hidden "Cellar"\n0909 swamp castle "Doom"\n'))
    run("export -o theirs.txt --players --as", kind)
    text = Path("theirs.txt").read_text("utf-8")
    assert "Home" in text
    assert not re.search("Cellar|Doom|swamp|0909", text)
