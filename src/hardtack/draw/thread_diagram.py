"""Draws a thread: its sites in a column, and an arrow for each clue. What the party has found is drawn solid."""

from hardtack.draw.box import Box
from hardtack.draw.floor_plans import figures_path
from hardtack.draw.lettering import clean_name, escape
from hardtack.draw.style import Style
from hardtack.draw.svg import document, fill, moved, path, rect, stroke
from hardtack.world.thread_sheets import ThreadPart, ThreadSheet

_WIDTH, _HEIGHT, _PITCH = 250, 34, 58
_BULGE = 46
_LONGEST_NAME = 24


def thread_diagram_svg(sheet: ThreadSheet, theme: str = "colour") -> str:
    colours, steps = Style(theme).colours, {step.site: step for step in sheet.steps}
    starts = {clue.site: clue for clue in sheet.clues if clue.site not in steps}
    rows = {site: row for row, site in enumerate([*starts, *steps])}
    arrows = []
    for step in sheet.steps:
        clues = [clue for clue in sheet.clues if clue.step == step.number]
        for turn, clue in enumerate(reversed(clues)):
            arrows.append(_arrow(clue, rows[clue.site], rows[step.site], 1 if turn % 2 == 0 else -1, colours))
    body = "".join([curve for curve, _ in arrows] + [disc for _, disc in arrows])
    body += "".join(_site(part, "", False, rows[site], colours) for site, part in starts.items())
    body += "".join(_site(step, f"{step.number}. ", step.found, rows[site], colours) for site, step in steps.items())
    reach = _WIDTH / 2 + _BULGE + 22
    return document(Box(-reach, -_HEIGHT / 2 - 4, reach, (len(rows) - 1) * _PITCH + _HEIGHT / 2 + 4), body)


def _site(part: ThreadPart, number: str, is_visited: bool, row: int, colours: dict[str, str]) -> str:
    name, y = clean_name(part.name), row * _PITCH
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"
    ground, ink = (colours["accent"], colours["snow"]) if is_visited else (colours["snow"], colours["ink"])
    frame = rect(
        Box.around(0, y, _WIDTH, _HEIGHT), f'rx="{5 if number else 17}"', fill(ground), stroke(colours["ink"], 1.5)
    )
    face = f'font-family="Libertinus Serif,Georgia,serif" font-size="14" text-anchor="middle" {fill(ink)}'
    return f'{frame}<text y="{y + 5}" {face}>{escape(f"{number}{name} ({part.hex})")}</text>'


def _arrow(clue: ThreadPart, start: int, end: int, side: int, colours: dict[str, str]) -> tuple[str, str]:
    """A curve beside the column, from the site that has a clue to the site that it leads to, and its numbered disc."""
    edge, top, bottom = side * _WIDTH / 2, start * _PITCH + 7, end * _PITCH - 7
    out = edge + side * _BULGE * (1.3 if abs(end - start) > 1 else 0.9)
    line = stroke(colours["accent"], 2.6) if clue.found else stroke(colours["ink"], 1.3, dashes="4 4")
    curve = path(f"M{edge:g} {top}C{out:g} {top} {out:g} {bottom} {edge + side * 8:g} {bottom}", line)
    head = path(f"M{edge:g} {bottom}l{side * 10} -5v10z", fill(colours["accent" if clue.found else "ink"]))
    ground, ink = (colours["accent"], colours["snow"]) if clue.found else (colours["snow"], colours["ink"])
    disc = f'<circle r="14" {fill(ground)} {stroke(colours["ink"], 1.6)}/>' + path(
        figures_path(str(clue.number), 0, 0), stroke(ink, 1.9)
    )
    return curve + head, moved(disc, edge + (out - edge) * 0.76, (top + bottom) / 2, 0.75)
