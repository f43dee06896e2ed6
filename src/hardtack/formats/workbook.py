"""The cells of an xlsx file, as text."""

import datetime
import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook

from hardtack.errors import HardtackError
from hardtack.formats.upload import Upload

MAX_UNZIPPED = 64 * 2**20
MAX_CELLS = 5_000_000
"""In the rectangles that hold the sheets' values."""

_FILLED_CELL = re.compile(rb"""<(?:\w{1,20}:)?c\s[^<>]*?\br\s*=\s*["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")


def read_workbook(file: Upload) -> dict[str, list[list[str]]]:
    try:
        _check_size(file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        grids = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise _unreadable(file) from None
    return {name: [[_written(value) for value in row] for row in grid] for name, grid in grids.items()}


def _unreadable(file: Upload) -> HardtackError:
    return HardtackError(f"{file.name} is not an xlsx workbook, or is damaged or locked. Save it again as xlsx or CSV.")


def _check_size(file: Upload) -> None:
    """A sheet is read as a full rectangle, so one value in a far corner would fill the memory."""
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.endswith("workbook.xml") for part in parts):
            raise _unreadable(file)
        if sum(part.file_size for part in parts) > MAX_UNZIPPED:
            raise HardtackError(
                f"{file.name} unzips to over {MAX_UNZIPPED // 2**20} MB. Save just the sheet that you need."
            )
        if sum(_area(archive.read(part)) for part in parts) > MAX_CELLS:
            raise HardtackError(
                f"{file.name} spreads over more than {MAX_CELLS:,} cells. Delete whatever lies far outside the table."
            )


def _area(xml: bytes) -> int:
    rows = columns = 0
    for letters, row in _FILLED_CELL.findall(xml):
        column = sum(26**place * (letter - 64) for place, letter in enumerate(reversed(letters[:8].upper())))
        rows, columns = max(rows, int(row[:12])), max(columns, column)
    return rows * columns


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
