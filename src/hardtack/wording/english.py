"""Articles, capitals, plurals, lists and numbers in words."""

import re
from collections.abc import Iterable

_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = _SMALL.split() + [
    f"{ten}-{unit}".removesuffix("-no") for ten in _TENS.split() for unit in _SMALL.split()[:10]
]
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|one\b|ewe)[aeiou]|hour|heir|hones|honou", re.IGNORECASE)
_WORD_START = re.compile(r"(?<![^ -])(?!(?:of|the|and|in|on|at|a|an|to)\b)[a-z]")
_PLURAL_ENDINGS = (
    ("(folk|fish|deer|sheep|(?<![sr])kin|spawn|dead|men)", r"\1"),
    ("(?<!hu)(?<!sha)(?<!cai)man", "men"),
    ("mouse", "mice"),
    ("goose", "geese"),
    ("(?<=[^aeiou])y", "ies"),
    ("(ol|el|al|ie|dwar)f", r"\1ves"),
    ("(s|x|z|ch|sh)", r"\1es"),
)
DASHES = "‐‑‒–—―−﹣－"
"""What people type for a minus sign, or between the ends of a range."""


def with_article(words: str) -> str:
    return ("an " if _VOWEL_SOUND.match(words) else "a ") + words


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def title(words: str) -> str:
    """Each word with a capital, except for small words such as "of" after the first."""
    return capital(_WORD_START.sub(lambda letter: letter[0].upper(), words))


def mid_sentence(name: str) -> str:
    """A name as it reads inside a sentence: "the Salt Stair"."""
    return "the" + name[3:] if name.startswith("The ") else name


def listed(words: Iterable[str], before_last: str = " and ") -> str:
    """A list as it reads in a sentence: "rope, salt and a mule"."""
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)}{before_last}{last}" if rest else last


def alternatives(words: Iterable[str]) -> str:
    """Things to choose between: "bow or sling or spear"."""
    return " or ".join(words)


def with_commas(*parts: str) -> str:
    """The parts that are not empty, with commas between them."""
    return ", ".join(filter(None, parts))


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def number_in(word: str) -> int:
    """The number that one word gives, such as "five", "12" or "a". It is 0 for any other word."""
    word = word.lower()
    if word.isdecimal():
        return int(word[:6])
    return _NUMBERS.index(word) if word in _NUMBERS else int(word in ("a", "an", "the"))


def plural(count: float, one: str, many: str = "") -> str:
    """The word that goes with a count: "ration" or "rations". `many` is for a word that takes more than an s."""
    return one if count == 1 else many or f"{one}s"


def plural_of(name: str) -> str:
    """The likely plural of a lower-case name: "bog wolves", "swarms of rats"."""
    head, joint, tail = re.split(r"( of | the |,| \(|$)", name, maxsplit=1)
    ending, changed = next((pair for pair in _PLURAL_ENDINGS if re.search(f"{pair[0]}$", head)), ("", "s"))
    return re.sub(f"{ending}$", changed, head, count=1) + joint + tail


def how_many(count: int, one: str, many: str = "") -> str:
    """A whole number with its noun: "1 day" or "1,200 hexes"."""
    return f"{count:,} {plural(count, one, many)}"
