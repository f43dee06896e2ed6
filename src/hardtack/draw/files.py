"""The map as an SVG, PNG or PDF file."""

import math
from typing import Any

from msgspec import Struct, json

from hardtack.draw.lattice import ACROSS, Box
from hardtack.draw.lettering import FONTS, embedded_fonts, foreign, tidy
from hardtack.draw.map import MOST_FINE_HEXES, PLAIN_NOTE, Drawing, bare, detail_for, framed
from hardtack.draw.markup import document
from hardtack.draw.scene import Detail, Scene
from hardtack.draw.sheets import sheets
from hardtack.draw.style import Style
from hardtack.draw.survey import Survey
from hardtack.errors import HardtackError, unknown
from hardtack.journey.units import Units
from hardtack.world.chart import Chart

SUFFIXES = ("svg", "png", "pdf")
PAPERS = {"a4": "a4", "letter": "us-letter"}
"""Typst's name for each size of paper."""
MOST_HEXES = 250 * 250
MOST_PIXELS, LONGEST_SIDE = 64_000_000, 16_384
SMALLEST_GRID = 20
MOST_SHEETS = 49
# With more sheets than this, the page that shows the whole map is only their index.
_MANY_SHEETS = 16
# An ordinary PNG has this many pixels to the map unit, or fewer if that would make more pixels than this.
_PNG_SCALE, _PNG_PIXELS = 1.25, 22_000_000
# The pixels from one column to the next, and one row to the next, on Roll20's flat and pointy grids.
_ROLL20_PITCH = ((69.585, 79.689), (75.199, 66.966))

_PNG = b"""
#let (width, height) = (int(sys.inputs.width) * 1pt, int(sys.inputs.height) * 1pt)
#set page(width: width, height: height, margin: 0pt)
#place(image(bytes(sys.inputs.svg), format: "svg", width: width, height: height, fit: "stretch"))
"""
_PDF = b"""
#set document(title: sys.inputs.title, date: none)
#for (svg, wide) in json(bytes(sys.inputs.pages)) {
  page(paper: sys.inputs.paper, flipped: wide, margin: 7mm,
    image(bytes(svg), format: "svg", width: 100%, height: 100%, fit: "contain"))
}
"""


class Picture(Struct, frozen=True):
    data: bytes
    note: str = ""
    """Anything that the GM should know about it."""


def picture(chart: Chart, style: Style, suffix: str, grid_pixels: int | None = None, paper: str = "a4") -> Picture:
    """`suffix` is svg, png or pdf, with or without its dot. With `grid_pixels`, a PNG is for a virtual tabletop."""
    kind, grid = suffix.lower().lstrip("."), chart.land.grid
    if kind not in SUFFIXES:
        raise HardtackError("A map can be saved as .svg, .png or .pdf. End the file's name with one of those.")
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    if grid_pixels is not None and kind != "png":
        raise HardtackError(
            "A grid size is for PNG pictures only. End the file's name with .png, or leave the size out."
        )
    if kind != "svg" and len(grid) > MOST_HEXES:
        raise HardtackError(
            f"This map has {len(grid):,} hexes, and a {kind.upper()} can show at most {MOST_HEXES:,}. "
            "Save it as .svg, which a browser can zoom."
        )
    survey = Survey(chart, style)
    if kind == "pdf":
        return _pdf(survey, paper)
    if grid_pixels is not None:
        return _tabletop(survey, grid_pixels)
    drawing = framed(survey)
    if kind == "svg":
        return Picture(drawing.svg().encode(), _notes(survey, drawing, typeset=False))
    box = drawing.box
    scale = min(_PNG_SCALE, _largest_scale(box, _PNG_PIXELS))
    return Picture(_png(survey, drawing, int(box.width * scale), int(box.height * scale)), _notes(survey, drawing))


def _largest_scale(box: Box, pixels: int) -> float:
    return min(math.sqrt(pixels / (box.width * box.height)), LONGEST_SIDE / max(box.width, box.height))


def _tabletop(survey: Survey, grid_pixels: int) -> Picture:
    """Only the hexes, each `grid_pixels` from side to side, with the first in the top left corner."""
    grid, box = survey.land.grid, survey.lattice.bounds(survey.land.grid)
    largest = int(ACROSS * _largest_scale(box, MOST_PIXELS))
    if not SMALLEST_GRID <= grid_pixels <= largest:
        raise HardtackError(
            f"For this map the grid size can be from {SMALLEST_GRID} to {largest} pixels, not {grid_pixels}: a picture "
            f"can be at most {LONGEST_SIDE:,} pixels long and {MOST_PIXELS // 10**6} megapixels."
        )
    scale = grid_pixels / ACROSS
    width, height = math.ceil(box.width * scale - 1e-6), math.ceil(box.height * scale - 1e-6)
    box = Box(box.left, box.top, box.left + width / scale, box.top + height / scale)
    drawing = bare(Scene(survey, box, detail_for(grid)))
    pointy = grid.layout.pointy
    first, count = (grid.top, grid.height) if pointy else (grid.left, grid.width)
    # Foundry counts from 1, and its "even" grids are those whose first line has a whole hex in the corner.
    parity = "Odd" if first % 2 == grid.layout.shoved and count > 1 else "Even"
    sides = zip((box.width, box.height), survey.lattice.pitch, _ROLL20_PITCH[pointy], strict=True)
    stretched = " x ".join(f"{side / ours * theirs:.0f}" for side, ours, theirs in sides)
    across = Units(distance=survey.chart.distance).way(survey.land.miles).replace("miles", "mi").replace("mile", "mi")
    note = (
        f"The picture is {width} x {height} pixels, and each hex is {grid_pixels} pixels from side to side.\n"
        f"Foundry: grid type Hexagonal {'Rows' if pointy else 'Columns'} - {parity}, grid size {grid_pixels}, "
        f"offset 0 and 0, padding 0, distance {across}.\n"
        f"Roll20: grid type Hex ({'V' if pointy else 'H'}). Its hexes are not quite regular, so set the picture's "
        f"dimensions to {stretched} pixels, then slide it until the first hex fits.\n"
    )
    return Picture(_png(survey, drawing, width, height), (note + _notes(survey, drawing)).strip())


def _png(survey: Survey, drawing: Drawing, width: int, height: int) -> bytes:
    inputs = {"svg": drawing.svg(fonts=False), "width": str(width), "height": str(height)}
    return _typeset(_foreign(survey), _PNG, inputs)


def _pdf(survey: Survey, paper: str) -> Picture:
    """The whole map on one page, and then in sheets if it is too large to read there."""
    grid, parts = survey.land.grid, sheets(survey.land.grid)
    index = Detail.PLAIN if _MANY_SHEETS < len(parts) <= MOST_SHEETS else None
    pages, note = [framed(survey, detail=index)], ""
    if len(parts) > MOST_SHEETS:
        note = (
            f"This map would need {len(parts)} sheets to be read in print, so it is on one page. Zoom in to read it.\n"
        )
    elif parts:
        note = f"Page 1 is the whole map. The {len(parts)} sheets after it are large enough to read in print.\n"
        for number, part in enumerate(parts, 1):
            corners = f"{grid.label(part.hex(0))} to {grid.label(part.hex(len(part) - 1))}"
            pages.append(framed(survey, part, f"sheet {number} of {len(parts)}: hexes {corners}"))
    listed = json.encode([(page.svg(fonts=False), page.box.width > page.box.height) for page in pages]).decode()
    data = _typeset(
        _foreign(survey), _PDF, {"pages": listed, "paper": PAPERS[paper], "title": tidy(survey.chart.title)}
    )
    return Picture(data, (note + _notes(survey, pages[0])).strip())


def plate(box: Box, body: str, title: str, suffix: str, paper: str, borrowed: bool) -> Picture:
    """Any other drawing, as a file of one page. `borrowed` says that it has letters that the fonts lack."""
    kind = suffix.lower().lstrip(".")
    if kind not in SUFFIXES:
        raise HardtackError("A chart can be saved as .svg, .png or .pdf. End the file's name with one of those.")
    if kind == "svg":
        return Picture(document(box, embedded_fonts() + body).encode())
    svg, note = document(box, body), "Some names have letters that the chart's fonts lack. Check them." * borrowed
    if kind == "png":
        size = {"width": f"{2 * box.width:.0f}", "height": f"{2 * box.height:.0f}"}
        return Picture(_typeset(borrowed, _PNG, {"svg": svg, **size}), note)
    pages = json.encode([(svg, box.width > box.height)]).decode()
    return Picture(_typeset(borrowed, _PDF, {"pages": pages, "paper": PAPERS[paper], "title": title}), note)


def _typeset(borrowed: bool, template: bytes, inputs: dict[str, str]) -> bytes:
    import typst

    # Typst may read the files under its root, so that is the font folder and not the user's.
    fonts: Any = FONTS  # Typst's annotations wrongly ask for paths of the same type as the template.
    return typst.compile(
        template,
        root=fonts,
        font_paths=[fonts],
        ignore_system_fonts=not borrowed,
        format="png" if template is _PNG else "pdf",
        ppi=72,
        sys_inputs=inputs,
    )


def _foreign(survey: Survey) -> bool:
    chart = survey.chart
    groups = (chart.markers, chart.hearsay, chart.land.regions, survey.ways)
    return foreign(tidy(chart.title) + "".join(tidy(named.name) for group in groups for named in group))


def _notes(survey: Survey, drawing: Drawing, typeset: bool = True) -> str:
    notes = [PLAIN_NOTE] * (len(survey.land.grid) > MOST_FINE_HEXES)
    if drawing.left_out:
        more = f" and {len(drawing.left_out) - 5} more" if len(drawing.left_out) > 5 else ""
        notes.append(f"There was no room for these names: {', '.join(drawing.left_out[:5])}{more}.")
    if typeset and _foreign(survey):
        notes.append(
            "Some names have letters that the map's fonts lack, so this computer's fonts stand in. Check them."
        )
    return "\n".join(notes)
