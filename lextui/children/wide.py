"""Files with one row a form and one column, or two, a word."""

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.ages import read_ages
from lextui.children.caseload import Answer, asked, says
from lextui.children.coding import (
    KINDS,
    UNREADABLE,
    Evidence,
    combine,
    kind,
    kinds_in,
    read_answers,
)
from lextui.children.columns import find_roles
from lextui.children.forms import (
    Forms,
    child_names,
    describe_layout,
    mark_understanding,
    unfinished,
)
from lextui.children.headers import Item, items_of, match_items
from lextui.children.names import (
    NO_TWIN,
    Names,
    item_number,
    recognise_form,
    recognise_language,
    words_by_id,
)
from lextui.children.receipt import Options, Receipt, count, some
from lextui.tables.sheet import Sheet

FEWEST_WORDS, FEWEST_IDS, WHOLE_FORM = 3, 20, 100
NO_ANSWER = {"blank", "missing"}


def read_wide(
    sheet: Sheet, header: list[str], name: str, options: Options, receipt: Receipt
) -> Forms | None:
    """None if the header names no words."""
    found = _word_columns(sheet, header, options, receipt)
    if found is None:
        return None
    names, words, left = found
    pack = names.pack
    roles = find_roles(
        header, {column for item in words for column in (item.column, item.understanding)}
    )
    ages = read_ages(sheet, header, roles, options, receipt)
    known_ages = np.full(len(sheet.cells), np.nan) if ages is None else ages

    positions = list(words.values())
    understanding = [item.understanding for item in words if item.understanding is not None]
    two_columns, columns = bool(understanding), [item.column for item in words] + understanding
    aoa = np.array([pack.words[word].aoa for word in positions] * (1 + two_columns))
    evidence = Evidence(
        two_columns or _asks_saying_only(names, positions), known_ages[:, None], aoa
    )
    cells = sheet.columns(columns)
    read = read_answers(sheet, cells, evidence, options.coding, receipt, two_columns)
    if two_columns:
        read = combine(read[:, : len(words)], read[:, len(words) :], np.arange(len(read))[:, None])
    damaged = _drop_unreadable(sheet, cells, read, receipt)
    # A column that was not matched could be a word if it holds the kinds of answers that the words do.
    kinds = kinds_in(sheet, cells[:1000]) | NO_ANSWER
    receipt.unmatched |= {
        item.written: why
        for item, why in left.items()
        if item.written and _could_be_word(sheet, item, kinds)
    }

    answers = np.zeros((len(read), len(pack.words)), np.int8)
    answers[:, positions] = read
    on_form = bool(names.form and pack.forms[names.form].asks_understanding)
    mark_understanding(answers, two_columns or on_form)
    layout = f"one row a form, {'two columns' if two_columns else 'one column'} a word"
    describe_layout(layout, names, len(words), receipt)
    if "child" not in roles and len(read) > 1:
        receipt.assumed.append("No column names the child, so each row is a child of its own.")

    short = sheet.widths <= max(columns)
    reasons = {
        "unfinished": unfinished(sheet, roles),
        "more cells than the header has": sheet.cells[:, len(header) :].any(axis=1),
        # Some programs leave out empty cells at the end of every row; one short row alone is damage.
        "the row is cut short": short
        & (short.sum() == 1 and (sheet.widths[~short] >= len(header)).all()),
        "answers that cannot be read": damaged,
        "no age": np.isnan(known_ages) & (ages is not None),
        "no answers": ~asked(answers).any(axis=1),
    }
    if "total" in roles:
        kept = ~np.logical_or.reduce(list(reasons.values()))
        _check_totals(
            sheet,
            header[roles["total"]],
            roles["total"],
            np.where(kept, says(read).sum(axis=1), -1),
            receipt,
        )
    places = [f"row {line}" for line in sheet.lines.tolist()]
    return Forms(pack.code, child_names(sheet, roles, name), known_ages, answers, places).without(
        reasons, receipt
    )


def _word_columns(
    sheet: Sheet, header: list[str], options: Options, receipt: Receipt
) -> tuple[Names, dict[Item, int], dict[Item, str]] | None:
    items = items_of(header)
    if any(item.understanding is not None for item in items):
        items = [item for item in items if item.understanding is not None]
    # Where "no" is written out, a column with no answer at all was not asked: it belongs to another form.
    if np.mean([kind(sheet.texts[cell]) == "no" for cell in sheet.cells[:20].ravel()[::7]]) > 0.1:
        early = sheet.translate(
            sheet.cells[:20], lambda text: kind(text) not in NO_ANSWER, bool
        ).any(axis=0)
        items = [
            item
            for item in items
            if early[item.column] or kinds_in(sheet, sheet.cells[:, item.column]) - NO_ANSWER
        ]
    # In a short file, only its cells tell a word's column from one such as `country`.
    if len(items) < WHOLE_FORM and not options.coding:
        items = [item for item in items if _could_be_word(sheet, item, {*KINDS, "blank"})]
        if len(items) < FEWEST_WORDS or not sheet.cells[:, [item.column for item in items]].any():
            return None
    numbered = {item: number for item in items if (number := item_number(item.name))}
    if len(numbered) >= max(FEWEST_IDS, len(items) / 2):
        names, by_id = words_by_id(sheet.name, options)
        words = {item: by_id[number] for item, number in numbered.items() if number in by_id}
        left = {
            item: names.why_not(item.name, [word])
            for item, word in words.items()
            if word == NO_TWIN
        }
        words = {item: word for item, word in words.items() if word != NO_TWIN}
    else:
        pack = recognise_language(sheet.name, [item.name for item in items], options)
        if pack is None:
            return None
        names = recognise_form(pack, [item.name for item in items], options)
        words, left = match_items(items, names, receipt)
    return (names, words, left) if len(words) >= FEWEST_WORDS else None


def _could_be_word(sheet: Sheet, item: Item, kinds: set[str]) -> bool:
    """Whether nearly all of a column's cells are of these kinds."""
    return bool(
        sheet.translate(sheet.cells[:, item.column], lambda text: kind(text) in kinds, bool).mean()
        > 0.8
    )


def _asks_saying_only(names: Names, words: list[int]) -> bool:
    """Whether the form, or every form that these words could be from, asks about saying alone."""
    forms = names.pack.forms
    if names.form:
        return not forms[names.form].asks_understanding
    return not any(
        form.asks_understanding and np.isin(words, form.words).mean() > 0.9
        for form in forms.values()
    )


def _drop_unreadable(sheet: Sheet, cells: Ints, answers: Ints, receipt: Receipt) -> Bools:
    """A stray answer counts as not asked. Returns the rows that have too many to trust."""
    unreadable = answers == UNREADABLE
    damaged: Bools = unreadable.mean(axis=1) > 0.05
    strays = np.argwhere(unreadable & ~damaged[:, None])
    if len(strays):
        listed = some(
            [f"{sheet.texts[cells[row, at]]!r} in row {sheet.lines[row]}" for row, at in strays[:4]]
        )
        receipt.warnings.append(
            f"{count(len(strays), 'answer')} could not be read and count as not asked: {listed}."
        )
    answers[unreadable] = Answer.NOT_ASKED
    return damaged


def _check_totals(sheet: Sheet, name: str, column: int, counted: Ints, receipt: Receipt) -> None:
    """A skipped form's count is -1. The file's total may also count the words that were not matched."""
    differences = [
        f"row {line} has {text} for {total}"
        for line, text, total in zip(
            sheet.lines.tolist(), sheet.column(column), counted.tolist(), strict=True
        )
        if total >= 0
        and text.isdecimal()
        and not total <= int(text) <= total + len(receipt.unmatched)
    ]
    if differences:
        where = count(len(differences), "form")
        receipt.warnings.append(
            f"The file's own total ({name}) disagrees with the words ticked in {where}: {some(differences)}."
        )
