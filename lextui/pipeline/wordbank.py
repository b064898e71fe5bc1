"""A language's studies in Wordbank, pooled onto the words of its WS form."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.pipeline.catalogue import read_catalogue
from lextui.pipeline.instruments import Instrument, match_items, read_items
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.studies import Study, read_study, study_file


@dataclass(frozen=True, eq=False)
class Wordbank:
    """One language's forms, by their names in its recipe, and the studies that used them."""

    language: str
    instruments: dict[str, Instrument]
    studies: list[Study]

    @property
    def words(self) -> pd.DataFrame:
        """The pack's words: the items of the WS form."""
        return self.instruments["WS"].items

    def studies_on(self, form: str) -> list[Study]:
        """The studies that used a form."""
        return [study for study in self.studies if study.form == form]

    def studies_in_own_dialect(self) -> list[Study]:
        """The studies whose form is in the dialect of the WS form."""
        return [study for study in self.studies if self.instruments[study.form].own_dialect]

    def cohort(self) -> Cohort:
        """Every form of every study. A child who is in several files is one child."""
        children = [child for study in self.studies for child in study.children]
        ages = np.concatenate([study.ages for study in self.studies])
        answers = np.concatenate([study.answers for study in self.studies])
        return Cohort.of(self.language, children, ages, answers)


def read_wordbank(sources: Path, recipe: Recipe) -> Wordbank:
    """The language's studies that are present under `sources`, without implausible forms."""
    catalogue = read_catalogue(sources)
    root = catalogue.root
    main_form = catalogue.instrument(*recipe.forms["WS"])
    dialect = main_form["language"]
    words = read_items(root / main_form["file"])

    instruments = {}
    studies = []
    for form, (language, wordbank_form) in recipe.forms.items():
        entry = catalogue.instrument(language, wordbank_form)
        items = read_items(root / entry["file"])
        items["position"] = match_items(items, words, recipe.aliases)
        instruments[form] = Instrument(
            items, entry["age_min"], entry["age_max"], own_dialect=language == dialect
        )
        for about in catalogue.datasets_on(language, wordbank_form):
            if study_file(root, about, "data").is_file():
                studies.append(read_study(root, about, form, items, len(words)))

    wordbank = Wordbank(recipe.code, instruments, studies)
    if not wordbank.studies_on("WS"):
        raise LextuiError(
            f"{root} has no study on the {dialect} WS form.",
            "The pack's words and ages come from it.",
        )
    return wordbank
