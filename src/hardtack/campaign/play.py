"""The records of play: the party, where it is, and what it is doing."""

from msgspec import Struct

from hardtack.campaign.records import Shelf
from hardtack.dice.throws import Throw
from hardtack.grid.hexes import Hex
from hardtack.journey.almanac import Override
from hardtack.journey.meeting import Meeting
from hardtack.journey.orders import Errand, Orders
from hardtack.journey.party import Party
from hardtack.journey.position import Position
from hardtack.rules.ruleset import Ruleset


class Choice(Struct):
    """One way to meet dangerous weather, and its likely cost over a watch."""

    name: str
    hit_points: float
    p_exhaustion: float
    p_death: float
    text: str


class Pause(Struct, omit_defaults=True):
    """Why the clock has stopped, with what the GM needs to settle it."""

    reason: str
    text: str = ""
    meeting: Meeting | None = None
    sites: list[int] = []
    wanted: list[Throw] = []
    """The rolls that the players are to make."""
    choices: list[Choice] = []


class Situation(Struct, omit_defaults=True):
    errand: Errand | None = None
    """What was interrupted."""
    goals: list[Hex] = []
    """With `direction`: where the party was last bound, until it gets there."""
    direction: str = ""
    pause: Pause | None = None
    warned: list[str] = []
    supplied: dict[str, int] = {}
    """Totals given for rolls that are yet to be used."""
    rolls: int = 0
    """How many have been made."""


RULES = Shelf("rules", Ruleset)
PARTY = Shelf("party", Party)
POSITION = Shelf("position", Position)
ORDERS = Shelf("orders", Orders)
SITUATION = Shelf("situation", Situation)
OVERRIDES = Shelf("weather", Override)
"""By day."""
