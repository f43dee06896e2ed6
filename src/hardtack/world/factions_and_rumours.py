"""Factions, rumours and the opening scene."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hardtack.grid.hexes import Hex

Truth = Literal["true", "false", "mixed"]
StepKind = Literal["scout", "court", "take", "work", "patrol", "prices", "raid", "sway", "strike"]
PLACE = "<place>"
"""What stands for a site in a project's words, so that they follow any change of its name."""
MOST_STANDING = 3
STANDINGS = ("hated", "hostile", "cool", "neutral", "warm", "friendly", "trusted")


def at_place(words: str, place: str) -> str:
    return words.replace(PLACE, place)


def leader_called(leader: str) -> str:
    """A leader without the description that follows the name."""
    return leader.partition(",")[0].partition(" who")[0].strip().rstrip(".")


def leader_at_home(leader: str) -> str:
    """What a room calls a leader. "An ogre" there would be counted as one more."""
    return re.sub("^An? ", "The chief ", leader_called(leader))


def standing_words(standing: int) -> str:
    return STANDINGS[standing + MOST_STANDING]


class ProjectStep(Struct, omit_defaults=True):
    kind: StepKind
    site: int
    deed: str
    """What the faction does, in words that follow "they"."""
    sign: str
    failed: bool = False


class Project(Struct, omit_defaults=True):
    shape: str
    aim: str
    site: int
    steps: Annotated[list[ProjectStep], Meta(min_length=1)]
    done: Annotated[int, Meta(ge=0)] = 0
    """How many of its steps are behind it."""
    setbacks: int = 0
    last_event: int | None = None


class Faction(Struct):
    name: str
    hex: Hex
    leader: str
    goal: str
    resource: str
    ally: str
    enemy: str
    members: str = ""
    """Who is met on the faction's business: a name in the bestiary."""
    errand: str = ""
    """What the members are doing when met, safe to read aloud."""
    shown: bool = False
    """Whether the players have the faction's name and leader."""
    known_leader: str | None = None
    """The leader whom the players know of, if they have not heard of a later one."""
    standing: Annotated[int, Meta(ge=-MOST_STANDING, le=MOST_STANDING)] = 0
    """What it thinks of the party."""
    strength: Annotated[int, Meta(ge=1, le=5)] = 3
    project: Project | None = None
    last_project: str = ""
    """The shape of its latest project."""
    next_event: int = 0
    """The event of its next step, or of its last."""
    patrol: int | None = None
    """The site around which it patrols, until the day `patrol_until`."""
    patrol_until: int = 0
    leaderless: int = 0
    """The day on which it lost its leader, while it has no other."""
    led_since: int = 0
    former_leaders: list[str] = []
    broken: int = 0
    """The day on which it broke up, if it has."""


class Rumour(Struct):
    text: str
    hex: Hex
    """Where the rumour puts its subject, rightly or not."""
    truth: Truth
    fact: str
    """What is really so, for the GM."""
    place: str = ""
    """The name that goes on the players' map at `hex`. A vague rumour has none, and marks nothing."""
    told: bool = False
    day: int = 0
    """The day of which it tells, if it is news. A later change at its place puts it out of date."""
    event: int = 0
    """The event of which it is news."""
    thread: int = 0
    """The thread to whose first step it leads."""


class Opening(Struct):
    """The first scene."""

    start: Hex
    text: str = ""
    scrap: list[Hex] = []
    """The hexes on the scrap of map that the party starts with."""
