"""Cultures and tones: each keeps to its own words, and a map can have several."""

import json
import re
from itertools import pairwise, product
from pathlib import Path

import pytest
from commands import ask, refused, run
from key_words import MATERIAL_LIFE, foreign_in, world

from benchmarks.stories import CLIMATES, retold, story_words
from hardtack.content import hex_key_words as word_files
from hardtack.content.bestiary import bestiary
from hardtack.content.hex_key_words import hex_key_words, people_of, world_words
from hardtack.world.cultures import CULTURES, TONES, culture_tag
from hardtack.world.terrain import is_land

NAMES_OF_RULES = ("mount_sold", "gear_sold", "range_climates", "tag_group", "deadline_cue", "goal_tag")
CREATURES = re.compile(
    "|".join(sorted((rf"\b{n}\b" for c in bestiary().values() for n in (c.name, c.plural)), key=len)[::-1]), re.I
)


def can_be_used_by(line, culture):
    tag = culture_tag(culture)
    of_cultures = [tags for tags in line.condition.needs if all(each.endswith("_folk") for each in tags)]
    return tag not in line.condition.banned and all(tag in tags for tags in of_cultures)


def everything_said(atlas, at=None):
    sites = [site for site in atlas.sites if at in (None, site.hex)]
    places = [text for site in sites for place in site.places for text in (place.name, place.seen)]
    rooms = [room.name for site in sites for room in site.rooms]
    notes = [ware.note for site in sites for ware in site.wares]
    return [*(text for site in sites for text in (site.name, *site.texts)), *places, *rooms, *notes]


@pytest.mark.parametrize("culture", CULTURES)
def test_no_line_that_a_culture_can_use_has_a_word_of_anothers_material_life(culture):
    assert len(MATERIAL_LIFE[culture] - set().union(*(MATERIAL_LIFE[c] for c in CULTURES if c != culture))) >= 20
    for tables in (*(hex_key_words([culture], tone) for tone in TONES), world_words(culture)):
        for table in (each for each in tables.tables if each.columns[0] not in NAMES_OF_RULES):
            for line in (each for each in table.lines if can_be_used_by(each, culture)):
                cells = [cell for n, cell in enumerate(line.text.split(" | ")) if table.columns[n] != "members"]
                assert not foreign_in(" ".join(cells), culture), line.text


@pytest.mark.parametrize(("culture", "tone"), list(product(CULTURES, TONES)))
def test_a_written_key_keeps_to_its_own_words_on_any_ground(culture, tone):
    for seed, climate in enumerate((CLIMATES[culture], "temperate", "desert", "arctic", "tropical wet")):
        atlas = world(seed, culture, tone, 14, 14, climate=climate, land="tables")
        regions = [region.name for region in atlas.land.regions]
        texts = [*everything_said(atlas), *atlas.scenery, *regions, *(rumour.text for rumour in atlas.rumours)]
        assert not foreign_in(CREATURES.sub("", " ".join(texts)), culture)


@pytest.mark.parametrize("culture", CULTURES)
def test_a_climate_picks_its_culture_and_only_that_one_is_read(culture, monkeypatch):
    read, load = [], word_files.load
    monkeypatch.setattr(word_files, "load", lambda name, kind: read.append(name) or load(name, kind))
    word_files._file.cache_clear()
    word_files._packaged_words.cache_clear()
    run(f"new vale --size 4x4 --climate '{CLIMATES[culture]}'")
    assert {name for name in read if "cultures" in name} == {f"key/cultures/{culture}.toml"}
    assert not [name for name in read if "tones" in name and "wry" not in name]
    assert ask("words list")["peoples"][0]["name"] == people_of(culture).name


def test_a_culture_and_a_tone_stay_with_the_campaign():
    run("new vale --seed 4 --culture 'Warm Sea' --tone GRIM --climate arctic")
    run("extend east 6")
    for _ in range(6):
        run("site add 0101 village")
    assert ask("words list")["tone"] == "grim"
    villages = [site for site in ask("key") if site["kind"] == "village"]
    assert {site["symbol"] for site in villages} == {"warm-sea"}
    grim, wry = hex_key_words(["warm-sea"], "grim"), hex_key_words(["warm-sea"], "wry")
    run("export -o vale.json")
    tales = [site["tale"] for site in json.loads(Path("vale.json").read_text())["sites"] if site["kind"] == "village"]
    assert all(grim.source("town_tale", tale) for tale in tales)
    assert not all(wry.source("town_tale", tale) for tale in tales)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--culture dessert", "shire, desert, northern"),
        ("--tone jolly", "wry"),
        ("--culture shire,desert --size 5x5", "2 cultures need 120 hexes"),
    ],
)
def test_a_wrong_choice_is_named(options, message):
    assert message in refused(f"new vale {options}")


@pytest.mark.parametrize("seed", range(4))
def test_two_cultures_share_a_map_along_a_border(seed):
    atlas = world(seed, "shire,steppe", width=30, height=16)
    land, grid = atlas.land, atlas.land.grid
    ashore = {at: land.culture_at(at) for at in grid if is_land(land.terrain_at(at))}
    assert set(ashore.values()) == {"shire", "steppe"}
    for site in atlas.sites:
        own_words = f"{site.name} {site.seen} {' '.join(place.seen for place in site.places)}"
        assert not foreign_in(own_words, land.culture_at(site.hex))
    drawn = {at for line in land.lines for at in line.hexes}
    frontier = {at for at in ashore if ashore[at] == "shire" and "steppe" in map(ashore.get, grid.neighbours(at))}
    assert drawn <= frontier
    assert len(drawn) >= 0.8 * len(frontier)
    assert all(grid.layout.distance(*step) == 1 for line in land.lines for step in pairwise(line.hexes))


def test_a_new_strip_can_be_another_peoples():
    run("new vale --seed 2 --size 12x12")
    run("extend east 10 --culture desert")
    run("extend east 4")
    assert [people["culture"] for people in ask("words list")["peoples"]] == ["shire", "desert"]
    for site in (each for each in ask("key") if each["places"]):
        assert site["symbol"] == ("desert" if int(site["hex"][:2]) > 12 else "shire")


def test_stories_are_compared_without_names_and_numbers():
    words = story_words("Nine goblins hold Ada Rook of Oxby (0508) for 20 gp. They want forty-five.")
    assert words == {"goblins", "hold", "of", "for", "gp", "they", "want"}


@pytest.mark.parametrize(("culture", "tone"), list(zip(CULTURES, TONES * 2, strict=True)))
def test_under_a_fifth_of_a_fourth_worlds_sites_retell_a_story(culture, tone):
    fours = [[world(7000 + 4 * batch + n, culture, tone) for n in range(4)] for batch in range(4)]
    assert sum(len(retold(four)) for four in fours) < 0.2 * sum(len(four[-1].sites) for four in fours)
