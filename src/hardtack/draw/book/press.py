"""What the book and the handout share: their map pages, and the typesetting."""

from pathlib import Path

from msgspec import Struct, json

from hardtack.draw.book.prose import plain
from hardtack.draw.files import PAPERS, Picture
from hardtack.draw.lettering import FONTS, foreign, tidy
from hardtack.draw.map import framed
from hardtack.draw.sheets import sheets
from hardtack.draw.style import Style
from hardtack.draw.survey import RANKS, Survey
from hardtack.draw.symbols import site_symbol
from hardtack.errors import HardtackError, unknown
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
        if self.paper not in PAPERS:
            raise unknown("paper", self.paper, PAPERS)
        if len(self.part) > MOST_HEXES:
            part = self.part
            first = Grid(min(part.width, 20), min(part.height, 20), part.left, part.top, part.layout)
            raise HardtackError(
                f"That is {len(part):,} hexes, and a book can hold at most {MOST_HEXES:,}. "
                f"Print a part, with --hexes {corners(first, '-')} or the like."
            )


class Sheet(Struct):
    title: str
    svg: str
    wide: bool


def corners(part: Grid, between: str = " to ") -> str:
    return part.label(part.hex(0)) + between + part.label(part.hex(len(part) - 1))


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


def map_sheets(chart: Chart, edition: Edition) -> list[Sheet]:
    """The map on one page, and if it is too large to read there, again in the sheets that have anything on them."""
    survey, land, part = Survey(chart, edition.style), chart.land, edition.part
    heard = {place.hex for place in chart.hearsay}
    parts = [each for each in sheets(part) if any(land.terrain_at(at) or at in heard for at in each)]
    pages = [("The Map", framed(survey, part, "" if part == land.grid else f"hexes {corners(part)}"))]
    for number, each in enumerate(parts, 1):
        title = f"sheet {number} of {len(parts)}: hexes {corners(each)}"
        pages.append((capital(title), framed(survey, each, title)))
    return [Sheet(title, page.svg(fonts=False), page.box.width > page.box.height) for title, page in pages]


def typeset(template: str, chart: Chart, edition: Edition, words: Struct, plans: dict[int, str]) -> Picture:
    """Everything reaches the template as JSON, so that no text is ever read as typst's markup."""
    import typst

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
        "paper": PAPERS[edition.paper],
        "ink": style.theme == "ink",
        "colours": style.colours,
        "symbols": {kind: site_symbol(kind, style) for kind in RANKS},
        "sheets": map_sheets(chart, edition),
        "plans": plans,
    }
    # Typst may read the files under its root, so that is the template folder and not the user's.
    data = typst.compile(
        _TEMPLATES / f"{template}.typ",
        root=_TEMPLATES,
        font_paths=[FONTS],
        ignore_system_fonts=not borrowed,
        sys_inputs={"frame": json.encode(frame).decode(), "words": text},
    )
    note = "Some words have letters that the book's fonts may lack, so this computer's fonts stand in. Check them."
    return Picture(data, note * borrowed)
