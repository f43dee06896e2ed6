"""Whole keys, over many seeds."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import msgspec
import pytest

from hardtack.content.bestiary import bestiary
from hardtack.content.hex_key_words import hex_key_words
from hardtack.content.land_tables import land_tables
from hardtack.content.rulesets import ruleset
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid, Hex
from hardtack.wording.english import in_words
from hardtack.world.atlas import Atlas
from hardtack.world.creatures_and_encounters import region_table_key
from hardtack.world.foes import foe_of
from hardtack.world.generation.extend import extend
from hardtack.world.generation.new_land import make_land
from hardtack.world.generation.site_placing import PlacedSites, place_sites
from hardtack.world.land import Land, Way
from hardtack.world.levels import LevelSpan, levels_from_home
from hardtack.world.sites import SETTLEMENTS, Site
from hardtack.world.stocking import rerolling
from hardtack.world.stocking.stock import stock_hexes, stocking_rolls
from hardtack.world.terrain import TERRAINS, is_land, parts

CONTENT = bestiary(), hex_key_words(), ruleset("5e")
SPANS = [LevelSpan(1, 3), LevelSpan(1, 3), LevelSpan(1, 3), LevelSpan(4, 10), LevelSpan(11, 20)]
NOWHERE = PlacedSites([], None, None)
BROKEN = re.compile(
    r"[{}|\[\]/]|  | [,.;:]|[,.;:]{2}|\b[Aa] (?!one|uni|us[eu]|ewe)[aeiouAEIOU]|\b[Aa]n (?!hour|heir|hon)[^aeiouAEIOU]"
    r"|\b(the|a|an|of|and) (the|a|an)\b(?<!of the)(?<!of a)(?<!of an)(?<!and the)(?<!and a)(?<!and an)"
    r"|[.?!] [a-z]|^[a-z]|\bone (days|feet|miles|hours|paces|years)\b"
)


def make(seed, width, height):
    land = make_land(width, height, seed, ("tables", "natural")[seed % 2], "temperate", land_tables(), lambda _: None)
    places = place_sites(land, seed, land_tables())
    home = places.home or land.grid.hex(0)
    levels = levels_from_home(land.grid, home, places.first_dungeon or home, SPANS[seed % len(SPANS)])
    return stock_hexes(Atlas(land, levels=levels), land.grid, places, seed, *CONTENT), places


@cache
def worlds():
    """Two hundred maps of the default size, and some of 20x20."""
    return [make(seed, 10, 12) for seed in range(200)] + [make(seed, 20, 20) for seed in range(200, 220)]


def atlases():
    return [atlas for atlas, _ in worlds()]


def sites(*kinds):
    return [(atlas, site) for atlas in atlases() for site in atlas.sites if not kinds or site.kind in kinds]


def repeats(texts):
    return 1 - len(set(texts)) / len(texts)


def for_players(atlas):
    rows = [row for table in atlas.tables.values() for row in table.rows]
    return [
        *(text for site in atlas.sites for text in (site.name, site.seen)),
        *(rumour.text for rumour in atlas.rumours),
        *(f"They are {row.doing}." for row in rows),
        *atlas.scenery,
        *atlas.opening.text.split("\n\n"),
    ]


def for_the_gm(atlas):
    return [
        *(text for site in atlas.sites for text in (site.secret, site.hoard, site.notable, site.trouble) if text),
        *(room.text for site in atlas.sites for room in site.rooms),
        *(text for faction in atlas.factions for text in (faction.leader, faction.goal, faction.resource)),
        *(rumour.fact for rumour in atlas.rumours),
    ]


@pytest.mark.parametrize(("terrain", "rolls"), [("plains", 1), ("sea", 1), ("forest hills", 2)])
def test_the_stocking_dice_come_up_one_in_ten(terrain, rolls):
    found = Counter(kind for _, kind in stocking_rolls(SeededRandom(1), [(Hex(1, 1), terrain)] * 20_000))
    assert found["lair"] == pytest.approx(2000 * rolls, rel=0.06)
    assert found["ruin"] == pytest.approx(2000 * rolls, rel=0.06)


def test_maps_are_stocked_one_in_ten_and_keep_their_places():
    rolls = sum(len(parts(terrain)) for atlas in atlases() for terrain in atlas.land.terrain)
    assert len(sites("lair")) / rolls == pytest.approx(0.1, abs=0.005)
    assert len(sites("ruin")) / rolls == pytest.approx(0.1, abs=0.005)
    for atlas, places in worlds():
        assert set(places.sites) <= {(site.hex, site.kind) for site in atlas.sites}
        assert len({site.id for site in atlas.sites}) == len(atlas.sites)


def test_entries_are_20_to_60_words():
    for _, site in sites():
        assert site.seen
        assert site.secret
        assert 20 <= len(f"{site.seen} {site.secret}".split()) <= 60


def test_no_name_or_entry_repeats_on_a_20x20_map():
    for seed in range(200):
        first, places = worlds()[200 + seed % 20]
        atlas = stock_hexes(Atlas(first.land), first.land.grid, places, seed, *CONTENT)
        assert not repeats([thing.name.casefold() for thing in (*atlas.sites, *atlas.factions, *atlas.land.regions)])
        assert not repeats([site.seen + site.secret for site in atlas.sites])
        assert not repeats([rumour.text for rumour in atlas.rumours])


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_twenty_keys_seldom_repeat_an_entry_a_room_or_a_line_of_scenery(first):
    batch = atlases()[first : first + 20]
    keyed = [site for atlas in batch for site in atlas.sites]
    assert repeats([site.seen + site.secret for site in keyed]) < 0.01
    assert repeats([room.text for site in keyed for room in site.rooms]) < 0.05
    assert repeats([line for atlas in batch for line in atlas.scenery]) < 0.035


def test_the_english_is_whole():
    for atlas in atlases()[::3]:
        for text in for_players(atlas) + for_the_gm(atlas):
            assert not BROKEN.search(text), text


def test_players_are_shown_no_hex_numbers_and_no_monsters():
    for atlas in atlases():
        assert not re.search(r"\d{4}", " ".join(for_players(atlas)))
    for _, site in sites("lair", "dungeon"):
        assert not re.search(rf"\b{site.monster}s?\b", f"{site.name} {site.seen}".lower()), site.seen


def test_cross_references_name_real_sites():
    found = 0
    for atlas in atlases():
        named = (*atlas.sites, *atlas.factions)
        real = tuple(f"{each.name} ({atlas.land.grid.label(each.hex)})".lower() for each in named)
        for text in for_the_gm(atlas):
            for label in re.finditer(r"\(\d{4}\)", text):
                assert text[: label.end()].lower().endswith(real), text
                found += 1
    assert found > 5000


def test_lairs_have_a_monster_rooms_and_a_hoard():
    for atlas, site in sites("lair", "dungeon"):
        creature = bestiary()[site.monster]
        habitats = parts(atlas.land.terrain_at(site.hex)) if site.kind == "lair" else ["dungeon"]
        assert set(habitats) & set(creature.habitats)
        assert site.prize.lower() in site.hoard.lower()
        assert not repeats([room.name for room in site.rooms])
        named = f"(an?) {creature.name}" if site.number == 1 else f"({in_words(site.number)}) {creature.plural}"
        assert re.search(named, site.secret.lower()), site.secret
    assert set(Counter(len(site.rooms) for _, site in sites("lair"))) == set(range(1, 13))
    assert min(len(site.rooms) for _, site in sites("dungeon")) > 12


def test_the_rooms_hold_as_many_monsters_as_the_entry_says():
    numbers = {in_words(number): number for number in range(2, 100)} | {"a": 1, "an": 1}
    for _, site in sites("lair")[::5]:
        creature = bestiary()[site.monster]
        pattern = rf"[;.] ([a-z-]+) (?:{creature.plural}|{creature.name}) "
        counts = [word for room in site.rooms for word in re.findall(pattern, room.text.lower())]
        assert sum(numbers.get(word, 0) for word in counts) == site.number, site.rooms


def squares(room):
    return {(room.x + x, room.y + y) for x in range(room.width) for y in range(room.height)}


def corridor(one, other):
    (x0, y0), (x1, y1) = sorted((one.middle, other.middle))
    assert x0 == x1 or y0 == y1
    return {(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)} - squares(one) - squares(other)


def test_plans_are_connected_and_nothing_overlaps():
    for _, site in sites("lair", "dungeon")[::4]:
        rooms = {room.number: room for room in site.rooms}
        assert list(rooms) == list(range(1, len(rooms) + 1))
        reached = [1]
        for number in reached:
            assert all(number in rooms[other].exits for other in rooms[number].exits)
            reached += [other for other in rooms[number].exits if other not in reached]
        assert len(reached) == len(rooms)
        shapes = [squares(room) for room in site.rooms]
        shapes += [corridor(one, other) for one, other in combinations(site.rooms, 2) if other.number in one.exits]
        assert all(shapes)
        assert sum(map(len, shapes)) == len(set().union(*shapes))


def test_danger_and_riches_grow_with_distance_from_the_road():
    grid = Grid(9, 400)
    land = Land.of(grid, ["hills"] * len(grid))
    land.roads = [Way("road", [Hex(1, row) for row in range(1, 401)])]
    lairs = [site for site in stock_hexes(Atlas(land), land.grid, NOWHERE, 1, *CONTENT).sites if site.kind == "lair"]
    bands = [[site for site in lairs if (site.hex.col - 1) // 3 == band] for band in range(3)]
    danger = [mean(foe_of(bestiary()[site.monster]).xp * site.number for site in band) for band in bands]
    coin = re.compile(r"(?:^|: |with )([\d,]+) gp")
    gold = [mean(int(coin.search(site.hoard)[1].replace(",", "")) for site in band) for band in bands]
    assert all(far > 1.1 * near for figures in (danger, gold) for near, far in pairwise(figures))


def test_a_few_sites_are_hidden_and_some_are_landmarks():
    assert 0.03 < mean(site.hidden for _, site in sites()) < 0.15
    assert 0.1 < mean(site.landmark for _, site in sites()) < 0.4
    assert not any(site.hidden and (site.landmark or site.kind not in ("lair", "ruin")) for _, site in sites())


def test_settlements_have_a_person_a_trouble_and_things_to_buy():
    for _, site in sites(*SETTLEMENTS):
        assert site.notable
        assert site.trouble
        assert {ware.kind for ware in site.wares} == {"rations", "gear", "mount", "guide", "hireling"}
        assert all(ware.price > 0 and ware.daily == (ware.kind in ("guide", "hireling")) for ware in site.wares)
        assert not repeats([ware.name for ware in site.wares])
    assert mean("(" in site.trouble for _, site in sites(*SETTLEMENTS)) > 0.5


def test_factions_sit_at_sites_and_their_quarrels_run_both_ways():
    for atlas in atlases():
        factions = {faction.name: faction for faction in atlas.factions}
        assert len(factions) == 4
        for name, faction in factions.items():
            assert faction.hex in {site.hex for site in atlas.sites}
            assert len({name, faction.ally, faction.enemy}) == 3
            assert factions[faction.ally].ally == factions[faction.enemy].enemy == name


def test_rumours_are_as_true_as_they_are_marked():
    for atlas in atlases():
        assert len(atlas.rumours) == 20
        assert {rumour.truth for rumour in atlas.rumours} == {"true", "false", "mixed"}
        for rumour in atlas.rumours:
            label = f" ({atlas.land.grid.label(rumour.hex)})"
            here = [site for site in atlas.sites if site.hex == rumour.hex]
            site = next(site for site in here if f"{site.name}{label}".lower() in rumour.fact.lower())
            assert rumour.place in ("", site.name)
            assert bool(rumour.place) == (site.name.lower() in rumour.text.lower()) or site.kind in SETTLEMENTS
            facts = [site.tale, site.prize, *([site.monster, bestiary()[site.monster].plural] if site.monster else [])]
            if rumour.truth == "true" and not rumour.thread:
                assert any(fact and fact in rumour.text for fact in facts), rumour
            if rumour.truth == "false":
                assert not any(fact and fact in rumour.text for fact in facts[:2]), rumour


def test_the_telling_of_a_rumour_does_not_betray_it():
    rumours = [rumour for atlas in atlases() for rumour in atlas.rumours]
    for sign in ("somewhere", ", and that ", "swears", " miles ", "rhyme"):
        shares = [
            mean(sign in rumour.text for rumour in rumours if rumour.truth == t) for t in ("true", "false", "mixed")
        ]
        assert max(shares) - min(shares) < 0.06, sign


def test_every_hex_has_scenery_and_an_encounter_table():
    for atlas in atlases():
        land = atlas.land
        assert len(atlas.scenery) == len(land.grid)
        assert all(atlas.scenery)
        assert all(
            key in atlas.tables
            for region, terrain in zip(land.region, land.terrain, strict=True)
            for key in (region_table_key(region), terrain)
        )
        homes = {(site.hex, site.monster) for site in atlas.sites} | {(one.hex, one.members) for one in atlas.factions}
        local = [row for table in atlas.tables.values() for row in table.rows if row.home]
        assert local
        assert all((row.home, row.creature) in homes and row.note for row in local)


def test_encounter_tables_keep_the_deadly_rare():
    for seed in range(10):
        land = Land.of(Grid(1, 1), ["plains"])
        land.climate = "subtropical"
        for terrain in TERRAINS:
            table = rerolling.new_table(Atlas(land), terrain, seed, *CONTENT)
            assert (table.dice, [(row.low, row.high) for row in table.rows]) == ("2d6", [(n, n) for n in range(2, 13)])
            met = {row.low: bestiary()[row.creature] for row in table.rows}
            assert all(set(parts(terrain)) & set(creature.habitats) for creature in met.values())
            assert max(met[total].cr for total in (6, 7, 8)) <= 1


def test_the_opening_is_at_the_door_with_the_way_to_the_village():
    for atlas, places in worlds():
        opening, land = atlas.opening, atlas.land
        door = next(site for site in atlas.sites if (site.hex, site.kind) == (places.first_dungeon, "dungeon"))
        assert opening.start == places.first_dungeon
        assert door.seen in opening.text
        walked = [opening.start]
        for at in walked:
            beside = [other for other in land.grid.neighbours(at) if other in opening.scrap and other not in walked]
            walked += [other for other in beside if is_land(land.terrain_at(other))]
        assert places.home in walked
        told = [rumour.text for rumour in atlas.rumours if rumour.told]
        assert len(told) in (2, 3)
        assert all(text in opening.text for text in told)


def test_a_seed_gives_one_key_and_it_can_be_stored():
    atlas = atlases()[3]
    assert make(3, 10, 12)[0] == atlas
    assert msgspec.json.decode(msgspec.json.encode(atlas), type=Atlas) == atlas


@pytest.mark.parametrize("side", [1, 2, 3])
def test_tiny_maps(side):
    for seed in range(15):
        atlas, places = make(seed, side, side)
        assert all(atlas.scenery)
        assert (atlas.opening is None) == (places.first_dungeon is None)


def test_a_large_map_has_distinct_names_more_factions_and_local_rumours():
    atlas, places = make(2, 80, 80)
    assert not repeats([thing.name.casefold() for thing in (*atlas.sites, *atlas.factions)])
    assert len(atlas.factions) > 8
    assert sum(atlas.land.grid.layout.distance(places.home, rumour.hex) <= 10 for rumour in atlas.rumours) >= 16


def test_stocking_some_hexes_leaves_the_rest_alone():
    grid = Grid(12, 12)
    own = [
        Site(4, Hex(2, 2), "town", "Trollheim"),
        Site(9, Hex(3, 3), "village"),
        Site(2, Hex(4, 4), "note", seen="Ours"),
    ]
    before = Atlas(Land.of(grid, ["", *["forest"] * 143]), own)
    kept = msgspec.json.encode(before)
    wanted = [at for at in grid if at.col <= 8]
    after = stock_hexes(before, wanted, NOWHERE, 1, *CONTENT)
    town, village, note, *new = after.sites
    assert msgspec.json.encode(before) == kept
    assert (town, note) == (own[0], own[2])
    assert all((village.name, village.seen, village.wares, village.trouble))
    assert min(site.id for site in new) == 10
    assert {site.hex for site in new} <= set(wanted[1:]) - {site.hex for site in own}
    assert [at for at in grid if after.scenery[grid.index(at)]] == wanted[1:]
    wider = stock_hexes(after, [at for at in grid if at.col > 8], NOWHERE, 1, *CONTENT)
    assert wider.sites[: len(after.sites)] == after.sites
    assert (wider.factions, wider.rumours, wider.tables) == (after.factions, after.rumours, after.tables)
    assert not repeats([site.name for site in wider.sites])


def test_a_symbol_on_an_imported_map_is_keyed_and_keeps_its_word():
    grid = Grid(4, 4)
    own = [Site(1, Hex(2, 2), "village", seen="A thorp."), Site(2, Hex(3, 3), "village", seen="Burnt down.")]
    thorp, burnt, *_ = stock_hexes(Atlas(Land.of(grid, ["plains"] * 16), own), grid, NOWHERE, 1, *CONTENT).sites
    assert thorp.seen.startswith("A thorp. ")
    assert all((thorp.name, thorp.secret, thorp.wares))
    assert burnt == own[1]


def ashore(atlas):
    return [site for site in atlas.sites if is_land(atlas.land.terrain_at(site.hex))]


def test_a_new_strip_brings_its_own_factions_rumours_and_stories():
    for seed, old in enumerate(atlases()[:10]):
        land = extend(old.land, "south", 10, seed, "tables", land_tables())
        strip = [at for at in land.grid if at not in old.land.grid]
        blank = msgspec.structs.replace(old, land=land, scenery=old.scenery + [""] * len(strip), levels=[])
        new = stock_hexes(blank, strip, place_sites(land, seed, land_tables(), strip), seed, *CONTENT, annexed=True)
        assert (new.factions[:4], new.rumours[:20]) == (old.factions, old.rumours)
        assert (len(old.factions), len(new.factions)) == (4, 8)
        of_sites = [rumour for rumour in new.rumours[20:] if not rumour.thread]
        assert len(of_sites) == pytest.approx((len(new.sites) - len(old.sites)) / 3, abs=1)
        assert {each.hex for each in new.factions[4:] + new.rumours[20:]} <= set(strip)
        assert not repeats([site.tale for site in ashore(new)])


def test_a_story_recurs_only_far_off_on_a_large_map():
    atlas, _ = make(3, 50, 50)
    distance = atlas.land.grid.layout.distance
    twins = [distance(one.hex, other.hex) for one, other in combinations(ashore(atlas), 2) if one.tale == other.tale]
    assert repeats([site.tale for site in ashore(atlas)]) < 0.35
    assert sum(gap <= 5 for gap in twins) <= 3


@pytest.mark.parametrize("kind", ["village", "town", "city", "castle", "dungeon", "lair", "ruin", "note"])
def test_any_site_can_be_rolled_on_any_terrain(kind):
    land = Land.of(Grid(len(TERRAINS), 1), list(TERRAINS))
    for at in land.grid:
        site = rerolling.new_site(Atlas(land), at, kind, 1, *CONTENT)
        assert (site.hex, site.kind) == (at, kind)
        assert 20 <= len(f"{site.seen} {site.secret}".split()) <= 60
        assert rerolling.new_site(Atlas(land), at, kind, 1, *CONTENT) == site
        name_taken = Atlas(land, [Site(1, at, "note", site.name)])
        assert rerolling.new_site(name_taken, at, kind, 1, *CONTENT).name != site.name
        assert rerolling.new_faction(Atlas(land, [site]), 1, *CONTENT).hex == at
        assert rerolling.new_rumour(Atlas(land, [site]), 1, *CONTENT).hex == at


def test_rerolls_differ_by_seed_and_change_nothing():
    atlas = atlases()[0]
    kept, at = msgspec.json.encode(atlas), atlas.sites[0].hex
    for reroll in (
        lambda seed: rerolling.new_faction(atlas, seed, *CONTENT),
        lambda seed: rerolling.new_rumour(atlas, seed, *CONTENT, at=at),
        lambda seed: rerolling.new_table(atlas, "region 0", seed, *CONTENT),
        lambda seed: rerolling.new_table(atlas, "forest hills", seed, *CONTENT),
    ):
        assert reroll(1) == reroll(1) != reroll(2)
    faction = rerolling.new_faction(atlas, 1, *CONTENT)
    assert {faction.ally, faction.enemy} < {other.name for other in atlas.factions}
    assert msgspec.json.encode(atlas) == kept


def test_rerolls_refuse_what_is_not_there():
    empty = Atlas(Land.of(Grid(2, 1), ["plains", ""]))
    for attempt, message in [
        (lambda: rerolling.new_site(empty, Hex(5, 5), "lair", 1, *CONTENT), "off the map"),
        (lambda: rerolling.new_site(empty, Hex(2, 1), "lair", 1, *CONTENT), "blank"),
        (lambda: rerolling.new_faction(empty, 1, *CONTENT), "Add a site"),
        (lambda: rerolling.new_rumour(empty, 1, *CONTENT, at=Hex(1, 1)), "hex 0101 has none"),
        (lambda: rerolling.new_table(empty, "region 3", 1, *CONTENT), "neither a region"),
    ]:
        with pytest.raises(HardtackError, match=message):
            attempt()
