"""Reading a hex key from a file, and turning its entries into sites, terrain or a whole map."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from hardtack.errors import HardtackError
from hardtack.formats.hex_keys.entries import NO_HEX_NUMBER, STRAY_TEXT, ImportedKey, KeyEntry
from hardtack.formats.hex_keys.hex_numbers import NUMBER
from hardtack.formats.hex_keys.notes import read_note
from hardtack.formats.hex_keys.spreadsheets import read_sheet
from hardtack.formats.lakes_and_seas import correct_waters
from hardtack.formats.map_reading import Legend, guess_terrain
from hardtack.formats.spreadsheet import is_workbook, read_rows, read_sheets
from hardtack.formats.upload import Fit, Upload
from hardtack.grid.hexes import Grid, Hex, Layout, parse_hex
from hardtack.world.atlas import Atlas
from hardtack.world.land import Land
from hardtack.world.sites import Site
from hardtack.world.terrain import BLANK, parts
from hardtack.world.terrain_words import is_terrain_word, terrain_in

MAX_LINES = 500_000

_LINK = re.compile(r"\[\[([^\[\]|]{1,200})(?:\|([^\[\]]{1,200}))?\]\]")
_WATERED = re.compile(r"\b(?:rivers?|oasis)\b", re.I)
_JUST_WATER = re.compile(r"(?:deep |shallow |open )?waters?", re.I)
_JOINING_WORDS = {"and", "with", "of", "the", "a", "some"}
_WORDS_OF_DEGREE = {"light", "heavy", "dense", "deep", "low", "high", "rolling", "shallow"}
_SMALL_WORDS = _JOINING_WORDS | _WORDS_OF_DEGREE


def is_tabular(file: Upload) -> bool:
    return is_workbook(file) or file.suffix in (".csv", ".tsv")


def _read(file: Upload) -> ImportedKey:
    hex_key = ImportedKey(file.name)
    if max(file.data.count(b"\n"), file.data.count(b"\r")) > MAX_LINES:
        raise HardtackError(f"{file.name} has over {MAX_LINES:,} lines. Import it in parts.")
    if is_workbook(file):
        for name, rows in read_sheets(file).items():
            if not read_sheet(rows, hex_key, name):
                hex_key.notes["Left out sheets that have no hex numbers:"].append(name)
    elif is_tabular(file):
        read_sheet(list(read_rows(file.text, file.name)), hex_key)
    else:
        hex_key = _read_text(file)
    return hex_key


def read_key(file: Upload) -> ImportedKey:
    if not (hex_key := _read(file)).entries:
        raise HardtackError(
            f'{file.name} has no hex numbers that Hardtack can read. Give it a column headed "Hex", '
            "or start each entry with its column and row, as in: 0508 Gull Stair - steps in the cliff"
        )
    hex_key.demote_unsafe_settlements()
    return hex_key


def _read_text(file: Upload) -> ImportedKey:
    """Pasted text, or a .txt file, can be a spreadsheet's rows."""
    text, sheet, note = file.text, ImportedKey(file.name), ImportedKey(file.name)
    if file.suffix not in (".md", ".markdown") and not re.search(r"^[ |:]{0,9}-+[ :]{0,9}\|", text, re.M):
        with suppress(HardtackError):
            rows = list(read_rows(text, file.name))
            if read_sheet(rows, sheet) and (
                sheet.names_hexes or sum("\t" in line for line in text.splitlines()) >= len(rows)
            ):
                return sheet
    read_note(text, note)
    return note if note.entries else sheet


def fits_key(file: Upload) -> Fit:
    if file.suffix in (".json", ".toml"):
        return Fit.NO
    if not (hex_key := _read(file)).entries:
        return Fit.LIKELY if hex_key.names_hexes else Fit.NO
    if hex_key.names_hexes:
        return Fit.SURE if is_tabular(file) else Fit.ABOVE_ALL  # A site's note may hold its table of wanderers.
    # A table's rolls can pass for hexes from 100 up, and a Text Mapper map has only words in lower case.
    in_prose = sum(
        each.site is not None and not (each.site.name or each.site.secret)[:1].islower() for each in hex_key.entries
    )
    stray = len(hex_key.notes[NO_HEX_NUMBER] + hex_key.notes[STRAY_TEXT])
    keyed = is_tabular(file) or 2 * in_prose > len(hex_key.entries)
    return Fit.LIKELY if keyed and stray <= 5 * len(hex_key.entries) else Fit.MAYBE


def with_hex_labels(text: str, layout: Layout) -> str:
    """Write each link such as `[[0402]]` as the map writes that number, which is what makes it a link here."""

    def unwrapped(link: re.Match[str]) -> str:
        target = link[1].removesuffix("\\")
        if not (found := re.fullmatch(rf"(?:[Hh]ex )?({NUMBER}|\d{{3}})(?: [ –—-]*(.*))?", target)):
            return link[2] or target
        words, label = link[2] or found[2], layout.label(parse_hex(found[1]))
        return label if not words else words if label in words else f"{words} ({label})"

    return _LINK.sub(unwrapped, text)


def key_sites(entries: Iterable[KeyEntry], layout: Layout) -> list[Site]:
    """A site for each entry that has one. Entries that share a hex and a name make one site."""
    groups: dict[tuple[Hex, str | int], list[Site]] = {}
    for number, entry in enumerate(entries):
        if entry.site:
            groups.setdefault((entry.hex, entry.site.name.casefold() or number), []).append(entry.site)
    return [
        replace(
            group[0],
            seen=with_hex_labels("\n".join(dict.fromkeys(site.seen for site in group if site.seen)), layout),
            secret=with_hex_labels("\n".join(dict.fromkeys(site.secret for site in group if site.secret)), layout),
            hidden=any(site.hidden for site in group),
        )
        for group in groups.values()
    ]


def key_terrain(hex_key: ImportedKey, legend: Legend) -> dict[Hex, str]:
    """The terrain of each hex whose words have a meaning. Where rows differ, the first counts."""
    phrases = dict.fromkeys(entry.terrain for entry in hex_key.entries)
    meanings = {phrase: _terrain_meant(phrase, legend) for phrase in phrases}
    terrains: dict[Hex, str] = {}
    for entry in hex_key.entries:
        if (terrain := meanings[entry.terrain]) and terrains.setdefault(entry.hex, terrain) != terrain:
            hex_key.notes["Kept a hex's first terrain, and not that on"].append(entry.place)
    watered = (entry.place for entry in hex_key.entries if _WATERED.search(entry.terrain))
    hex_key.notes["Read a river or an oasis as dry land, until you draw a river or paint a lake by it, on"] += watered
    return terrains


def _terrain_meant(phrase: str, legend: Legend) -> str | None:
    words = re.findall(r"[^\W_]+", phrase.lower())
    if whole := legend.terrain(" ".join(words)):
        return whole
    meant = [own for word in words for own in parts(legend.terrain(word) or word)]
    legend.unknown |= {word: None for word in meant if not is_terrain_word(word) and word not in _SMALL_WORDS}
    return terrain_in(meant)


def vague_waters(hex_key: ImportedKey, terrains: dict[Hex, str], legend: Legend) -> list[Hex]:
    """The hexes that the key calls only water, which could be a lake or the sea."""
    return [
        entry.hex
        for entry in hex_key.entries
        if terrains.get(entry.hex) == "lake" and _JUST_WATER.fullmatch(entry.terrain) and not legend.terrain("water")
    ]


def makes_a_map(file: Upload) -> bool:
    with suppress(HardtackError):
        return any(entry.terrain for entry in read_key(file).entries)
    return False


def key_atlas(file: Upload, warn: Callable[[str], None], legend: Legend) -> Atlas:
    """A map of the hexes in a key."""
    hex_key = read_key(file)
    if not any(entry.terrain for entry in hex_key.entries):
        raise HardtackError(f'{file.name} gives no terrain, so it cannot make a map. Add a column headed "Terrain".')
    terrains, hexes = key_terrain(hex_key, legend), dict.fromkeys(entry.hex for entry in hex_key.entries)
    cols, rows = zip(*hexes, strict=True)
    grid = Grid(max(cols) - min(cols) + 1, max(rows) - min(rows) + 1, min(cols), min(rows))
    land = Land.of(grid, [terrains.get(at, BLANK) for at in grid])
    hex_key.notes |= correct_waters(land, vague_waters(hex_key, terrains, legend))
    guesses = guess_terrain(land, [at for at in hexes if at not in terrains])
    sites = [replace(site, id=number) for number, site in enumerate(key_sites(hex_key.entries, grid.layout), 1)]
    scenery = {entry.hex: with_hex_labels(entry.scenery, grid.layout) for entry in hex_key.entries if entry.scenery}
    atlas = Atlas(land, sites, [scenery.get(at, "") for at in grid] if scenery else [])
    legend.report(atlas, file.name, {"Guessed the terrain:": guesses, **hex_key.notes}, warn)
    return atlas
