"""Read whatever the user points at: a file, a folder, standard input, or `example`."""

import json
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from lextui.children.caseload import Caseload, asked, says
from lextui.children.forms import Forms
from lextui.children.joining import duplicates, join_forms, join_targets
from lextui.children.layouts import read_sheet
from lextui.children.profile import Targets, digest, is_profile, parse_profile
from lextui.children.receipt import Options, Receipt, Skipped, count, some
from lextui.errors import LextuiError, Question
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import load_pack
from lextui.tables.files import (
    MOST_BYTES,
    SPREADSHEET_MARKS,
    decode,
    json_sheet,
    load_bytes,
    read_text,
    read_workbook,
)
from lextui.tables.output import printable
from lextui.tables.sheet import SPLIT_IT, Sheet

SUFFIXES = {".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json"}


@dataclass(frozen=True, eq=False)
class Reading:
    forms: Forms
    receipt: Receipt
    targets: dict[str, Targets] = field(default_factory=dict)
    profile_digest: str | None = None
    """Of the file's bytes, if it is a profile that lextui saved."""

    @cached_property
    def caseload(self) -> Caseload:
        return self.forms.caseload()


def read_profiles(source: str | Path, options: Options | None = None) -> Reading:
    options = options or Options()
    if source == "example":
        code = load_pack(options.language or "en").code
        reading = _read_path(PACKS / code / "examples.csv", Options(code))
        reading.receipt.assumed[:] = [
            "These example children are synthetic, sampled from the age norms."
        ]
    elif source == "-":
        reading = read_bytes(
            "standard input", "child", sys.stdin.buffer.read(MOST_BYTES + 1), options
        )
    elif (path := Path(source).expanduser()).is_dir():
        reading = _read_folder(path, options)
    else:
        reading = _read_path(path, options)
    return checked(str(source), reading)


def checked(source: str, reading: Reading) -> Reading:
    """Without duplicate forms, and with the words that vanished between visits on the receipt."""
    forms, receipt = reading.forms, reading.receipt
    forms = forms.without(
        {"a duplicate: the same child, age and answers": duplicates(forms)}, receipt
    )
    if not len(forms) and not reading.profile_digest:
        hint = "A missing age can be given with --age." * any(
            one.reason == "no age" for one in receipt.skipped
        )
        reasons = some(f"{one.place}: {one.reason}" for one in receipt.skipped)
        raise LextuiError(f"{source} has no form that can be used ({reasons}).", hint)
    reading = replace(reading, forms=forms)
    visits = reading.caseload
    later = np.flatnonzero(np.diff(visits.child) == 0) + 1
    gone = (
        says(visits.answers[later - 1])
        & asked(visits.answers[later])
        & ~says(visits.answers[later])
    ).sum(axis=1)
    if gone.any():
        listed = some(
            f"{visits.names[visits.child[row]]} at {visits.age[row]:g} months ({words})"
            for row, words in zip(later[gone > 0], gone[gone > 0], strict=True)
        )
        receipt.warnings.append(
            f"{count(int(gone.sum()), 'word')} said at one visit vanished by the next: {listed}."
        )
    return reading


def _read_path(path: Path, options: Options) -> Reading:
    return read_bytes(path.name, path.stem, load_bytes(path), options)


def read_bytes(file: str, child: str, data: bytes, options: Options) -> Reading:
    """`child` is the name for a child whom the file does not name."""
    if len(data) > MOST_BYTES:
        raise LextuiError(f"{file} is larger than {MOST_BYTES / 1e9:g} GB.", SPLIT_IT)
    if data.startswith(SPREADSHEET_MARKS):
        sheets = [sheet for sheet in read_workbook(file, data) if len(sheet.cells)]
        if len(sheets) != 1:
            titles = [sheet.name.rpartition(", sheet ")[2] for sheet in sheets]
            return _join(
                file,
                [(s.name, _attempt(s, t, options)) for s, t in zip(sheets, titles, strict=True)],
            )
    elif data[:64].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"{", b"["):
        try:
            value = json.load(decode(file, data))
        except (json.JSONDecodeError, RecursionError) as error:
            raise LextuiError(
                f"{file} is not valid JSON: {error}.", "Mend it there, or save it as CSV."
            ) from error
        if is_profile(value):
            forms, targets = parse_profile(file, value)
            receipt = Receipt([f"Read as a lextui profile: {load_pack(forms.language).name}."])
            receipt.matched = int(asked(forms.answers).any(axis=0).sum())
            return Reading(forms, receipt, targets, digest(data))
        sheets = [json_sheet(file, value)]
    else:
        sheets = [read_text(file, data)]
    return sheet_reading(sheets[0], child, options)


def sheet_reading(sheet: Sheet, child: str, options: Options) -> Reading:
    receipt = Receipt()
    return Reading(read_sheet(sheet, printable(child), options, receipt), receipt)


def _attempt(part: Sheet | Path, child: str, options: Options) -> Reading | LextuiError:
    """One unreadable part of a folder or workbook does not stop the others, but a question must be answered."""
    try:
        return (
            _read_path(part, options)
            if isinstance(part, Path)
            else sheet_reading(part, child, options)
        )
    except Question:
        raise
    except LextuiError as error:
        return error


def _read_folder(folder: Path, options: Options) -> Reading:
    files = [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in SUFFIXES and path.name[0] not in ".~"
    ]
    return _join(str(folder), [(path.name, _attempt(path, path.stem, options)) for path in files])


def _join(source: str, parts: list[tuple[str, Reading | LextuiError]]) -> Reading:
    read = {name: part for name, part in parts if isinstance(part, Reading)}
    failed = [
        Skipped(name, "", part.problem) for name, part in parts if isinstance(part, LextuiError)
    ]
    if not read:
        raise LextuiError(
            f"{source} holds nothing that can be read. {' '.join(one.reason for one in failed[:3])}".strip()
        )
    found = {part.forms.language: name for name, part in read.items()}
    if len(found) > 1:
        listed = ", ".join(f"{load_pack(code).name} in {name}" for code, name in found.items())
        raise Question(
            f"{source} mixes languages: {listed}.",
            "language",
            {code: f"only {load_pack(code).name}" for code in found},
        )
    receipt = Receipt(skipped=failed)
    for name, part in read.items():
        receipt.assumed += [f"{name}: {line}" for line in part.receipt.assumed]
        receipt.warnings += [f"{name}: {line}" for line in part.receipt.warnings]
        receipt.skipped += [
            replace(one, place=f"{name}, {one.place}") for one in part.receipt.skipped
        ]
        receipt.unmatched |= part.receipt.unmatched
        receipt.lacks_saying |= part.receipt.lacks_saying
    forms = join_forms({name: part.forms for name, part in read.items()}, receipt)
    receipt.matched = int(asked(forms.answers).any(axis=0).sum())
    return Reading(
        forms, receipt, join_targets([(part.forms, part.targets) for part in read.values()], forms)
    )
