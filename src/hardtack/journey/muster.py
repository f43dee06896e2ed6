"""Between a campaign's records and the engine's arrays."""

import numpy as np
from msgspec import structs

from hardtack.dice.batch import Mask
from hardtack.grid.hexes import Grid
from hardtack.grid.routes import NO_WAY
from hardtack.journey.expeditions import Expeditions
from hardtack.journey.party import Party
from hardtack.journey.position import Position
from hardtack.rules.provisions import portions
from hardtack.rules.ruleset import Ruleset

CONDITION = ("exhaustion", "damage", "hunger", "thirst")
MARKS = ("fed", "hearty", "strained", "exposed")
STORES = ("iron", "foraged", "water")
_MOST = 10**9
"""What an array's number can safely hold."""
_KEPT_ELSEWHERE = {
    *CONDITION,
    *MARKS,
    *STORES,
    "fresh",
    "ammunition",
    "at",
    "believed",
    "heading",
    "laden",
    "skins",
    "purse",
}
_DTYPES = {name: bool if kind is Mask else np.int32 for name, kind in Expeditions.__annotations__.items()}
_STATE = [name for name in _DTYPES if name not in _KEPT_ELSEWHERE]


def muster(party: Party, position: Position, grid: Grid, rules: Ruleset, trials: int = 1) -> Expeditions:
    """`trials` copies of the party as it stands."""

    def spread(values: object, kind: type = np.int32) -> object:
        return np.repeat(np.array(values, kind)[..., None], trials, -1)

    days = rules.provisions.fresh_days
    fresh = [*party.fresh[: days - 1], sum(party.fresh[days - 1 :])]
    return Expeditions(
        at=spread(grid.index(position.at), np.intp),
        believed=spread(grid.index(position.believed), np.intp),
        heading=spread(NO_WAY, np.int8),
        laden=spread(1, np.float32),
        fresh=spread(fresh + [0] * (days - len(fresh))),
        skins=spread(min(portions(party.gallons), _MOST)),
        purse=spread(min(party.purse, _MOST)),
        ammunition=spread(party.has("ammunition")),
        **{
            name: spread([position.marked.get(name, {}).get(m.name, 0) for m in party.present], _DTYPES[name])
            for name in MARKS
        },
        **{name: spread(position.state.get(name, 0), _DTYPES[name]) for name in _STATE},
        **{name: spread(getattr(party, name)) for name in STORES},
        **{name: spread([getattr(member, name) for member in party.present]) for name in CONDITION},
    )


def party_of(trip: Expeditions, party: Party) -> Party:
    """The party with the first expedition's stores and condition."""
    rows = iter(zip(*(getattr(trip, name)[:, 0].tolist() for name in CONDITION), strict=True))
    members = [
        member if member.benched else structs.replace(member, **dict(zip(CONDITION, next(rows), strict=True)))
        for member in party.members
    ]
    stores = {name: getattr(trip, name).item(0) for name in STORES}
    party = structs.replace(party, members=members, fresh=trip.fresh[:, 0].tolist(), **stores)
    party.purse -= min(party.purse, _MOST) - trip.purse.item(0)
    party.use_up("ammunition", party.has("ammunition") - trip.ammunition.item(0))
    return party


def position_of(trip: Expeditions, position: Position, party: Party, grid: Grid) -> Position:
    """The position with the first expedition's place and state."""
    marked = {
        name: {m.name: int(value) for m, value in zip(party.present, column[:, 0], strict=True) if value}
        for name in MARKS
        if np.count_nonzero(column := getattr(trip, name))
    }
    return structs.replace(
        position,
        at=grid.hex(trip.at.item(0)),
        believed=grid.hex(trip.believed.item(0)),
        state={name: value for name in _STATE if (value := int(getattr(trip, name).item(0)))},
        marked=marked,
    )
