"""Read whatever the user points at: a file, a folder, standard input, or `example`."""

import os
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload, in_cohorts
from lextui.children.joining import Joining
from lextui.children.profile import digest, is_profile, parse_profile
from lextui.children.records import Child
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.apply import apply
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Preview, Unsettled, preview_of
from lextui.importing.propose import propose
from lextui.importing.receipt import Receipt, Skipped
from lextui.importing.remembered import header_key, recall
from lextui.importing.vocabulary import is_one_of
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import load_pack
from lextui.phrases import count, some
from lextui.tables.files import MOST_BYTES, load_bytes, read_text
from lextui.tables.json_files import is_json, json_sheet, read_json
from lextui.tables.output import printable
from lextui.tables.paths import user_path
from lextui.tables.sheet import SPLIT_IT, Sheet
from lextui.tables.workbooks import SPREADSHEET_MARKS, read_workbook

EXAMPLE = "example"
SUFFIXES = {".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json"}


@dataclass(frozen=True, eq=False)
class Reading:
    """What was read from one source."""

    language: str
    records: list[Child]
    """In the source's order. A child may have several, one for each of her forms."""
    receipt: Receipt
    preview: Preview | None = None
    """How the first table was read, if there was one."""
    profile_digest: str | None = None
    """Of the file's bytes, if it is a profile that lextui saved."""

    @cached_property
    def caseload(self) -> Caseload:
        """Each child once."""
        return Caseload.gathered(self.language, self.records)


def read_source(source: str | Path, options: ReadingOptions | None = None) -> Reading:
    """The children of a source. An `Unsettled` error carries a preview of the table at fault."""
    options = options or ReadingOptions()
    if source == EXAMPLE:
        return _examples(options.language or "en")
    if source == "-":
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise LextuiError(f"The input is larger than {MOST_BYTES / 1e9:g} GB.", SPLIT_IT)
        reading = _read_parsed("standard input", "child", _parse("standard input", data), options)
    elif os.path.isdir(path := user_path(source)):
        reading = _read_folder(path, options)
    else:
        reading = _read_file(path, options)
    return checked(reading)


def _examples(language: str) -> Reading:
    code = load_pack(language).code
    reading = _read_file(PACKS / code / "examples.csv", ReadingOptions(code))
    note = "These example children are synthetic, sampled from the age norms."
    return replace(reading, receipt=replace(reading.receipt, assumed=[note]), preview=None)


def checked(reading: Reading) -> Reading:
    """With the words that vanished between visits on the receipt."""
    returning = [child for child in reading.caseload.children if len(child.visits) > 1]
    total = 0
    places = []
    for visits in in_cohorts(returning):
        before, after = visits.answers[:-1], visits.answers[1:]
        gone = (says(before) & asked(after) & ~says(after)).sum(axis=1)
        gone *= visits.child[:-1] == visits.child[1:]
        total += int(gone.sum())
        for row in gone.nonzero()[0].tolist():
            name = visits.names[visits.child[row]]
            places.append(f"{name} at {visits.age[row + 1]:g} months ({gone[row]})")
    if places:
        warning = f"{count(total, 'word')} said at one visit vanished by the next: {some(places)}."
        reading.receipt.warnings.append(warning)
    return reading


def read_sheet(sheet: Sheet, default_name: str, options: ReadingOptions) -> Reading:
    """Propose a mapping, with what the user said of this header before, and apply it."""
    name = printable(default_name)
    proposal = propose(sheet, options, name)
    header_line = proposal.mapping.table.header_line if proposal.mapping else 0
    key = header_key(sheet, header_line or int(sheet.lines[0])) if len(sheet.lines) else None
    notes = []
    if key and (recalled := recall(key, options)):
        as_before = propose(sheet, recalled, name)
        if not as_before.error or proposal.error:
            said = " ".join(recalled.arguments())
            notes = [f"Read as you corrected it for a file with this header: {said}"]
            proposal, options = as_before, recalled
    preview = preview_of(proposal, options, key)
    if proposal.error:
        raise Unsettled(proposal.error, preview) from proposal.error
    assert proposal.mapping and proposal.mapping.words
    records, receipt = apply(proposal.mapping, options)
    receipt.assumed += notes
    if not records:
        raise Unsettled(_nothing_usable(sheet.name, receipt), preview)
    return Reading(proposal.mapping.words.names.pack.code, records, receipt, preview)


def _nothing_usable(name: str, receipt: Receipt) -> LextuiError:
    reasons = {one.reason for one in receipt.skipped}
    hints = {
        "no age": "A missing age can be given with --age.",
        "unfinished": "To read unfinished forms, name the column that says so in --ignore.",
    }
    listed = some(f"{one.place}: {one.reason}" for one in receipt.skipped) or "no word is said"
    hint = " ".join(hint for reason, hint in hints.items() if reason in reasons)
    return LextuiError(f"{name} has no form that can be used ({listed}).", hint)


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
    receipt = Receipt([f"Read as a lextui profile: {load_pack(caseload.language).name}."])
    receipt.matched = len(
        {w for c in caseload.cohorts() for w in c.answers.any(axis=0).nonzero()[0]}
    )
    return Reading(caseload.language, list(caseload.children), receipt, None, digest(data))


def _read_file(path: Path, options: ReadingOptions) -> Reading:
    return _read_parsed(path.name, path.stem, _parse(path.name, load_bytes(path)), options)


def _read_parsed(
    file: str, default_name: str, parsed: list[Sheet] | Reading, options: ReadingOptions
) -> Reading:
    if isinstance(parsed, Reading):
        return parsed
    if len(parsed) == 1:
        return read_sheet(parsed[0], default_name, options)
    titles = [sheet.name.rpartition(", sheet ")[2] for sheet in parsed]
    parts = {
        sheet.name: _attempt(sheet, title, options)
        for sheet, title in zip(parsed, titles, strict=True)
    }
    return _joined(file, parts)


def _read_folder(folder: Path, options: ReadingOptions) -> Reading:
    try:
        files = [path for path in sorted(folder.iterdir()) if path.suffix.lower() in SUFFIXES]
    except OSError as error:
        raise LextuiError(f"{folder} cannot be opened: {error.strerror}.") from error
    parts = {p.name: _attempt(p, p.stem, options) for p in files if p.name[0] not in ".~"}
    return _joined(str(folder), parts)


def _attempt(part: Sheet | Path, title: str, options: ReadingOptions) -> Reading | LextuiError:
    """One unreadable part does not stop the others, but a question must be answered."""
    if is_one_of("guide", title):
        return LextuiError("by its name, it explains the others")
    try:
        if isinstance(part, Path):
            return _read_file(part, options)
        return read_sheet(part, title, options)
    except LextuiError as error:
        if isinstance(error, Unsettled) and error.choices:
            raise
        return error


def _joined(source: str, parts: dict[str, Reading | LextuiError]) -> Reading:
    read = {name: part for name, part in parts.items() if isinstance(part, Reading)}
    failed = {name: part for name, part in parts.items() if isinstance(part, LextuiError)}
    if not read:
        reasons = " ".join(error.problem for error in list(failed.values())[:3])
        raise LextuiError(f"{source} holds nothing that can be read. {reasons}".strip())
    found = {part.language: name for name, part in read.items()}
    if len(found) > 1:
        listed = ", ".join(f"{load_pack(code).name} in {name}" for code, name in found.items())
        choices = (Choice("language", code, f"only {load_pack(code).name}") for code in found)
        raise Question(f"{source} mixes languages: {listed}.", choices)
    receipt = Receipt(skipped=[Skipped(name, "", error.problem) for name, error in failed.items()])
    joining = Joining(next(iter(found)))
    for name, part in read.items():
        receipt.add_part(name, part.receipt)
        joining.add(name, part.records)
    note_joining(joining, receipt)
    preview = next((part.preview for part in read.values() if part.preview), None)
    return Reading(joining.language, joining.records, receipt, preview)


def note_joining(joining: Joining, receipt: Receipt) -> None:
    """Put on the receipt which children were taken to be the same, and which not."""
    if joining.merged:
        merged = some(sorted(set(joining.merged)), 20)
        receipt.assumed.append(f"Merged as one child, by the same name in several files: {merged}.")
    if joining.apart:
        apart = some(sorted(joining.apart))
        receipt.assumed.append(f"Kept apart from another file's child of that name: {apart}.")
    reason = "a duplicate: the same child, age and answers"
    receipt.skipped += [Skipped(file, child, reason) for file, child in joining.repeated]
