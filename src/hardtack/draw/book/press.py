"""What the book and the handout share: their map pages, and the typesetting."""

from pathlib import Path

from msgspec import Struct, json

from hardtack.draw.book.prose import plain
from hardtack.draw.box import Box
from hardtack.draw.country.emblems import emblem
from hardtack.draw.lettering import foreign, tidy
from hardtack.draw.map.sheets import corners, sheets, titled
from hardtack.draw.map.whole import framed
from hardtack.draw.markup import document
from hardtack.draw.scene.survey import MARK_WIDTH, RANKS, Survey
from hardtack.draw.style import Style
from hardtack.draw.typesetting import Page, Picture, borrowing, paper_of, typeset
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid, parse_hex
from hardtack.journey.units import Units
from hardtack.world.chart import Chart
from hardtack.world.stocking.english import capital

MOST_HEXES = 100 * 100
MOST_LETTERS = 8_000_000
_TEMPLATES = Path(__file__).parent / "templates"


class Edition(Struct, frozen=True):
    """What is to be printed, and how."""

    part: Grid
    paper: str
    style: Style
    units: Units

    def __post_init__(self) -> None:
        paper_of(self.paper)
        if len(self.part) > MOST_HEXES:
            part = self.part
            first = Grid(min(part.width, 20), min(part.height, 20), part.left, part.top, part.layout)
            raise HardtackError(
                f"That is {len(part):,} hexes, and a book can hold at most {MOST_HEXES:,}. "
                f"Print a part, with --hexes {corners(first, '-')} or the like."
            )


def part_of(grid: Grid, hexes: str) -> Grid:
    """The rectangle between two corners, written as in 0101-2020; or with none, the whole map."""
    if not hexes:
        return grid
    # A hex's own number may have minus signs in it, so each dash is tried as the one between them.
    for cut in (n for n, letter in enumerate(hexes[:40]) if letter in "-–"):
        try:
            ends = parse_hex(hexes[:cut]), parse_hex(hexes[cut + 1 :])
        except HardtackError:
            continue
        for end in ends:
            grid.index(end)
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*ends, strict=True))
        return Grid(right - left + 1, bottom - top + 1, left, top, grid.layout)
    raise HardtackError(f'"{hexes[:40]}" is not a part of the map. Give two opposite corners, as in 0101-2020.')


def map_sheets(chart: Chart, edition: Edition) -> list[Page]:
    """The map on one page, and if it is too large to read there, again in the sheets that have anything on them."""
    survey, land, part = Survey(chart, edition.style), chart.land, edition.part
    heard = {place.hex for place in chart.hearsay}
    parts = [each for each in sheets(part) if any(land.terrain_at(at) or at in heard for at in each)]
    whole = framed(survey, part, "" if part == land.grid else f"hexes {corners(part)}").page("The Map")
    return [whole, *(framed(survey, each, title).page(capital(title)) for title, each in titled(parts))]


def _symbol(kind: str, style: Style) -> str:
    side = MARK_WIDTH + 6
    return document(Box.around(0, 0, side, side), emblem(kind, style.colours, False), 48 / side)


def printed(template: str, chart: Chart, edition: Edition, words: Struct, plans: dict[int, str]) -> Picture:
    text = json.encode(words).decode()
    if len(text) > MOST_LETTERS:
        raise HardtackError(
            f"That is {len(text):,} characters of text, and a book can hold at most {MOST_LETTERS:,}. "
            "Print a smaller part, with --hexes."
        )
    style, letters = edition.style, set(text + chart.title + "".join(each.name for each in chart.land.regions))
    borrowed = foreign("".join(letter for letter in letters if letter.isalpha() or letter > "\u2500"))
    frame = {
        "title": plain(tidy(chart.title)),
        "part": "" if edition.part == chart.land.grid else f"Hexes {corners(edition.part)}",
        "paper": paper_of(edition.paper),
        "ink": style.theme == "ink",
        "colours": style.colours,
        "symbols": {kind: _symbol(kind, style) for kind in RANKS},
        "sheets": map_sheets(chart, edition),
        "plans": plans,
    }
    inputs = {"frame": json.encode(frame).decode(), "words": text}
    return Picture(typeset(_TEMPLATES / f"{template}.typ", inputs, borrowed), borrowing(borrowed))
