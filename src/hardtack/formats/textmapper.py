"""Reading a Text Mapper map."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from pathlib import PurePath

from hardtack.errors import HardtackError
from hardtack.formats.textmapper_lines import Contents, Drawing, Statement, read_drawing
from hardtack.formats.textmapper_paths import kind_of, lay_paths
from hardtack.formats.textmapper_words import PLACES, meaning
from hardtack.grid.hexes import MAX_SIDE, Grid, Hex, Layout
from hardtack.world.atlas import Atlas
from hardtack.world.land import Land
from hardtack.world.sites import Site
from hardtack.world.terrain import BLANK, is_land

MOST_LISTED = 6
MAX_NAME = 80
MAX_STACK = 100

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg", ".pdf")
_ICON_SETS = ("default.txt", "gnomeyland.txt")
_LOOKS_ONLY = ("horizontal", "swap-even-odd", "coordinates-format", "global", "no-underline")

Stacks = dict[Hex, list[Contents]]
"""What each line says of each hex."""


def check_map_name(source: str) -> None:
    """Refuse, by its name alone, a file that cannot be a Text Mapper map."""
    suffix = PurePath(source).suffix.lower()
    wanted = "Give a Text Mapper file, which has lines such as: 0101 forest"
    if suffix in (".wxx", ".hxm"):
        raise HardtackError(f"{source} is a Worldographer or Hexographer map, which Hardtack cannot read. {wanted}")
    if suffix in _PICTURES:
        raise HardtackError(f"{source} is a picture, and Hardtack cannot see the hexes in it. {wanted}")


def read_textmapper(text: str, source: str, warn: Callable[[str], None]) -> Atlas:
    """The land and sites of a map. `warn` hears how it was read, what was guessed and what was left out."""
    check_map_name(source)
    drawing = read_drawing(text, source, warn)
    level = min(statement.level for statement in drawing.hexes)
    hexes = [statement for statement in drawing.hexes if statement.level == level]
    grid = _grid(hexes, _layout(drawing), source)
    stacks: Stacks = defaultdict(list)
    for statement in hexes:
        stack = stacks[statement.points[0]]
        stack.append(statement.contents)
        if len(stack) > MAX_STACK:
            raise HardtackError(f"{source}, line {statement.line}: one hex can have at most {MAX_STACK} lines.")
    land, guesses = _land(grid, stacks)
    paths = [path for path in drawing.paths if path.level == level and kind_of(path)]
    turned, missed = lay_paths(land, paths, source)
    sites = [site for at, stack in stacks.items() for site in _sites(at, stack)]
    for number, site in enumerate(sites, 1):
        site.id = number
    warn(f"{source}: {_summary(land, len(stacks), len(sites))}")
    notes = {
        "Guessed the terrain": guesses,
        "Turned round, so that they flow into the water, the rivers on": _lines(turned),
        "Left out paths that never touch the map, on": _lines(missed),
        **_left_out(drawing, level),
    }
    for heading, items in notes.items():
        if items:
            warn(f"  {heading}{'' if heading.endswith(' on') else ':'} {_some(items)}.")
    return Atlas(land, sites)


def _layout(drawing: Drawing) -> Layout:
    names = {option.partition(" ")[0] for option in drawing.options}
    dotted = drawing.dotted or "coordinates-format {x}.{y}" in drawing.options
    return Layout(pointy="horizontal" in names, shoved=int("swap-even-odd" in names), dotted=dotted)


def _grid(hexes: list[Statement], layout: Layout, source: str) -> Grid:
    spans = []
    for axis, name in enumerate(("columns", "rows")):
        numbers = [statement.points[0][axis] for statement in hexes]
        low, high = min(numbers), max(numbers)
        if high - low >= MAX_SIDE:
            first, last = (hexes[numbers.index(end)] for end in (low, high))
            raise HardtackError(
                f"{source} spans {high - low + 1:,} {name}, from {layout.label(first.points[0])} on line {first.line} "
                f"to {layout.label(last.points[0])} on line {last.line}. A map can span at most {MAX_SIDE}."
            )
        spans.append((low, high - low + 1))
    (left, width), (top, height) = spans
    return Grid(width, height, left, top, layout)


def _land(grid: Grid, stacks: Stacks) -> tuple[Land, list[str]]:
    """The terrain, and a phrase for each kind of guess in it."""
    land = Land.of(grid, [BLANK] * len(grid))
    hints: dict[str, None] = {}
    unsaid = []
    for at, stack in stacks.items():
        meant = meaning(tuple(word for contents in stack for word in contents.words))
        if meant.terrain is None:
            unsaid.append(at)
            continue
        land.terrain[grid.index(at)] = meant.terrain
        if meant.hint:
            hints[f"{meant.hint} alone as {meant.terrain}"] = None
    guessed = {at: _like_neighbours(land, at) for at in unsaid}
    for at, terrain in guessed.items():
        land.terrain[grid.index(at)] = terrain
    return land, [*hints, *(f"{grid.label(at)} as {terrain}" for at, terrain in guessed.items())]


def _like_neighbours(land: Land, at: Hex) -> str:
    around = [terrain for other in land.grid.layout.neighbours(at) if is_land(terrain := land.terrain_at(other))]
    return max(around, key=around.count, default="plains")


def _sites(at: Hex, stack: list[Contents]) -> Iterator[Site]:
    """A label names the place on its line, or else a nameless one in its hex; otherwise it is a note."""
    pairs = [pair for each in stack for pair in zip_longest(_places(each), each.labels, fillvalue="")]
    if not pairs:
        return
    named = [(place, label) for place, label in pairs if place and label]
    places = [place for place, label in pairs if not label and place not in dict(named)]
    labels = [label for place, label in pairs if not place]
    for place, label in dict.fromkeys([*named, *zip_longest(dict.fromkeys(places), labels, fillvalue="")]):
        kind = PLACES.get(place, "note")
        yield Site(
            0,
            at,
            kind,
            label if len(label) <= MAX_NAME else f"{label[: MAX_NAME - 1]}…",
            landmark=kind == "castle",
            seen="" if place in ("", kind) else f"{'An' if place[0] in 'aeiou' else 'A'} {place}.",
            secret=label if len(label) > MAX_NAME else "",
        )


def _places(contents: Contents) -> tuple[str, ...]:
    return meaning(contents.words).places


def _summary(land: Land, hexes: int, sites: int) -> str:
    grid, layout = land.grid, land.grid.layout
    if layout.pointy:
        shape = f"pointy-topped with odd rows to the {'right' if layout.shoved else 'left'}"
    else:
        shape = f"flat-topped with odd columns {'lower' if layout.shoved else 'higher'}"
    kinds = Counter({"site": sites, **Counter(way.kind for way in land.rivers + land.roads + land.lines)})
    things = ", ".join(f"{count:,} {kind}{'s' * (count > 1)}" for kind, count in kinds.items() if count)
    return (
        f"{hexes:,} hex{'es' * (hexes > 1)} from {grid.label(grid.hex(0))} to {grid.label(grid.hex(len(grid) - 1))}, "
        f"{shape}, taken as {land.miles:g} miles each{'; ' + things if things else ''}."
    )


def _left_out(drawing: Drawing, level: int) -> dict[str, list[str]]:
    said = dict.fromkeys(statement.contents.words for statement in drawing.hexes if statement.level == level)
    return {
        "Left out words that are neither terrain nor place": [
            *dict.fromkeys(w for words in said for w in meaning(words).unknown)
        ],
        "Left out paths that are no river, road, trail, canyon, cliff or border, on": _lines(
            path for path in drawing.paths if path.level == level and not kind_of(path)
        ),
        "Left out the map's other levels, on": _lines(
            each for each in drawing.hexes + drawing.paths if each.level != level
        ),
        "Left out options": [option for option in drawing.options if not option.startswith(_LOOKS_ONLY)],
        "Did not open included files": [name for name in drawing.includes if not name.endswith(_ICON_SETS)],
        "Found no hex or path on": [f"line {number}" for number in drawing.unread],
    }


def _lines(statements: Iterable[Statement]) -> list[str]:
    return [f"line {statement.line}" for statement in statements]


def _some(items: list[str]) -> str:
    shown = ", ".join(item[:60] for item in items[:MOST_LISTED])
    return f"{shown} and {len(items) - MOST_LISTED:,} more" if len(items) > MOST_LISTED else shown
