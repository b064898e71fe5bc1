"""From one sheet to children."""

from dataclasses import dataclass
from functools import cached_property

from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload, in_cohorts
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.importing.apply import apply
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Preview, Unsettled, preview_of
from lextui.importing.receipt import Receipt
from lextui.importing.remembered import header_key, propose_as_before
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
    for visits in in_cohorts(returning):
        before = visits.answers[:-1]
        after = visits.answers[1:]
        gone = (says(before) & asked(after) & ~says(after)).sum(axis=1)
        is_same_child = visits.child[:-1] == visits.child[1:]
        gone[~is_same_child] = 0
        differ = (asked(before) & asked(after) & (says(before) != says(after))).any(axis=1)
        for row in (is_same_child & differ & (visits.age[:-1] == visits.age[1:])).nonzero()[0]:
            twice.append(f"{visits.names[visits.child[row]]} at {visits.age[row]:g} months")
        total += int(gone.sum())
        for row in gone.nonzero()[0].tolist():
            name = visits.names[visits.child[row]]
            places.append(f"{name} at {visits.age[row + 1]:g} months ({gone[row]})")
    if places:
        warning = f"{count(total, 'word')} said at one visit vanished by the next: {some(places)}."
        reading.receipt.warnings.append(warning)
    if twice:
        reading.receipt.warnings.append(
            f"Two forms that disagree have the same child and age: {some(twice)}. "
            "If they are two children's, give each her own name."
        )
    return reading
