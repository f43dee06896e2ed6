"""Sites: the keyed places of the map."""

from typing import Literal

from msgspec import Struct

from hardtack.grid.hexes import Hex

SiteKind = Literal["village", "town", "city", "castle", "dungeon", "lair", "ruin", "note"]
SETTLEMENTS = ("village", "town", "city")


class Marker(Struct, omit_defaults=True):
    """As much of a site as the map and the journey need."""

    id: int
    hex: Hex
    kind: SiteKind
    name: str = ""
    hidden: bool = False
    """Found only by searching."""
    landmark: bool = False
    """Seen from the hexes around."""

    @property
    def title(self) -> str:
        return self.name or f"a {self.kind}"


class Site(Marker, omit_defaults=True):
    """A site with its key entry."""

    seen: str = ""
    """What the players notice."""
    secret: str = ""
    """What only the GM knows."""
