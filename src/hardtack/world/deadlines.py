"""Finding the deadlines in a site's words. They are read from the words, so that old and edited keys have them too."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hardtack.wording.english import number_in
from hardtack.world.sites import Site

_DAYS_IN = {"hour": 0, "day": 1, "night": 1, "week": 7, "month": 30, "year": 365}
_TIME = re.compile(
    r"\b([\w-]+) (hour|day|night|week|month|year)s?\b(?! ago)|\b(new moon|tonight|tomorrow)", re.IGNORECASE
)
_ANY_DEADLINE = re.compile(r"\b(?:in|within) [\w-]+ (?:day|night|week)s?\b|\bby the new moon", re.IGNORECASE)
_SENTENCES = re.compile(r"[^.?!\n]+[.?!]?")


class Story(NamedTuple):
    """What comes of one of the key's deadlines. `content/world/deadlines.toml` explains each part."""

    cue: str
    weight: str
    effect: str
    outcome: str
    sign: str
    news: str


class Deadline(NamedTuple):
    sentence: str
    days: int | None
    """None if it falls at the new moon."""
    story: Story | None
    """None if the words are not Hardtack's."""


def deadlines_in(site: Site, stories: Iterable[Story], own_words: bool) -> Iterator[Deadline]:
    """In words that are not Hardtack's, any "in five days" is taken for a deadline."""
    for sentence in map(str.strip, _SENTENCES.findall("\n".join((site.secret, site.notable, site.trouble)))):
        if story := next((each for each in stories if each.cue in sentence), None):
            times = _times(sentence[sentence.index(story.cue) :]) or _times(sentence)[-1:]
            yield Deadline(sentence, times[0] if times else 1, story)
        elif own_words and (found := _ANY_DEADLINE.search(sentence)) and (times := _times(found[0])):
            yield Deadline(sentence, times[0], None)


def _times(words: str) -> list[int | None]:
    """Each length of time in some words, in days from 1, or None for the new moon."""
    times: list[int | None] = []
    for count, unit, named in _TIME.findall(words):
        if named:
            times.append(None if named.lower() == "new moon" else 1)
        elif number := number_in(count):
            times.append(max(number * _DAYS_IN[unit.lower()], 1))
    return times


def story_of(site: Site) -> Story:
    """What comes of a site's own story. Its cue is its outcome, so that it is off if the GM changes that."""
    weight, effect = "grave" if site.urgent else "slight", "foes" if site.monster else "-"
    return Story(site.if_left, weight, effect, site.if_left, "-", "-")


def days_left(site: Site) -> int | None:
    """The days that an urgent story gives."""
    found = _ANY_DEADLINE.findall(site.secret) if site.urgent else []
    return next(iter(_times(found[-1])), None) if found else None
