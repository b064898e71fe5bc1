"""The studies that Wordbank gives only as a long table of responses, without children's ids."""

from pathlib import Path

import numpy as np
import pandas as pd

from lextui.arrays import Ints
from lextui.children.answers import Answer, says
from lextui.errors import LextuiError
from lextui.pipeline.catalogue import Entry, study_name
from lextui.pipeline.corrections import correction_of
from lextui.pipeline.studies import Study, origin_of, sexes_of

# A child's own, so that a change in one of them is a change of child.
FACTS = ["sex", "birth_order", "caregiver_education"]


def read_responses(
    root: Path, about: Entry, form: str, items: pd.DataFrame, word_count: int
) -> Study:
    """The table's norming forms for a norming study, and its other forms for another."""
    correction = correction_of(study_name(about))
    table = _read_table(root / "responses" / correction.responses, bool(about["norming"]))
    ids, first_rows, row = np.unique(table["data_id"], return_index=True, return_inverse=True)
    item_numbers, item_ids = pd.factorize(table["item_id"])
    word = items["position"].loc[item_ids].to_numpy()[item_numbers]
    produces = table["produces"].astype("boolean")
    answered = produces.notna().to_numpy()
    said = produces.fillna(False).to_numpy(bool)
    answers = np.zeros((len(ids), word_count), np.int8)
    answers[row[answered], word[answered]] = np.where(said, Answer.SAYS, Answer.NOT_SAID)[answered]

    forms = table.iloc[first_rows]
    numbers = _children_in_order(forms) if correction.in_child_order else ids
    origin = origin_of(about)
    children = [f"{origin}:{number}" for number in numbers]
    sexes = sexes_of(children, forms["sex"])
    return Study(form, about, children, forms["age"].to_numpy(float), answers, sexes=sexes)


def _read_table(path: Path, norming: bool) -> pd.DataFrame:
    columns = ["data_id", "item_id", "age", "produces", *FACTS]
    try:
        return pd.read_parquet(path, "pyarrow", columns, filters=[("is_norming", "==", norming)])
    except ImportError as error:
        hint = 'Install it with: pip install ".[build]"'
        raise LextuiError(f"Reading {path.name} needs pyarrow.", hint) from error


def _children_in_order(forms: pd.DataFrame) -> Ints:
    """A new child starts where the age does not rise, or where a fact about her changes."""
    facts = np.column_stack([pd.factorize(forms[fact])[0] for fact in FACTS])
    is_same_child = (np.diff(forms["age"]) > 0) & (np.diff(facts, axis=0) == 0).all(axis=1)
    return np.concatenate([[0], np.cumsum(~is_same_child)])


def without_copies(study: Study, other: Study) -> Study:
    """Without the forms on which just the same words are said as on one of `other`'s."""
    copied = {said.tobytes() for said in says(other.answers)}
    return study.keeping(np.array([said.tobytes() not in copied for said in says(study.answers)]))
