"""One of Wordbank's studies, read from its three files: data, fields and values."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked
from lextui.pipeline.catalogue import Entry, read_table
from lextui.pipeline.cells import CellReader
from lextui.pipeline.columns import corrected_columns
from lextui.pipeline.instruments import NO_WORD
from lextui.pipeline.plausibility import implausible_forms

# These contributors' two files share their children, though Wordbank does not say so.
SHARED_ORIGINS = {"Smith", "Edgin"}
# Their age field is rounded to whole months; this column is not.
FINER_AGE = {"Smith": "age"}


@dataclass(frozen=True, eq=False)
class Study:
    """A study's completed forms: one entry of `children`, `ages` and `answers` for each."""

    form: str
    about: Entry
    """Its entry in Wordbank's datasets.json."""
    children: list[str]
    """`origin:study_id`, the same in every file that has the child."""
    ages: Floats
    answers: Ints
    """One column for each of the pack's words."""
    columns: dict[str, int]
    """The study's name for each word that it asks, to the word's position."""
    corrected: int
    """How many columns the table of fields gives to another word than they are named for."""
    unread: Counter[str]
    """Cells that the table of values does not explain. They count as not asked."""
    dropped: int = 0
    """How many forms were left out as implausible."""

    @property
    def name(self) -> str:
        """The stem of the study's files, such as `GermanWS_Szagun`."""
        return Path(self.about["file"]).stem


def study_file(root: Path, about: Entry, part: str) -> Path:
    """The path of a study's `data`, `fields` or `values`."""
    stem = about["file"].removesuffix(".csv")
    return root / f"{stem}_{part}.csv"


def read_study(root: Path, about: Entry, form: str, items: pd.DataFrame, word_count: int) -> Study:
    """The study's plausible forms that have an age and an answer, on the pack's words."""
    data = read_table(study_file(root, about, "data")).rename(columns=str.lower)
    fields = read_table(study_file(root, about, "fields"))
    column_of = dict(zip(fields["field"], fields["column"].str.lower(), strict=True))
    corrected = corrected_columns(column_of, items)
    column_of |= corrected

    pooled = items[(items["position"] != NO_WORD) & items.index.isin(column_of)]
    columns = [column_of[item] for item in pooled.index]
    positions = pooled["position"].tolist()
    cells = CellReader(read_table(study_file(root, about, "values")))
    read = cells.read_split if about["splitcol"] else cells.read
    answers = np.zeros((len(data), word_count), np.int8)
    answers[:, positions] = read(data, columns)

    age_column = FINER_AGE.get(about["name"], column_of["data_age"])
    origin = _origin(about)
    study = Study(
        form=form,
        about=about,
        children=[f"{origin}:{child}" for child in data[column_of["study_id"]]],
        ages=pd.to_numeric(data[age_column], errors="coerce").to_numpy(float),
        answers=answers,
        columns=dict(zip(columns, positions, strict=True)),
        corrected=len(corrected),
        unread=cells.unread,
    )
    answered = asked(study.answers).any(axis=1)
    study = _keeping(study, answered & np.isfinite(study.ages))
    implausible = implausible_forms(study.children, study.ages, study.answers)
    return replace(_keeping(study, ~implausible), dropped=int(implausible.sum()))


def _origin(about: Entry) -> str:
    """The name within which a child's id is unique."""
    if about["name"] in SHARED_ORIGINS:
        return str(about["name"])
    return about.get("dataset_origin") or Path(about["file"]).stem


def _keeping(study: Study, forms: Bools) -> Study:
    children = list(compress(study.children, forms))
    return replace(study, children=children, ages=study.ages[forms], answers=study.answers[forms])
