"""A language's studies in Wordbank, pooled onto the words of all its forms."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.pipeline.catalogue import Catalogue, read_catalogue
from lextui.pipeline.corrections import correction_of
from lextui.pipeline.instruments import Instrument, read_items
from lextui.pipeline.pooling import pool_words
from lextui.pipeline.recipe import Recipe, load_recipe
from lextui.pipeline.responses import read_responses, without_copies
from lextui.pipeline.studies import Study, read_study, study_file


@dataclass(frozen=True, eq=False)
class Wordbank:
    """One language's words and forms, and the studies that used them."""

    recipe: Recipe
    words: pd.DataFrame
    instruments: dict[str, Instrument]
    """The main form first."""
    studies: list[Study]
    left_out: list[Study]
    """The studies that are present and cannot be used."""

    @property
    def main_count(self) -> int:
        """How many words the main form has. They are the first."""
        return len(self.instruments[self.recipe.main_form].items)

    @property
    def is_commercial(self) -> bool:
        """Whether the licences of all its studies allow commercial use."""
        return not any("NC" in study.about["license"] for study in self.studies)

    def studies_on(self, form: str) -> list[Study]:
        """The studies that used a form."""
        return [study for study in self.studies if study.form == form]

    def cohort(self) -> Cohort:
        """Every form of every study. A child who is in several files is one child."""
        children = [child for study in self.studies for child in study.children]
        ages = np.concatenate([study.ages for study in self.studies])
        answers = np.concatenate([study.answers for study in self.studies])
        return Cohort.of(self.recipe.code, children, ages, answers)


def read_wordbank(sources: Path, recipe: Recipe) -> Wordbank:
    """The language's studies that are present under `sources`, with their corrections."""
    catalogue = read_catalogue(sources)
    instruments = _instruments(catalogue, recipe)
    words = pool_words({form: one.items for form, one in instruments.items()})
    studies = {
        study.name: study
        for form, instrument in instruments.items()
        for study in _studies_on(catalogue, recipe, form, instrument.items, len(words))
    }
    kept = [_corrected(one, studies) for one in studies.values() if not one.correction.left_out]
    left_out = [study for study in studies.values() if study.correction.left_out]
    wordbank = Wordbank(recipe, words, instruments, kept, left_out)
    if not wordbank.studies_on(recipe.main_form):
        raise LextuiError(
            f"{catalogue.root} has no study on the {recipe.name} {recipe.main_form} form.",
            "The pack's words and ages come from it.",
        )
    return wordbank


def _corrected(study: Study, others: dict[str, Study]) -> Study:
    if study.correction.repeats in others:
        study = without_copies(study, others[study.correction.repeats])
    for name in study.correction.shares_ids_with:
        if name in others:
            study = study.joined_to(others[name])
    return study.cleaned()


def _instruments(catalogue: Catalogue, recipe: Recipe) -> dict[str, Instrument]:
    """The forms that ask about words: the main one, and then the longest first."""
    instruments = {}
    for form, entry in catalogue.forms_of(recipe.wordbank).items():
        items = read_items(catalogue.root / entry["file"], recipe, form)
        if items["category"].isna().any():
            by_concept = items["lemma"].map(_american_categories(catalogue))
            items["category"] = items["category"].fillna(by_concept)
        if len(items):
            ages = recipe.ages.get(form, [entry["age_min"], entry["age_max"]])
            instruments[form] = Instrument(items, *ages)

    def rank(form: str) -> tuple[bool, int]:
        return form != recipe.main_form, -len(instruments[form].items)

    return {form: instruments[form] for form in sorted(instruments, key=rank)}


def _american_categories(catalogue: Catalogue) -> dict[str, str]:
    """Each concept's category on the American form, for the forms that have no categories."""
    american = load_recipe("en")
    entry = catalogue.forms_of(american.wordbank)[american.main_form]
    items = read_items(catalogue.root / entry["file"], american, american.main_form)
    return dict(zip(items["lemma"], items["category"], strict=True))


def _studies_on(
    catalogue: Catalogue, recipe: Recipe, form: str, items: pd.DataFrame, word_count: int
) -> Iterator[Study]:
    root = catalogue.root
    for name, about in catalogue.datasets_on(recipe.wordbank, form).items():
        if correction_of(name).responses:
            yield read_responses(root, about, form, items, word_count)
        elif study_file(root, about, "data").is_file():
            yield read_study(root, about, form, items, word_count)
