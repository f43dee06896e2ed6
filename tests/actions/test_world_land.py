"""Painting terrain, and drawing rivers, roads and regions."""

from itertools import pairwise

import pytest
from commands import ask, refused, run
from tabletop import begin, exported, records, sheet

from hardtack.grid.hexes import Layout, parse_hex

LAKE = "0705 water\n0805 water\n0905 water\n"


def hexes():
    return {each["id"]: each for each in exported()["hexes"]}


def test_paint_rewrites_only_its_row_and_brings_a_table():
    begin()
    before = records()
    run("hex paint", "wooded hills", "0303,0403")
    assert {key for key, value in records().items() if before.get(key) != value} == {
        ("strip", 3),
        ("table", "forest hills"),
    }
    seen = ask("look 0403")
    assert (seen["terrain"], seen["table"]["key"]) == ("forest hills", "forest hills")


def test_water_leaves_its_region_and_takes_new_scenery_unless_the_gm_wrote_it():
    begin()
    run("stock")
    run("region rename 0101 the Flats")
    run("hex scenery 0909 A red door stands alone.")
    old = hexes()
    run("hex paint lake 0808 0909")
    run("hex paint hills 0707")
    new = hexes()
    assert "region" not in new["0808"] and new["0707"]["region"] == "the Flats"
    assert new["0808"]["scenery"] not in ("", old["0808"]["scenery"])
    assert new["0909"]["scenery"] == "A red door stands alone."


def test_the_party_is_not_drowned():
    begin()
    before = records()
    assert "Move it" in refused("hex paint sea 0205 0105")
    assert records() == before


def test_new_water_cuts_a_road_and_splits_a_river():
    begin()
    run("river draw 0501 0509")
    run("road draw 0502 0508")
    run("hex paint lake 0504 0505")
    world = exported()
    assert world["roads"] == [["0502", "0503"], ["0506", "0507", "0508"]]
    assert world["rivers"] == [["0501", "0502", "0503", "0504"], ["0505", "0506", "0507", "0508", "0509"]]


def test_a_river_runs_on_over_new_land_or_the_paint_is_refused():
    begin(sheet(more=LAKE))
    run("river draw 0702 0705")
    run("hex paint plains 0705")
    assert exported()["rivers"] == [["0702", "0703", "0704", "0705", "0805"]]
    assert "dry land at 0805" in refused("hex paint plains 0805 0905")


def test_a_road_fills_its_gaps_and_goes_round_water():
    begin(sheet(more=LAKE))
    run("road draw 0802 0808")
    (road,) = exported()["roads"]
    assert (road[0], road[-1]) == ("0802", "0808") and not {"0705", "0805", "0905"} & set(road)
    assert all(Layout().distance(parse_hex(a), parse_hex(b)) == 1 for a, b in pairwise(road))


def test_a_river_ends_where_it_meets_another_and_never_circles():
    begin()
    run("river draw 0501 0509 --name Wend")
    assert "joins" in run("river draw 0305 0705")
    assert exported()["rivers"][1][-1] == "0509"
    assert "circle" in refused("river draw 0507 0607 0604 0504")


def test_a_river_is_drawn_on_named_and_erased():
    begin()
    assert "dry land" in run("river draw 0502 0504")
    run("river draw 0504 0509")
    run("river rename 0503 the Wend")
    assert exported()["river_names"] == ["the Wend"]
    run("river erase 0505")
    assert exported()["rivers"] == [["0502", "0503", "0504"], ["0506", "0507", "0508", "0509"]]
    run("river erase 0507 --whole")
    assert len(exported()["rivers"]) == 1
    assert "no river in 0909" in refused("river erase 0909")


def test_a_regions_climate_changes_todays_weather():
    before = begin()["weather"]
    assert "no region" in refused("region climate 0105 desert")
    run("region rename 0105 Dust")
    run("region climate 0105 desert")
    assert ask("look")["climate"] == "desert" and ask("status")["weather"] != before
    run("region climate 0105")
    assert ask("status")["weather"] == before


@pytest.mark.parametrize(
    ("side", "corner"), [("north", "01-02"), ("west", "-0201"), ("south", "0109"), ("east", "0901")]
)
def test_an_extension_changes_no_old_hex(side, corner):
    run("new test --seed 4 --size 6x6")
    old = exported()
    run(f"extend {side} 3")
    new = exported()
    assert len(new["hexes"]) == 54 and all(each["scenery"] for each in new["hexes"])
    for part in ("hexes", "sites", "factions", "rumours", "tables"):
        assert all(each in new[part] for each in old[part])
    run(f"hex paint hills {corner}")
    run(f"site add {corner} ruin Outpost")
    seen = ask(f"look {corner}")
    assert seen["table"] and "Outpost" in [site["name"] for site in seen["sites"]]


def test_stocking_keeps_the_gms_sites_and_happens_once():
    begin()
    mine = ask("site add 0404 ruin Stump --seen", "A stump.")
    run("stock")
    world = exported()
    assert ask("look 0404")["sites"] == [mine]
    assert len(world["sites"]) > 10 and world["rumours"] and all(each["scenery"] for each in world["hexes"])
    assert "already" in run("stock") and exported() == world


def test_rerolling_a_hex_replaces_what_was_rolled_and_keeps_what_was_written():
    begin()
    rolled = ask("site add 0404 lair")["name"]
    run("site add 0404 ruin Stump --seen", "A stump.")
    run("hex reroll 0404")
    seen = ask("look 0404")
    names = [site["name"] for site in seen["sites"]]
    assert seen["scenery"] and "Stump" in names and rolled not in names
