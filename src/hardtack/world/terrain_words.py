"""The words that people and mapping programs use for terrain."""

from collections.abc import Iterable

from hardtack.errors import choose
from hardtack.world.terrain import COVERS, RELIEFS, TERRAINS

_SYNONYMS = {
    "sea": "sea ocean reef shoal kelp",
    "lake": "lake water pond loch",
    "mountains": "mountain mount mtn peak volcano volcanic alpine",
    "hills": "hill hilly foothill highland broken badland mesa",
    "swamp": "swamp bog mangrove bayou",
    "marsh": "marsh marshland wetland fen moor",
    "jungle": "jungle rainforest",
    "forest": "forest forested tree fir pine wood wooded woodland taiga evergreen deciduous",
    "tundra": "tundra arctic snow snowfield ice glacier",
    "desert": "desert dune waste wasteland cactus barren",
    "plains": "plain grass grassland grassy field farm farmland meadow prairie steppe savanna savannah clear open "
    "bush brush brushland scrub scrubland shrub shrubland heath grazing cultivated pasture beach",
}
_TERRAINS = {
    word + ending: terrain
    for terrain, words in _SYNONYMS.items()
    for word in words.split()
    for ending in ("", "s", "es")
}


def terrain_named(word: str) -> str | None:
    """The simple terrain or water that one lower-case word stands for."""
    return _TERRAINS.get(word)


def blended(terrains: Iterable[str]) -> str | None:
    """One terrain for a hex that has all of these. Water comes first, then relief with its cover, then the hardest."""
    given = set(terrains)
    ranked = [terrain for terrain in _SYNONYMS if terrain in given]
    if not ranked or ranked[0] not in RELIEFS:
        return next(iter(ranked), None)
    cover = next((terrain for terrain in ranked if terrain in COVERS), "")
    return f"{cover} {ranked[0]}".strip()


def terrain_meant(typed: str) -> str:
    """The terrain that a GM asks for, as in `wooded hills` or `mount`."""
    named = [terrain_named(word) for word in typed.lower().replace("-", " ").split()]
    return (all(named) and blended(filter(None, named))) or choose("terrain", typed, TERRAINS)
