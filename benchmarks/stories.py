"""How many of a fourth world's sites retell a story from the first three. Nothing is timed here."""

import re
from collections.abc import Iterator, Sequence

from benchmarks.bench import Bench
from benchmarks.tables import table
from hardtack.content.rulesets import ruleset
from hardtack.play.new_campaign_choices import Founding, make_world
from hardtack.wording.english import number_in
from hardtack.world.atlas import Atlas
from hardtack.world.cultures import CULTURES, TONES
from hardtack.world.levels import LevelSpan
from hardtack.world.sites import Site

CLIMATES = dict(
    zip(CULTURES, ("temperate", "desert", "subarctic", "tropical wet", "steppe", "mediterranean"), strict=True)
)
_SEEDS = range(50_000, 50_040)


def story_words(secret: str) -> set[str]:
    """The different words of a secret, names and numbers aside."""
    unnamed = re.sub(r"(?<![.?!] )(?<!^)\b[A-Z][\w'-]*|\b[A-Z][\w'-]*(?= [A-Z])", "", secret)
    words = re.findall(r"[a-z]+(?:['-][a-z]+)*", unnamed.lower())
    return {word for word in words if word in ("a", "an", "the") or not (number_in(word) or word == "hundred")}


def retold(atlases: Sequence[Atlas]) -> list[tuple[Site, Site]]:
    """The sites of the last atlas that retell a story of the others, each with a site that told it."""
    earlier = [(story_words(site.secret), site) for atlas in atlases[:-1] for site in atlas.sites]
    pairs = []
    for site in atlases[-1].sites:
        words = story_words(site.secret)
        twins = (other for theirs, other in earlier if 2 * len(words & theirs) >= min(len(words), len(theirs)))
        if twin := next(twins, None):
            pairs.append((site, twin))
    return pairs


def _share(culture: str, tone: str) -> str:
    foundings = (Founding(20, 20, seed, climate=CLIMATES[culture], tone=tone) for seed in _SEEDS)
    worlds = [
        make_world(founding, seed, ruleset("5e"), LevelSpan(1, 3), print, lambda _: None).atlas
        for seed, founding in zip(_SEEDS, foundings, strict=True)
    ]
    fours = [worlds[first : first + 4] for first in range(0, len(worlds), 4)]
    return f"{sum(len(retold(four)) for four in fours) / sum(len(four[-1].sites) for four in fours):.0%}"


def part(_: Bench) -> Iterator[str]:
    rows = [[f"`{culture}`", *(_share(culture, tone) for tone in TONES)] for culture in CULTURES]
    yield table(["Sites that retell a story", *(f"`{tone}`" for tone in TONES)], rows)
