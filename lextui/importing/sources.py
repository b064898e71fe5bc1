"""Read whatever the user points at: a file, a folder, standard input, or `example`."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from lextui.children.caseload import Caseload
from lextui.children.profile import digest, is_profile, parse_profile
from lextui.errors import LextuiError
from lextui.importing.language_column import read_by_language
from lextui.importing.options import ReadingOptions
from lextui.importing.parts import Part, joined, read_parts
from lextui.importing.reading import Reading, checked, narrowed
from lextui.importing.receipt import Receipt
from lextui.lexicon.folders import PACKS
from lextui.lexicon.languages import DEFAULT, language_names
from lextui.lexicon.pack import load_pack
from lextui.tables.files import load_bytes, load_standard_input, read_text
from lextui.tables.json_files import is_json, json_sheet, read_json
from lextui.tables.paths import user_path
from lextui.tables.sheet import Sheet
from lextui.tables.workbooks import SPREADSHEET_MARKS, read_workbook

EXAMPLE = "example"
SUFFIXES = {".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json"}
_STANDARD_INPUT = "standard input"


def read_source(source: str | Path, options: ReadingOptions | None = None) -> Reading:
    """The children of a source. An `Unsettled` error carries a preview of the table at fault."""
    options = options or ReadingOptions()
    if source == EXAMPLE:
        return _examples(options.language or DEFAULT)
    if source == "-":
        return checked(narrowed(_read_standard_input(options), _STANDARD_INPUT, options.language))
    path = user_path(source)
    reading = _read_folder(path, options) if os.path.isdir(path) else _read_file(path, options)
    return checked(narrowed(reading, path.name, options.language))


def _examples(language: str) -> Reading:
    code = load_pack(language).code
    reading = _read_file(PACKS / code / "examples.csv", ReadingOptions(code))
    note = "These example children are synthetic, drawn from the fitted model."
    return replace(reading, receipt=replace(reading.receipt, assumed=[note]), preview=None)


def _read_standard_input(options: ReadingOptions) -> Reading:
    data = load_standard_input()
    parsed = _parse(_STANDARD_INPUT, data)
    if isinstance(parsed, Reading):
        return parsed
    return _read_sheets(_STANDARD_INPUT, "child", parsed, options)


def _read_folder(folder: Path, options: ReadingOptions) -> Reading:
    try:
        files = [path for path in sorted(folder.iterdir()) if path.suffix.lower() in SUFFIXES]
    except OSError as error:
        raise LextuiError(f"{folder} cannot be opened: {error.strerror}.") from error
    parts = [
        Part(path.name, path.stem, partial(_read_file, path, is_in_folder=True))
        for path in files
        if not path.name.startswith((".", "~"))
    ]
    return joined(str(folder), read_parts(parts, options))


def _read_file(path: Path, options: ReadingOptions, is_in_folder: bool = False) -> Reading:
    parsed = _parse(path.name, load_bytes(path))
    if isinstance(parsed, Reading):
        return parsed
    return _read_sheets(path.name, path.stem, parsed, options, is_in_folder)


def _parse(file: str, data: bytes) -> list[Sheet] | Reading:
    """A file's sheets, or its children if it is a profile."""
    if data.startswith(SPREADSHEET_MARKS):
        sheets = read_workbook(file, data)
        return [sheet for sheet in sheets if len(sheet.cells)] or sheets[:1]
    if not is_json(data):
        return [read_text(file, data)]
    value = read_json(file, data)
    if not is_profile(value):
        return [json_sheet(file, value)]
    caseload = parse_profile(file, value)
    languages = caseload.languages or [DEFAULT]
    held = language_names(languages) if caseload.children else "no child"
    receipt = Receipt([f"Read as a lextui profile: {held}."], matched=_words_answered(caseload))
    return Reading(languages[0], list(caseload.children), receipt, None, digest(data))


def _words_answered(caseload: Caseload) -> int:
    """In the language that has the most."""
    words: dict[str, set[int]] = {}
    for cohort in caseload.cohorts():
        answered = np.flatnonzero(cohort.answers.any(axis=0))
        words.setdefault(cohort.language, set()).update(answered.tolist())
    return max(map(len, words.values()), default=0)


def _read_sheets(
    file: str, stem: str, sheets: list[Sheet], options: ReadingOptions, is_in_folder: bool = False
) -> Reading:
    """A child whom no column names is called after her file, or after her sheet among several."""
    if len(sheets) == 1:
        return read_by_language(sheets[0], stem, options)
    parts = []
    for sheet in sheets:
        title = sheet.name.removeprefix(f"{file}, sheet ")
        # Every workbook of a folder may have a sheet of one name, and those are not one child.
        name = f"{stem} {title}" if is_in_folder else title
        parts.append(Part(sheet.name, title, partial(read_by_language, sheet, name)))
    return joined(file, read_parts(parts, options))
