"""The notation of the word tables.

{relic}       a slot: a fact given by the code, or a column of a table. It reads the same all through one entry
{red|grey}    one of these, which may hold slots themselves
{is/are}      the first for one creature, the second for many
{3-9}         a number in that range, in words, and a round one past twenty

The article before a slot and the capital at the start of a sentence look after themselves.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Protocol

from hardtack.world.stocking.english import capital, in_words, with_article


class Speaker(Protocol):
    many: bool
    random: Callable[[], float]

    def __getitem__(self, slot: str) -> str: ...


Phrase = Callable[[Speaker], str]

_MARKS = re.compile(r"([{|}])")
_RANGE = re.compile(r"(\d+)-(\d+)")
_SLOT = re.compile(r"\{([a-z_]+)\}")
_SENTENCE_ENDS = (". ", "? ", "! ", "“")


def compiled(template: str) -> str | Phrase:
    """A template as a function of the entry that is being written, or as it stands if it is plain words."""
    return _joined(_options(iter(_MARKS.split(template)))[0]) if "{" in template else template


def could_say(template: str, words: str, fillings: Callable[[str], list[str]]) -> bool:
    """Whether a template can come out as these words. `fillings` gives the templates that can fill a slot."""
    opening = template.partition("{")[0]
    if opening == template or not words.startswith(opening.removesuffix("a ")):
        return words == template
    return bool(re.fullmatch(_pattern(template, fillings), words, re.IGNORECASE))


def _pattern(template: str, fillings: Callable[[str], list[str]]) -> str:
    pattern = re.sub(r"\ba \{", "an? {", re.sub(r"[.?()+]", r"\\\g<0>", template))
    pattern = _RANGE.sub("[a-z-]+", pattern).replace("/", "|")
    pattern = _SLOT.sub(lambda slot: f"{{{'|'.join(_pattern(one, fillings) for one in fillings(slot[1]))}}}", pattern)
    return pattern.replace("{", "(?:").replace("}", ")")


def _options(tokens: Iterator[str]) -> list[list[str | Phrase]]:
    """The parts of each alternative, up to the closing brace."""
    options: list[list[str | Phrase]] = [[]]
    for token in tokens:
        if token == "}":
            break
        if token == "|":
            options.append([])
        elif token == "{":
            _add(options[-1], _braced(_options(tokens)))
        elif token:
            options[-1].append(token)
    return options


def _add(parts: list[str | Phrase], phrase: Phrase) -> None:
    before = parts[-1] if parts and isinstance(parts[-1], str) else ""
    if before in ("a ", "A ") or before.endswith((" a ", " A ")):
        parts[-1] = before[:-2]
        if before[-2] == "A":
            parts.append(lambda entry: capital(with_article(phrase(entry))))
        else:
            parts.append(lambda entry: with_article(phrase(entry)))
    elif before.endswith(_SENTENCE_ENDS):
        parts.append(lambda entry: capital(phrase(entry)))
    else:
        parts.append(phrase)


def _braced(options: list[list[str | Phrase]]) -> Phrase:
    if len(options) > 1:
        return _one_of([_joined(option) for option in options])
    word = str(options[0][0])
    if "/" in word:
        one, many = word.split("/")
        return lambda entry: many if entry.many else one
    if span := _RANGE.fullmatch(word):
        return _one_of(_round_numbers(int(span[1]), int(span[2])))
    return lambda entry: entry[word]


@cache
def _round_numbers(low: int, high: int) -> list[str | Phrase]:
    return [in_words(number) for number in range(low, high + 1) if number <= 20 or number % 5 == 0]


def _one_of(choices: list[str | Phrase]) -> Phrase:
    def choose(entry: Speaker) -> str:
        choice = choices[int(entry.random() * len(choices))]
        return choice if isinstance(choice, str) else choice(entry)

    return choose


def _joined(parts: list[str | Phrase]) -> str | Phrase:
    if len(parts) <= 1:
        return parts[0] if parts else ""
    return lambda entry: "".join([part if isinstance(part, str) else part(entry) for part in parts])
