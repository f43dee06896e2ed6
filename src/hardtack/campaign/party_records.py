"""The records that belong to one party, which the rest of the source reaches as `campaign.party`."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from hardtack.campaign.record_store import RecordStore, RecordType, StoredRecords
from hardtack.grid.hexes import Hex

if TYPE_CHECKING:
    from hardtack.campaign.play_records import Situation
    from hardtack.engine.position import Position
    from hardtack.party.orders import Orders
    from hardtack.party.party import Party


class AstrayNote(Struct, array_like=True):
    """Something that a lost party has put on its map."""

    believed: Hex
    at: Hex
    known: int
    site: int | None = None


class Trail(Struct):
    at: list[Hex]
    believed: list[Hex]

    @property
    def last_sure(self) -> Hex | None:
        """The latest of these hexes in which the party knew where it was."""
        return next(
            (at for at, believed in zip(self.at[::-1], self.believed[::-1], strict=True) if at == believed), None
        )


class SiteMemory(Struct, omit_defaults=True):
    """Events at one site, by their ids."""

    unseen: list[int] = []
    """Those that have happened since the party was last there."""
    found: list[int] = []
    """Those whose signs it found on `day`."""
    day: int = 0
    since: str = ""
    """The words that led up to those signs."""


class Explored(Struct, omit_defaults=True):
    """What the party has seen and done in a site's rooms, by their numbers."""

    seen: list[int] = []
    searched: dict[int, bool] = {}
    """Whether each search succeeded."""
    holders: str = ""
    gone: dict[int, int] = {}
    """How many of the `holders` it has beaten in each room."""
    light: str = "auto"
    opened: list[tuple[int, int]] = []
    """The locked doors that it has opened and the secret ones that it has found, by the rooms that each joins."""


class Footstep(Struct, array_like=True):
    """A hex that the party has come to."""

    at: Hex
    believed: Hex


class Holdings(Struct):
    purse: int
    gear: dict[str, int]
    xp: dict[str, int]
    """That of each living member."""


class Recap(Struct):
    title: str
    parts: list[tuple[str, str]]
    """Each has a heading and a paragraph."""


class EveningEnd(Struct):
    """How things stood when an evening was closed, or when the campaign began."""

    day: int = 1
    next_entry: int = 1
    """The key of the first journal entry that comes after it."""
    next_footstep: int = 1
    holdings: Holdings | None = None
    """They are not known for the beginning of a campaign from an early release."""
    recap: Recap | None = None
    """The players' recap of the evening that it ended."""


XP_SOURCES = RecordType("xp sources", list[Literal["fights", "treasure", "discovery"]])
"""What earns XP, if the GM has chosen otherwise than the rules."""
FOOTSTEPS = RecordType("footstep", Footstep)
EVENING_ENDS = RecordType("evening end", EveningEnd)
EXPLORED_ROOMS = RecordType("explored", Explored)
KNOWN_HEXES = RecordType("known hexes", dict[int, int])
"""How well each hex is known, by row and then by column."""
KNOWN_SITES = RecordType("known site", int)
KNOWN_KINDS = RecordType("known kind", bool)
"""The sites that the GM has told the players are a lair, a ruin or a dungeon."""
SITE_MEMORIES = RecordType("site memory", SiteMemory)
ASTRAY = RecordType("astray", list[AstrayNote])
"""The notes made since the party got lost, with the latest last."""
TRAILS = RecordType("trail", Trail)
SURE_SITES = RecordType("sure sites", list[int])
"""The sites that the party knew when it was last at one of them, and those that the GM has shown it since.

A site that it has only found on the way is left out: that is rightly on the map only if the party was not lost then.
"""


class PartyRecords:
    """The records of play are imported on first use, because they bring in NumPy and drawing a map need not."""

    def __init__(self, store: RecordStore) -> None:
        self._store = store
        self.known_hexes = StoredRecords(store, KNOWN_HEXES)
        self.known_sites = StoredRecords(store, KNOWN_SITES)
        self.known_kinds = StoredRecords(store, KNOWN_KINDS)
        self.site_memories = StoredRecords(store, SITE_MEMORIES)
        self.explored = StoredRecords(store, EXPLORED_ROOMS)
        self.sure_sites = StoredRecords(store, SURE_SITES)
        self.astray = StoredRecords(store, ASTRAY)
        self.trail = StoredRecords(store, TRAILS)
        self.xp_sources = StoredRecords(store, XP_SOURCES)
        self.footsteps = StoredRecords(store, FOOTSTEPS)
        self.evening_ends = StoredRecords(store, EVENING_ENDS)

    @cached_property
    def roster(self) -> "StoredRecords[Party]":
        """The members, with their stores, gear and purse."""
        from hardtack.campaign.play_records import PARTY

        return StoredRecords(self._store, PARTY)

    @cached_property
    def position(self) -> "StoredRecords[Position]":
        from hardtack.campaign.play_records import POSITION

        return StoredRecords(self._store, POSITION)

    @cached_property
    def orders(self) -> "StoredRecords[Orders]":
        from hardtack.campaign.play_records import ORDERS

        return StoredRecords(self._store, ORDERS)

    @cached_property
    def situation(self) -> "StoredRecords[Situation]":
        from hardtack.campaign.play_records import SITUATION

        return StoredRecords(self._store, SITUATION)
