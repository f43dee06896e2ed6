"""The words that people and mapping programs use for terrain."""

from collections.abc import Iterable

from hardtack.world.terrain import COVERS, RELIEFS

_SYNONYMS = {
    "sea": "sea ocean reef shoal",
    "lake": "lake water pond loch",
    "mountains": "mountain mount mtn peak volcano volcanic alpine",
    "hills": "hill hilly foothill highland badland mesa",
    "swamp": "swamp bog mangrove bayou",
    "marsh": "marsh marshland wetland fen moor",
    "jungle": "jungle rainforest",
    "forest": "forest forested tree fir pine wood wooded woodland taiga evergreen deciduous",
    "tundra": "tundra arctic snow snowfield ice glacier",
    "desert": "desert dune waste wasteland cactus barren",
    "plains": "plain grass grassland grassy field farm farmland meadow prairie steppe savanna savannah clear open "
    "bush brush brushland scrub scrubland shrub heath",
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
