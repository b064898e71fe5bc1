"""Children from and to pandas DataFrames."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lextui.children.answers import Answer
from lextui.errors import LextuiError
from lextui.importing.language import known_among
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import Reading, checked, read_sheet
from lextui.importing.vocabulary import roles_of
from lextui.lexicon.pack import load_pack
from lextui.tables.sheet import sheet_of_columns

NAME = "The DataFrame"
STATUSES = ["no", "understands", "produces"]
_STATUS_OF = np.array([(one >= Answer.UNDERSTANDS) + (one > Answer.UNDERSTANDS) for one in Answer])
_SAMPLED_LABELS = 200


def read_frame(frame: pd.DataFrame, options: ReadingOptions) -> Reading:
    """A frame in any layout that a file may have. Its index may be the child, or the words."""
    if frame.empty:
        raise LextuiError(f"{NAME} is empty.")
    columns = [(_index_title(level), level) for level in _index_levels(frame.index)]
    columns += [(_column_title(title), values) for title, values in frame.items()]
    try:
        coded = [pd.factorize(values) for _, values in columns]
    except TypeError as error:
        raise LextuiError(f"{NAME} has a cell that is no text or number: {error}.") from error
    titles = [title for title, _ in columns]
    sheet = sheet_of_columns(NAME, titles, [(codes, values.tolist()) for codes, values in coded])
    known = replace(options, language=options.language or frame.attrs.get("language"))
    return checked(read_sheet(sheet, "child", known))


def _index_levels(index: pd.Index) -> list[pd.Index]:
    """An index that only counts the rows says nothing."""
    levels = [index.get_level_values(level) for level in range(index.nlevels)]
    return [level for level in levels if level.name is not None or not _is_count(level)]


def _is_count(level: pd.Index) -> bool:
    is_plain = isinstance(level, pd.RangeIndex) and level.start == 0
    return is_plain or (level.dtype.kind in "iu" and not level.is_unique)


def _index_title(level: pd.Index) -> str:
    if level.name is not None and roles_of(str(level.name)):
        return str(level.name)
    labels = list(map(str, level[:_SAMPLED_LABELS].unique()))
    return "word" if 2 * len(known_among(labels)) > len(labels) else "id"


def _column_title(title: object) -> object:
    return " ".join(map(str, title)) if isinstance(title, tuple) else title


def answers_frame(reading: Reading) -> pd.DataFrame:
    """A row for each word asked: `child, age_months, word, status`.

    Where every visit is a list of words, only the words listed have a row.
    """
    if not reading.caseload.children:
        return pd.DataFrame(columns=["child", "age_months", "word", "status"])
    visits = reading.caseload.cohort()
    is_lists = visits.listed.all() and not (visits.answers == Answer.UNDERSTANDS).any()
    visit, word = np.nonzero(visits.answers > (Answer.NEITHER if is_lists else Answer.NOT_ASKED))
    labels = pd.Index(load_pack(visits.language).labels)
    status = _STATUS_OF[visits.answers[visit, word]]
    return pd.DataFrame(
        {
            "child": pd.Categorical.from_codes(visits.child[visit], pd.Index(visits.names)),
            "age_months": visits.age[visit],
            "word": pd.Categorical.from_codes(word, labels),
            "status": pd.Categorical.from_codes(status, pd.Index(STATUSES)),
        }
    )
