"""Build a language's pack from its recipe and the sources."""

from pathlib import Path
from typing import Any

from lextui.lexicon.labels import spoken_form
from lextui.lexicon.pack import Pack, Word, save_pack
from lextui.pipeline.aliases import word_aliases
from lextui.pipeline.english_norms import english_layers
from lextui.pipeline.examples import example_children
from lextui.pipeline.meaning import meaning_layer
from lextui.pipeline.norms import age_of_acquisition, form_norms, shares_by_age
from lextui.pipeline.phonology import sound_layers
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.studies import Study
from lextui.pipeline.transcription import transcribe
from lextui.pipeline.wordbank import read_wordbank
from lextui.pipeline.wordnets import wordnet_layers


def build_pack(sources: Path, recipe: Recipe) -> Pack:
    """The words, layers and norms of the recipe's language."""
    wordbank = read_wordbank(sources, recipe)
    items = wordbank.words
    spoken = [recipe.spoken.get(label) or spoken_form(label) for label in items["label"]]
    concepts = items["lemma"].fillna(items["gloss"]).fillna(items["spoken"]).tolist()
    phonemes = transcribe(sources, recipe, spoken)
    transcriptions = [" ".join(sounds) for sounds in phonemes]
    ages = age_of_acquisition(wordbank).tolist()
    words = map(Word, items["label"], items["category"], spoken, concepts, transcriptions, ages)

    layers = {"meaning": meaning_layer(concepts)}
    layers |= wordnet_layers(sources, recipe, spoken)
    layers |= sound_layers(recipe, phonemes)
    if recipe.english_norms:
        layers |= english_layers(sources, spoken)

    studied_forms = [form for form in recipe.forms if wordbank.studies_on(form)]
    return Pack(
        code=recipe.code,
        name=recipe.name,
        words=tuple(words),
        layers=layers,
        forms={form: form_norms(wordbank, form) for form in studied_forms},
        shares=shares_by_age(wordbank),
        studies=[_manifest_entry(study) for study in wordbank.studies],
        aliases=word_aliases(wordbank, recipe),
    )


def write_pack(pack: Pack, folder: Path) -> None:
    """Write the pack and its example children."""
    examples = example_children(pack)
    save_pack(pack, folder)
    examples.to_csv(folder / "examples.csv", index=False, lineterminator="\n")


def _manifest_entry(study: Study) -> dict[str, Any]:
    return {
        "study": study.name,
        "forms": len(study.ages),
        "unread_cells": study.unread.total(),
        "corrected_columns": study.corrected,
        "dropped_forms": study.dropped,
        "contributor": study.about["contributor"].strip(),
        "citation": study.about["citation"].strip(),
        "license": study.about["license"].strip(),
    }
