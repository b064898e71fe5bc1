"""Files with one row a form and one column, or two, a word."""

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.ages import read_ages
from lextui.children.caseload import Answer, asked, says
from lextui.children.coding import UNREADABLE, Evidence, combine, kind, read_answers
from lextui.children.columns import find_roles
from lextui.children.forms import Forms, child_names, describe_layout, mark_understanding, unfinished
from lextui.children.headers import Item, items_of, match_items
from lextui.children.names import NO_TWIN, Names, item_number, recognise_form, recognise_language, words_by_id
from lextui.children.receipt import Options, Receipt, count, some
from lextui.sheet import Sheet

FEWEST_WORDS, FEWEST_IDS = 3, 20


def read_wide(sheet: Sheet, header: list[str], name: str, options: Options, receipt: Receipt) -> Forms | None:
    """None if the header names no words."""
    found = _word_columns(sheet, header, options, receipt)
    if found is None:
        return None
    names, words, left = found
    pack = names.pack
    left = {item: why for item, why in left.items() if _holds_answers(sheet, item, len(words))}
    roles = find_roles(header, {column for item in words for column in (item.column, item.understanding)})
    ages = read_ages(sheet, header, roles, options, receipt)
    known_ages = np.full(len(sheet.cells), np.nan) if ages is None else ages

    # The items that were not matched are read too, because the file's own totals count them.
    items, positions = [*words, *left], list(words.values())
    aoa = np.array([pack.words[word].aoa for word in positions])
    two_columns = all(item.understanding is not None for item in words)
    saying_only = two_columns or _asks_saying_only(names, positions)
    evidence = Evidence(saying_only, known_ages[:, None], np.pad(aoa, (0, len(left)), "mean"))
    columns = [item.column for item in items]
    if two_columns:
        columns += [item.column if item.understanding is None else item.understanding for item in items]
        evidence = Evidence(True, evidence.ages, np.tile(evidence.aoa, 2))
    cells = sheet.cells.take(columns, axis=1)
    read = read_answers(sheet, cells, evidence, options.coding, receipt)
    if two_columns:
        receipt.assumed[-1] = receipt.assumed[-1].replace("says", "yes")
        read = combine(read[:, : len(items)], read[:, len(items) :], np.arange(len(read))[:, None])
    answered = np.count_nonzero(asked(read[:, len(words) :]), axis=0)
    receipt.unmatched |= {item.written: why for (item, why), used in zip(left.items(), answered, strict=True) if used}
    damaged = _drop_unreadable(sheet, cells, read[:, : len(words)], receipt)

    answers = np.zeros((len(read), len(pack.words)), np.int8)
    answers[:, positions] = read[:, : len(words)]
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
        "the row is cut short": short & (short.sum() == 1 and (sheet.widths[~short] >= len(header)).all()),
        "answers that cannot be read": damaged,
        "no age": np.isnan(known_ages) & (ages is not None),
        "no answers": ~asked(answers).any(axis=1),
    }
    if "total" in roles:
        kept = ~np.logical_or.reduce(list(reasons.values()))
        _check_totals(sheet.rows(kept), header[roles["total"]], roles["total"], says(read[kept]).sum(axis=1), receipt)
    places = [f"row {line}" for line in sheet.lines.tolist()]
    return Forms(pack.code, child_names(sheet, roles, name), known_ages, answers, places).without(reasons, receipt)


def _word_columns(
    sheet: Sheet, header: list[str], options: Options, receipt: Receipt
) -> tuple[Names, dict[Item, int], dict[Item, str]] | None:
    items = items_of(header)
    numbered = {item: number for item in items if (number := item_number(item.name))}
    if len(numbered) >= max(FEWEST_IDS, len(items) / 2):
        names, by_id = words_by_id(sheet.name, options)
        words = {item: by_id[number] for item, number in numbered.items() if number in by_id}
        left = {item: names.why_not(item.name, [word]) for item, word in words.items() if word == NO_TWIN}
        words = {item: word for item, word in words.items() if word != NO_TWIN}
    else:
        pack = recognise_language(sheet.name, [item.name for item in items], options)
        if pack is None:
            return None
        names = recognise_form(pack, [item.name for item in items], options)
        words, left = match_items(items, names, receipt)
        # In a short file, a column such as `country` has no neighbours to tell by.
        if len(words) < 100:
            words = {item: word for item, word in words.items() if options.coding or _holds_answers(sheet, item, 0)}
    return (names, words, left) if len(words) >= FEWEST_WORDS else None


def _holds_answers(sheet: Sheet, item: Item, words: int) -> bool:
    """Whether a column could be a word's. An empty one could only among the many words of a whole form."""
    kinds = [kind(sheet.texts[cell]) for cell in sheet.distinct(sheet.cells[:, item.column])]
    return kinds.count("unknown") <= (len(kinds) - 1) / 2 and (bool(item.written) or (words > 0 and kinds != ["blank"]))


def _asks_saying_only(names: Names, words: list[int]) -> bool:
    """Whether the form, or every form that these words could be from, asks about saying alone."""
    forms = names.pack.forms
    if names.form:
        return not forms[names.form].asks_understanding
    return not any(form.asks_understanding and np.isin(words, form.words).mean() > 0.9 for form in forms.values())


def _drop_unreadable(sheet: Sheet, cells: Ints, answers: Ints, receipt: Receipt) -> Bools:
    """A stray answer counts as not asked. Returns the rows that have too many to trust."""
    unreadable = answers == UNREADABLE
    damaged: Bools = unreadable.mean(axis=1) > 0.05
    strays = np.argwhere(unreadable & ~damaged[:, None])
    if len(strays):
        listed = some([f"{sheet.texts[cells[row, at]]!r} in row {sheet.lines[row]}" for row, at in strays[:4]])
        receipt.warnings.append(f"{count(len(strays), 'answer')} could not be read and count as not asked: {listed}.")
    answers[unreadable] = Answer.NOT_ASKED
    return damaged


def _check_totals(sheet: Sheet, name: str, column: int, counted: Ints, receipt: Receipt) -> None:
    differences = [
        f"row {line} has {text} for {total}"
        for line, text, total in zip(sheet.lines.tolist(), sheet.column(column), counted.tolist(), strict=True)
        if text.isdecimal() and int(text) != total
    ]
    if differences:
        where = count(len(differences), "form")
        receipt.warnings.append(
            f"The file's own total ({name}) disagrees with the words ticked in {where}: {some(differences)}."
        )
