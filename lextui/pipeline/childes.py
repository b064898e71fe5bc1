"""What children hear: the CHILDES statistics of each pack's words, standardised in its language."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import rdata

from lextui.lexicon.labels import alternatives
from lextui.lexicon.languages import without_dialect
from lextui.lexicon.pack import Pack, Word
from lextui.pipeline.recipe import load_recipe, recipe_codes

COUNTED_LANGUAGES = {
    "da": "danish",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "hr": "croatian",
    "it": "italian",
    "nb": "norwegian",
    "ru": "russian",
    "sv": "swedish",
    "tr": "turkish",
}
# The table also has each word's age of acquisition, which is the answer, and is never read.
BY_CONCEPT = {
    "freq": "concept_frequency",
    "mlu": "concept_utterance",
    "concreteness": "concreteness",
    "babiness": "babiness",
}
# A word's mean utterance, and its shares alone and last, are noise under so many tokens.
FEWEST_TOKENS = 10
# CHILDES writes a phrase as one token, in any of these ways.
JOINERS = ("_", "+", "")


def standardised(table: pd.DataFrame) -> pd.DataFrame:
    """Each column with a mean of 0 and a standard deviation of 1. A constant one is missing."""
    return (table - table.mean()) / table.std().replace(0, np.nan)


def _tokens(word: Word) -> list[str]:
    phrases = [phrase.lower().split() for phrase in [word.spoken, *alternatives(word.label)]]
    return sorted({joiner.join(phrase) for phrase in phrases for joiner in JOINERS})


def _of_word_forms(sources: Path, pack: Pack) -> pd.DataFrame:
    """From the counts of each word form, in the ten languages that have them."""
    name = COUNTED_LANGUAGES.get(without_dialect(pack.code))
    if name is None:
        return pd.DataFrame()
    counts = pd.read_csv(sources / "childes" / f"childes_{name}.csv", keep_default_na=False)
    counts["words_around"] = counts["mean_sent_length"] * counts["word_count"]
    counts = counts.groupby(counts.pop("word").str.lower()).sum()
    tokens = pd.Series([_tokens(word) for word in pack.words[: pack.main_count]]).explode()
    sums = counts.reindex(tokens).groupby(tokens.index).sum()
    total = sums["word_count"].where(sums["word_count"] > 0)
    enough = total.where(total >= FEWEST_TOKENS)
    columns = {
        "frequency": np.log(total),
        "utterance": sums["words_around"] / enough,
        "alone": np.log((sums["solo_count"] + 1) / enough),
        "last": np.log((sums["final_count"] + 1) / enough),
    }
    return standardised(pd.DataFrame(columns))


def _read_by_concept(sources: Path) -> pd.DataFrame:
    """Indexed by language, without its dialect, and concept."""
    with warnings.catch_warnings(action="ignore"):  # It is a tibble, read as a data frame.
        table: pd.DataFrame = rdata.read_rds(sources / "childes" / "aoa_predictor_data.rds")
    codes = {load_recipe(code).wordbank: without_dialect(code) for code in recipe_codes()}
    keys = [table["language"].astype(str).map(codes), table["uni_lemma"].astype(str)]
    return table[list(BY_CONCEPT)].rename(columns=BY_CONCEPT).groupby(keys).mean()


def heard(sources: Path, packs: Sequence[Pack]) -> dict[str, pd.DataFrame]:
    """For each pack, a row for each word of its main form.

    Each statistic stands twice: in the language, and as the concept's mean over all languages,
    with `_anywhere` after its name. The mean stands in where the language has no count.
    """
    by_concept = _read_by_concept(sources)
    own = {}
    for pack in packs:
        concepts = [word.concept for word in pack.words[: pack.main_count]]
        rows = pd.MultiIndex.from_product([[without_dialect(pack.code)], concepts])
        table = by_concept.reindex(rows).reset_index(drop=True).join(_of_word_forms(sources, pack))
        own[pack.code] = table.set_axis(rows)
    # Dialects share their counts, so each language counts once.
    by_language = pd.concat(own.values()).groupby(level=[0, 1]).mean()
    anywhere = by_language.groupby(level=1).mean().drop("", errors="ignore")
    found = {}
    for code, table in own.items():
        means = anywhere.reindex(table.index.get_level_values(1)).reset_index(drop=True)
        filled = table.reset_index(drop=True).reindex(columns=means.columns).fillna(means)
        found[code] = filled.join(means.add_suffix("_anywhere")).fillna(0)
    return found
