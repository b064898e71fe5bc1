"""Children from and to pandas DataFrames."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.importing.known import known_among
from lextui.importing.language_column import COLUMNS, LANGUAGE, read_by_language
from lextui.importing.options import ReadingOptions
from lextui.importing.reading import Reading, checked, narrowed
from lextui.importing.vocabulary import roles_of
from lextui.lexicon.pack import load_pack
from lextui.tables.sheet import sheet_of_columns

NAME = "The DataFrame"
STATUSES = ["no", "understands", "produces"]
# For each `Answer`, its place among those.
_STATUS_OF = np.digitize(list(Answer), [Answer.UNDERSTANDS, Answer.SAYS_ONLY])
_SAMPLED_LABELS = 200


def read_frame(frame: pd.DataFrame, options: ReadingOptions) -> Reading:
    """A frame in any layout that a file may have. Its index may be the child, or the words."""
    if frame.empty:
        raise LextuiError(f"{NAME} is empty.")
    own = [(_column_title(title), values) for title, values in frame.items()]
    roles = {role for title, _ in own for role in roles_of(str(title))}
    levels = map(frame.index.get_level_values, range(frame.index.nlevels))
    titled = [(_index_title(level, roles), level) for level in levels]
    columns = [*((title, level) for title, level in titled if title), *own]
    try:
        coded = [values.factorize() for _, values in columns]
    except TypeError as error:
        raise LextuiError(f"{NAME} has a cell that is no text or number: {error}.") from error
    titles = [title for title, _ in columns]
    sheet = sheet_of_columns(NAME, titles, [(codes, values.tolist()) for codes, values in coded])
    known = replace(options, language=options.language or frame.attrs.get("language"))
    return checked(
        narrowed(read_by_language(sheet, "child", known), "the DataFrame", options.language)
    )


def _index_title(level: pd.Index, roles: set[str]) -> str | None:
    """The title under which a level of the index is read. `roles` are those of the columns."""
    if level.name is not None and roles_of(str(level.name)):
        return str(level.name)
    labels = list(map(str, level[:_SAMPLED_LABELS].unique()))
    if "word" not in roles and 2 * len(known_among(labels)) > len(labels):
        return "word"
    if roles & {"child", "id"}:
        return None if level.name is None else str(level.name)
    # The numbers that pandas gives to rows say nothing, even once some rows are dropped.
    is_numbering = level.name is None and level.dtype.kind in "iu"
    starts_at_zero = isinstance(level, pd.RangeIndex) and level.start == 0
    if is_numbering and (starts_at_zero or "word" in roles or not level.is_unique):
        return None
    return "child id"


def _column_title(title: object) -> object:
    return " ".join(map(str, title)) if isinstance(title, tuple) else title


def answers_frame(reading: Reading) -> pd.DataFrame:
    """A row for each word asked: `child, age_months, word, status`, and `language` among several.

    Where every visit is a list of words, only the words listed have a row.
    """
    if not reading.caseload.children:
        return pd.DataFrame(columns=list(COLUMNS))
    frames = {
        language: _answers(reading.caseload.in_language(language).cohort())
        for language in reading.languages
    }
    if len(frames) == 1:
        return frames[reading.languages[0]]
    parts = [frame.assign(**{LANGUAGE: language}) for language, frame in frames.items()]
    categories = dict.fromkeys(["child", "word", LANGUAGE], "category")
    return pd.concat(parts, ignore_index=True).astype(categories)


def _answers(visits: Cohort) -> pd.DataFrame:
    is_lists = visits.listed.all() and not (visits.answers == Answer.UNDERSTANDS).any()
    visit, word = np.nonzero(says(visits.answers) if is_lists else asked(visits.answers))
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
