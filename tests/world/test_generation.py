import hashlib
from collections import Counter
from statistics import mean

import msgspec
import pytest
from land_rules import Inspector

from hardtack.content.land_tables import land_tables
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid, Layout
from hardtack.world.cultures import CULTURES
from hardtack.world.generation.index_grid import IndexGrid
from hardtack.world.generation.mixed_terrain import blend
from hardtack.world.generation.names import Namer
from hardtack.world.generation.new_land import make_land
from hardtack.world.generation.parameters import NamePatterns
from hardtack.world.generation.site_placing import place_sites
from hardtack.world.terrain import TERRAINS, is_land

TABLES = land_tables()
METHODS = ("tables", "natural")
CLIMATES = list(TABLES.climates)


def made(width, height, seed, method, climate="temperate"):
    return make_land(width, height, seed, method, climate, TABLES, lambda stage: None)


def inspect(land, seed):
    places = place_sites(land, seed, TABLES)
    inspector = Inspector(land)
    inspector.everything()
    inspector.places(places)
    return inspector, places


@pytest.mark.parametrize("method", METHODS)
def test_every_rule_holds_on_200_sheets(method):
    regions = []
    for seed in range(200):
        land = made(10, 12, seed, method, CLIMATES[seed % len(CLIMATES)])
        inspector, places = inspect(land, seed)
        inspector.start(places)
        regions.append(len(land.regions))
    assert 8 <= mean(regions) <= 12


@pytest.mark.parametrize(("method", "climate"), [("tables", "temperate"), *(("natural", name) for name in CLIMATES)])
def test_every_rule_holds_on_a_large_map(method, climate):
    land = made(45, 40, len(climate), method, climate)
    inspector, places = inspect(land, 1)
    inspector.start(places)
    assert {kind for _, kind in places.sites} == {"village", "town", "city", "castle", "dungeon"}
    road = {at for way in land.roads for at in way.hexes}
    assert len(inspector.groups(road)) > 1
    assert len(road) < len(inspector.dry) / 8


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 2), (3, 3), (5, 4), (1, 30), (30, 1), (3, 60), (61, 2), (20, 10)])
def test_odd_sizes(size, method):
    for seed in range(4):
        land = made(*size, seed, method)
        inspect(land, seed)
        assert any(map(is_land, land.terrain))


@pytest.mark.parametrize("size", [(0, 5), (501, 5)])
def test_impossible_sizes_are_refused(size):
    with pytest.raises(HardtackError, match="1x1 to 500x500"):
        made(*size, 1, "tables")


@pytest.mark.parametrize(("method", "digest"), [("tables", "2ac696db7b22"), ("natural", "aaca4469df66")])
def test_a_seed_gives_the_same_world_everywhere(method, digest):
    """The digests change only with the tables or the method, never with the machine or the version of Python."""
    land = made(24, 20, 7, method)
    world = msgspec.json.encode([place_sites(land, 7, TABLES), land.terrain, land.height, land.rivers, land.regions])
    assert hashlib.sha256(world).hexdigest()[:12] == digest
    assert made(24, 20, 8, method).terrain != land.terrain


def test_progress_names_the_stages():
    stages = []
    make_land(30, 30, 1, "natural", "temperate", TABLES, stages.append)
    assert list(dict.fromkeys(stages)) == ["terrain", "rivers", "regions"]


def test_the_d20_table_sets_the_proportions():
    kinds = Counter(here.replace("marsh", "swamp").split()[-1] for here in made(80, 80, 3, "tables").terrain)
    rolled = kinds.total() - kinds["sea"]
    for kind, faces in {"lake": 3, "plains": 4, "forest": 3, "hills": 3, "mountains": 2, "swamp": 2}.items():
        assert kinds[kind] / rolled == pytest.approx(faces / 20, abs=0.04)


def test_climate_chooses_the_country():
    commonest = {"desert": "desert", "steppe": "plains", "tropical wet": "jungle", "arctic": "tundra"}
    for climate, kind in commonest.items():
        assert Counter(filter(is_land, made(40, 40, 2, "natural", climate).terrain)).most_common(1)[0][0] == kind


def test_an_unknown_climate_makes_temperate_land():
    land = made(12, 12, 4, "natural", "the moon")
    assert (land.terrain, land.climate) == (made(12, 12, 4, "natural").terrain, "the moon")


@pytest.mark.parametrize("method", METHODS)
def test_a_lake_that_a_river_feeds_has_an_outflow(method):
    land, drained = made(50, 50, 2, method), []
    for lake in Inspector(land).groups(at for at in land.grid if land.terrain_at(at) == "lake"):
        if any(river.hexes[-1] in lake for river in land.rivers) and not any(map(land.grid.on_edge, lake)):
            drained.append(any(river.hexes[0] in lake for river in land.rivers))
    assert len(drained) > 2
    assert mean(drained) > 0.8


def test_natural_rivers_run_far_and_join():
    land = made(50, 50, 1, "natural")
    passing = {at for river in land.rivers for at in river.hexes[:-1]}
    assert sum(river.hexes[-1] in passing for river in land.rivers) >= 5
    assert max(len(river.hexes) for river in land.rivers) >= 15


@pytest.mark.parametrize(
    ("terrain", "around", "blended"),
    [
        ("hills", "forest plains forest", "forest hills"),
        ("mountains", "tundra tundra forest", "tundra mountains"),
        ("hills", "forest jungle tundra", "hills"),
        ("swamp", "forest lake", "marsh"),
        ("swamp", "plains hills", "marsh"),
        ("swamp", "forest desert marsh", "swamp"),
        ("plains", "forest forest", "plains"),
    ],
)
def test_blending(terrain, around, blended):
    assert blend(terrain, around.split()) == blended


@pytest.mark.parametrize("layout", [Layout(pointy, shoved) for pointy in (False, True) for shoved in (0, 1)])
def test_the_board_agrees_with_the_grid(layout):
    for grid in (Grid(5, 4, -3, 0, layout), Grid(1, 3, 2, -1, layout)):
        index_grid = IndexGrid(grid)
        for index, at in enumerate(grid):
            assert index_grid.hexes(index_grid.neighbours[index]) == grid.neighbours(at)
            assert (index in index_grid.edge) == grid.on_edge(at)
            for other in index_grid.neighbours[index]:
                gap = complex(index_grid.x[index] - index_grid.x[other], index_grid.y[index] - index_grid.y[other])
                assert abs(gap) == pytest.approx(256, abs=1)


@pytest.mark.parametrize("culture", CULTURES)
def test_every_kind_has_plenty_of_names(culture):
    patterns = land_tables(culture).names[culture]
    for kind in {*TERRAINS, *patterns.patterns}:
        namer = Namer(patterns, {"the sallow"}, SeededRandom(1))
        names = [namer.name(kind) for _ in range(300)]
        assert len({*names, "the Sallow"}) == 301
        assert not any("{" in name for name in names)


def test_names_do_not_run_out():
    names = NamePatterns(" by {town}", {"lake": ["Lake {town}"]}, {"town": ["Ash", "Elm", "Yew"]})
    namer = Namer(names, {"lake ash"}, SeededRandom(1))
    given = [namer.name("lake") for _ in range(20)]
    assert sorted(given[:2]) == ["Lake Elm", "Lake Yew"]
    assert len(set(given)) == 20
