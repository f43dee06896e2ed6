"""Writing a site's story, whole or from parts, with what comes of it."""

import re
from typing import NamedTuple

from hardtack.wording.english import capital
from hardtack.world.sites import SETTLEMENTS, SYMBOLS, Site
from hardtack.world.stocking.entry_writer import EntryWords
from hardtack.world.stocking.stocking_context import StockingContext

ENTRY_WORDS = range(20, 61)
"""How many words a site's entry should have."""
_DRAFT_TRIES = range(20)
_DETAIL_TRIES = range(5)
_SHORTEST_DETAIL = 3
_ASIDE = "\0"
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")
_PARTS_WEIGHT = {"lair": 520, "ruin": 640}
"""Stories from parts are drawn as if there were this many of them among the whole ones."""


class TellsWith(NamedTuple):
    """The slots that make an entry. A `*` stands for the name of the story's table."""

    seen: tuple[str, ...]
    secret: tuple[str, ...] = ("*_secret",)


class WrittenStory(NamedTuple):
    entry: EntryWords
    table: str
    """The first word of the slots that it was written from: `ruin`, or `ruin_parts`."""

    def part(self, column: str) -> str:
        return self.entry[f"{self.table}_{column}"]


def write_story(
    context: StockingContext, site: Site, table: str, slots: TellsWith, *tags: str, **facts: str
) -> WrittenStory:
    """Write a site's entry, trying again until it has the right length. A GM's own can have any."""
    level, writer = context.level_words(site.hex), context.writer_at(site.hex)
    tags, facts = (context.land.terrain_at(site.hex), *tags, level.tag), facts | level.hazards
    ties = context.neighbours_of(site)
    for _ in _DRAFT_TRIES:
        story = _draft(writer.entry(*tags, *ties.tags, **facts, **ties.facts, aside=_ASIDE), table)
        site.seen = story.entry.prose(*[slot.replace("*", story.table) for slot in slots.seen])
        site.secret = story.entry.prose(*[slot.replace("*", story.table) for slot in slots.secret])
        if (length := site.seen.count(" ") + site.secret.count(" ") + 2) in ENTRY_WORDS or story.entry.has_own_story:
            break
    if _ASIDE in site.secret:
        site.secret = site.secret.replace(_ASIDE, _details(story.entry, ENTRY_WORDS[-1] - length))
    site.secret = _SENTENCE_START.sub(lambda letter: letter[0].upper(), site.secret)
    site.tale, site.urgent = story.part("tale"), "urgent" in story.entry.given
    site.bound = "bound" in story.entry.given
    site.if_left, site.if_helped = capital(story.part("left")), capital(story.part("helped"))
    site.symbol = next((tag for tag in story.entry.given if tag in SYMBOLS), "")
    return story


def _draft(entry: EntryWords, table: str) -> WrittenStory:
    """Choose the story. A whole one is never told twice on a map while there are parts to build from."""
    if table in _PARTS_WEIGHT and not entry.choose_unused(f"{table}_secret", _PARTS_WEIGHT[table]):
        return WrittenStory(entry, f"{table}_parts")
    return WrittenStory(entry, table)


def _details(entry: EntryWords, room: int) -> str:
    """Up to two short facts that fit in this many words. Each has a space before it."""
    details: list[str] = []
    for _ in _DETAIL_TRIES:
        if room < _SHORTEST_DETAIL or details[1:]:
            break
        if (words := (detail := entry.fresh("detail_of_story")).count(" ") + 1) <= room:
            details.append(f" {detail}")
            room -= words
    return "".join(details)


def name_site(context: StockingContext, site: Site, story: WrittenStory, slot: str) -> None:
    """Name a site. A story whose outcome is "-" takes that of its deadline, which speaks of the site by name."""
    site.name = story.entry.writer.name(story.entry, slot)
    if site.if_left == "-":
        deadlines = context.word_tables.rows("deadline_cue") if "deadline_cue" in context.word_tables.slots else []
        outcome = next((row[3] for row in deadlines if row[0] in site.secret), "")
        town = context.reference(site) if site.kind in SETTLEMENTS else story.entry["town"]
        site.if_left = capital(outcome.replace("{place}", context.reference(site)).replace("{town}", town))
