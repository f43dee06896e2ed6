"""Typesets the book or the handout, with the pages of maps that both begin with."""

from collections.abc import Callable, Collection
from pathlib import Path

from msgspec import Struct, json, structs

from hardtack.draw.book.page_batches import PageBatch, page_batches
from hardtack.draw.book.print_options import PrintOptions
from hardtack.draw.book.printable_text import plain
from hardtack.draw.box import Box
from hardtack.draw.land.site_symbols import site_symbol
from hardtack.draw.lettering import clean_name, lacks_letters
from hardtack.draw.map.split_into_pages import corners, overview_detail, sheets, titled
from hardtack.draw.map.whole_map import framed
from hardtack.draw.style import Style
from hardtack.draw.svg import document
from hardtack.draw.typesetting import DrawnFile, Page, font_note, typeset, typst_paper
from hardtack.draw.viewport.chart_index import MARK_WIDTH, RANKS, ChartIndex
from hardtack.errors import HardtackError
from hardtack.wording.english import capital
from hardtack.world.chart import Chart

MOST_LETTERS = 80_000_000
_TEMPLATES = Path(__file__).parent / "templates"


def map_sheets(chart: Chart, options: PrintOptions) -> list[Page]:
    """The map on one page, and if it is too large to read there, again in the sheets that have anything on them."""
    chart_index, land, part = ChartIndex(chart, options.style), chart.land, options.part
    heard = {place.hex for place in chart.hearsay}
    parts = [each for each in sheets(part) if any(land.terrain_at(at) or at in heard for at in each)]
    whole = framed(chart_index, part, "" if part == land.grid else f"hexes {corners(part)}", overview_detail(parts))
    return [
        whole.page("The Map"),
        *(framed(chart_index, each, title).page(capital(title)) for title, each in titled(parts)),
    ]


def _symbol(style: Style, kind: str, symbol: str = "") -> str:
    side = MARK_WIDTH + 6
    return document(Box.around(0, 0, side, side), site_symbol(kind, style.colours, False, symbol), 48 / side)


def _symbols(chart: Chart, style: Style) -> dict[str, str]:
    """The symbol of each kind of site, such as `lair`, and of each look on this map, such as `lair tower`."""
    looks = [(kind,) for kind in RANKS] + sorted({(each.kind, each.symbol) for each in chart.markers})
    return {" ".join(look): _symbol(style, *look) for look in looks}


def typeset_book(
    template: str,
    chart: Chart,
    credits: list[str],
    options: PrintOptions,
    line: str,
    chapters: Struct,
    divisible: Collection[str],
) -> DrawnFile:
    """Print the `chapters`, whose fields are in the book's order, with `line` on the title page."""
    text, style = json.encode(chapters).decode(), options.style
    if len(text) > MOST_LETTERS:
        raise HardtackError(
            f"That is {len(text):,} characters of text and plans, and a book can hold at most {MOST_LETTERS:,}. "
            "Print a smaller part.",
            command_line="Give it with --hexes.",
        )
    letters = set(text + chart.title + "".join(each.name for each in chart.land.regions))
    system_fonts = lacks_letters("".join(letter for letter in letters if letter.isalpha() or letter > "\u2500"))
    frame = {
        "title": plain(clean_name(chart.title)),
        "part": "" if options.part == chart.land.grid else f"Hexes {corners(options.part)}",
        "line": line,
        "credits": credits,
        "paper": typst_paper(options.paper),
        "ink": style.theme == "ink",
        "colours": style.colours,
        "symbols": _symbols(chart, style),
    }

    def set_batch(batch: PageBatch, binding: object = None) -> bytes:
        given = {"frame": frame | {"continues": batch.continues, "binding": binding}, "words": batch.chapters}
        inputs = {name: json.encode(value).decode() for name, value in given.items()}
        return typeset(_TEMPLATES / f"{template}.typ", inputs, system_fonts, pdf_tags=not binding)

    parts = page_batches({"sheets": map_sheets(chart, options), **structs.asdict(chapters)}, {"sheets", *divisible})
    return DrawnFile(set_batch(parts[0]) if len(parts) == 1 else _joined(parts, set_batch), font_note(system_fonts))


def _joined(parts: list[PageBatch], set_batch: Callable[[PageBatch, object], bytes]) -> bytes:
    from hardtack.draw.book.join_pdfs import PdfJoiner

    # The appendix is set first and bound last. A joiner counts a title page, which the appendix does not have.
    trial, appendix = PdfJoiner(), []
    for part in (part for part in parts if part.in_appendix):
        appendix.append(set_batch(part, {"before": trial.pages - 1, "places": {}, "contents": None}))
        trial.add(appendix[-1])
    ahead = {name: f"A{page - 1}" for name, page in trial.places.items()}
    joiner = PdfJoiner()
    for part in (part for part in parts if not part.in_appendix):
        joiner.add(set_batch(part, {"before": joiner.pages, "places": joiner.places | ahead, "contents": None}))
    for pdf in appendix:
        joiner.add(pdf)
    blank = PageBatch({name: [] for name in parts[0].chapters})
    return joiner.joined(set_batch(blank, {"before": 0, "places": joiner.places | ahead, "contents": joiner.contents}))
