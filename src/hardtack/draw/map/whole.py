"""The whole map as one SVG."""

from msgspec import Struct

from hardtack.draw.box import Box
from hardtack.draw.country import marks
from hardtack.draw.country.layers import country
from hardtack.draw.lettering import embedded_fonts, escape, tidy
from hardtack.draw.map.margins import Margins
from hardtack.draw.markup import clipped, document, fill, rect
from hardtack.draw.names.labels import Labels
from hardtack.draw.names.numbers import numbers
from hardtack.draw.names.writing import backings, leaders, names
from hardtack.draw.scene.scene import Detail, Scene
from hardtack.draw.scene.survey import Survey
from hardtack.draw.style import Style
from hardtack.draw.typesetting import Page
from hardtack.grid.hexes import Grid
from hardtack.world.chart import Chart

MOST_FINE_HEXES = 120 * 120
"""A larger map is drawn plainly, so that a browser can still open it."""
PLAIN_NOTE = "On so large a map, lairs and ruins are not named and only every fifth column and row is numbered."
_BLEED = 14
_PIXELS_PER_UNIT = 0.6


class Drawing(Struct, frozen=True):
    box: Box
    body: str
    left_out: list[str]
    """The names for which there was no room."""

    def svg(self, fonts: bool = True) -> str:
        """Browsers need the fonts inside the file. Typst is given `lettering.FONTS` instead."""
        return document(self.box, (embedded_fonts() if fonts else "") + self.body, _PIXELS_PER_UNIT)

    def page(self, title: str = "") -> Page:
        return Page(self.svg(fonts=False), self.box.width > self.box.height, title)


def svg(chart: Chart, style: Style) -> str:
    """The map with its title, legend, scale and compass, as a file that needs nothing else."""
    return framed(Survey(chart, style)).svg()


def framed(survey: Survey, part: Grid | None = None, subtitle: str = "", detail: Detail | None = None) -> Drawing:
    """The map in its margins: all of it, or only the hexes of `part`."""
    part = part or survey.land.grid
    scene = Scene(survey, survey.lattice.bounds(part).grown(_BLEED), detail or detail_for(part))
    land = bare(scene)
    notes = []
    if scene.detail < Detail.FINE:
        notes.append(PLAIN_NOTE)
    if land.left_out:
        notes.append(f"Names left out for want of room: {len(land.left_out)}.")
    if survey.chart.players and not survey.style.blank:
        subtitle = subtitle or "as far as the party knows it"
    margins = Margins(scene, subtitle, notes)
    title = f"<title>{escape(tidy(survey.chart.title))}</title>"
    body = rect(margins.sheet, fill(scene.colours["paper"])) + clipped("frame", rect(scene.box), land.body)
    return Drawing(margins.sheet, title + body + margins.draw(), land.left_out)


def bare(scene: Scene) -> Drawing:
    """The land with its numbers and names, and nothing round it."""
    labels = Labels(scene)
    under_sites = marks.trail(scene) + leaders(labels.placed, scene.colours)
    land = country(scene, under_sites + marks.rings(scene) + backings(scene, labels.placed), labels.boxes)
    words = numbers(scene) + names(labels.placed, scene.colours)
    return Drawing(scene.box, land + marks.flags(scene) + words, labels.left_out)


def detail_for(grid: Grid) -> Detail:
    return Detail.FINE if len(grid) <= MOST_FINE_HEXES else Detail.PLAIN
