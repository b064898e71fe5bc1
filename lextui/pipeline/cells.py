"""From the cells of a study's data to answers."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
import pandas as pd

from lextui.arrays import Ints
from lextui.children.answers import Answer


class CellReader:
    """Reads cells by a study's table of values, and counts those that it does not explain."""

    def __init__(self, values: pd.DataFrame, corrected: Mapping[str, str]) -> None:
        self._answer_of = _answers_by_cell(values, corrected)
        self.unread: Counter[str] = Counter()

    def read(self, data: pd.DataFrame, columns: list[str], suffix: str = "") -> Ints:
        """The answers in `columns`. Wordbank appends `suffix` to both the column and the cell."""
        cells = data[[column + suffix for column in columns]].to_numpy()
        # A study has a million cells but few different texts, so each text is looked up once.
        text_numbers, texts = pd.factorize(cells.ravel())
        keys = [text.strip().lower() + suffix for text in texts]
        for key, times in zip(keys, np.bincount(text_numbers), strict=True):
            if key not in self._answer_of:
                self.unread[key] += int(times)
        meanings = np.array([self._answer_of.get(key, Answer.NOT_ASKED) for key in keys], np.int8)
        answers = meanings[text_numbers].reshape(cells.shape)
        left_blank = (cells == "").all(axis=1)
        answers[left_blank] = Answer.NOT_ASKED
        return answers

    def read_split(self, data: pd.DataFrame, columns: list[str]) -> Ints:
        """The answers of a study that has two columns a word, for understands and produces."""
        understood = self.read(data, columns, suffix="u")
        said = self.read(data, columns, suffix="p")
        says_only = (said == Answer.SAYS) & (understood == Answer.NEITHER)
        return np.where(says_only, Answer.SAYS_ONLY.value, np.maximum(understood, said))


def _answers_by_cell(values: pd.DataFrame, corrected: Mapping[str, str]) -> dict[str, Answer]:
    words = values.query("type == 'word'")
    meanings = words["value"].replace({"": "no", "NA": "missing"})
    meaning_of = dict(zip(words["data_value"].str.lower(), meanings, strict=True))
    # An empty cell means "no" only in a study that has no other way to say so.
    meaning_of.setdefault("", "missing" if "no" in meaning_of.values() else "no")
    meaning_of["na"] = "missing"
    meaning_of |= {cell.lower(): meaning for cell, meaning in corrected.items()}
    asks_understanding = "understands" in meaning_of.values()
    answer_of = {
        "produces": Answer.SAYS,
        "understands": Answer.UNDERSTANDS,
        "no": Answer.NEITHER if asks_understanding else Answer.NOT_SAID,
        "missing": Answer.NOT_ASKED,
    }
    return {cell: answer_of[meaning] for cell, meaning in meaning_of.items()}
