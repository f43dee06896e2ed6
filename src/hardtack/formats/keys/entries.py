"""What a key says of a hex, and the headings under which people say it."""

import re
from collections import defaultdict
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from hardtack.errors import HardtackError
from hardtack.formats.map_reading import MAX_NAME
from hardtack.formats.textmapper.words import PLACES
from hardtack.grid.hexes import Hex
from hardtack.journey.enlist import squeezed
from hardtack.journey.entries import BLANKS, NO, YES, plain
from hardtack.world.sites import Site, SiteKind

MAX_ENTRIES = 250_000
MAX_CHARACTERS = 32_000_000
"""Text that is given to several hexes counts for each."""

_SPELLINGS = {
    "hex": "hex, hexes, hex no, hex nr, hex num, hex number, hex id, hex code, hex ref, hex key, hex coordinate, "
    "hex coordinates, hex coords, coord, coords, coordinate, coordinates, xxyy, xy, grid, grid ref",
    "x": "x, col, column, hex x",
    "y": "y, row, hex y",
    "name": "name, title, site, site name, place, place name, location, location name, hex name, label",
    "feature": "feature, features, poi, point of interest, points of interest",
    "kind": "kind, type, category, site type, site kind, feature type, location type",
    "terrain": "terrain, terrains, terrain type, biome, land, landscape, environment",
    "scenery": "scenery",
    "seen": "seen, read aloud, read aloud text, boxed text, box text, player text, players text, player description, "
    "player notes, player info, public text, public description, for players, players see, what players see, "
    "what the players see, what the players notice",
    "public": "public, player visible, visible to players, show players, show to players, "
    "players may see, players can see, player facing",
    "secret": "secret, secrets, gm only, dm only, private",
    "text": "description, desc, text, notes, note, details, contents, content, entry, summary, key, gm, dm, gm notes, "
    "dm notes, gm text, dm text, referee notes",
    "hidden": "hidden",
    "landmark": "landmark",
    "unused": "author, by, credit, contributor, id, no, number, status, done, date, created, updated, tags, aliases, "
    "links, region, known, explored, for reference",
}
_FIELDS = {squeezed(each): field for field, spellings in _SPELLINGS.items() for each in spellings.split(", ")}
_KINDS: dict[str, SiteKind] = {**PLACES, **{kind: kind for kind in get_args(SiteKind)}, "settlement": "village"}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")

Said = list[tuple[str, str]]
"""Pieces of text, each with its heading."""


class Entry(Struct):
    place: str
    """Such as `row 4`."""
    hex: Hex
    terrain: str = ""
    """In the GM's own words."""
    scenery: str = ""
    site: Site | None = None


class Key:
    """A file's entries, and notes on how they were found."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.entries: list[Entry] = []
        self.read: list[str] = []
        self.notes: dict[str, list[str]] = defaultdict(list)
        """What was guessed at or left out, by heading."""
        self.sure = False
        """Whether the file itself calls its numbers hexes."""
        self._characters = 0

    def add(self, place: str, hexes: list[Hex], said: Said) -> None:
        self._characters += len(hexes) * sum(len(text) for _, text in said)
        if len(self.entries) + len(hexes) > MAX_ENTRIES or self._characters > MAX_CHARACTERS:
            raise HardtackError(
                f"{self.source} has over {MAX_ENTRIES:,} entries or {MAX_CHARACTERS:,} characters. Import it in parts."
            )
        if hexes:
            self.entries.append(entry := _entry(place, hexes[0], said))
            self.entries += [
                replace(entry, hex=at, site=entry.site and replace(entry.site, hex=at)) for at in hexes[1:]
            ]


def field_of(heading: str) -> str:
    """Empty for a heading of the GM's own, such as Encounter."""
    return _FIELDS.get(squeezed(heading), "")


def tidy(text: str) -> str:
    """Without control characters, or the apostrophe that keeps a formula as text in a spreadsheet."""
    text = "\n".join(line.strip() for line in _CONTROLS.sub("", text).replace("\xa0", " ").splitlines()).strip()
    return re.sub(r"^'(?='*\s*[-=+@＝＋－＠])", "", re.sub(r"\n{3,}", "\n\n", text))


def kind_in(words: str) -> SiteKind | None:
    """The last word for a place counts, as in `Temple Town`, unless it is in ruins."""
    found = re.findall(r"[^\W\d_]+", re.split(r" (?:of|in|on|at|by) ", words.lower())[0])
    if {"ruin", "ruins", "ruined"} & set(found):
        return "ruin"
    kinds = [kind for word in found if (kind := _KINDS.get(word) or _KINDS.get(word.removesuffix("s")))]
    return kinds[-1] if kinds else None


def is_a_sentence(words: str) -> bool:
    return bool(re.search(r"\w{3}\. | (?:is|are|was|were|has|have) ", words))


def is_like_a_name(words: str) -> bool:
    """Players learn a site's name when they find it, so a sentence must never be taken for one."""
    every = words.split()
    long = [word for word in every if len(word) > 4 and word[0].isalpha()]
    titled = len(every) <= 8 and all(word[0].isupper() for word in long) and sum(w[0].isupper() for w in every) > 1
    shaped = re.fullmatch(r"[^\W\d_][^\n;:!?=]*(?<![.,])", words) and not is_a_sentence(words)
    return bool(shaped) and len(words) <= MAX_NAME and (len(every) <= 3 or titled)


def _entry(place: str, at: Hex, said: Said) -> Entry:
    given: dict[str, str] = {}
    flags: dict[str, bool] = {}
    seen, prose, secret = list[str](), list[str](), list[str]()
    for heading, value in said:
        field, word = field_of(heading), plain((value := tidy(value))[:20])
        if (word in BLANKS and len(value) < 5) or field in ("hex", "x", "y", "unused"):
            continue
        if field in ("public", "seen", "secret", "hidden", "landmark") and (word in YES or word in NO):
            flags[field] = word in YES
        elif field in ("name", "feature", "kind", "terrain", "scenery") and field not in given:
            given[field] = value
        elif field == "seen":
            seen.append(value)
        elif field == "text":
            (secret if re.match("gm|dm|referee", squeezed(heading)) else prose).append(value)
        else:
            secret.append(value if field == "secret" else f"{tidy(heading)}: {value}")
    public = flags.get("public") and not flags.get("secret")
    name, kind, spare = _identity(given)
    seen, secret = (seen + prose, spare + secret) if public else (seen, spare + prose + secret)
    site = Site(0, at, kind or "note", name, seen="\n".join(seen), secret="\n".join(secret))
    site.hidden = flags.get("hidden", flags.get("secret") or bool(re.search(r"\b(?:hidden|secret)\b", name, re.I)))
    site.landmark = flags.get("landmark", kind in ("town", "city", "castle"))
    is_site = name or kind or seen or secret
    return Entry(place, at, given.get("terrain", ""), given.get("scenery", ""), site if is_site else None)


def _identity(given: dict[str, str]) -> tuple[str, SiteKind | None, list[str]]:
    """A site's name and kind, and the words that were neither."""
    name, feature, sort = (" ".join(given.get(field, "").split()) for field in ("name", "feature", "kind"))
    spare = []
    if not name and is_like_a_name(feature):
        name, feature = feature.title() if feature.isupper() else feature, ""
    if len(name) > MAX_NAME:
        spare, name = [name], ""
    spare += [words for words in (sort, feature) if words and words.lower() not in get_args(SiteKind)]
    return name, kind_in(sort) or (kind_in(feature) if is_like_a_name(feature) else None) or kind_in(name), spare
