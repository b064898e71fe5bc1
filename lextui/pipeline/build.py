"""Build a language's pack from its recipe and the sources."""

from pathlib import Path
from typing import Any, NamedTuple

from lextui.arrays import Floats
from lextui.assessment.curves import Curves
from lextui.lexicon.labels import spoken_form
from lextui.lexicon.languages import Language
from lextui.lexicon.pack import Layer, Pack, Word
from lextui.pipeline.aliases import word_aliases
from lextui.pipeline.checks import check_studies
from lextui.pipeline.english_norms import english_layers
from lextui.pipeline.growth_ranges import Pairs, pairs_of
from lextui.pipeline.meaning import meaning_layer
from lextui.pipeline.norms import age_of_acquisition, form_norms, norm_sample, shares_by_age
from lextui.pipeline.phonology import sound_layers
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.sex_norms import sex_norms
from lextui.pipeline.studies import Study
from lextui.pipeline.transcription import transcribe
from lextui.pipeline.word_curves import fit_curves
from lextui.pipeline.wordbank import Wordbank, read_wordbank
from lextui.pipeline.wordnets import wordnet_layers
from lextui.prediction.cases import split


class Built(NamedTuple):
    """All that is made of one language's sources."""

    pack: Pack
    curves: Curves
    sex_norms: dict[str, Floats]
    pairs: Pairs | None
    """Of visits, for the range ahead. None if the studies' terms keep them to their own pack."""


def build_pack(sources: Path, recipe: Recipe) -> Built:
    """The words, layers and norms of the recipe's language, and what is kept beside them."""
    wordbank = read_wordbank(sources, recipe)
    check_studies(wordbank.studies)
    words = _words(sources, wordbank)
    why_unspoken = "it is signed" if recipe.signed else recipe.unspoken
    pack = Pack(
        code=recipe.code,
        name=recipe.name,
        words=words,
        layers=_layers(sources, recipe, words[: wordbank.main_count]),
        forms={form: form_norms(wordbank, form) for form in wordbank.instruments},
        shares=shares_by_age(wordbank),
        studies=_manifest_entries(wordbank),
        aliases=word_aliases(wordbank),
        lacks={"phonology": why_unspoken} if why_unspoken else {},
    )
    curves = fit_curves(wordbank, pack)
    pairs = None
    if wordbank.is_commercial:
        pairs = pairs_of(split(wordbank.cohort()).seen, pack, curves)
    return Built(pack, curves, sex_norms(wordbank, pack), pairs)


def language_of(recipe: Recipe) -> Language:
    """The recipe's entry in the index of languages."""
    also = [*recipe.also, recipe.wordbank]
    return Language(recipe.code, recipe.name, recipe.own_name, also, recipe.signed)


def _words(sources: Path, wordbank: Wordbank) -> tuple[Word, ...]:
    recipe = wordbank.recipe
    items = wordbank.words
    spoken = [recipe.spoken.get(label) or spoken_form(label) for label in items["label"]]
    concepts = items["lemma"].fillna(items["gloss"])
    transcriptions = [" ".join(sounds) for sounds in transcribe(sources, recipe, spoken)]
    ages = age_of_acquisition(wordbank).tolist()
    ages += [None] * (len(items) - len(ages))
    return tuple(
        map(Word, items["label"], items["category"], spoken, concepts, transcriptions, ages)
    )


def _layers(sources: Path, recipe: Recipe, words: tuple[Word, ...]) -> dict[str, Layer]:
    spoken = [word.spoken for word in words]
    concepts = [word.concept for word in words]
    # In the first paper's networks every word has links of meaning, if only by its spelling.
    stand_ins = [spoken_form(word.label).lower() if recipe.in_paper else "" for word in words]
    meanings = [concept or other for concept, other in zip(concepts, stand_ins, strict=True)]
    layers = {"meaning": meaning_layer(meanings)}
    layers |= wordnet_layers(sources, recipe, spoken, concepts)
    if any(word.phonemes for word in words):
        layers |= sound_layers(recipe, [word.phonemes.split() for word in words])
    if recipe.english_norms:
        layers |= english_layers(sources, spoken)
    return layers


def _manifest_entries(wordbank: Wordbank) -> list[dict[str, Any]]:
    normed = {study.name for form in wordbank.instruments for study in norm_sample(wordbank, form)}
    studies = wordbank.studies + wordbank.left_out
    return [_manifest_entry(study) | {"in_norms": study.name in normed} for study in studies]


def _manifest_entry(study: Study) -> dict[str, Any]:
    correction = study.correction
    return {
        "study": study.name,
        "form": study.form,
        "forms": 0 if correction.left_out else len(study.ages),
        "unread_cells": study.unread.total(),
        "corrected_columns": study.misnamed if correction.columns_by_name else 0,
        "dropped_forms": len(study.ages) if correction.left_out else study.dropped,
        "model_labelled_correction": correction.reason,
        "contributor": study.about["contributor"].strip(),
        "citation": study.about["citation"].strip(),
        "license": study.about["license"].strip(),
    }
