"""Build the language packs from the public sources. It needs the extra `build`."""

from collections.abc import Callable
from pathlib import Path

from lextui.lexicon.folders import DATA
from lextui.lexicon.word_index import save_word_index
from lextui.pipeline.build import build_pack, write_pack
from lextui.pipeline.other_languages import other_languages_words
from lextui.pipeline.recipe import load_recipe, recipe_codes
from lextui.services.listener import Listener
from lextui.services.repeat_visits import from_sources
from lextui.tables.output import Listing, make_folder

# What a build reports of each count in a study's part of the manifest.
STUDY_NOTES = {
    "unread_cells": "cells match no value, and count as not asked",
    "corrected_columns": "columns are taken by their names, not by its fields",
    "dropped_forms": "forms are dropped as implausible",
}


def build(
    sources: Callable[[], Path], language: str | None, out: Path | None, listener: Listener
) -> Listing:
    """Write one language's pack, or with None all, and give the sizes of their layers.

    `sources` may download them, so it is called only once the other arguments are known to be good.
    """
    recipes = [load_recipe(code) for code in ([language] if language else recipe_codes())]
    folder = make_folder((out or DATA) / "packs")
    source_folder = sources()
    with from_sources():
        other_words = other_languages_words(source_folder, map(load_recipe, recipe_codes()))
        packs = [build_pack(source_folder, one) for one in listener.over(recipes, "building")]
    save_word_index(other_words, folder)
    rows = []
    for pack in packs:
        write_pack(pack, folder / pack.code)
        for study in pack.studies:
            for key, what in STUDY_NOTES.items():
                if study[key]:
                    listener.note(f"{study['study']}: {study[key]} {what}.")
        for name, layer in pack.layers.items():
            rows.append((pack.code, name, len(pack.words), layer.covered, len(layer.edges)))
    return Listing(("language", "layer", "words", "covered", "edges"), rows)
