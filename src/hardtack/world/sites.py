"""Sites: the keyed places of the map."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hardtack.grid.hexes import Hex
from hardtack.world.creatures_and_encounters import EncounterTable

SiteKind = Literal["village", "town", "city", "castle", "dungeon", "lair", "ruin", "note"]
SiteState = Literal["untouched", "cleared", "looted", "abandoned", "retaken"]
SETTLEMENTS: tuple[SiteKind, ...] = ("village", "town", "city")
PEOPLED: tuple[SiteKind, ...] = (*SETTLEMENTS, "castle")
WILD: tuple[SiteKind, ...] = ("dungeon", "lair", "ruin")
EMPTY_STATES: tuple[SiteState, ...] = ("cleared", "abandoned")
SYMBOLS = (
    "barrow", "bones", "bridge", "camp", "cave", "columns", "fort", "gate", "graves", "house", "isle", "mine", "pit",
    "pool", "post", "reef", "shrine", "statue", "stones", "thicket", "tower", "tree", "well", "works", "wreck",
)  # fmt: skip
"""What a wild site can look like on the map. A settlement's symbol is the name of its culture."""

PLOT = 7
"""A floor plan is cut into plots of this many 5-foot squares a side, with at most one room in each."""
WayOut = Literal["", "east", "south", "west"]


class Room(Struct, omit_defaults=True):
    """A keyed room, and its rectangle on the plan in squares, y downwards.

    A room covers the middle square of its plot and keeps off the plot's rim. Exits join only plots that share a side,
    so a straight corridor from middle to middle crosses nothing. Room 1 is entered from the top edge of the plan.
    """

    number: int
    name: str
    text: str
    exits: list[int]
    """The numbers of the rooms that this one opens on, each of which lists this one."""
    x: int
    y: int
    width: int
    height: int
    locked: list[int] = []
    secret: list[int] = []
    """Those of its exits that are locked, and those that take a search to find."""
    way_out: WayOut = ""
    """The side on which a second way in reaches it."""

    @property
    def middle(self) -> tuple[int, int]:
        """The square through which the room's corridors run."""
        return self.x // PLOT * PLOT + PLOT // 2, self.y // PLOT * PLOT + PLOT // 2


class TownPlace(Struct, omit_defaults=True):
    """A numbered place in a settlement or castle."""

    number: int
    service: str
    """What it is, such as an inn, a shrine or a smith."""
    name: str
    seen: str
    """What the players know of it, once they have been to the settlement."""
    keeper: str = ""
    """What whoever runs it is called."""
    secret: str = ""


class Person(Struct, omit_defaults=True):
    name: str
    text: str
    """Who the person is and what they want, for the GM."""
    place: int
    site: int | None = None
    """The wild site in whose story the person has a part."""


WareKind = Literal["rations", "gear", "mount", "guide", "hireling"]


class Ware(Struct, omit_defaults=True):
    """Something to buy or someone to hire."""

    kind: WareKind
    name: str
    """`iron rations` or `fresh rations`; gear or a mount, as the rules name it; or a person's name."""
    price: int
    """The price of one, in copper pieces."""
    daily: bool = False
    """Whether the price is a day's wage."""
    note: str = ""
    """What the seller would say of the ware."""
    pounds: float | None = None
    """The weight of one, if the rules do not know it."""


class Marker(Struct, omit_defaults=True):
    """As much of a site as the map and the journey need."""

    id: int
    hex: Hex
    kind: SiteKind
    name: str = ""
    hidden: bool = False
    """Whether the site is found only by searching."""
    landmark: bool = False
    """Whether the site is seen from the hexes around."""
    state: SiteState = "untouched"
    changed: int = 0
    """The day on which its state last changed."""
    holder: int | None = None
    """The faction that has taken it."""
    pinned: bool = False
    """Whether the GM has told the world to leave it alone."""
    price_rise: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How far above the usual its prices are, in per cent."""
    boldness: Annotated[int, Meta(ge=0, le=3)] = 0
    """The stage that a neglected lair has reached, as `rules/lairs.py` names them."""
    symbol: str = ""
    """How it is drawn on the map. With none it is drawn by its kind."""

    @property
    def is_empty(self) -> bool:
        return self.state in EMPTY_STATES

    @property
    def is_settled(self) -> bool:
        """Whether travellers find a market and a safe night there."""
        return self.kind in SETTLEMENTS and not (self.hidden or self.is_empty)

    @property
    def title(self) -> str:
        return self.name or ("a place of note" if self.kind == "note" else f"a {self.kind}")


class Site(Marker, omit_defaults=True):
    """A site with its key entry."""

    seen: str = ""
    """What the players notice."""
    secret: str = ""
    """What only the GM knows."""
    monster: str = ""
    """Who holds a lair or dungeon: a name in the bestiary."""
    number: int = 0
    rooms: list[Room] = []
    natural: bool = False
    """Whether the rooms are caves and hollows, and not built."""
    hoard: str = ""
    prize: str = ""
    """The one thing here that people would talk about. In a lair or dungeon it is part of the hoard."""
    tale: str = ""
    """Something true of the place, as a clause that a rumour can carry."""
    half_tale: str = ""
    tall_tale: str = ""
    """A half-true tale and a false one, for a site whose name would give away a tale borrowed from elsewhere."""
    notable: str = ""
    """A sentence or two on a settlement's or castle's notable person, for the GM."""
    trouble: str = ""
    """What is wrong in a settlement, for the GM. It may name other sites, as in "Gull Stair (0508)"."""
    wares: list[Ware] = []
    now: str = ""
    """What is so there now, for the GM. It is shown before the entry's first words, which stay as they were."""
    seen_now: str = ""
    """What the players notice now, which is read aloud after `seen`."""
    hoard_taken: int = 0
    """The day on which the hoard was taken, if it has been."""
    ousted: list[str] = []
    """The creatures that held it before `monster` did."""
    outdoors: bool = False
    """Whether its rooms are parts of a place in the open."""
    tale_room: int = 0
    """The room in which the subject of its tale is found."""
    whereabouts: str = ""
    """Where to find each person whom the entry names."""
    if_left: str = ""
    if_helped: str = ""
    """How its story ends if nobody steps in, and if the party does."""
    urgent: bool = False
    """Whether its secret says how many days are left before that."""
    bound: bool = False
    """Whether its story keeps its monsters at home, so that they are never met abroad."""
    wanderers: EncounterTable | None = None
    places: list[TownPlace] = []
    people: list[Person] = []
    plan_seed: int = 0
    """What lays out a settlement's plan. It tells nothing else, so the players can be shown what it draws."""

    @property
    def read_aloud(self) -> str:
        return f"{self.seen} {self.seen_now}".strip()

    @property
    def texts(self) -> list[str]:
        """The prose of the site's entry in the key."""
        own = [self.seen, self.secret, self.hoard, self.notable, self.trouble, self.if_left, self.if_helped]
        parts = [*(room.text for room in self.rooms), *(place.secret for place in self.places)]
        return [*own, *parts, *(person.text for person in self.people)]

    @property
    def keeps_monsters_home(self) -> bool:
        """Those who have moved in since are no part of its story."""
        return self.bound and not self.ousted

    def words_of(self, place: TownPlace) -> str:
        """All that the GM has of a place, with the people who are there."""
        people = (person.text for person in self.people if person.place == place.number)
        return " ".join(filter(None, (place.seen, place.secret, *people)))

    @property
    def map_word(self) -> str:
        """The name of the site's symbol on an imported map, as in "a thorp", if `seen` says no more than that."""
        return self.seen[:-1].lower() if re.fullmatch(r"An? [\w-]+( [\w-]+)?\.|[\w-]+s\.", self.seen) else ""
