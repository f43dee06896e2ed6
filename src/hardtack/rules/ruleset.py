"""A whole set of rules."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from hardtack.rules.advancement import AdvancementRules
from hardtack.rules.altitude import AltitudeRules
from hardtack.rules.ambush import AmbushRules
from hardtack.rules.boats import Boat
from hardtack.rules.calendar import Calendar
from hardtack.rules.carcass import CarcassRules, Plant
from hardtack.rules.climate import Climate
from hardtack.rules.day import DayRules
from hardtack.rules.delving import DelvingRules
from hardtack.rules.difficulty import DifficultyRules
from hardtack.rules.encounters import EncounterRules
from hardtack.rules.exhaustion import ExhaustionRules, RestRules
from hardtack.rules.exposure import ExposureRules
from hardtack.rules.fight import FightRules
from hardtack.rules.finding_sites import SearchRules
from hardtack.rules.forage import ForageRules
from hardtack.rules.gathering import GatheringRules
from hardtack.rules.heralds import HeraldRules
from hardtack.rules.movement import MovementRules
from hardtack.rules.moving_world import WorldRules
from hardtack.rules.navigation import NavigationRules
from hardtack.rules.number_types import Amount, Count, RuleNumbers
from hardtack.rules.place_levels import LevelRules
from hardtack.rules.privation import PrivationRules
from hardtack.rules.provisions import LoadRules, Magic, ProvisionRules
from hardtack.rules.pursuit import PursuitRules
from hardtack.rules.storms import Storm
from hardtack.rules.terrain import Terrain
from hardtack.rules.weather import Degrees, WeatherRules

REVISION = 3
"""Counts the releases that have added to the packaged rules or corrected them."""


MountEdition = Literal["2014", "2024"]
"""Whose figures a new mount has."""


class Gear(RuleNumbers, frozen=True):
    pounds: Amount
    gold: Annotated[float, Meta(ge=0, le=1_000_000)]
    holds: Amount = 0
    use: str = ""
    grade: Annotated[int, Meta(ge=0, le=10)] = 0
    """The clo of clothes, or the grade of a shelter."""


class Kit(RuleNumbers, frozen=True):
    """What each person starts with."""

    rations: Amount
    spare_rations: Amount
    water_days: Amount
    gold: Amount
    torches: Count
    tent_sleeps: Amount
    cold_c: Degrees
    furs_c: Degrees
    weeks: Annotated[int, Meta(ge=0, le=52)]
    ration_gold: Amount
    mule_gold: Amount
    mounts: MountEdition


class Ruleset(RuleNumbers, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    movement: MovementRules
    altitude: AltitudeRules
    navigation: NavigationRules
    search: SearchRules
    encounters: EncounterRules
    delving: DelvingRules
    difficulty: DifficultyRules
    heralds: HeraldRules
    levels: LevelRules
    advancement: AdvancementRules
    world: WorldRules
    ambush: AmbushRules
    fight: FightRules
    pursuit: PursuitRules
    forage: ForageRules
    gathering: GatheringRules
    carcass: CarcassRules
    provisions: ProvisionRules
    load: LoadRules
    privation: PrivationRules
    exhaustion: ExhaustionRules
    rest: RestRules
    weather: WeatherRules
    exposure: ExposureRules
    kit: Kit
    calendar: Calendar
    magic: dict[str, Magic]
    storm: dict[str, Storm]
    plant: dict[str, Plant]
    gear: dict[str, Gear]
    boat: dict[str, Boat]
    terrain: dict[str, Terrain]
    climate: dict[str, Climate]
    extends: str
    """The ruleset that these were made from, if any."""
    revision: int
    day: DayRules
    daily: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The numbers of each phase of the day that has a table of its own, by the phase's id."""
