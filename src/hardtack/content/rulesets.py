"""Loading a ruleset: one of Hardtack's, or a GM's house rules that extend one."""

from typing import Any

from hardtack.content.loader import checked, packaged, parse_toml
from hardtack.dice.notation import parse
from hardtack.errors import HardtackError, choose, unknown
from hardtack.rules.ruleset import Ruleset
from hardtack.rules.terrain import COAST
from hardtack.world.terrain import TERRAINS

RULESETS = ("5e", "5e-2024", "osr", "bones")

Table = dict[str, Any]


def ruleset(name: str) -> Ruleset:
    name = choose("ruleset", name, RULESETS)
    return _build(_packaged(name), name)


def house_rules(text: str, source: str) -> Ruleset:
    own = {"name": source.removesuffix(".toml"), **parse_toml(text, source)}
    base = choose("ruleset to extend", str(own.pop("extends", RULESETS[0])), RULESETS)
    return _build(_merge(_packaged(base), own), source)


def _packaged(name: str) -> Table:
    own = packaged(f"rules/{name}.toml")
    base = _packaged(own.pop("extends")) if "extends" in own else {"climate": packaged("climates.toml")}
    return _merge(base, own)


def _merge(base: Table, own: Table) -> Table:
    merged = base | own
    for key in base.keys() & own.keys():
        if isinstance(base[key], dict) and isinstance(own[key], dict):
            merged[key] = _merge(base[key], own[key])
    return merged


def _terrain(name: str, rows: dict[str, Table], source: str, through: tuple[str, ...] = ()) -> Table:
    if name not in (*TERRAINS, COAST):
        raise HardtackError(f"{source}: {unknown('terrain', name, (*TERRAINS, COAST))}")
    if name in through:
        raise HardtackError(f"{source}: terrain.{name} is like itself, by way of {', '.join(through)}.")
    row = dict(rows[name])
    return _terrain(str(row.pop("like")), rows, source, (*through, name)) | row if "like" in row else row


def _build(data: Table, source: str) -> Ruleset:
    rows = checked(data["terrain"], dict[str, Table], f"{source}, terrain")
    rules = checked(data | {"terrain": {name: _terrain(name, rows, source) for name in rows}}, Ruleset, source)
    encounters = rules.encounters
    try:
        rules.calendar.date(1)
        for dice in (encounters.distance_dice, encounters.surprised_distance_dice, encounters.reaction_dice):
            parse(dice)
        for dice in (rules.carcass.drying_hours, *(dice for _, dice in rules.gathering.mythic_numbers)):
            parse(dice)
        for terrain in rules.terrain.values():
            parse(terrain.distance)
            if terrain.climate and terrain.climate not in rules.climate:
                raise unknown("climate", terrain.climate, rules.climate)
    except HardtackError as error:
        raise HardtackError(f"{source}: {error}") from None
    return rules
