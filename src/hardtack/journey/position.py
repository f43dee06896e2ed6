"""Where and when the party is, as a campaign keeps it between commands."""

from msgspec import Struct

from hardtack.grid.hexes import Hex
from hardtack.rules.movement import WATCH
from hardtack.rules.weather import NIGHT

DAY = 6 * WATCH
DAWN = 8 * 60
"""The time on a clock when the first watch begins."""
DUSK = NIGHT * WATCH
"""In minutes since dawn."""
WATCHES = ("morning", "afternoon", "evening", "first watch", "middle watch", "last watch")


class Position(Struct):
    at: Hex
    believed: Hex
    day: int = 1
    minute: int = 0
    """Since dawn."""
    phase: str = "dawn"
    """The next to run."""
    state: dict[str, int] = {}
    """The other numbers of `Expeditions` that are not 0."""
    marked: dict[str, dict[str, int]] = {}
    """Who is fed, strained and so on: by the names of `Expeditions`, and then of the members."""
    place: tuple[int, int, float] = (0, 0, 0)
    """The `Place` of its hex, so that tomorrow's weather needs no map."""
    tally: dict[str, int] = {}
    """The rolls made so far in this phase."""

    @property
    def now(self) -> int:
        """Minutes since the campaign began."""
        return (self.day - 1) * DAY + self.minute

    @property
    def lost(self) -> bool:
        return self.state.get("veer", 0) != 0

    @property
    def watch_number(self) -> int:
        return min(self.minute // WATCH, 5)

    @property
    def watch(self) -> str:
        return WATCHES[self.watch_number]


def time_of(minute: int) -> str:
    hours, minutes = divmod((DAWN + minute) % DAY, 60)
    return f"{hours:02}:{minutes:02}"
