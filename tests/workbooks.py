"""Small xlsx files for tests."""

import io

import openpyxl


def workbook(far="", **sheets):
    """Each sheet's rows, by its name. `far` is one more cell to fill."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if far:
            sheet[far] = "stray"
    book.save(data := io.BytesIO())
    return data.getvalue()
