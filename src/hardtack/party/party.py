"""The party: its members, gear, purse and stores."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from hardtack.errors import choose
from hardtack.party import classes, typed_values
from hardtack.party.declarations import Declaration
from hardtack.party.typed_values import GALLONS, MAX_NAME, POUNDS, RATIONS
from hardtack.rules.boats import Boat

MAX_MEMBERS = 100
MAX_CONDITIONS, MAX_XP = 20, 100_000_000
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
ABILITY_NAMES = dict(
    zip(ABILITIES, ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), strict=True)
)
SKILLS = {"survival": "wis", "nature": "int", "perception": "wis", "stealth": "dex"}

Role = Literal["character", "hireling", "guide", "mount"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Armour = Literal["none", "light", "medium", "heavy"]
Feature = Literal[
    "outlander",
    "reliable talent",
    "halfling luck",
    "powerful build",
    "stealth advantage",
    "darkvision",
    "light cantrip",
]
DamageType = Literal["cold", "fire"]
"""The kinds of damage that the weather deals."""
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Modifier = Annotated[int, Meta(ge=-20, le=40)]
Amount = Annotated[float, Meta(ge=0, le=10_000)]
Points = Annotated[int, Meta(ge=0, le=10_000)]
Exhaustion = Annotated[int, Meta(ge=0, le=10)]

_ROLE_SPELLINGS = {
    "character": "pc, player, player character, adventurer, hero",
    "hireling": "npc, henchman, retainer, follower, porter, sidekick, mercenary",
    "mount": "animal, pack animal, beast, steed",
}


def proficiency_bonus(level: int) -> int:
    return 2 + (max(1, level) - 1) // 4


class Typed(Declaration, frozen=True):
    """Declares that an attribute of `Member` can be typed: after `member add`, in a form, or in a party file's column.

    A yes or no, a number with limits, a choice of words and a short text are read and checked by the attribute's type.
    """

    help: str = ""
    """The line for --help and the form. A field without one is accepted, but not listed."""
    spellings: str = ""
    """Other headings that mean this field, with commas between."""
    label: str = ""
    """The form's label, where the field's name would not do."""
    wide: bool = False
    required: bool = False
    units: Mapping[str, float] = {}
    choice_spellings: Mapping[str, str] = {}
    read: Callable[[str], object] | None = None
    """Reads a value that has a notation of its own."""
    write: Callable[[Any], object] | None = None
    """Puts the value back into that notation."""


class LastImport(Struct, frozen=True, omit_defaults=True):
    """What a party file said of the things that play changes. Another import applies only what differs from this."""

    damage: Points = 0
    exhaustion: Exhaustion = 0
    hunger: Points = 0
    thirst: Points = 0
    benched: bool = False
    mount: str = ""
    """The kind of mount that came with the member."""


_NAME = Typed(
    f"Up to {MAX_NAME} characters.",
    "character, character name, char, char name, pc, pc name, member, member name, hero, adventurer, who",
    wide=True,
    required=True,
)
_ROLE = Typed("character, hireling, guide or mount.", "type", wide=True, choice_spellings=_ROLE_SPELLINGS)
_LEVEL = Typed("0 to 40.", "lvl, lv, lev, character level", units={"st": 1, "nd": 1, "rd": 1, "th": 1})
_SIZE = Typed(
    "tiny, small, medium, large, huge or gargantuan.",
    wide=True,
    choice_spellings={size: f"{size[0]}, {size[:3]}" for size in get_args(Size)},
)
_SPEED = Typed(
    "Walking speed in feet: 30, or 30+10.",
    "spd, move, movement, mv, walk, walking speed, walk speed, speed walk",
    read=typed_values.speed,
)
_HIT_DIE = Typed("d4, d6, d8, d10, d12 or d20.", "hd, hit dice", read=typed_values.hit_die, write="d{}".format)
_RESISTANCES = Typed(
    "Damage resistances: cold, fire.",
    "resistance, resist, resists, resistant, damage resistance, damage resistances",
    wide=True,
    read=typed_values.damage_types,
)
_IMMUNITIES = Typed(
    "Damage immunities: cold, fire.",
    "immunity, immune, damage immunity, damage immunities",
    wide=True,
    read=typed_values.damage_types,
)
_ADAPTED = Typed(
    "The climates that do no harm to one born to them: cold, heat.",
    "adapted to, naturally adapted, adaptation",
    "Adapted to",
    wide=True,
    read=typed_values.climates,
)
_WEIGHT = Typed(
    "Body weight in pounds, which a rider's mount must carry.", "body weight, weighs, wt", "Weight", units=POUNDS
)
_CLOTHING = Typed(
    "Warmth, from 0 (next to nothing) to 6 (furs).", "clo, clothes, warmth", "Clothing (0 to 6)", units={"clo": 1}
)
_ADVANTAGE = Typed("yes for advantage on Survival checks.", "adv, survival advantage", "Survival advantage", wide=True)
_BONUS = Typed(
    "Dice added to Survival checks: 1d4.",
    "bonus dice, bonus die",
    "Survival dice",
    read=typed_values.bonus_dice,
    write=lambda dice: " + ".join(f"1d{sides}" for sides in dice),
)
_FAVOURED = Typed(
    "Favoured terrain: forest, hills. Or yes for everywhere, or no.",
    "favored, favoured terrain, favored terrain, favoured terrains, favored terrains, natural explorer",
    "Favoured terrain",
    wide=True,
    read=typed_values.terrains,
)
_CARRIES = Typed(
    "The most pounds carried, in place of what Strength and size give.",
    "carry, capacity, carrying capacity, carry capacity, max load",
    units=POUNDS,
)
_EATS = Typed(
    "Rations a day; 0 for a construct.",
    "food per day, food a day, rations per day, rations a day, needs food",
    read=lambda text: typed_values.daily_need(text, RATIONS),
)
_DRINKS = Typed(
    "Gallons a day; 0 for a construct.",
    "water per day, water a day, gallons per day, gallons a day, needs water",
    read=lambda text: typed_values.daily_need(text, GALLONS),
)
_HIGHLANDER = Typed("yes for a member whom high altitude does not tire.", "acclimated, acclimatised, acclimatized")
_HUNGER = Typed(
    "Days gone without food, in halves: 1.5. Under Bones, marks on the Hunger tracker.",
    "days without food",
    "Days hungry",
    read=lambda text: round(2 * typed_values.amount(text, 5000, {"day": 1})),
    write=lambda half_days: half_days / 2,
)
_THIRST = Typed(
    "Marks on the Bones Thirst tracker.", label="Thirst marks", read=lambda text: typed_values.whole(text, 0, 5000)
)


class Member(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A character, hireling, guide or mount. None stands for the default that the rules give.

    What is typed for the abilities, skills, save, class, hit points, armour and features can change more than one
    attribute, so those fields are declared in member_fields.py.
    """

    name: Annotated[Name, _NAME]
    role: Annotated[Role, _ROLE] = "character"
    abilities: dict[str, Annotated[int, Meta(ge=-5, le=10)]] = {}
    """Modifiers, by the names in ABILITIES."""
    skills: dict[str, Modifier] = {}
    """Whole check modifiers, by the names in SKILLS."""
    con_save_proficient: bool | None = None
    """None leaves it to the class."""
    con_save_bonus: Annotated[int, Meta(ge=-100, le=100)] = 0
    """What magic and the like add to Constitution saves."""
    strength: Annotated[int, Meta(ge=1, le=30)] | None = None
    """The Strength score, where it is known."""
    level: Annotated[int, Meta(ge=0, le=40), _LEVEL] = 1
    profession: str = ""
    """A character's class, or a mount's kind."""
    size: Annotated[Size, _SIZE] = "medium"
    speed: Annotated[int, Meta(ge=0, le=300), _SPEED] = 30
    max_hp: Annotated[int, Meta(ge=1, le=10_000)] = 8
    hit_die: Annotated[Literal[4, 6, 8, 10, 12, 20], _HIT_DIE] = 8
    armour: Armour = "none"
    noisy: bool | None = None
    """Whether the armour gives disadvantage on Stealth. With None, only heavy armour does."""
    resistances: Annotated[list[DamageType], _RESISTANCES] = []
    immunities: Annotated[list[DamageType], _IMMUNITIES] = []
    adapted: Annotated[list[Literal["cold", "heat"]], _ADAPTED] = []
    clothing: Annotated[Annotated[int, Meta(ge=0, le=6)] | None, _CLOTHING] = None
    features: list[Feature] = []
    advantage: Annotated[bool, _ADVANTAGE] = False
    bonus: Annotated[list[Annotated[int, Meta(ge=2, le=100)]], _BONUS] = []
    """The sides of each die: [4] for Guidance."""
    favoured: Annotated[list[str], _FAVOURED] = []
    """Simple terrains, or ["all"]."""
    weight: Annotated[Annotated[float, Meta(ge=0, le=100_000)] | None, _WEIGHT] = None
    carries: Annotated[Amount | None, _CARRIES] = None
    eats: Annotated[Amount | None, _EATS] = None
    drinks: Annotated[Amount | None, _DRINKS] = None
    ridden: Annotated[bool, Typed("yes for a mount that carries a rider, no for a pack animal.", "riding")] = False
    walks: Annotated[bool, Typed("yes for someone who walks though there is a mount to ride.", "on foot")] = False
    highlander: Annotated[bool, _HIGHLANDER] = False
    damage: Points = 0
    exhaustion: Annotated[Exhaustion, Typed("Levels of exhaustion.", "exhaustion level, exh")] = 0
    hunger: Annotated[Points, _HUNGER] = 0
    """Half days without food."""
    thirst: Annotated[Points, _THIRST] = 0
    benched: Annotated[bool, Typed("yes for a member who is not travelling with the party.", "absent")] = False
    wage: int = 0
    """Copper pieces a day, for someone hired."""
    paid_to: int = 0
    """The last day that has been paid for."""
    xp: Annotated[int, Meta(ge=0, le=MAX_XP)] = 0
    first_level: Annotated[int, Meta(ge=0, le=40)] = 0
    """The level from which `xp` has been counted. It is 0 until the first award."""
    conditions: Annotated[list[Name], Meta(max_length=MAX_CONDITIONS)] = []
    """They are reminders, and change no roll."""
    last_import: LastImport | None = None

    def ability(self, name: str) -> int:
        return self.abilities.get(name, 0)

    def skill(self, name: str) -> int:
        return self.skills.get(name, self.ability(SKILLS[name]))

    def training(self, skill: str) -> int:
        """What a skill adds to its ability's modifier."""
        return self.skill(skill) - self.ability(SKILLS[skill])

    def is_proficient(self, skill: str) -> bool:
        return self.training(skill) >= self.proficiency

    @property
    def is_proficient_in_con_saves(self) -> bool:
        if self.con_save_proficient is None:
            return classes.trains_con_saves(classes.class_levels(self.profession, self.level))
        return self.con_save_proficient

    @property
    def con_save(self) -> int:
        """The whole modifier."""
        aura = classes.aura_bonus(classes.class_levels(self.profession, self.level), self.ability("cha"))
        trained = self.proficiency if self.is_proficient_in_con_saves else 0
        return self.ability("con") + trained + aura + self.con_save_bonus

    @property
    def armour_hinders_stealth(self) -> bool:
        return self.armour == "heavy" if self.noisy is None else self.noisy

    @property
    def strength_score(self) -> int:
        return self.strength or max(1, 10 + 2 * self.ability("str"))

    @property
    def proficiency(self) -> int:
        return proficiency_bonus(self.level)

    @property
    def hp_as_typed(self) -> str:
        return f"{self.max_hp - self.damage}/{self.max_hp}"

    @property
    def is_person(self) -> bool:
        return self.role != "mount"

    @property
    def outdoorsy(self) -> bool:
        return any(word in self.profession.lower() for word in ("ranger", "druid"))


class Recruit(Struct):
    """A member as a party file gives them, with what they bring. None stands for the starting kit's amount."""

    member: Member
    rations: Amount | None = None
    water: Amount | None = None
    """The water is in gallons."""
    gold: Annotated[float, Meta(ge=0, le=1e9)] | None = None


class Item(Struct, omit_defaults=True):
    name: Name
    count: int = 1
    pounds: float = 0
    """The weight of one."""
    holds: float = 0
    """The gallons of water that one holds."""
    use: str = ""
    """What the rules know it as: boat, shelter, salt, missile and so on."""
    kind: str = ""
    """The item's plain name, where a weight has been added to its own to tell it from another of that kind."""
    boat: Boat | None = None
    """The GM's own figures for a boat."""


class Party(Struct):
    members: list[Member]
    gear: list[Item] = []
    purse: int = 0
    """The purse is in copper pieces."""
    iron: int = 0
    """Iron rations. This and the stores below are in the portions of `rules.provisions`."""
    foraged: int = 0
    """Foraged food that keeps."""
    fresh: list[int] = []
    """Food that spoils: tonight, tomorrow night, and so on."""
    water: int = 0
    picked: list[int] = []
    """The part of each lot of `fresh` that was foraged, and is lighter than meat."""

    @property
    def food(self) -> int:
        return self.iron + self.foraged + sum(self.fresh)

    @property
    def gallons(self) -> float:
        """The most water that its gear holds."""
        return sum(item.count * item.holds for item in self.gear)

    def has(self, use: str) -> int:
        return sum(item.count for item in self.gear if item.use == use)

    @property
    def present(self) -> list[Member]:
        """The members who are not benched."""
        return [member for member in self.members if not member.benched]

    def take_food(self, portions: int) -> None:
        """Take food out of the stores, beginning with what will spoil first."""
        lots = [*self.fresh, self.foraged, self.iron]
        for number, lot in enumerate(lots):
            lots[number], portions = max(lot - portions, 0), max(portions - lot, 0)
        *self.fresh, self.foraged, self.iron = lots
        self.picked = [min(both) for both in zip(self.picked, self.fresh, strict=False)]

    def use_up(self, use: str, count: int) -> None:
        for item in self.gear:
            if item.use == use:
                spent = min(item.count, count)
                item.count, count = item.count - spent, count - spent
        self.gear = [item for item in self.gear if item.count]

    def unused_name(self, name: str) -> str:
        """A name that no member has: Mule, then Mule 2, and so on."""
        taken = {member.name.casefold() for member in self.members}
        names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
        return next(each for each in names if each.casefold() not in taken)

    def member(self, name: str) -> Member:
        by_name = {member.name: member for member in self.members}
        return by_name[choose("member", name, by_name)]
