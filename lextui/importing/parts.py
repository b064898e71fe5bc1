"""The files of a folder, or the sheets of a workbook, read as one source."""

from collections.abc import Callable
from typing import NamedTuple

from lextui.children.answers import says
from lextui.children.joining import Joining
from lextui.children.records import LIST
from lextui.errors import LextuiError, Question
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Unsettled
from lextui.importing.reading import Reading
from lextui.importing.receipt import DUPLICATE, Receipt, Skipped
from lextui.importing.table import NoSuchColumn
from lextui.importing.vocabulary import looks_like
from lextui.lexicon.languages import language_code, without_dialect
from lextui.lexicon.pack import load_pack
from lextui.phrases import some

MOST_REASONS = 3
MOST_MERGED_LISTED = 20
# A bare list with this share of a language's words is the checklist itself.
NEARLY_ALL = 0.95
_NAMING_COLUMNS = "id_column", "age_column", "word_column", "answer_column", "ignore"
_OF_ONE_LANGUAGE = "language", "form", "match"


class Part(NamedTuple):
    """One file or one sheet."""

    name: str
    title: str
    """Its name without the suffix, or without the workbook's."""
    read: Callable[[ReadingOptions], Reading]


def read_parts(parts: list[Part], options: ReadingOptions) -> dict[str, Reading | LextuiError]:
    """One unreadable part does not stop the others, but a question must be answered."""
    return {part.name: _in_any_language(part, options) for part in parts}


def _in_any_language(part: Part, options: ReadingOptions) -> Reading | LextuiError:
    """A part in another language than the one named still belongs to a bilingual child's record."""
    outcome = _attempt(part, options)
    if isinstance(outcome, Reading) or not options.language:
        return outcome
    try:
        other = part.read(options.with_values(dict.fromkeys(_OF_ONE_LANGUAGE)))
    except LextuiError:
        return outcome
    named = without_dialect(language_code(options.language))
    is_named = named in map(without_dialect, other.languages)
    is_guide = looks_like("guide", part.title) or _is_checklist(other)
    return outcome if is_named or is_guide or other.receipt.lacks_saying else other


def _attempt(part: Part, options: ReadingOptions) -> Reading | LextuiError:
    if looks_like("guide", part.title):
        return LextuiError("by its name, it explains the others")
    try:
        reading = part.read(options)
    except Question:
        raise
    except LextuiError as error:
        if isinstance(error, Unsettled) and error.choices:
            raise
        fewer = _without_column(options, error.__cause__)
        return error if fewer == options else _attempt_without(part, fewer, error)
    return LextuiError("it lists the whole checklist") if _is_checklist(reading) else reading


def _without_column(options: ReadingOptions, cause: BaseException | None) -> ReadingOptions:
    """A column that settles one file's question need not be in the others."""
    if not isinstance(cause, NoSuchColumn):
        return options
    values = {}
    for option in _NAMING_COLUMNS:
        names = [name.strip() for name in (getattr(options, option) or "").split(",")]
        if cause.name in names:
            names.remove(cause.name)
            values[option] = ",".join(names) or None
    return options.with_values(values)


def _attempt_without(
    part: Part, options: ReadingOptions, lack: LextuiError
) -> Reading | LextuiError:
    outcome = _attempt(part, options)
    if isinstance(outcome, Reading):
        outcome.receipt.warnings.append(f"{lack.problem} It was read without that option.")
    return outcome


def _is_checklist(reading: Reading) -> bool:
    visits = [visit for record in reading.records[:2] for visit in record.visits]
    is_one_list = len(visits) == 1 and visits[0].form == LIST and not reading.profile_digest
    main_form = slice(load_pack(reading.language).main_count)
    return is_one_list and bool(says(visits[0].answers[main_form]).mean() >= NEARLY_ALL)


def joined(source: str, outcomes: dict[str, Reading | LextuiError]) -> Reading:
    """The children of the parts that could be read, and a line on the receipt for the others."""
    read = {name: one for name, one in outcomes.items() if isinstance(one, Reading)}
    failed = {name: one for name, one in outcomes.items() if isinstance(one, LextuiError)}
    if not read:
        # The parts' names may be children's, so each reason is quoted whole.
        reasons = " ".join(repr(str(error)) for error in list(failed.values())[:MOST_REASONS])
        raise LextuiError(f"{source} holds nothing that can be read. {reasons}".strip())
    joining = Joining()
    receipt = Receipt(skipped=[Skipped(name, "", error.problem) for name, error in failed.items()])
    for name, part in read.items():
        receipt.add_part(name, part.receipt)
        joining.add(name, part.records)
    note_joining(joining, receipt)
    preview = next((part.preview for part in read.values() if part.preview), None)
    first = next(iter(read.values()))
    return Reading(first.language, joining.records, receipt, preview)


def note_joining(joining: Joining, receipt: Receipt) -> None:
    """Put on the receipt which children were taken to be the same, and which not."""
    if joining.merged:
        merged = some(sorted(set(joining.merged)), MOST_MERGED_LISTED)
        receipt.assumed.append(f"Merged as one child, by the same name in several files: {merged}.")
    if joining.apart:
        apart = some(sorted(joining.apart))
        receipt.assumed.append(f"Kept apart from another file's child of that name: {apart}.")
    receipt.skipped += [Skipped(file, child, DUPLICATE) for file, child in joining.repeated]
