"""Build a language's pack from its recipe and the sources."""

from pathlib import Path

from lextui.lexicon.labels import spoken_form
from lextui.lexicon.pack import Pack, Word, save_pack
from lextui.pipeline.aliases import word_aliases
from lextui.pipeline.english_norms import english_layers
from lextui.pipeline.examples import example_children
from lextui.pipeline.meaning import meaning_layer
from lextui.pipeline.norms import age_of_acquisition, form_norms, shares_by_age
from lextui.pipeline.phonology import sound_layers, transcribe
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.wordbank import read_wordbank
from lextui.pipeline.wordnets import wordnet_layers


def build_pack(sources: Path, recipe: Recipe) -> Pack:
    wordbank = read_wordbank(sources, recipe)
    table = wordbank.words
    spoken = [recipe.spoken.get(label) or spoken_form(label) for label in table["label"]]
    concepts = table["lemma"].fillna(table["gloss"]).fillna(table["spoken"]).tolist()
    phonemes = transcribe(sources, recipe, spoken)
    columns = table["label"], table["category"], spoken, concepts, map(" ".join, phonemes)
    words = tuple(map(Word, *columns, age_of_acquisition(wordbank).tolist()))
    layers = {
        "meaning": meaning_layer(concepts),
        **wordnet_layers(sources, recipe, spoken),
        **sound_layers(recipe, phonemes),
        **(english_layers(sources, spoken) if recipe.english_norms else {}),
    }
    studies = [
        {"study": study.name, "forms": len(study.ages), "unread_cells": study.unread.total()}
        | {"corrected_columns": study.corrected, "dropped_forms": study.dropped}
        | {key: study.about[key].strip() for key in ("contributor", "citation", "license")}
        for study in wordbank.studies
    ]
    studied = {study.form for study in wordbank.studies}
    forms = {form: form_norms(wordbank, form) for form in recipe.forms if form in studied}
    aliases = word_aliases(wordbank, recipe)
    return Pack(
        recipe.code, recipe.name, words, layers, forms, shares_by_age(wordbank), studies, aliases
    )


def write_pack(pack: Pack, folder: Path) -> None:
    """The pack and its example children."""
    examples = example_children(pack)
    save_pack(pack, folder)
    examples.to_csv(folder / "examples.csv", index=False, lineterminator="\n")
