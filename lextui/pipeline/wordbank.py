"""Wordbank's raw files: each study's answers, pooled onto the words of one language's WS form."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.labels import spoken_form, unnumbered, word_name
from lextui.pipeline.items import corrected_columns, match_items
from lextui.pipeline.plausibility import implausible_forms
from lextui.pipeline.recipe import Recipe

# These contributors' two files share their children, though Wordbank does not say so.
SHARED_ORIGINS = {"Smith", "Edgin"}
# Their age field is rounded to whole months; this column is not.
FINER_AGE = {"Smith": "age"}
CATEGORY_NAMES = {"descriptive_words (adverbs)": "adverbs", "prepositions": "locations"}


@dataclass(frozen=True, eq=False)
class Instrument:
    items: pd.DataFrame
    """The form's words by item id; `position` is the pack word that each is, or -1."""
    youngest: int
    oldest: int
    own_dialect: bool


@dataclass(frozen=True, eq=False)
class Study:
    form: str
    about: dict[str, Any]
    """Its entry in Wordbank's datasets.json."""
    children: list[str]
    """`origin:study_id` for each form filled in."""
    ages: Floats
    answers: Ints
    columns: dict[str, int]
    """The study's name for each word that it asks."""
    corrected: int
    """How many columns Wordbank's table of fields gives to another word than the one that they are named for."""
    unread: Counter[str]
    """Cells that the study's table of values does not explain. They count as not asked."""
    dropped: int
    """How many forms were left out as implausible."""

    @property
    def name(self) -> str:
        return Path(self.about["file"]).stem


@dataclass(frozen=True, eq=False)
class Wordbank:
    language: str
    instruments: dict[str, Instrument]
    studies: list[Study]

    @property
    def words(self) -> pd.DataFrame:
        return self.instruments["WS"].items

    def cohort(self) -> Cohort:
        """Every form of every study. A child who is in several files is one child."""
        children = [child for study in self.studies for child in study.children]
        ages = np.concatenate([study.ages for study in self.studies])
        return Cohort.of(
            self.language, children, ages, np.concatenate([study.answers for study in self.studies])
        )


def read_wordbank(sources: Path, recipe: Recipe) -> Wordbank:
    """The language's studies that are present under `sources`."""
    root = sources / "wordbank"
    catalogue = root / "wordbank" / "static" / "json"
    if not (catalogue / "datasets.json").is_file():
        raise LextuiError(
            f"{sources} is not a folder of sources: {catalogue / 'datasets.json'} is missing.",
            "Name the folder that holds wordbank/, norms/ and corpora/.",
        )
    listed = {
        (one["language"], one["form"]): one
        for one in json.loads((catalogue / "instruments.json").read_bytes())
    }
    datasets = json.loads((catalogue / "datasets.json").read_bytes())
    dialect, main_form = recipe.forms["WS"]
    words = _read_items(root / listed[dialect, main_form]["file"])
    instruments, studies = {}, []
    for form, (language, kind) in recipe.forms.items():
        entry = listed[language, kind]
        items = _read_items(root / entry["file"])
        items["position"] = match_items(items, words, recipe.aliases)
        instruments[form] = Instrument(
            items, entry["age_min"], entry["age_max"], language == dialect
        )
        for about in datasets:
            stem = str(root / about["file"]).removesuffix(".csv")
            on_form = (about["instrument_language"], about["instrument_form"]) == (language, kind)
            if on_form and Path(f"{stem}_data.csv").is_file():
                studies.append(_read_study(stem, form, about, items, len(words)))
    if not any(study.form == "WS" for study in studies):
        raise LextuiError(
            f"{root} has no study on the {dialect} WS form.",
            "The pack's words and ages come from it.",
        )
    return Wordbank(recipe.code, instruments, studies)


def _read(path: Path | str) -> pd.DataFrame:
    return pd.read_csv(path, dtype=object, keep_default_na=False, encoding="utf-8-sig")


def _read_items(path: Path) -> pd.DataFrame:
    table = _read(path).query("type == 'word'").set_index("itemID")
    label = table["definition"].map(word_name)
    return pd.DataFrame(
        {
            "label": label,
            "short": table["item"].map(unnumbered),
            "asks_understanding": table["choices"].str.contains("understands"),
            "spoken": label.map(spoken_form).str.lower(),
            "category": table["category"].replace(CATEGORY_NAMES),
            "lemma": table["uni_lemma"].where(~table["uni_lemma"].isin(["", "NA"])),
            "gloss": table["gloss"].where(~table["gloss"].isin(["", "NA"])),
        }
    )


def _read_study(
    stem: str, form: str, about: dict[str, Any], form_items: pd.DataFrame, size: int
) -> Study:
    data = _read(f"{stem}_data.csv").rename(columns=str.lower)
    fields = _read(f"{stem}_fields.csv")
    column_of = dict(zip(fields["field"], fields["column"].str.lower(), strict=True))
    corrected = corrected_columns(column_of, form_items)
    column_of, positions = column_of | corrected, form_items["position"]
    values = _read(f"{stem}_values.csv").query("type == 'word'")
    meaning = dict(zip(values["data_value"].str.lower(), values["value"], strict=True))
    not_said = Answer.NEITHER if "understands" in meaning.values() else Answer.NOT_SAID
    answer_of = {"produces": Answer.SAYS, "understands": Answer.UNDERSTANDS, "": not_said}
    codes = {cell: answer_of[value] for cell, value in meaning.items()} | {"na": Answer.NOT_ASKED}
    # An empty cell means "no" only in a study that has no other way to say so.
    codes.setdefault("", Answer.NOT_ASKED if "" in meaning.values() else not_said)

    items = {
        str(item): position
        for item, position in positions.items()
        if position >= 0 and item in column_of
    }
    unread: Counter[str] = Counter()

    def decode(suffix: str) -> Ints:
        cells = data[[column_of[item] + suffix for item in items]].to_numpy()
        numbers, texts = pd.factorize(cells.ravel())
        keys = [text.strip().lower() + suffix for text in texts]
        unread.update(
            {
                key: int(n)
                for key, n in zip(keys, np.bincount(numbers), strict=True)
                if key not in codes
            }
        )
        decoded = np.array([codes.get(key, Answer.NOT_ASKED) for key in keys], np.int8)[
            numbers
        ].reshape(cells.shape)
        decoded[(cells == "").all(axis=1)] = Answer.NOT_ASKED
        return decoded

    if about["splitcol"]:
        understood, said = decode("u"), decode("p")
        apart = (said == Answer.SAYS) & (understood == Answer.NEITHER)
        decoded = np.where(apart, Answer.SAYS_ONLY.value, np.maximum(understood, said))
    else:
        decoded = decode("")
    answers = np.zeros((len(data), size), np.int8)
    answers[:, list(items.values())] = decoded

    age_column = FINER_AGE.get(about["name"], column_of["data_age"])
    ages = pd.to_numeric(data[age_column], errors="coerce").to_numpy(float)
    origin = (
        about["name"]
        if about["name"] in SHARED_ORIGINS
        else about.get("dataset_origin") or Path(stem).name
    )
    usable = asked(answers).any(axis=1) & np.isfinite(ages)
    children = [f"{origin}:{child}" for child in data[column_of["study_id"]][usable]]
    columns = {column_of[item]: position for item, position in items.items()}
    dropped = implausible_forms(children, ages[usable], answers[usable])
    children = [child for child, drop in zip(children, dropped, strict=True) if not drop]
    return Study(
        form,
        about,
        children,
        ages[usable][~dropped],
        answers[usable][~dropped],
        columns,
        len(corrected),
        unread,
        int(dropped.sum()),
    )
