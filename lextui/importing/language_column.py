"""The plain profile with a fifth column, which gives each row's language."""

from dataclasses import replace

import numpy as np

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.reading import Reading, read_sheet
from lextui.importing.receipt import Receipt
from lextui.lexicon.languages import language_code, language_names
from lextui.tables.sheet import Sheet

COLUMNS = ("child", "age_months", "word", "status")
LANGUAGE = "language"


def read_by_language(sheet: Sheet, default_name: str, options: ReadingOptions) -> Reading:
    """Such a table a language at a time, and any other as it is."""
    sheets = _by_language(sheet)
    if len(sheets) < 2:
        language = options.language or next(iter(sheets), None)
        return read_sheet(sheet, default_name, replace(options, language=language))
    parts = [
        read_sheet(rows, default_name, replace(options, language=language))
        for language, rows in sheets.items()
    ]
    receipt = Receipt()
    for part in parts:
        receipt.add_part(language_names([part.language]), part.receipt)
    # Within one table, even a short number is one child.
    records = [record for part in parts for record in part.records]
    return replace(parts[0], records=records, receipt=receipt)


def _by_language(sheet: Sheet) -> dict[str, Sheet]:
    """Each language's rows under the header; none, unless every row names a language."""
    header = [title.casefold() for title in sheet.row(0)] if len(sheet.cells) else []
    if sorted(header) != sorted([*COLUMNS, LANGUAGE]):
        return {}
    column = sheet.cells[:, header.index(LANGUAGE)]
    cells: dict[str, list[int]] = {}
    for cell in dict.fromkeys(column[1:].tolist()):
        try:
            cells.setdefault(language_code(sheet.texts[cell]), [column[0]]).append(cell)
        except LextuiError:
            return {}
    return {language: sheet.rows(np.isin(column, own)) for language, own in cells.items()}
