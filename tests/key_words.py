"""Checks on the word tables and on the keys that are written from them."""

import re
from functools import cache
from pathlib import Path

from hardtack.content.rulesets import ruleset
from hardtack.play.new_campaign_choices import Founding, make_world
from hardtack.wording.english import number_in
from hardtack.world.cultures import CULTURES
from hardtack.world.levels import LevelSpan

CLIMATES = dict(
    zip(CULTURES, ("temperate", "desert", "subarctic", "tropical wet", "steppe", "mediterranean"), strict=True)
)
MATERIAL_LIFE = {
    culture: set((Path(__file__).parent / "material_life" / f"{culture}.txt").read_text("utf-8").split())
    for culture in CULTURES
}
"""The words of each culture's material life. A word may be in several lists, and then belongs to those cultures."""


@cache
def foreign_words(culture):
    return set().union(*MATERIAL_LIFE.values()) - MATERIAL_LIFE[culture]


def foreign_in(text, culture):
    words = re.findall(r"[a-z]+(?:-[a-z]+)*", re.sub(r"\{\*?[a-z_]+\}", "", text).lower())
    return {part for word in words for part in (word, *word.split("-"))} & foreign_words(culture)


def world(seed, culture="shire", tone="wry", width=20, height=20, levels=(1, 3), **more):
    climate = CLIMATES[culture.split(",")[0]]
    founding = Founding(width, height, seed, **{"climate": climate, "culture": culture, "tone": tone} | more)
    return make_world(founding, seed, ruleset("5e"), LevelSpan(*levels), print, lambda _: None).atlas


def story_words(secret):
    """The different words of a secret, names and numbers aside."""
    unnamed = re.sub(r"(?<![.?!] )(?<!^)\b[A-Z][\w'-]*|\b[A-Z][\w'-]*(?= [A-Z])", "", secret)
    words = re.findall(r"[a-z]+(?:['-][a-z]+)*", unnamed.lower())
    return {word for word in words if word in ("a", "an", "the") or not (number_in(word) or word == "hundred")}


def retold(atlases):
    """The sites of the last atlas that retell a story of the others, each with a site that told it."""
    earlier = [(story_words(site.secret), site) for atlas in atlases[:-1] for site in atlas.sites]
    pairs = []
    for site in atlases[-1].sites:
        words = story_words(site.secret)
        twins = (other for theirs, other in earlier if 2 * len(words & theirs) >= min(len(words), len(theirs)))
        if twin := next(twins, None):
            pairs.append((site, twin))
    return pairs
