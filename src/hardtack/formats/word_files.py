"""Reading a GM's own word tables, which are written as Hardtack's are."""

import re
from collections.abc import Iterator, Sequence

from hardtack.content.loader import checked, parse_toml
from hardtack.errors import HardtackError, unknown
from hardtack.formats.upload import Fit, Upload
from hardtack.wording.english import how_many
from hardtack.world.stocking.word_checks import FIXED_TABLES, check_tables
from hardtack.world.stocking.word_files import OwnWordFile
from hardtack.world.stocking.word_tables import WordFile, WordTables

MOST_BYTES = 2**20
_BRACKETS = re.compile(r"(?:\[[^\[\]]*\]\s*)*")
_SLOT = re.compile(r"[a-z_]+")
_OUTCOMES = ("_left", "_helped")


def fits_words(upload: Upload) -> Fit:
    """A file of word tables has a heading before a block of lines, and no sections."""
    text = upload.text if upload.suffix in (".toml", ".txt") else ""
    has_table = re.search(r"""^[ \t]*"?[\w -]+"?[ \t]*=[ \t]*('''|\"\"\")""", text, re.M)
    before = text[: has_table.start()] if has_table else ""
    return Fit.SURE if has_table and not re.search(r"^[ \t]*(\[|extends\b)", before, re.M) else Fit.NO


def read_word_file(upload: Upload, packaged: list[WordFile]) -> OwnWordFile:
    if len(upload.data) > MOST_BYTES:
        raise HardtackError(f"{upload.name} is over 1 MB, the most that a file of word tables can be.")
    given = parse_toml("\n".join(upload.text.splitlines()), upload.name)
    return tidied(upload.name, checked(given, dict[str, str | list[str]], upload.name), packaged)


def tidied(source: str, given: dict[str, str | list[str]], packaged: list[WordFile]) -> OwnWordFile:
    """Tables under their whole headings, and in the plainest form of the notation."""
    known, file = WordTables(packaged), OwnWordFile(source, {})
    tables = {name.lower(): lines for name, lines in given.items()}
    replaced = tables.pop("replace", [])
    for name, lines in tables.items():
        heading = _heading(name, known, source)
        typed = lines.splitlines() if isinstance(lines, str) else lines
        tidy = "\n".join(_tidy_lines(typed, heading.split(), f'{source}, "{name}"'))
        file.tables[heading] = f"{file.tables.get(heading, '')}\n\n{tidy}".strip("\n")
    if not file.tables:
        raise HardtackError(f"{source} has no word tables.", command_line="For an example: hardtack words show woman")
    for name in replaced.split(",") if isinstance(replaced, str) else replaced:
        if (heading := _heading(name.lower(), known, source)) not in file.tables:
            raise HardtackError(f'{source} replaces "{name.strip()}", so it must have lines for that table.')
        file.replaces = [*file.replaces, heading]
    return file


def check_word_files(own: Sequence[OwnWordFile], packaged: list[WordFile]) -> None:
    """Refuse files that could not be written from, together."""
    from hardtack.content.bestiary import bestiary

    check_tables(own, packaged, bestiary().values())


def _heading(name: str, known: WordTables, source: str) -> str:
    """The whole heading of the table that has these columns, or else a new one."""
    columns = name.replace(",", " ").replace("|", " ").split()
    if not columns or not all(map(_SLOT.fullmatch, columns)):
        raise HardtackError(
            f'{source}: "{name[:60]}" cannot be a heading. Use letters and _, with spaces between columns.'
        )
    table = next((known.slots[column][0] for column in columns if column in known.slots), None)
    if table and table.columns[0] in FIXED_TABLES:
        raise HardtackError(f'{source}: "{table.columns[0]}" holds figures that the rules use, and cannot be added to.')
    if table and columns[1:] and columns != table.columns[: len(columns)]:
        raise HardtackError(f'{source}: the heading "{name[:60]}" should be "{table.heading}".')
    if not table and len(columns) > 1 and columns[0].partition("_")[0] in ("ruin", "lair", "town", "castle", "dungeon"):
        raise HardtackError(f"{source}: {unknown('column', columns[0], known.slots)}")
    return table.heading if table else " ".join(columns)


def _tidy_lines(typed: list[str], columns: list[str], source: str) -> Iterator[str]:
    count = 0
    for number, line in enumerate(map(str.strip, typed), 1):
        place, start = f"{source}, line {number}", _BRACKETS.match(line)
        lists = [
            " ".join(each.lower().replace(",", " ").split())
            for each in re.findall(r"\[(.*?)\]", start[0] if start else "")
        ]
        if any(not each.strip("+- ") for each in lists):
            raise HardtackError(f"{place}: a pair of square brackets has no tags in it.")
        brackets, text = "".join(f"[{each}]" for each in lists), line[start.end() if start else 0 :]
        if not text:
            yield brackets
        elif not text.startswith("#"):
            count += 1
            yield f"{brackets} {' | '.join(_cells(text, columns, place))}".lstrip()
    if not count:
        raise HardtackError(f"{source} has no lines.")


def _cells(text: str, columns: list[str], place: str) -> list[str]:
    """A line's columns, parted by any bar or tab outside braces. A story's outcomes can be left out."""
    if "[" in text or "]" in text:
        raise HardtackError(f"{place}: square brackets can only come at the start of a line. Use round ones.")
    cells, depth = [""], 0
    for letter in text:
        depth += (letter == "{") - (letter == "}")
        if depth < 0 or depth > 3:
            raise HardtackError(
                f"{place}: {'a } has no { before it' if depth < 0 else 'braces can go three deep at most'}."
            )
        if letter in "|\t" and not depth:
            cells.append("")
        else:
            cells[-1] += letter if letter.isprintable() else " "
    if depth:
        raise HardtackError(f"{place}: a {{ is never closed.")
    cells = [re.sub(r"(?<=[{|]) | (?=[}|])", "", " ".join(cell.split())) for cell in cells]
    needed = sum(not column.endswith(_OUTCOMES) for column in columns)
    if not (needed <= len(cells) <= len(columns) and all(cells[:needed])):
        found = how_many(len(list(filter(None, cells))), "column")
        raise HardtackError(f"{place} has {found}, and needs {needed}, with | between: {', '.join(columns)}.")
    return cells + [""] * (len(columns) - len(cells))
