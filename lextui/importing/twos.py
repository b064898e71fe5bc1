"""Whether 0, 1 and 2 are no, only understands and says, or that would be a guess."""

import numpy as np

from lextui.arrays import Floats
from lextui.errors import Question
from lextui.importing.cells import AnswerCells
from lextui.importing.options import ReadingOptions
from lextui.importing.vocabulary import NO_ANSWER, token

# Fewer cells than this, or than this share of the ticks, may be slips.
FEWEST = 3
LEAST_SHARE = 0.02
# It takes more 2s to show that a form was used for understanding, if it is not made for that.
LEAST_SHARE_ON_OTHER_FORMS = 0.1
# From this age in months, nearly every child who understands words says some.
TALKING_AGE = 16
# The words marked 2 are clearly later ones if they are by this many standard deviations.
CLEARLY_LATER = 0.15
FEWEST_TO_COMPARE = 30
_FEW_TWOS = "there is hardly any 2, so it may be a slip"
_SLIP = "1=says,2=skip"
_CODINGS = {
    "012": "1 only understands, 2 says",
    "1=says,2=understands": "the reverse",
    "1=says,2=says": "both mean says",
    "1=no,2=says": "1 is no",
    "1=says,2=no": "2 is no",
    _SLIP: "2 is a slip: not asked",
}


def check_012(cells: AnswerCells, known: dict[str, str], options: ReadingOptions) -> None:
    """A question, unless the answers bear that coding out. `known` has the other texts."""
    if doubt := _doubt(cells, known):
        place = cells.place(cells.of_kind("two")[0])
        # The first choice is the one that Enter takes.
        codings = sorted(_CODINGS, key=lambda one: doubt == _FEW_TWOS and one != _SLIP)
        choices = [options.also("coding", coding, _CODINGS[coding]) for coding in codings]
        raise Question(f"{place}: it is not clear what the answer 2 means: {doubt}.", choices)


def _doubt(cells: AnswerCells, known: dict[str, str]) -> str | None:
    def total(texts: list[str]) -> int:
        return sum(cells.frequency[text] for text in texts)

    ones = cells.of_kind("tick")
    twos = cells.of_kind("two")
    says = total([text for text, meaning in known.items() if meaning == "says"])
    has_room = "1" not in map(token, known) and says <= LEAST_SHARE * total(twos)
    if cells.outline.two_columns or not has_room:
        return "the other answers leave no room for it"
    if total(twos) < max(FEWEST, _least_share(cells) * total(ones)):
        return _FEW_TWOS
    nos = total(cells.of_kind("no", *NO_ANSWER))
    if ones and nos < LEAST_SHARE * total(ones + twos):
        return "there is hardly any 0, so 1 or 2 may mean no"
    with_ones = cells.count_by_visit(ones)
    with_twos = cells.count_by_visit(twos)
    talking = ~(cells.visits.age < TALKING_AGE) & (with_ones + with_twos > 0)
    if talking.any() and np.mean(with_twos[talking] == 0) >= 1 / 2:
        return "half of the children of talking age have no 2"
    # Within a child, the words said are earlier ones than the words only understood.
    weight = np.minimum(with_ones, with_twos)
    if weight.sum() >= FEWEST_TO_COMPARE:
        later = _lateness(cells, twos, with_twos) - _lateness(cells, ones, with_ones)
        if np.average(later, weights=weight) > CLEARLY_LATER:
            return "2 marks later words than 1 does, so 1 may mean says"
    return None


def _least_share(cells: AnswerCells) -> float:
    names = cells.outline.words.names
    is_other_form = names.form and not names.pack.forms[names.form].asks_understanding
    return LEAST_SHARE_ON_OTHER_FORMS if is_other_form else LEAST_SHARE


def _lateness(cells: AnswerCells, texts: list[str], counts: Floats) -> Floats:
    """For each visit, how late the words with these answers are learned, in standard deviations."""
    aoa = np.array([word.aoa for word in cells.outline.words.names.pack.words], np.float32)
    # A word that the main form lacks has no age, and counts as neither early nor late.
    lateness = np.nan_to_num((aoa - np.nanmean(aoa)) / np.nanstd(aoa))
    of_word = np.broadcast_to(lateness[cells.words], cells.cells.shape)
    by_row = of_word.sum(axis=1, where=cells.holding(texts))
    return cells.sum_by_visit(by_row) / np.maximum(counts, 1)
