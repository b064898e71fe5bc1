"""One of Wordbank's studies, read from its three files: data, fields and values."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked
from lextui.children.records import SEXES
from lextui.pipeline.catalogue import Entry, read_table, study_name
from lextui.pipeline.cells import CellReader
from lextui.pipeline.columns import corrected_columns
from lextui.pipeline.corrections import Correction, correction_of
from lextui.pipeline.plausibility import implausible_forms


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
    columns: dict[str, int] = field(default_factory=dict)
    """The study's name for each word that it asks, to the word's position."""
    misnamed: int = 0
    """How many columns the table of fields gives to another word than they are named for."""
    unread: Counter[str] = field(default_factory=Counter)
    """Cells that the table of values does not explain. They count as not asked."""
    dropped: int = 0
    """How many forms were left out as implausible."""
    sexes: dict[str, str] = field(default_factory=dict)
    """`female` or `male`, for the children whose sex is given."""

    @property
    def name(self) -> str:
        """The stem of the study's files, such as `GermanWS_Szagun`."""
        return study_name(self.about)

    @property
    def correction(self) -> Correction:
        """What is known to be wrong with it."""
        return correction_of(self.name)

    def keeping(self, forms: Bools) -> "Study":
        """With only these forms."""
        children = list(compress(self.children, forms))
        return replace(self, children=children, ages=self.ages[forms], answers=self.answers[forms])

    def joined_to(self, other: "Study") -> "Study":
        """With each child whose id is in the other study too, under her name there."""
        names = {child.partition(":")[2]: child for child in other.children}
        children = [names.get(child.partition(":")[2], child) for child in self.children]
        renamed = dict(zip(self.children, children, strict=True))
        sexes = {renamed[child]: sex for child, sex in self.sexes.items() if child in renamed}
        return replace(self, children=children, sexes=sexes)

    def cleaned(self) -> "Study":
        """Without the forms that lack an age or an answer, or that are known to be filled in."""
        study = self.keeping(asked(self.answers).any(axis=1) & (self.ages > 0))
        if not self.correction.filled_in:
            return study
        implausible = implausible_forms(study.children, study.ages, study.answers)
        return replace(study.keeping(~implausible), dropped=int(implausible.sum()))


def study_file(root: Path, about: Entry, part: str) -> Path:
    """The path of a study's `data`, `fields` or `values`."""
    stem = about["file"].removesuffix(".csv")
    return root / f"{stem}_{part}.csv"


def origin_of(about: Entry) -> str:
    """The name within which a child's id is unique."""
    name = study_name(about)
    return correction_of(name).origin or about.get("dataset_origin") or name


def _numbered(names: Iterable[str]) -> list[str]:
    """A name that repeats is numbered from its second time on.

    >>> _numbered(["eten", "haar", "eten"])
    ['eten', 'haar', 'eten 2']
    """
    times: Counter[str] = Counter()
    numbered = []
    for name in names:
        times[name] += 1
        numbered.append(name if times[name] == 1 else f"{name} {times[name]}")
    return numbered


def _columns_by_field(fields: pd.DataFrame, header: list[str]) -> dict[str, str]:
    """Where several columns have one name, the fields that give that name take them in turn."""
    # The first column is headed `field` or `item_id`.
    names = fields.iloc[:, 0].str.lower()
    listed = dict(zip(names, fields["column"].str.strip().str.lower(), strict=True))
    present = set(_numbered(header))
    in_turn = zip(listed.items(), _numbered(listed.values()), strict=True)
    return {name: own if own in present else first for (name, first), own in in_turn}


def read_study(root: Path, about: Entry, form: str, items: pd.DataFrame, word_count: int) -> Study:
    """The study's forms, on the pack's words."""
    correction = correction_of(study_name(about))
    data = read_table(study_file(root, about, "data"))
    fields = read_table(study_file(root, about, "fields"))
    column_of = _columns_by_field(fields, data.columns.str.lower().tolist())
    data.columns = pd.Index(_numbered(data.columns.str.lower()))
    by_name = corrected_columns(column_of, items)
    if correction.columns_by_name:
        column_of |= by_name

    in_study = items[items.index.isin(column_of)]
    columns = [column_of[item] for item in in_study.index]
    positions = in_study["position"].tolist()
    values = read_table(study_file(root, about, "values"))
    cells = CellReader(values, correction.cells)
    read = cells.read_split if about["splitcol"] else cells.read
    answers = np.zeros((len(data), word_count), np.int8)
    answers[:, positions] = read(data, columns)
    if correction.one_tick:
        answers[answers == Answer.SAYS_ONLY] = Answer.SAYS

    ages = data[correction.age_column or column_of["data_age"]]
    ids = data[column_of["study_id"]] if "study_id" in column_of else data.index
    origin = origin_of(about)
    children = [f"{origin}:{child}" for child in ids]
    return Study(
        form=form,
        about=about,
        children=children,
        ages=pd.to_numeric(ages, errors="coerce").to_numpy(float),
        answers=answers,
        columns=dict(zip(columns, positions, strict=True)),
        misnamed=len(by_name),
        unread=cells.unread,
        sexes=sexes_of(children, _sex_cells(data, column_of.get("sex"), values)),
    )


def _sex_cells(data: pd.DataFrame, column: str | None, values: pd.DataFrame) -> list[str]:
    """Each form's, by the study's table of values."""
    listed = values.query("type == 'sex' and data_value != ''")
    meanings = dict(zip(listed["data_value"].str.lower(), listed["value"], strict=True))
    cells = data[column] if column in data.columns else [""] * len(data)
    return [meanings.get(cell.strip().lower(), "") for cell in cells]


def sexes_of(children: Iterable[str], cells: Iterable[object]) -> dict[str, str]:
    """By child, from cells such as `F` or `Male`."""
    by_initial = {sex[0]: sex for sex in SEXES}
    initials = zip(children, (str(cell)[:1].lower() for cell in cells), strict=True)
    return {child: by_initial[initial] for child, initial in initials if initial in by_initial}
