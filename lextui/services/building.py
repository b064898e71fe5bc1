"""Build the language packs from the public sources. It needs the extra `build`."""

from collections.abc import Callable
from pathlib import Path

from lextui.assessment.curves import Curves
from lextui.assessment.norm_tables import save_sex_norms
from lextui.errors import LextuiError
from lextui.lexicon.folders import DATA, MODELS
from lextui.lexicon.input_scores import save_input
from lextui.lexicon.languages import language_code, languages, save_index
from lextui.lexicon.pack import Pack, load_pack, read_pack, save_pack
from lextui.lexicon.word_index import save_word_index
from lextui.networks.word_map import save_map
from lextui.pipeline.build import build_pack, language_of
from lextui.pipeline.childes import heard
from lextui.pipeline.examples import example_children
from lextui.pipeline.growth_ranges import Pairs, fit_weights
from lextui.pipeline.input_weights import input_parts
from lextui.pipeline.recipe import load_recipe, recipe_codes
from lextui.prediction.manifest import DEFAULT
from lextui.prediction.models import open_model
from lextui.services.listener import Listener
from lextui.services.repeat_visits import from_sources
from lextui.tables.output import Listing, make_folder

# What a build reports of each count in a study's part of the manifest.
STUDY_NOTES = {
    "unread_cells": "cells match no value, and count as not asked",
    "corrected_columns": "columns are taken by their names, not by its fields",
    "dropped_forms": "forms are dropped, for the reason in its pack's manifest",
}


def build(
    sources: Callable[[], Path], language: str | None, out: Path | None, listener: Listener
) -> Listing:
    """Write one language's pack, or with None all, and give the sizes of their layers.

    `sources` may download them, so it is called only once the other arguments are known to be good.
    """
    codes = [_code_of(language)] if language else recipe_codes()
    folder = make_folder((out or DATA) / "packs")
    source_folder = sources()
    with from_sources():
        recipes = listener.over(list(map(load_recipe, codes)), "building")
        built = [build_pack(source_folder, recipe) for recipe in recipes]
    rows = []
    for pack, curves, sex_norms, _ in built:
        save_pack(pack, folder / pack.code)
        save_map(pack, folder / pack.code)
        curves.save(folder / pack.code)
        save_sex_norms(sex_norms, folder / pack.code)
        _write_examples(pack, curves, folder / pack.code, listener)
        for study in pack.studies:
            for key, what in STUDY_NOTES.items():
                if study[key]:
                    listener.note(f"{study['study']}: {study[key]} {what}.")
        for name, layer in pack.layers.items():
            rows.append((pack.code, name, pack.main_count, layer.covered, len(layer.edges)))
    if language is None:
        fit_weights(Pairs.joined(one.pairs for one in built if one.pairs)).save(folder)
    present = [code for code in recipe_codes() if (folder / code).is_dir()]
    listed = [language_of(load_recipe(code)) for code in present]
    save_index(listed, folder)
    signed = [language.code for language in listed if language.signed]
    packs = [read_pack(folder / code) for code in present]
    save_word_index(packs, signed, folder)
    _write_input(source_folder, packs, folder)
    return Listing(("language", "layer", "words", "covered", "edges"), rows)


def _write_examples(pack: Pack, curves: Curves, folder: Path, listener: Listener) -> None:
    """They are drawn from the model, which a new language gets only after its pack."""
    try:
        model = open_model(MODELS / pack.code / DEFAULT, pack, "cpu")
    except LextuiError:
        listener.note(f"{pack.name} has no model that fits: train one, then build again.")
        return
    examples = example_children(pack, curves, model)
    examples.to_csv(folder / "examples.csv", index=False, lineterminator="\n")


def _write_input(sources: Path, packs: list[Pack], folder: Path) -> None:
    """The weights come from other languages, so the built-in packs fill in for any not here."""
    by_code = {code: load_pack(code) for code in languages()} | {pack.code: pack for pack in packs}
    all_packs = [by_code[code] for code in sorted(by_code)]
    with from_sources():
        parts = input_parts(all_packs, heard(sources, all_packs))
    for pack in packs:
        save_input(parts[pack.code], folder / pack.code)


def _code_of(language: str) -> str:
    """A language that is being added has a recipe, and no entry in the index yet."""
    return language if language in recipe_codes() else language_code(language)
