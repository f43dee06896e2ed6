"""The map as an SVG, PNG or PDF file."""

import math

from hardtack.draw.box import Box
from hardtack.draw.lettering import clean_name, lacks_letters
from hardtack.draw.map.split_into_pages import overview_detail, sheets, titled
from hardtack.draw.map.virtual_tabletop import grid_settings
from hardtack.draw.map.whole_map import MOST_FINE_HEXES, PLAIN_NOTE, MapDrawing, detail_for, framed, unframed
from hardtack.draw.style import Style
from hardtack.draw.typesetting import DrawnFile, file_kind, font_note, pdf, png, typst_paper
from hardtack.draw.viewport.chart_index import ChartIndex
from hardtack.draw.viewport.hex_positions import ACROSS
from hardtack.draw.viewport.viewport import Viewport
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Grid
from hardtack.world.chart import Chart

MOST_HEXES = 250 * 250
MOST_PIXELS, LONGEST_SIDE = 64_000_000, 16_384
SMALLEST_GRID = 20
MOST_SHEETS = 49
# An ordinary PNG has this many pixels to the map unit, or fewer if that would make more pixels than this.
_PNG_SCALE, _PNG_PIXELS = 1.25, 22_000_000
_CHAT_PIXELS = 3_000_000


def map_file(chart: Chart, style: Style, suffix: str, grid_pixels: int | None = None, paper: str = "a4") -> DrawnFile:
    """Draw the map as the kind of file that `suffix` names. With `grid_pixels`, a PNG is for a virtual tabletop."""
    kind, grid = file_kind(suffix, "A map"), chart.land.grid
    typst_paper(paper)
    if grid_pixels is not None and kind != "png":
        raise HardtackError(
            "A grid size is for PNG pictures only. Choose PNG, or leave the size out.",
            command_line="The file's ending gives its kind.",
        )
    if kind != "svg" and len(grid) > MOST_HEXES:
        raise HardtackError(
            f"This map has {len(grid):,} hexes, and a {kind.upper()} can show at most {MOST_HEXES:,}. "
            "Save it as an SVG drawing, which a browser can zoom."
        )
    chart_index = ChartIndex(chart, style)
    if kind == "pdf":
        return _pdf(chart_index, paper)
    if grid_pixels is not None:
        return _tabletop(chart_index, grid_pixels)
    drawing = framed(chart_index)
    if kind == "svg":
        return DrawnFile(drawing.svg().encode(), _notes(chart_index, drawing, typeset=False))
    box = drawing.box
    scale = min(_PNG_SCALE, _largest_scale(box, _PNG_PIXELS))
    width, height = int(box.width * scale), int(box.height * scale)
    data = png(drawing.svg(fonts=False), width, height, _needs_other_fonts(chart_index))
    return DrawnFile(data, _notes(chart_index, drawing))


def part_picture(chart: Chart, part: Grid) -> DrawnFile:
    """A PNG of some hexes, which is small enough to post in a chat."""
    chart_index = ChartIndex(chart, Style())
    drawing = framed(chart_index, part)
    scale = min(_PNG_SCALE, _largest_scale(drawing.box, _CHAT_PIXELS))
    size = int(drawing.box.width * scale), int(drawing.box.height * scale)
    return DrawnFile(png(drawing.svg(fonts=False), *size, _needs_other_fonts(chart_index)))


def _largest_scale(box: Box, pixels: int) -> float:
    return min(math.sqrt(pixels / (box.width * box.height)), LONGEST_SIDE / max(box.width, box.height))


def _tabletop(chart_index: ChartIndex, grid_pixels: int) -> DrawnFile:
    """A PNG of only the hexes, each `grid_pixels` from side to side, with the first in the top left corner."""
    grid, box = chart_index.land.grid, chart_index.positions.bounds(chart_index.land.grid)
    largest = int(ACROSS * _largest_scale(box, MOST_PIXELS))
    if not SMALLEST_GRID <= grid_pixels <= largest:
        raise HardtackError(
            f"For this map the grid size can be from {SMALLEST_GRID} to {largest} pixels, not {grid_pixels}: a picture "
            f"can be at most {LONGEST_SIDE:,} pixels long and {MOST_PIXELS // 10**6} megapixels."
        ).about(grid_pixels)
    scale = grid_pixels / ACROSS
    width, height = math.ceil(box.width * scale - 1e-6), math.ceil(box.height * scale - 1e-6)
    box = Box(box.left, box.top, box.left + width / scale, box.top + height / scale)
    drawing = unframed(Viewport(chart_index, box, detail_for(grid)))
    note = grid_settings(chart_index, box, grid_pixels, width, height) + _notes(chart_index, drawing)
    return DrawnFile(png(drawing.svg(fonts=False), width, height, _needs_other_fonts(chart_index)), note.strip())


def _pdf(chart_index: ChartIndex, paper: str) -> DrawnFile:
    """The whole map on one page, and then in sheets if it is too large to read there."""
    parts = sheets(chart_index.land.grid)
    detail = overview_detail(parts) if len(parts) <= MOST_SHEETS else None
    pages, note = [framed(chart_index, detail=detail)], ""
    if len(parts) > MOST_SHEETS:
        note = (
            f"This map would need {len(parts)} sheets to be read in print, so it is on one page. Zoom in to read it.\n"
        )
    elif parts:
        note = f"Page 1 is the whole map. The {len(parts)} sheets after it are large enough to read in print.\n"
        pages += [framed(chart_index, part, title) for title, part in titled(parts)]
    title = clean_name(chart_index.chart.title)
    data = pdf((page.page() for page in pages), title, paper, _needs_other_fonts(chart_index))
    return DrawnFile(data, (note + _notes(chart_index, pages[0])).strip())


def _needs_other_fonts(chart_index: ChartIndex) -> bool:
    chart = chart_index.chart
    groups = (chart.markers, chart.hearsay, chart.land.regions, chart_index.ways)
    names = [chart.title, *(named.name for group in groups for named in group)]
    return lacks_letters("".join(map(clean_name, names)))


def _notes(chart_index: ChartIndex, drawing: MapDrawing, typeset: bool = True) -> str:
    notes = [PLAIN_NOTE] if len(chart_index.land.grid) > MOST_FINE_HEXES else []
    if drawing.left_out:
        more = f" and {len(drawing.left_out) - 5} more" if len(drawing.left_out) > 5 else ""
        notes.append(f"There was no room for these names: {', '.join(drawing.left_out[:5])}{more}.")
    return "\n".join(filter(None, [*notes, font_note(typeset and _needs_other_fonts(chart_index))]))
