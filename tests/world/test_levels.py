"""Land for a span of levels: its fights, its treasure and its traps."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from hardtack.content.creatures_by_rules import bestiary_under
from hardtack.content.hex_key_words import hex_key_words
from hardtack.content.rulesets import RULESETS, ruleset
from hardtack.dice.notation import parse
from hardtack.dice.odds import odds
from hardtack.errors import HardtackError
from hardtack.play.new_campaign_choices import Founding, make_world
from hardtack.rules.difficulty import GRADES, measure_for
from hardtack.rules.place_levels import hazard_words
from hardtack.world.creatures_and_encounters import table_key_in_force
from hardtack.world.foes import foe_of
from hardtack.world.levels import LevelSpan, party_span, read_span, rising_levels
from hardtack.world.terrain import is_land

SEEDS = range(7100, 7112)
rules_named = cache(ruleset)
SAVE = r"\{(str|dex|con|wis)_save\}"
HAZARD = re.compile(
    r"\b(poisoned catch|trapped with|staked pit|into a pit|deadfall|snares|darts|stinging|bring the (rest|\{thatch)"
    r"|ready to roll|drown in|will not wake|bursts? (if|at a touch)|drops a net|water rises"
    r"|hanging weight|brings sleep)\b"
)


@cache
def atlas_of(rules, low, high, seed):
    return make_world(Founding(), seed, rules_named(rules), LevelSpan(low, high), print, lambda _: None).atlas


@cache
def chances(dice):
    return odds(parse(dice)).p


@cache
def grade(rules, level, name, number):
    """For four characters of this level."""
    measure = measure_for(rules_named(rules).difficulty, [level] * 4)
    return GRADES[measure.rank(measure.weight([(foe_of(bestiary_under(rules_named(rules))[name]), number)]))]


def shares_met(rules, level, atlas, hexes):
    """The exact chance of each grade, for an encounter in one of these hexes."""
    land, met = atlas.land, Counter()
    ashore = [index for index in map(land.grid.index, hexes) if is_land(land.terrain[index])]
    keys = Counter(table_key_in_force(land.region[index], land.terrain[index], atlas.tables.get) for index in ashore)
    for key, count in keys.items():
        for row in atlas.tables[key].rows:
            for number, chance in chances(row.number).items():
                met[grade(rules, level, row.creature, number)] += count / len(ashore) * chances("2d6")[row.low] * chance
    return met


def level_at(atlas, at):
    return atlas.levels[atlas.land.grid.index(at)]


@pytest.mark.parametrize(
    ("text", "span"),
    [("5-10", (5, 10)), (" 5 \u2013 10 ", (5, 10)), ("Levels 1 to 20", (1, 20)), ("7", (7, 7)), ("", None)],
)
def test_a_span_is_read_as_people_type_it(text, span):
    assert read_span(text) == span


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0-3", "from 1 to 20"),
        ("18-21", "from 1 to 20"),
        ("10-5", "as in 5-10"),
        ("high", "not a span"),
        ("5-", "not a"),
    ],
)
def test_a_bad_span_names_its_fault(text, cause):
    with pytest.raises(HardtackError, match=cause):
        read_span(text)


@pytest.mark.parametrize(("levels", "span"), [([1] * 4, (1, 3)), ([4, 6], (4, 8)), ([0], (1, 2)), ([19, 30], (19, 20))])
def test_the_partys_span(levels, span):
    assert party_span(levels, rules_named("5e").levels) == span


def test_levels_rise_in_even_rings_and_reach_both_ends():
    assert rising_levels(range(3, 12), LevelSpan(5, 8)) == [5, 5, 6, 6, 7, 7, 8, 8, 8]
    assert rising_levels([0, 1, 2], LevelSpan(1, 20)) == [1, 11, 20]
    assert rising_levels([4, 4], LevelSpan(2, 9)) == [2, 2]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_level_8_party_meets_every_grade_and_mostly_real_fights(rules):
    for seed in SEEDS:
        atlas = atlas_of(rules, 7, 10, seed)
        met = shares_met(rules, 8, atlas, atlas.land.grid)
        assert met["trivial"] < 0.5
        assert min(met[each] for each in GRADES) > 0.02
        assert set(atlas.levels) == {7, 8, 9, 10}


@pytest.mark.parametrize("rules", RULESETS)
def test_a_new_party_has_a_fair_dungeon_and_few_deadly_encounters_near_home(rules):
    for seed in SEEDS:
        atlas = atlas_of(rules, 1, 3, seed)
        start, grid = atlas.opening.start, atlas.land.grid
        dungeon = next(site for site in atlas.sites if (site.hex, site.kind) == (start, "dungeon"))
        assert level_at(atlas, start) == 1
        assert dungeon.number >= 3
        assert grade(rules, 1, dungeon.monster, dungeon.number) in ("medium", "hard")
        assert shares_met(rules, 1, atlas, atlas.opening.scrap)["deadly"] < 1 / 3
        assert shares_met(rules, 1, atlas, grid)["deadly"] < 1 / 2


@pytest.mark.parametrize("rules", ["5e", "osr"])
def test_monsters_and_gold_rise_to_level_20(rules):
    weight, creatures = measure_for(rules_named(rules).difficulty, [1] * 4).weight, bestiary_under(rules_named(rules))
    tiers = [[] for _ in range(4)]
    for atlas in (atlas_of(rules, 1, 20, seed) for seed in SEEDS):
        for site in atlas.sites:
            if site.monster:
                gold = int(re.search(r"(?:^|: |with )([\d,]+) gp", site.hoard)[1].replace(",", ""))
                tiers[(level_at(atlas, site.hex) - 1) // 5].append(
                    (weight([(foe_of(creatures[site.monster]), site.number)]), gold)
                )
    for milder, harder in pairwise(tiers):
        assert all(mean(high) > 1.15 * mean(low) for low, high in zip(zip(*milder), zip(*harder), strict=True))  # noqa: B905


def test_the_words_for_a_hazard():
    fifth, old = (hazard_words(8, rules_named(name).levels) for name in ("5e", "osr"))
    assert (fifth["spot"], fifth["dex_save"], fifth["heavy_harm"]) == ("DC 15 to spot", "DC 15 Dex save", "6d10 damage")
    assert (old["spot"], old["con_save"], old["light_harm"]) == ("1 in 6 to find", "save versus poison", "3d6 damage")


def test_no_line_of_the_word_tables_has_a_hazard_without_its_save_or_with_fixed_figures():
    hazards = 0
    for table in hex_key_words().tables:
        for line in table.lines:
            assert not re.search(r"\bDC\b|\bdamage\)|\b(Str|Dex|Con|Wis) save", line.text), line.text
            is_in_a_room = not {"room", "find", "cache", "heart"}.isdisjoint(table.columns)
            if "_harm}" in line.text or (is_in_a_room and HAZARD.search(line.text)):
                assert re.search(SAVE, line.text), line.text
                hazards += 1
    assert hazards > 45


@pytest.mark.parametrize("rules", ["5e", "osr"])
def test_every_save_in_a_key_is_that_of_its_level_and_ruleset(rules):
    found = 0
    for atlas in (atlas_of(rules, 1, 20, seed) for seed in SEEDS):
        for site in atlas.sites:
            right = set(hazard_words(level_at(atlas, site.hex), rules_named(rules).levels).values())
            figures = r"DC \d+ (?:\w+ save|to spot)|save versus \w+|1 in 6 to find|\S*\d\S* damage"
            given = [each.lstrip("(") for text in site.texts for each in re.findall(figures, text)]
            assert set(given) <= right, site.texts
            assert not re.search(figures, site.seen)
            found += len(given)
    assert found > 300


def test_the_strays_of_a_dungeon_are_creatures_that_have_blocks():
    names = {name for each in bestiary_under(rules_named("5e")).values() for name in (each.name, each.plural)}
    for row in hex_key_words().rows("stray"):
        for words in re.split(r"[{|}]", re.sub(r"\{\d-\d\} ", "", "|".join(row))):
            assert not words or re.sub("^(an?|two) (suit of )?", "", words) in names
