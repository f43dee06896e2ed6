"""What there is to choose from, for a screen's lists and forms. Nothing here changes the campaign."""

from typing import get_args

from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.campaign.units import units_of
from hardtack.content.mounts import mount_kinds
from hardtack.content.spells_and_conditions import condition_words
from hardtack.engine.procedures.foraging import foraging_of
from hardtack.engine.weather_words import PRECIPITATIONS, WINDS
from hardtack.grid.hexes import COMPASS
from hardtack.party.member_fields import MEMBER_FIELDS, MemberField
from hardtack.party.orders import STANDING_ORDERS, WHEN_TO_GATHER, Control, Order
from hardtack.party.party import Member
from hardtack.play.order_changes import allowed_names
from hardtack.rules.ruleset import Ruleset
from hardtack.wording.english import capital
from hardtack.world.cultures import CULTURES
from hardtack.world.sites import SETTLEMENTS, SYMBOLS, SiteKind
from hardtack.world.terrain import TERRAINS

_ORDERS_SHOWN_FIRST = (
    *(
        "pace",
        "route",
        "forced_hours",
        "march",
        "navigator",
        "lookout",
        "sites",
        "storms",
        "forage",
        "restock",
        "foragers",
    ),
    *("seek_water", "fire", "rationing", "eat_first", "magic", "own_dice"),
)
"""The form's layout. The other orders follow as they are declared."""

ControlSettings = dict[str, object]
"""The settings of one control, as the screen's `Field` takes them."""


def choices(campaign: Campaign) -> dict[str, object]:
    rules = campaign.read(RULES)
    return {
        "terrains": TERRAINS,
        "site_kinds": get_args(SiteKind),
        "symbols": SYMBOLS,
        "cultures": CULTURES,
        "settlements": SETTLEMENTS,
        "climates": list(rules.climate),
        "months": [month.name for month in rules.calendar.months],
        "compass": COMPASS,
        "winds": WINDS,
        "precipitations": PRECIPITATIONS,
        "mounts": mount_kinds(),
        "conditions": {name: words for name, words in condition_words().items() if name != "exhaustion"},
        "order_form": _order_form(rules, campaign.party.roster.read().present),
        "when_to_gather": WHEN_TO_GATHER,
        "member_form": {name: _member_control(field) for name, field in MEMBER_FIELDS.items() if field.on_the_sheet},
        "pounds_a_unit": units_of(campaign).pounds(1),
        "forages_on_the_way": foraging_of(rules).on_the_move,
    }


def _order_form(rules: Ruleset, members: list[Member]) -> dict[str, ControlSettings]:
    """The controls of the standing orders that mean something under these rules."""
    foraging, form = foraging_of(rules), {}
    for name in dict.fromkeys([*_ORDERS_SHOWN_FIRST, *STANDING_ORDERS]):
        order = STANDING_ORDERS[name]
        control = order.control
        if foraging.in_bands and order.in_bands:
            control = order.in_bands
        elif foraging.on_the_move and order.on_the_move:
            control = order.on_the_move
        if control.label:
            form[name] = {"label": control.label, "size": control.size} | _order_input(order, control, members, rules)
    form["forced_hours"]["max"] = rules.movement.forced_hours
    if rules.movement.slow.miles == rules.movement.fast.miles:
        del form["pace"]
    if not rules.magic:
        del form["magic"]
    return form


def _order_input(order: Order, control: Control, members: list[Member], rules: Ruleset) -> ControlSettings:
    if order.type is bool:
        return {"type": "check", "size": "whole"}
    if order.type in (int, float):
        return {"type": "number", "min": order.limits.ge, "max": order.limits.le, "required": True}
    if not order.names:
        return {"options": control.words or order.choices or None}
    names = allowed_names(order, members, rules)
    options = {name: name if order.names_members else control.words.get(name, capital(name)) for name in names}
    if order.type is str:
        return {"options": {**control.words, **options}}
    return {"type": "checks", "options": options, "hint": control.hint}


def _member_control(field: MemberField) -> ControlSettings:
    control: ControlSettings = {
        "label": field.label or capital(field.name.replace("_", " ")),
        "options": ("no", "yes") if field.type is bool else field.choices or None,
        "size": "third" if field.wide else "sixth",
        "required": field.required,
    }
    return control | {"title": field.help} if field.help else control


def member_sheet(campaign: Campaign, name: str) -> dict[str, str]:
    """A member's fields as they would be typed."""
    member, units = campaign.party.roster.read().member(name), units_of(campaign)
    sheet = {field.name: field.as_typed(member) for field in MEMBER_FIELDS.values() if field.on_the_sheet}
    weights = {"carries": member.carries, "weight": member.weight} if units.weight == "kg" else {}
    return sheet | {name: units.mass(pounds) for name, pounds in weights.items() if pounds}
