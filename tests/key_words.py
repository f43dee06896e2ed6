"""Checks on the word tables and on the keys that are written from them."""

import re
from functools import cache
from pathlib import Path

from benchmarks.stories import CLIMATES
from hardtack.content.rulesets import ruleset
from hardtack.play.new_campaign_choices import Founding, make_world
from hardtack.world.cultures import CULTURES
from hardtack.world.levels import LevelSpan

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
