"""The peoples who can live on a map, and the tones in which its key can be written."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from hardtack.errors import HardtackError, choose
from hardtack.grid.hexes import Grid, Hex

CULTURES = ("shire", "desert", "northern", "rainforest", "steppe", "warm-sea")
TONES = ("wry", "grim", "heroic")
USUAL_CULTURE, USUAL_TONE = CULTURES[0], TONES[0]
HEXES_PER_CULTURE = 60
_BY_CLIMATE = {
    "desert": "desert",
    "steppe": "steppe",
    "subarctic": "northern",
    "arctic": "northern",
    "alpine": "northern",
    "tropical wet": "rainforest",
    "monsoon": "rainforest",
    "mediterranean": "warm-sea",
    "subtropical": "warm-sea",
}
_OTHER_NAMES = {"north": "northern", "far-northern": "northern", "arctic": "northern", "jungle": "rainforest"}


class People(Struct):
    culture: str
    name: str
    """What they call themselves."""
    about: str


def culture_tag(culture: str) -> str:
    """The tag by which word tables know a culture: `warm_sea_folk`."""
    return f"{culture.replace('-', '_')}_folk"


def cultures_named(typed: str) -> list[str]:
    """The cultures in a list such as "shire, warm sea"."""
    names = ("-".join(name.lower().replace("_", " ").split()) for name in typed.replace(";", ",").split(","))
    return list(dict.fromkeys(choose("culture", _OTHER_NAMES.get(name, name), CULTURES) for name in names if name))


def culture_of_climate(climate: str) -> str:
    return _BY_CLIMATE.get(climate, USUAL_CULTURE)


def homelands(grid: Grid, cultures: Sequence[str]) -> Callable[[Hex], str]:
    """Whose land each hex is. The cultures lie side by side along the map's length, from the west or the north."""
    if cultures[1:] and len(grid) < HEXES_PER_CULTURE * len(cultures):
        raise HardtackError(
            f"{len(cultures)} cultures need {HEXES_PER_CULTURE * len(cultures)} hexes, and this map has {len(grid)}."
        )

    def culture_at(at: Hex) -> str:
        along = (at.col - grid.left) / grid.width if grid.width >= grid.height else (at.row - grid.top) / grid.height
        return cultures[int(along * len(cultures))]

    return culture_at
