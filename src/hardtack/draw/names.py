"""Writes the names that have been placed."""

from hardtack.draw import lettering
from hardtack.draw.labels import Label, extent, face_of
from hardtack.draw.lettering import ASCENT, LEADING
from hardtack.draw.markup import fill, path, stroke

_COLOURS = {"region": "region", "water": "shore", "river": "shore", "way": "road", "hearsay": "accent"}


def leaders(labels: list[Label], colours: dict[str, str]) -> str:
    shape = "".join("M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*label.leader) for label in labels if label.leader)
    return path(shape, stroke(colours["halo"], 6, 0.8)) + path(shape, stroke(colours["ink"], 1.8))


def names(labels: list[Label], colours: dict[str, str]) -> str:
    """Each name has a pale halo, to lift it off whatever lies beneath."""
    parts = []
    kinds: dict[str, list[str]] = {}
    for label in labels:
        kinds.setdefault(label.kind, []).append(_name(label))
    for kind, texts in kinds.items():
        halo = stroke(colours["shallows" if kind == "water" else "halo"], 10 if kind == "region" else 7.5, 0.88)
        paint = f'{fill(colours[_COLOURS.get(kind, "ink")])} {halo} paint-order="stroke"'
        parts.append(f"<g {face_of(kind).attributes} {paint}>{''.join(texts)}</g>")
    return f'<g class="names">{"".join(parts)}</g>'


def _name(label: Label) -> str:
    face, size = face_of(label.kind), label.size
    top = label.y - extent(label.lines, label.kind, size)[1] / 2
    turn = f' transform="rotate({label.angle} {label.x:.0f} {label.y:.0f})"' if label.angle else ""
    lines = []
    for number, text in enumerate(label.lines):
        left = label.x - lettering.width(text, face, size, label.spacing) / 2
        lines.append(lettering.line(text, face, left, top + size * (ASCENT + LEADING * number), size, label.spacing))
    return f"<g{turn}>{''.join(lines)}</g>" if turn or len(lines) > 1 else lines[0]
