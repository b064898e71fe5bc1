"""What an empty answer means, and one such as NA."""

from lextui.errors import Question
from lextui.importing.cells import AnswerCells
from lextui.importing.codes import code, codes_given
from lextui.importing.options import ReadingOptions

# A few written "no"s among many empty cells may be slips, in a file where empty means no.
FEW_NOS = 3
MANY_TIMES = 10


def _meaning(meanings: dict[str, str], *wanted: str) -> list[str]:
    return [text for text, meaning in meanings.items() if meaning in wanted]


def empty_means(
    cells: AnswerCells, meanings: dict[str, str], options: ReadingOptions
) -> tuple[str, bool]:
    """`no` or `skip`; and whether it is `skip` all the same on the forms that write "no" out.

    An adaptive test writes "no" out and leaves most words empty. On a checklist that is only
    ticked, the empty words are the ones not said.
    """
    given = codes_given(options.coding).get("")
    if given and cells.outline.is_checklist:
        return given, False
    if "" not in cells.frequency or "no" not in meanings.values():
        return "no", False
    nos = cells.count_by_visit(_meaning(meanings, "no"))
    ticks = cells.count_by_visit(_meaning(meanings, "says", "understands"))
    empty = cells.count_by_visit([""])
    writes_no = nos > 0
    only_ticks = (ticks > 0) & (empty > 0) & ~writes_no
    mostly_empty = writes_no & (empty > nos + ticks)
    many_nos = nos.sum() > FEW_NOS and MANY_TIMES * nos.sum() >= ticks.sum()
    if many_nos and 2 * mostly_empty.sum() > (writes_no | only_ticks).sum():
        # In an adaptive test, a child may say all that she is asked.
        doubtful = only_ticks & (ticks > (nos + ticks)[writes_no].max())
        only_ticks = doubtful
    else:
        few_nos = (nos <= FEW_NOS) | (mostly_empty & (MANY_TIMES * nos < ticks))
        many_empty = empty > (nos if only_ticks.any() else FEW_NOS * nos)
        doubtful = writes_no & few_nos & many_empty
    if doubtful.any():
        place = cells.outline.table.at(cells.visits.first_row[doubtful.argmax()])
        raise _no_or_not_asked(place, "", options)
    if only_ticks.any():
        return "no", bool((writes_no & (empty > 0)).any())
    return "skip", False


def missing_means(
    cells: AnswerCells, meanings: dict[str, str], options: ReadingOptions
) -> dict[str, str]:
    """NA means "no" only in a file that has no other way to say so, and only the commonest such."""
    texts = [text for text in cells.of_kind("missing") if text not in meanings]
    found = dict.fromkeys(texts, "skip")
    if not texts:
        return found
    commonest = texts[0]
    others = sum(cells.frequency[text] for text in _meaning(meanings, "no"))
    if not others:
        return found | {commonest: "no"}
    if others <= FEW_NOS and cells.frequency[commonest] > FEW_NOS * others:
        raise _no_or_not_asked(cells.place(commonest), commonest, options)
    return found


def _no_or_not_asked(place: str, text: str, options: ReadingOptions) -> Question:
    cells = f"the cells with {text!r}" if text else "the empty cells"
    return Question(
        f'{place}: "no" is written otherwise for some words, so it is not clear what {cells} mean.',
        [
            options.also("coding", code(text, "no"), "the child does not say the word"),
            options.also("coding", code(text, "skip"), "the word was not asked"),
        ],
    )
