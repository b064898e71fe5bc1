"""Files with one row an answer, of which a plain list of words is the simplest."""

import re
from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.ages import AGE_ROLES, read_ages
from lextui.children.caseload import Answer, says
from lextui.children.coding import UNREADABLE, Evidence, combine, kinds_in, read_answers
from lextui.children.forms import (
    Forms,
    child_names,
    describe_layout,
    mark_understanding,
    unfinished,
)
from lextui.children.names import (
    NO_TWIN,
    SENSES,
    Names,
    item_number,
    recognise_form,
    recognise_language,
    words_by_id,
)
from lextui.children.receipt import Options, Receipt, Skipped, count, some
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain, unnumbered
from lextui.tables.sheet import Sheet, sheet_of

IDENTITY_ROLES = ("child", "form_id", "date")
MOST_SKIPPED_ROWS = 1000


def read_list(sheet: Sheet, name: str, options: Options, receipt: Receipt) -> Forms:
    """Words, one a line or separated by commas, with or without bullets."""
    cells = [sheet.texts[cell] for cell in sheet.cells.ravel() if cell]
    words = [
        [re.sub(r"^[-*•·]\s+", "", unnumbered(part.strip()))]
        for cell in cells
        for part in re.split("[,;]", cell)
    ]
    return read_long(sheet_of(sheet.name, words), ["word"], {"word": 0}, name, options, receipt)


def _groups(cells: Ints) -> tuple[Ints, Ints]:
    """Number the distinct rows in order of appearance. Returns each row's number and each number's first row."""
    key = np.zeros(len(cells), np.int64)
    for column in cells.T:
        # Both tables are as long as the texts are many, so this takes one pass and no sort.
        dense = np.cumsum(np.bincount(column) > 0) - 1
        if int(key.max(initial=0)) * int(dense[-1] + 1) >= 2**62:
            key = np.unique(key, return_inverse=True)[1]
        key = key * (dense[-1] + 1) + dense[column]
    # Rows of one group mostly follow each other, so only the first of each stretch is sorted.
    starts = np.flatnonzero(np.diff(key, prepend=-1))
    _, first, number = np.unique(key[starts], return_index=True, return_inverse=True)
    return np.repeat(
        np.argsort(np.argsort(first))[number], np.diff(starts, append=len(key))
    ), starts[np.sort(first)]


def read_long(
    sheet: Sheet,
    header: list[str],
    roles: dict[str, int],
    name: str,
    options: Options,
    receipt: Receipt,
) -> Forms:
    sheet = _word_rows(sheet, header, roles, receipt)
    names, word, unsure = _match(sheet, roles, options, receipt)
    pack = names.pack
    visit, visits, ages = _visits(sheet, header, roles, options, receipt)
    total = len(visits.cells)
    known_ages = np.full(total, np.nan) if ages is None else ages
    children = (
        child_names(visits, roles, name) if {"child", "form_id"} & roles.keys() else [name] * total
    )
    nameless = (
        ~visits.cells[:, roles["child"]].astype(bool) if "child" in roles else np.zeros(total, bool)
    )

    saying_only = bool(names.form and not pack.forms[names.form].asks_understanding)
    aoa = np.array([one.aoa for one in pack.words])
    read = _answers(
        sheet,
        header,
        roles,
        visit,
        Evidence(saying_only, known_ages[visit], aoa[word]),
        options,
        receipt,
    )
    for row in np.flatnonzero(read == UNREADABLE)[:MOST_SKIPPED_ROWS]:
        text = sheet.row(row)[roles.get("says", roles.get("status", 0))]
        receipt.skipped.append(
            Skipped(f"row {sheet.lines[row]}", children[visit[row]], f"{text!r} is no answer")
        )

    answers = np.zeros((total, len(pack.words)), np.int8)
    only_ticked = not (read == Answer.NOT_SAID).any()
    if only_ticked and (says(read) | (read == UNREADABLE)).all():
        receipt.assumed.append(
            "The file lists only words that are said, so it is taken as all that the child says."
        )
        answers[:, pack.forms[names.form].words if names.form and options.form else slice(None)] = (
            Answer.NOT_SAID
        )
    elif only_ticked and "item_id" in roles:
        form = names.form or min(
            pack.forms,
            key=lambda f: (
                np.isin(word, pack.forms[f].words, invert=True).sum(),
                len(pack.forms[f].words),
            ),
        )
        receipt.assumed.append(
            f"The file has only the rows that were ticked, so the rest of the {form} form is no."
        )
        answers[:, pack.forms[form].words] = Answer.NOT_SAID
    # A bare "chicken" is one of the two, so neither is a no; nor is a word whose answer is unreadable.
    for row in np.flatnonzero((word < 0) & (unsure[:, 0] >= 0)):
        answers[visit[row], unsure[row][unsure[row] >= 0]] = Answer.NOT_ASKED
    matched = word >= 0
    answers[visit[matched & (read < 0)], word[matched & (read < 0)]] = Answer.NOT_ASKED
    taken = matched & (read > 0)
    for answer in sorted(set(Answer) - {Answer.NOT_ASKED}):
        rows = taken & (read == answer)
        answers[visit[rows], word[rows]] = answer
    overruled = np.flatnonzero(taken & (answers[visit, word] != read))
    if len(overruled):
        listed = some(f"row {line}" for line in sheet.lines[overruled[:100]])
        receipt.warnings.append(
            f"A word has two answers at one visit, and the higher one counts, not that in {listed}."
        )
    mark_understanding(answers)
    layout = (
        "one row an answer"
        if {"status", "says", "understands"} & roles.keys()
        else "a list of words said"
    )
    describe_layout(layout, names, len(np.flatnonzero(np.bincount(word[matched]))), receipt)

    reasons = {
        "unfinished": unfinished(visits, roles),
        "no child is named": nameless & ~nameless.all() & ("form_id" not in roles),
        "no age": np.isnan(known_ages) & (ages is not None),
        "no word matched": np.bincount(visit[taken], minlength=total) == 0,
    }
    if nameless.all() and "form_id" not in roles:
        children = [name] * total
    places = [f"row {line}" for line in visits.lines.tolist()]
    return Forms(pack.code, children, known_ages, answers, places).without(reasons, receipt)


def _visits(
    sheet: Sheet, header: list[str], roles: dict[str, int], options: Options, receipt: Receipt
) -> tuple[Ints, Sheet, Floats | None]:
    """Each row's visit; and each visit's first row and age. An age written in two ways, 18 and 18.0, is one visit."""
    identity = [roles[role] for role in IDENTITY_ROLES if role in roles]
    written, first = _groups(
        sheet.cells[:, identity + [roles[role] for role in AGE_ROLES if role in roles]]
    )
    visits = sheet.rows(first)
    ages = read_ages(visits, header, roles, options, receipt)
    if ages is None:
        return written, visits, None
    visit, first = _groups(
        np.column_stack([visits.cells[:, identity], np.unique(ages, return_inverse=True)[1]])
    )
    return visit[written], visits.rows(first), ages[first]


def _word_rows(sheet: Sheet, header: list[str], roles: dict[str, int], receipt: Receipt) -> Sheet:
    """Leave out the rows about grammar and gestures, and those that are damaged."""
    keep = np.ones(len(sheet.cells), bool)
    if "kind" in roles:
        is_word: Bools = sheet.translate(
            sheet.cells[:, roles["kind"]], lambda text: plain(text) == "word", bool
        )
        keep = is_word if is_word.any() else keep
    answers = [roles[role] for role in ("status", "says") if role in roles]
    for reason, bad in {
        "more cells than the header has": sheet.cells[:, len(header) :].any(axis=1),
        "no word": sheet.cells[:, roles.get("word", roles.get("item_id", 0))] == 0,
        "the row is cut short": (short := sheet.widths <= max(answers, default=-1))
        & (short.sum() == 1),
    }.items():
        receipt.skipped += [
            Skipped(f"row {line}", "", reason)
            for line in sheet.lines[bad & keep][:MOST_SKIPPED_ROWS]
        ]
        keep &= ~bad
    if not keep.any():
        raise LextuiError(
            f"{sheet.name} has no rows with a word.", "Put one word in each row under the header."
        )
    return sheet if keep.all() else sheet.rows(keep)


def _match(
    sheet: Sheet, roles: dict[str, int], options: Options, receipt: Receipt
) -> tuple[Names, Ints, Ints]:
    """Each row's word or -1, and the two words, or -1, that an ambiguous row may be."""
    column = roles.get("word", roles.get("item_id", 0))
    number, first = _groups(sheet.cells[:, [column, roles.get("category", column)]])
    distinct = sheet.rows(first)
    written, categories = distinct.column(column), distinct.column(roles.get("category", column))
    if sum(bool(item_number(text)) for text in written) > len(written) / 2:
        names, by_id = words_by_id(sheet.name, options)
        found: list[tuple[int, ...]] = [
            (by_id[key],) if (key := item_number(text)) in by_id else () for text in written
        ]
    else:
        pack = recognise_language(sheet.name, written, options)
        if pack is None:
            problem = f"{sheet.name} has no CDI word that lextui knows; it begins with {some(map(repr, written), 3)}."
            raise LextuiError(
                problem,
                "It reads English, German, Dutch and Spanish forms, and lists of their words.",
            )
        names = recognise_form(pack, written, options)
        found, other_names = [], []
        for text, category in zip(written, categories, strict=True):
            candidates = names.candidates(text)
            in_category = (
                names.within(candidates.words, SENSES.get(plain(category), ()))
                if "category" in roles
                else ()
            )
            found.append(words := names.by_spelling(text, in_category or candidates.words))
            if candidates.by_alias and len(words) == 1 and words[0] != NO_TWIN:
                other_names.append(f"{text} as {pack.labels[words[0]]}")
        if other_names:
            receipt.assumed.append(
                f"{count(len(other_names), 'word')} matched by another name: {some(other_names)}."
            )
    for text, words in zip(written, found, strict=True):
        if len(words) != 1 or words[0] == NO_TWIN:
            receipt.unmatched[text] = (
                names.why_not(text, words) if len(receipt.unmatched) < MOST_SKIPPED_ROWS else ""
            )
    word = np.array([words[0] if len(words) == 1 else -1 for words in found], np.int16)
    unsure = np.array([words[:2] if len(words) > 1 else (-1, -1) for words in found], np.int16)
    return names, word[number], unsure[number]


def _answers(
    sheet: Sheet,
    header: list[str],
    roles: dict[str, int],
    visit: Ints,
    evidence: Evidence,
    options: Options,
    receipt: Receipt,
) -> Ints:
    if "says" in roles:
        cells = sheet.cells[:, [roles[role] for role in ("says", "understands") if role in roles]]
        two_columns = "understands" in roles
        read = read_answers(
            sheet, cells, replace(evidence, saying_only=True), options.coding, receipt, two_columns
        )
        return combine(read[:, 0], read[:, 1], visit) if two_columns else read[:, 0]
    if "status" in roles or "understands" in roles:
        coding = options.coding or (None if "status" in roles else "understands")
        return read_answers(
            sheet,
            sheet.cells[:, roles.get("status", roles.get("understands", 0))],
            evidence,
            coding,
            receipt,
        )
    for column, title in enumerate(header):
        kinds = kinds_in(sheet, sheet.cells[:, column])
        if column not in roles.values() and "unknown" not in kinds and kinds - {"blank", "missing"}:
            problem = f"{sheet.name}: the column {title!r} seems to hold answers, but its name does not say so."
            raise LextuiError(
                problem,
                "Name it status, and give each visit its own rows, with child and age_months.",
            )
    return np.full(len(sheet.cells), Answer.SAYS, np.int8)
