"""A key in rows and columns."""

import re

from hardtack.errors import some
from hardtack.formats.keys.entries import Key, field_of, is_like_a_name
from hardtack.formats.keys.numbers import hexes_in, restored
from hardtack.formats.sheet import Row
from hardtack.grid.hexes import Hex
from hardtack.world.terrain_words import terrain_named

SEARCHED_ROWS = 60
SEARCHED_COLUMNS = 100
_MEANINGS = {
    "name": "the name",
    "feature": "the name or kind",
    "kind": "the kind",
    "terrain": "the terrain",
    "scenery": "scenery to read aloud",
    "seen": "what the players notice",
    "public": "whether the players may read the text",
    "hidden": "whether it takes a search",
    "landmark": "whether it is seen from afar",
}


def read_sheet(rows: list[Row], key: Key, sheet: str = "") -> bool:
    """Add the entries in these rows, and say whether they are a key at all."""
    header = _header(rows)
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    fields = [field_of(heading) for heading in header.cells]
    numbers = _hex_cells(header, fields, body)
    if numbers is None:
        return False
    column, cells = numbers
    headings = _headings(header, body, column)
    where, changed = f'"{sheet}" ' * bool(sheet), restored(cells)
    key.sure |= "hex" in fields or {"x", "y", "terrain"} <= set(fields)
    key.read.append(_account(header, headings, column, sheet))
    key.notes["Left out the columns"] += [each for each in headings.values() if field_of(each) == "unused"]
    key.notes["Skipped, above the headings"] += [f"{where}row {r.number}" for r in rows if r.number < header.number]
    flags = [at for at, field in enumerate(fields[:SEARCHED_COLUMNS]) if field in ("hidden", "landmark")]
    hexes: list[Hex] = []
    for row, cell in zip(body, cells, strict=True):
        place = f"{where}row {row.number}"
        said = [(headings[at], text) for at, text in enumerate(row.cells) if text and at != column]
        if not cell and hexes and len(row.cells) > 1:
            key.notes["Added to the hex above, having no number"].append(place)
        elif not (hexes := hexes_in(changed.get(cell, cell))):
            key.notes["Left out, having no hex number"].append(f'{place} ("{(cell or "".join(row.cells))[:30]}")')
        said += [(header.cells[at], "no") for at in flags if not row.cell(at)]
        key.add(place, hexes, said)
    return True


def _header(rows: list[Row]) -> Row:
    """The row with the most known headings. Row 0 stands for none."""

    def known(row: Row) -> int:
        fields = {field_of(cell) for cell in row.cells[:SEARCHED_COLUMNS]} - {"", "unused"}
        numbered = any(re.fullmatch(r"\d{3,4}", cell) for cell in row.cells[:SEARCHED_COLUMNS])
        return 0 if numbered or len(row.cells) < 2 else len(fields) + ("hex" in fields)

    return max([Row(0, []), *rows[:SEARCHED_ROWS]], key=known)


def _hex_cells(header: Row, fields: list[str], body: list[Row]) -> tuple[int | None, list[str]] | None:
    """The column of hex numbers, and its cells. With an x and a y there is no one column."""
    if "hex" in fields:
        return fields.index("hex"), [row.cell(fields.index("hex")) for row in body]
    sample = body[:SEARCHED_ROWS]
    width = max((len(row.cells) for row in sample), default=0)
    for column in range(min(width, SEARCHED_COLUMNS if header.cells else 1)):
        cells = [row.cell(column) for row in sample if row.cell(column)]
        numbers = [cell for cell in cells if len(cell) > 2 and not re.search(r"\d[-–]", cell) and hexes_in(cell)]
        named = re.fullmatch(r"\W*|no\W*|number|id|key|ref|loc\w*|pos\w*|.*hex.*", header.cell(column).lower())
        if named and 2 * len(numbers) > len(cells):
            return column, [row.cell(column) for row in body]
    if "x" in fields and "y" in fields:
        pairs = ([re.sub(r"\.0+$", "", row.cell(fields.index(axis))) for axis in "xy"] for row in body)
        return None, [f"{x:0>2}.{y:0>2}" if x and y else x + y for x, y in pairs]
    return None


def _headings(header: Row, body: list[Row], hex_column: int | None) -> dict[int, str]:
    """For each column that has something in it. One with no heading holds terrain, or names, or else text."""
    filled: dict[int, list[str]] = {}
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell and column != hex_column:
                filled.setdefault(column, []).append(cell)
    headings: dict[int, str] = {}
    has_terrain = "terrain" in map(field_of, header.cells)
    for column, cells in sorted(filled.items()):
        heading, sample = " ".join(header.cell(column).split()), cells[:SEARCHED_ROWS]
        lands = sum(all(map(terrain_named, re.findall(r"\w+", cell.lower()) or [""])) for cell in sample)
        if not has_terrain and (not heading or field_of(heading) == "kind") and 2 * lands > len(sample):
            heading, has_terrain = "Terrain", True
        elif not header.cells and "Name" not in headings.values() and column < max(filled):
            heading = "Name" * all(map(is_like_a_name, cells))
        if heading == "Sites" and all(cell.startswith("[[") for cell in sample):
            heading = "Links"  # to notes, which are files of their own
        headings[column] = heading or "Text"
    return headings


def _account(header: Row, headings: dict[int, str], column: int | None, sheet: str) -> str:
    hexes = (
        "x and y" if column is None else f'"{header.cell(column)}"' if header.cell(column) else f"column {column + 1}"
    )
    fields = {f'"{heading[:30]}"': field_of(heading) for heading in headings.values()}
    parts = [f"{heading} is {_MEANINGS[field]}" for heading, field in fields.items() if field in _MEANINGS]
    if own := [heading for heading, field in fields.items() if field in ("", "text", "secret")]:
        parts.append(f"{some(own)} {'are' if own[1:] else 'is'} your text")
    return "; ".join([f"{f'In the sheet {sheet}, hexes' if sheet else 'Hexes'} are in {hexes}", *parts]) + "."
