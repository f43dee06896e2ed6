import gzip
import json
import math
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest
from commands import ask, refused, run
from hypothesis import given
from hypothesis import strategies as st
from own_maps import centre, feature, label, packed, shape, tiles, where, wxx_text
from tabletop import begin, exported

from hardtack.errors import HardtackError
from hardtack.formats.map_reading import Legend
from hardtack.formats.upload import Upload
from hardtack.formats.worldographer.reading import read_worldographer
from hardtack.grid.hexes import Grid, Hex, Layout

GM_ONLY = 'isGMOnly="true"'
NOTE = '<note key="WORLD,{},{}" title="{}" {}><notetext><![CDATA[{}]]></notetext></note>'
FULL = wxx_text(
    tiles(given={(5, 4): "2", (1, 1): "3", (4, 0): "4"}),
    features=[feature("Settlement Village", centre(2, 2), "Oakham"), feature("Cave", centre(2, 3), "Maw", GM_ONLY)],
    labels=[label("Fôret", centre(0, 4))],
    shapes=[shape("river", centre(3, 0), centre(5, 4)), shape("road", centre(2, 2), centre(2, 4), more=GM_ONLY)],
    notes=[NOTE.format(*centre(2, 2), "Cult", "", "<p>The reeve is a ghoul.</p>")],
)


def read(data, legend=None):
    warnings = []
    upload = Upload("map.wxx", packed(data) if isinstance(data, str) else data)
    return read_worldographer(upload, warnings.append, legend), "\n".join(warnings)


@pytest.mark.parametrize("layout", ["COLUMNS", "ROWS"])
def test_each_tilerow_is_a_column(layout):
    land = read(wxx_text(tiles(3, 2, {(2, 0): "2", (0, 1): "3", (1, 1): "1", (2, 1): "0 1 1 0"}), layout))[0].land
    assert land.grid == Grid(3, 2, 0, 0, Layout(layout == "ROWS", 1, True))
    assert land.terrain == ["plains", "plains", "sea", "forest hills", "", "tundra"]


@given(st.booleans(), st.integers(-2, 3), st.integers(0, 5), st.integers(0, 4), st.floats(0, 7), st.floats(0, 120))
def test_things_go_to_the_nearest_centre_and_keep_their_neighbours(rows, first, col, row, angle, away):
    x, y = centre(col, row, rows)
    numbers = f'<gridandnumbering numberFirstCol="{first}" numberFirstRow="{first}" numberSeparator=""/>'
    tower = feature("Tower", (x + away * math.cos(angle), y + away * math.sin(angle)))
    atlas, _ = read(wxx_text(None, "ROWS" if rows else "COLUMNS", numbers, features=[tower]))
    at, grid = atlas.sites[0].hex, atlas.land.grid
    assert (at, grid.layout.dotted) == ((col + first, row + first), False)
    touching = {each for each in grid if 0 < math.dist((x, y), centre(each.col - first, each.row - first, rows)) < 301}
    assert set(grid.neighbours(at)) == touching


def test_features_labels_and_notes_become_sites():
    page = "<html><head><style>p{}</style></head><body><p>One &amp;\n two.</p><p>Th<b>ree</b>.</p></body></html>"
    atlas, warnings = read(
        wxx_text(
            features=[
                feature("Classic/Settlement Village", centre(1, 1), "Oak&#1;ham", 'uuid="a"'),
                feature("Building Tower Ruined", centre(2, 1)),
                feature("Classic/Natural Volcano", centre(3, 1)),
                feature("Settlement Town", centre(4, 1), "True Name", on_label=GM_ONLY),
                feature("Cave", centre(5, 1), "Maw", 'mapLayer="Spoilers"'),
                feature("Tree Oak", centre(0, 0)),
            ],
            labels=[label("The Stump", centre(2, 1)), label("Trap", centre(0, 3), GM_ONLY), label("Title", (0, -900))],
            notes=[
                NOTE.format(*centre(1, 2), "Oakham", 'parent="a"', page),
                NOTE.format(*centre(4, 4), "Well", "", "Dry."),
            ],
            more='<maplayer name="Spoilers" isVisible="false"/>',
        )
    )
    assert [(*site.hex, site.kind, site.name, site.hidden, site.secret) for site in atlas.sites] == [
        (1, 1, "village", "Oakham", False, "One & two.\nThree."),
        (2, 1, "ruin", "The Stump", False, ""),
        (3, 1, "note", "Volcano", False, ""),
        (4, 1, "town", "", False, "True Name"),
        (5, 1, "lair", "Maw", True, ""),
        (0, 3, "note", "Trap", True, ""),
        (4, 4, "note", "Well", False, "Dry."),
    ]
    assert "off the map: Title" in warnings
    assert "ornaments: tree oak" in warnings


def test_lines_curves_moves_and_lone_points():
    bend = (*centre(4, 0), 'type="c" cx1="150" cy1="1000" cx2="1050" cy2="1000"')
    broken = centre(0, 0), centre(0, 2), (*centre(5, 0), 'type="m"'), centre(5, 1)
    shapes = [shape("Road", *broken), shape("river", centre(0, 0), bend), shape("road", (9, 9)), shape("", (1, 1))]
    atlas, warnings = read(wxx_text(shapes=shapes))
    assert [way.hexes for way in atlas.land.roads] == [[(0, 0), (0, 1), (0, 2)], [(5, 0), (5, 1)]]
    river = atlas.land.rivers[0].hexes
    assert (river[0], river[-1], Hex(2, 2) in river, Hex(2, 0) in river) == ((0, 0), (4, 0), True, False)
    assert all(atlas.land.grid.layout.distance(*step) == 1 for step in pairwise(river))
    assert "one hex: shape 3" in warnings
    assert "untagged" in warnings


def test_the_finest_level_is_read_and_the_scale_kept():
    city = f'<feature type="City">{where(*centre(2, 1))}</feature>'
    atlas, warnings = read(wxx_text(tiles(3, 3) + tiles(9, 9, level="KINGDOM"), features=[city]))
    assert (len(atlas.land.grid), atlas.sites[0].hex, "kingdom level" in warnings) == (81, (7, 4), True)
    scaled = wxx_text(more='<mapkey scaleText="1 Hex = 24 Miles"/>')
    assert (read(scaled)[0].land.miles, read(scaled, Legend(miles=3))[0].land.miles) == (24, 3)


def test_it_reads_the_same_unzipped_or_saved_another_way():
    for data in (FULL.encode(), FULL.replace("\n", "\r\n").encode("utf-16"), gzip.compress(FULL.encode("utf-8-sig"))):
        assert read(data) == read(FULL)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: wxx_text(layout="SQUARE"), "square battlemat"),
        (lambda: gzip.compress(bytes(40 * 2**20), 1), "unzips to over 32 MB"),
        (lambda: gzip.compress(b"") * 100_000, "more after its end"),
        (lambda: '<!DOCTYPE m [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
        (lambda: '<!DOCTYPE m SYSTEM "other.dtd"><map/>', "DTD"),
        (lambda: packed(FULL)[:200], "cut short"),
        (lambda: FULL.replace('tilesHigh="5"', 'tilesHigh="6"'), "6x6 hexes"),
        (lambda: FULL.replace('tilesHigh="5"', 'tilesHigh="501"'), "500x500"),
        (lambda: wxx_text(labels=[label("Nowhere", ("nan", 1))]), 'position is "nan"'),
        (lambda: wxx_text(shapes=[shape("road", *[(0, 0), (9e6, 0)] * 3)]), "run for over"),
        (lambda: ("<a>" * 300_001).encode(), "300,000 XML tags"),
    ],
)
def test_refusals(data, message):
    with pytest.raises(HardtackError, match=message):
        read(data())


@given(st.integers(0, len(FULL)), st.integers(0, 9), st.sampled_from(["", "-1", "9e99", '"', "\t", "\n", "0", "é"]))
def test_any_damage_gives_a_map_or_a_clear_error(at, cut, put):
    with suppress(HardtackError):
        atlas, _ = read(FULL[:at] + put + FULL[at + cut :])
        assert all(atlas.land.terrain_at(site.hex) for site in atlas.sites)


def test_words_are_assigned_and_the_map_stocked_round_the_gms_own_sites():
    Path("map.wxx").write_bytes(packed(FULL))
    assert "assign a terrain: Flat Ashland" in read(FULL)[1]
    assert "unknown words are: Flat Ashland" in refused("new a --from map.wxx --terrain ash=desert")
    assert "Choose from" in refused("new a --from map.wxx --terrain 'flat ashland=lava'")
    assert ask("new a --from map.wxx --terrain 'flat ashland=desert' --stock --seed 1")["hex"] == "02.02"
    world = exported()
    assert {"id": "04.00", "terrain": "desert"}.items() <= world["hexes"][4].items()
    assert [site["name"] for site in world["sites"] if site["hex"] == "02.02"] == ["Oakham", "Secret road"]
    assert len(world["sites"]) > 4
    assert world["rumours"]


def test_nothing_gm_only_reaches_the_players():
    Path("map.wxx").write_bytes(packed(FULL))
    run("new a --from map.wxx")
    run("reveal --sites 02.02 02.03 02.04")
    theirs = exported("--players")
    assert "Oakham" in json.dumps(theirs)
    assert not [word for word in ("Maw", "ghoul", "Cult", "Secret road") if word in json.dumps(theirs)]
    assert not theirs["roads"]


def test_a_map_given_to_import_leads_to_a_new_campaign():
    begin()
    Path("map.wxx").write_bytes(packed(FULL))
    Path("old.hxm").write_bytes(b"Hexographer")
    for name in ("map.wxx", "map.txt"):
        assert f'new NAME --from "{name}"' in refused(f"import {name}")
    for command in ("import old.hxm", "new b --from old.hxm"):
        assert "Convert it in Worldographer" in refused(command)


def test_sample_maps(samples):
    everything = json.loads((samples / "expected.json").read_text("utf-8"))
    meanings = {"Ocean": "sea", "Jungle": "jungle mountains", "Hills": "hills", "Mountains": "mountains"}
    meanings |= {"Deciduous": "forest", "Beach": "plains", "Blank": "desert"}
    paths = sorted((samples / "maps").glob("*.wxx"))
    assert paths
    for path in paths:
        expected, data = everything[f"maps/{path.name}"], path.read_bytes()
        if "should" in expected:
            assert "square battlemat" in refused("new a --from", path)
            continue
        atlas, _ = read(data, Legend({"blank": "desert"} if "Blank" in dict(expected["commonest"]) else {}))
        land, grid = atlas.land, atlas.land.grid
        assert (grid.width, grid.height) == (expected["width"], expected["height"])
        assert (sum(map(bool, land.terrain)), grid.layout.pointy) == (len(grid), expected["orientation"] == "ROWS")
        for place, name in expected["terrain_at_col_row_zero_based"].items():
            assert land.terrain_at(grid.parse(place)) == meanings[name.rpartition("/")[2].split()[-1]]
        assert [site.hex for site in atlas.sites] == [grid.parse(at["col_row"]) for at in expected["sample_features"]]
        assert Counter(way.kind for way in land.rivers + land.roads) == expected["shape_tags"]


def test_elevations_are_feet_above_the_flat_land():
    given = {
        (0, 0): "0 1000",
        (1, 0): "3 6000",
        (2, 0): "0 100",
        (3, 0): "2 -3",
        (4, 0): "3 12000.0",
        (5, 0): "3 999999",
    }
    atlas, said = read(wxx_text(tiles(given={at: f"{fields} 0 0" for at, fields in given.items()})))
    assert atlas.land.height[:7] == [0, 1524, 0, -1, 3353, 8839, -1]
    assert "The highest hex is 8,839 m" in said


def test_it_is_colder_on_a_high_hex():
    ground = tiles(given={(0, 0): "0 1000 0 0", (1, 0): "0 11000 0 0"})
    Path("map.wxx").write_bytes(packed(wxx_text(ground)))
    run("new test --from map.wxx --start 00.00")
    low = ask("forecast")[0]["high_c"]
    run("move 01.00")
    assert low - ask("forecast")[0]["high_c"] == pytest.approx(3.048 * 6.5, abs=1)
