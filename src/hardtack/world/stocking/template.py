"""The notation of the word tables.

{relic}       a slot: a fact given by the code, or a column of a table. It reads the same all through one entry
{*relic}      the same, but drawn afresh
{red|grey}    one of these, which may hold slots themselves
{is/are}      the first for one creature, the second for many
{3-9}         a number in that range, in words, and a round one past twenty

The article before a slot, a plural such as {relic}s, and the capital at the start of a sentence look after themselves.
"""

import re
from collections.abc import Callable
from functools import cache
from operator import itemgetter, methodcaller
from typing import Protocol

from hardtack.wording.english import capital, in_words, plural_of, with_article


class SlotSource(Protocol):
    many: bool
    random: Callable[[], float]

    def __getitem__(self, slot: str) -> str: ...

    def fresh(self, slot: str) -> str: ...


Phrase = Callable[[SlotSource], str]

_INSIDE = r"(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+"
"""Braces go three deep at most."""
_SPLIT = re.compile(rf"\{{({_INSIDE})\}}").split
_OPTIONS = re.compile(rf"((?:[^{{}}|]++|\{{{_INSIDE}\}})*+)\|").findall
_RANGE = re.compile(r"(\d+)-(\d+)")
_PLURAL = re.compile(r"\{(\*?[a-z_]+)\}s\b")
"""A slot with an s after it, which is rewritten as {slot+} for compiling."""
_SENTENCE_ENDS = (". ", "? ", "! ", "“")


def compiled(template: str) -> str | Phrase:
    """A template as a function of the entry that is being written, or as it stands if it is plain words."""
    if "{" not in template:
        return template
    *pieces, end = _SPLIT(_PLURAL.sub(r"{\1+}", template) if "}s" in template else template)
    parts = [_with_grammar(pieces[n], _compile_braces(pieces[n + 1])) for n in range(0, len(pieces), 2)]

    def say(entry: SlotSource) -> str:
        words = ""
        for before, phrase in parts:
            words += before + phrase(entry)
        return words + end

    return say


def could_say(template: str, words: str, fillings: Callable[[str], list[str]]) -> bool:
    """Whether a template can come out as these words. `fillings` gives the templates that can fill a slot."""
    opening = template.partition("{")[0]
    if opening == template or not words.startswith(opening.removesuffix("a ")):
        return words == template
    return bool(re.fullmatch(_pattern(template, fillings), words, re.IGNORECASE))


def fillings_in(template: str, words: str) -> dict[str, str]:
    """What fills each slot, if a template of plain words and slots came out as these words."""
    pieces = _SPLIT(template)
    found = re.fullmatch("(.+)".join(map(re.escape, pieces[::2])), words)
    return dict(zip(pieces[1::2], found.groups(), strict=True)) if found else {}


def _pattern(template: str, fillings: Callable[[str], list[str]]) -> str:
    def filled(slot: re.Match[str]) -> str:
        return "{" + "|".join(_pattern(filling, fillings) for filling in fillings(slot[1])) + "}"

    pattern = re.sub(r"\ba \{", "an? {", re.sub(r"[.?()+^$\\]|(?<!\{)\*", r"\\\g<0>", template))
    pattern = re.sub(r"\{\*?([a-z_]+)\}", filled, _RANGE.sub("[a-z-]+", pattern).replace("/", "|"))
    return pattern.replace("{", "(?:").replace("}", ")")


def _with_grammar(before: str, phrase: Phrase) -> tuple[str, Phrase]:
    """The words before some braces, and their phrase with any article or capital that it needs."""
    if before.endswith((" a ", " A ")) or before in ("a ", "A "):
        if before[-2] == "A":
            return before[:-2], lambda entry: capital(with_article(phrase(entry)))
        return before[:-2], lambda entry: with_article(phrase(entry))
    if before.endswith(_SENTENCE_ENDS):
        return before, lambda entry: capital(phrase(entry))
    return before, phrase


@cache
def _compile_braces(inside: str) -> Phrase:
    if "|" in inside:
        return _one_of([compiled(option) for option in _OPTIONS(f"{inside}|")])
    if "/" in inside:
        one, many = inside.split("/")
        return lambda entry: many if entry.many else one
    if span := _RANGE.fullmatch(inside):
        return _one_of([in_words(n) for n in range(int(span[1]), int(span[2]) + 1) if n <= 20 or n % 5 == 0])
    if inside[-1] == "+":
        one_of_them = _compile_braces(inside[:-1])
        return lambda entry: plural_of(one_of_them(entry))
    return methodcaller("fresh", inside[1:]) if inside[0] == "*" else itemgetter(inside)


def _one_of(choices: list[str | Phrase]) -> Phrase:
    count = len(choices)

    def choose(entry: SlotSource) -> str:
        choice = choices[int(entry.random() * count)]
        return choice if isinstance(choice, str) else choice(entry)

    return choose
