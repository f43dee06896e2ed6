"""Whatever is declared on `Member` or `Orders` reaches the command, the form and the party file."""

from pathlib import Path

import pytest
from commands import ask, run
from msgspec import structs
from tabletop import RULESETS, begin

from hardtack.actions.form_choices import choices, member_sheet
from hardtack.campaign.file import open_campaign
from hardtack.party.declarations import declared_on
from hardtack.party.member_fields import FIELD_HELP, MEMBER_FIELDS, field_named
from hardtack.party.orders import STANDING_ORDERS, Band, Orders
from hardtack.party.party import Member, Typed

ATTRIBUTES = declared_on(Member, Typed)
OWN_NOTATIONS = {"hit_die": "d12", "bonus": "1d4", "favoured": "forest"}
OWN_NOTATIONS |= {"resistances": "cold", "immunities": "fire", "adapted": "heat"}


def an_entry(typed):
    """Something to type for a field that is not its default."""
    default = getattr(Member(name="Pip"), typed.name)
    if typed.type is bool:
        return "no" if default else "yes"
    if typed.choices:
        return next(choice for choice in typed.choices if choice != default)
    if typed.type in (int, float):
        return "3" if default == 2 else "2"
    return OWN_NOTATIONS.get(typed.name, "Wren")


def forms():
    with open_campaign(Path("test.hardtack")) as campaign:
        return choices(campaign)


def test_every_attribute_of_a_member_is_declared_or_is_known_to_be_set_otherwise():
    by_other_fields = {"abilities", "strength", "skills", "profession", "max_hp", "damage", "features"}
    by_other_fields |= {"con_save_proficient", "con_save_bonus", "armour", "noisy"}
    by_play = {"xp", "first_level", "conditions", "wage", "paid_to", "last_import"}
    assert set(Member.__struct_fields__) - set(ATTRIBUTES) == by_other_fields | by_play


def test_no_spelling_means_two_fields():
    for name, field in MEMBER_FIELDS.items():
        assert {field_named(spelling) for spelling in (name, *field.spellings.split(", ")) if spelling} == {name}


@pytest.mark.parametrize("name", [name for name in ATTRIBUTES if name != "name"])
def test_a_members_field_reaches_the_column_the_command_and_the_form(name):
    entry = an_entry(ATTRIBUTES[name])
    begin(party=f"name,{name}\nAsh,\nFiled,{entry}\n")
    run(f"member add Typed {name}={entry}")
    unset, filed, typed = (member.get(name) for member in ask("member list"))
    assert filed == typed != unset
    assert f"{name} " in run("member add --help")
    assert forms()["member_form"][name]["title"] == FIELD_HELP[name]
    with open_campaign(Path("test.hardtack")) as campaign:
        assert member_sheet(campaign, "Filed")[name] == entry


def test_every_order_is_declared():
    assert tuple(STANDING_ORDERS) == Orders.__struct_fields__


def an_option(order):
    """Something to give on the command line for an order, and the value that it stands for."""
    flag, default = order.flag or order.name.replace("_", "-"), getattr(Orders(), order.name)
    if order.type is bool:
        return f"--no-{flag}" if default else f"--{flag}", not default
    if order.choices:
        choice = next(each for each in reversed(order.choices) if each != default)
        return f"--{flag} {choice.replace(' ', '-')}", choice
    if order.type in (int, float):
        return f"--{flag} {default + 1}", default + 1
    if order.type == list[Band]:
        return f"--{flag} hunting=Scout", [structs.asdict(Band("hunting", ["Scout"]))]
    name = {"magic": "goodberry", "rolls": "navigation"}.get(order.names, "Scout")
    return f"--{flag} {name}", name if order.type is str else [name]


@pytest.mark.parametrize("name", STANDING_ORDERS)
def test_an_order_reaches_the_command(name):
    begin(rules="bones" if name == "gathering" else "5e")
    option, value = an_option(STANDING_ORDERS[name])
    assert ask(f"orders {option}")[name] == value
    assert f"\n{name.replace('_', ' ')} " in "\n" + run("orders")


def test_every_order_but_the_bands_reaches_the_form_under_some_rules_with_only_its_own_choices():
    offered = {name: set() for name in STANDING_ORDERS}
    shown = set()
    for rules in RULESETS:
        Path("test.hardtack").unlink(missing_ok=True)
        begin(rules=rules)
        for name, control in forms()["order_form"].items():
            shown.add(name)
            offered[name] |= set(control.get("options") or ())
    assert set(STANDING_ORDERS) - shown == {"gathering"}  # The bands have a dialog of their own.
    for name, order in STANDING_ORDERS.items():
        if order.choices:
            assert offered[name] == set(order.choices)


@pytest.mark.parametrize("name", [name for name, order in STANDING_ORDERS.items() if order.names_members])
def test_an_order_that_names_a_member_follows_them(name):
    begin()
    option, value = an_option(STANDING_ORDERS[name])
    run(f"orders {option}")
    run("member edit Scout name=Wren")
    assert ask("orders")[name] == ("Wren" if value == "Scout" else ["Wren"])
    run("member remove Wren")
    assert not ask("orders")[name]
