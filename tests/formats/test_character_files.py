import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workbooks import workbook

from hardtack.errors import HardtackError
from hardtack.formats.party.reading import read_party
from hardtack.formats.upload import Upload


def read(document, warn=lambda _: None):
    return read_party(Upload("ada.json", json.dumps(document).encode()), warn)[0]


def granted(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value, "isGranted": False, "componentId": 7, **more}


def beyond(modifiers=None, **more):
    return {
        "name": "Ada",
        "stats": [{"id": n, "value": 14 if n == 5 else 10} for n in range(1, 7)],
        "classes": [{"level": n, "definition": {"name": name}} for name, n in (("Ranger", 3), ("Monk", 2))],
        "race": {"fullName": "Human", "weightSpeeds": {"normal": {"walk": 30}}},
        "baseHitPoints": 30,
        "modifiers": modifiers or {},
        **more,
    }


def foundry(training=0, items=(), walk=None, **more):
    numbers = {
        "abilities": {"wis": {"value": 14}, "con": {"value": 12}},
        "skills": {"sur": {"value": training, "bonuses": {"check": more.pop("bonus", "")}}},
        "attributes": {"movement": {"walk": walk}, "hp": {"value": 20, "max": None}},
    }
    classes = [
        {"name": name, "type": "class", "system": {"levels": n, "hitDice": "d10"}}
        for name, n in (("Ranger", 3), ("Fighter", 2))
    ]
    return {"name": "Ada", "type": "character", "system": numbers, "items": [*classes, *items], **more}


LUCK = {"changes": [{"key": "system.bonuses.abilities.check", "mode": 2, "value": "+1"}], "transfer": True}


def stone(effect=LUCK, **state):
    system = {"equipped": True, "attunement": "required", "attuned": True} | state
    return {"_id": "s", "name": "Stone", "type": "equipment", "system": system, "effects": [effect]}


@pytest.mark.parametrize(
    ("kind", "subject", "times", "survival"),
    [
        ("proficiency", "survival", 1, 5),
        ("expertise", "survival", 2, 8),
        ("half-proficiency", "ability-checks", 0.5, 3),
    ],
)
@pytest.mark.parametrize(("equipped", "attuned"), [(True, True), (True, False), (False, True)])
def test_survival_at_level_five_with_a_luck_stone(kind, subject, times, survival, equipped, attuned):
    item = {"equipped": equipped, "isAttuned": attuned, "definition": {"id": 7, "canAttune": True}}
    modifiers = {"class": [granted(kind, subject)], "item": [granted("bonus", "ability-checks", 1)]}
    for document in (
        {"data": beyond(modifiers, inventory=[item])},
        {"actor": foundry(times, [stone(equipped=equipped, attuned=attuned)])},
    ):
        member = read(document).member
        assert (member.level, member.skill("survival")) == (5, survival + (equipped and attuned))


def test_beyond_ability_scores():
    def wisdom(modifiers=None, **more):
        return read(beyond(modifiers, **more)).member.ability("wis")

    race = {"race": [granted("bonus", "wisdom-score", 2)]}
    assert wisdom(race) == 3
    assert wisdom(race, background={"definition": {"grantedFeats": [{"name": "Guide Ability Score Increase"}]}}) == 2
    assert wisdom({"feat": [granted("bonus", "wisdom-score", 2, restriction="At night")]}) == 2
    assert [wisdom({"feat": [granted("set", "wisdom-score", score)]}) for score in (19, 9)] == [4, 2]
    assert wisdom(race, bonusStats=[{"id": 5, "value": 2}]) == 4
    assert wisdom(race, overrideStats=[{"id": 5, "value": 8}]) == -1


def test_beyond_hand_edits_speed_conditions_and_stores():
    edits = [
        {"typeId": kind, "valueId": skill, "value": n} for kind, skill, n in ((26, "15", 4), (24, 15, 1), (25, 14, 2))
    ]
    goods = [{"quantity": 3, "definition": {"name": name}} for name in ("Rations (1 day)", "Rations", "Holy Water")]
    recruit = read(
        beyond(
            {"class": [granted("bonus", "unarmored-movement", 10)]},
            characterValues=edits,
            inventory=goods,
            conditions=[{"id": 4, "level": 2}, {"id": 5, "level": None}],
            removedHitPoints=4,
        )
    )
    ada = recruit.member
    assert (ada.skill("survival"), ada.skill("perception"), ada.speed, ada.exhaustion) == (9, 4, 40, 2)
    assert (ada.max_hp, ada.damage, recruit.rations, recruit.water) == (30, 4, 6, None)


def test_foundry_speed_hit_points_and_old_versions():
    dwarf = {"name": "Dwarf", "type": "race", "system": {"movement": {"walk": 25}}}
    assert [read(foundry(items=[dwarf], walk=walk)).member.speed for walk in (None, "35", 40)] == [25, 35, 40]
    assert read(foundry()).member.max_hp == 10 + 4 * 6 + 5
    assert read(json.loads(json.dumps(foundry(1)).replace('"system"', '"data"'))) == read(foundry(1))


def test_foundry_effects_count_once_and_only_when_in_force():
    def survival(*items, **more):
        return read(foundry(0, items, **more)).member.skill("survival")

    assert survival(stone(LUCK | {"transfer": False})) == survival(stone(LUCK | {"disabled": True})) == 2
    assert survival(stone(), effects=[LUCK | {"origin": "Actor.a.Item.s", "transfer": False}]) == 3
    assert survival(effects=[LUCK | {"duration": {"seconds": 60}}]) == 2


def test_foundry_formulas():
    member = read(foundry(bonus="@prof + 1d4 - 1 + @abilities.con.mod")).member
    assert (member.skill("survival"), member.bonus) == (5, [4])
    warnings = []
    assert read(foundry(bonus="max(1, 2)"), warnings.append).member.skill("survival") == 2
    assert "max(1, 2)" in warnings[0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"name": "Ada"', "not whole JSON"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"success": false, "data": null}', "Make it public"),
        ('{"name": "Loot", "results": []}', "holds no character"),
        ('{"name": "Ada", "system": {"abilities": {"wis": {"mod": 2}}}}', "dnd5e"),
        ('{"name": "Ada", "stats": 3, "classes": []}', "stats"),
    ],
    ids=range(6),
)
def test_refusals(text, why):
    with pytest.raises(HardtackError, match=why):
        read_party(Upload("ada.json", text.encode()), print)


def test_a_workbook_gives_its_likeliest_sheet():
    data = workbook(Loot=[["name"], ["Sword"]], Party=[["Us"], [], ["Name", "Wis", "Advantage"], ["Ada", 14, True]])
    warnings = []
    (recruit,) = read_party(Upload("us.xlsx", data), warnings.append)
    assert (recruit.member.ability("wis"), recruit.member.advantage) == (2, True)
    assert "Loot" in warnings[0]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@given(st.data(), st.sampled_from([None, True, -1, 10**30, 1e308, "", "²", "9" * 5000, [], [None], {}, {"value": []}]))
def test_any_value_anywhere_gives_a_member_or_an_error(data, value):
    for document in (beyond({"race": [granted("bonus", "speed", 5)]}), json.loads(json.dumps(foundry(1, [stone()])))):
        holder, key = data.draw(st.sampled_from(list(slots(document))))
        holder[key] = value
        with suppress(HardtackError):
            assert 0 <= read(document).member.level <= 40


def test_the_samples(samples):
    expected = json.loads((samples / "expected.json").read_text("utf-8"))
    for file in sorted((samples / "party").glob("*.json")):
        (recruit,) = read_party(Upload.of(file), print)
        member, answer = recruit.member, expected[f"party/{file.name}"]
        found = {each: getattr(member, each) for each in ("name", "level", "proficiency", "exhaustion")}
        found |= {f"{each}_mod": member.ability(each) for each in ("wis", "con")} | member.skills
        found |= {"walk_ft": member.speed, "rations": recruit.rations, "passive_perception": 10 + found["perception"]}
        assert {key: found[key] for key in answer if key not in ("wis", "wis_base")}.items() <= answer.items()
