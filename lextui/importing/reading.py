"""From one sheet to children."""

from dataclasses import dataclass, replace
from functools import cached_property

from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.importing.apply import apply
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Preview, Unsettled, preview_of
from lextui.importing.receipt import Receipt
from lextui.importing.remembered import header_key, propose_as_before
from lextui.lexicon.languages import language_code, language_names
from lextui.phrases import count, some
from lextui.tables.output import printable
from lextui.tables.sheet import Sheet

_HINTS = {
    "no age": "A missing age can be given with --age.",
    "unfinished": "To read unfinished forms, name the column that says so in --ignore.",
}


@dataclass(frozen=True, eq=False)
class Reading:
    """What was read from one source."""

    language: str
    """The one that the user asked for, or else the first."""
    records: list[Child]
    """In the source's order. A child may have several, one for each of her forms."""
    receipt: Receipt
    preview: Preview | None = None
    """How the first table was read, if there was one."""
    profile_digest: str | None = None
    """Of the file's bytes, if it is a profile that lextui saved."""
    is_narrowed: bool = False
    """Whether the user asked for one language of several. The records still hold them all."""

    @cached_property
    def caseload(self) -> Caseload:
        """Each child once."""
        return Caseload.gathered(self.records)

    @property
    def languages(self) -> list[str]:
        """Those that results are wanted in."""
        if self.is_narrowed:
            return [self.language]
        return self.caseload.languages or [self.language]


def narrowed(reading: Reading, source: str, language: str | None) -> Reading:
    """For results in the language that the user named, if any. The others stay with their child."""
    held = reading.caseload.languages if language else []
    if not language or not held or held == [language_code(language)]:
        return reading
    code = language_code(language)
    if code not in held:
        problem = f"The words in {source} are {language_names(held)}, not {language_names([code])}."
        raise LextuiError(problem, f"Use --language {held[0]}, or leave the option out.")
    others = language_names(other for other in held if other != code)
    reading.receipt.assumed.append(
        f"{language_names([code])} was asked for; {source} also holds {others}."
    )
    return replace(reading, language=code, is_narrowed=True)


def read_sheet(sheet: Sheet, default_name: str, options: ReadingOptions) -> Reading:
    """Propose a mapping, with what the user said of this header before, and apply it."""
    key = header_key(sheet)
    proposal = propose_as_before(sheet, key, options, printable(default_name))
    preview = preview_of(proposal, key)
    mapping = proposal.outcome
    if isinstance(mapping, LextuiError):
        raise Unsettled(mapping, preview) from mapping
    records, receipt = apply(mapping, proposal.options)
    if not records:
        raise Unsettled(_nothing_usable(sheet.name, receipt), preview)
    if proposal.options != options:
        said = " ".join(proposal.options.arguments())
        receipt.assumed.append(f"Read as you corrected it for a file with this header: {said}")
    return Reading(mapping.words.names.pack.code, records, receipt, preview)


def _nothing_usable(name: str, receipt: Receipt) -> LextuiError:
    reasons = {one.reason for one in receipt.skipped}
    listed = some(f"{one.place}: {one.reason}" for one in receipt.skipped) or "no word is said"
    hint = " ".join(hint for reason, hint in _HINTS.items() if reason in reasons)
    return LextuiError(f"{name} has no form that can be used ({listed}).", hint)


def checked(reading: Reading) -> Reading:
    """With the words that vanished between visits, and rival forms, on the receipt."""
    returning = [child for child in reading.caseload.children if len(child.visits) > 1]
    total = 0
    places = []
    twice = []
    for visits in Caseload(tuple(returning)).cohorts():
        months = "months"
        if len(reading.caseload.languages) > 1:
            months += f" in {language_names([visits.language])}"
        before = visits.answers[:-1]
        after = visits.answers[1:]
        gone = (says(before) & asked(after) & ~says(after)).sum(axis=1)
        is_same_child = visits.child[:-1] == visits.child[1:]
        gone[~is_same_child] = 0
        differ = (asked(before) & asked(after) & (says(before) != says(after))).any(axis=1)
        for row in (is_same_child & differ & (visits.age[:-1] == visits.age[1:])).nonzero()[0]:
            twice.append(f"{visits.names[visits.child[row]]} at {visits.age[row]:g} {months}")
        total += int(gone.sum())
        for row in gone.nonzero()[0].tolist():
            name = visits.names[visits.child[row]]
            places.append(f"{name} at {visits.age[row + 1]:g} {months} ({gone[row]})")
    if places:
        warning = f"{count(total, 'word')} said at one visit vanished by the next: {some(places)}."
        reading.receipt.warnings.append(warning)
    if twice:
        reading.receipt.warnings.append(
            f"Two forms that disagree have the same child and age: {some(twice)}. "
            "If they are two children's, give each her own name."
        )
    return reading
