"""The word tables from which a map's key, and the events that befall it, are written."""

from collections.abc import Iterable, Sequence
from functools import cache

from hardtack.content.loader import FOLDER, load
from hardtack.world.cultures import USUAL_CULTURE, USUAL_TONE, People, culture_tag
from hardtack.world.deadlines import Story
from hardtack.world.stocking.word_files import OwnWordFile, with_own_files
from hardtack.world.stocking.word_tables import WordFile, WordTables


def packaged_files(cultures: Iterable[str], tone: str) -> list[WordFile]:
    """The files that every key uses, and those of this tone and these cultures."""
    return [*_folder("key"), *_folder(f"key/tones/{tone}"), *map(_culture, cultures)]


@cache
def _packaged_words(cultures: tuple[str, ...], tone: str) -> WordTables:
    return WordTables(packaged_files(cultures, tone))


def hex_key_words(
    cultures: Sequence[str] = (USUAL_CULTURE,), tone: str = USUAL_TONE, own: Sequence[OwnWordFile] = ()
) -> WordTables:
    if own:
        return WordTables(with_own_files(packaged_files(cultures, tone), own))
    return _packaged_words(tuple(cultures), tone)


@cache
def tag_words() -> WordTables:
    """Only the groups of tags, and the ranges of creatures."""
    return WordTables([_file("key/tags")])


@cache
def activity_words(culture: str, tone: str) -> WordTables:
    """Only those word tables that it takes to say what a creature is doing."""
    names = ("key/encounters", f"key/tones/{tone}/factions", "key/tags", "key/words")
    return WordTables([*map(_file, names), _culture(culture)])


@cache
def world_words(culture: str = USUAL_CULTURE) -> WordTables:
    """The word tables of a moving world."""
    return WordTables([_file("key/tags"), _file("key/words"), _culture(culture), *_folder("world")])


@cache
def deadline_stories() -> list[Story]:
    (lines,) = _file("key/tones/wry/deadlines").tables.values()
    return [Story(*line.split(" | ")) for line in lines.splitlines()]


def people_of(culture: str) -> People:
    return People(culture, *_culture(culture).tables["people_name people_about"].strip().split(" | "))


@cache
def _file(name: str) -> WordFile:
    return WordFile(load(f"{name}.toml", dict[str, str]))


def _folder(name: str) -> list[WordFile]:
    return [_file(f"{name}/{path.stem}") for path in sorted((FOLDER / name).glob("*.toml"))]


def _culture(culture: str) -> WordFile:
    return _file(f"key/cultures/{culture}")._replace(brackets=f"[{culture_tag(culture)}]")
