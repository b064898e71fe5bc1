"""The layers that link words by their sounds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.espeak import espeak_credit
from lextui.pipeline.graphs import layer, nearest
from lextui.pipeline.recipe import Recipe

MOST_EDITS = 2
# Dozens of words share each length, so the likeness of their sounds chooses among them. This is
# small enough that it only breaks ties.
LENGTH_PER_EDIT = 0.01


def sound_layers(recipe: Recipe, phonemes: Sequence[Sequence[str]]) -> dict[str, Layer]:
    """`phonology` links words at most two phonemes apart, and `length` those nearest in length."""
    lengths = np.array([len(sounds) for sounds in phonemes])
    covered = lengths > 0
    edits = cdist(phonemes, phonemes, scorer=Levenshtein.distance)
    sound_alike = edits <= MOST_EDITS
    length_gap = np.abs(lengths[:, None] - lengths) + LENGTH_PER_EDIT * edits
    alike_in_length = nearest(-length_gap, covered)
    source = recipe.phonology or espeak_credit(recipe)
    credit: dict[str, Any] = {key: source[key] for key in ("source", "citation", "terms")}
    return {
        "phonology": layer(Provenance("phonology", "simulation", **credit), sound_alike, covered),
        "length": layer(
            Provenance("word length", "prediction", **credit), alike_in_length, covered
        ),
    }
