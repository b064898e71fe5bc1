"""Broad transcriptions, without stress or length, and the layers made from them."""

import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import epitran
import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import layer, nearest
from lextui.pipeline.recipe import Recipe

MOST_EDITS = 2
ARPABET = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "CH": "tʃ", "DH": "ð", "EH": "ɛ", "ER": "ɝ",
    "EY": "eɪ", "HH": "h", "IH": "ɪ", "IY": "i", "JH": "dʒ", "NG": "ŋ", "OW": "oʊ", "OY": "ɔɪ", "SH": "ʃ", "TH": "θ",
    "UH": "ʊ", "UW": "u", "Y": "j", "ZH": "ʒ",
}  # fmt: skip


def _cmudict(sources: Path) -> Callable[[str], list[str]]:
    text = zipfile.Path(sources / "corpora" / "cmudict.zip", "cmudict/cmudict").read_text(
        encoding="latin-1"
    )
    entries = {
        word.lower(): sounds
        for word, variant, *sounds in map(str.split, text.splitlines())
        if variant == "1"
    }
    return lambda word: [
        ARPABET.get(sound.rstrip("012"), sound.lower()) for sound in entries.get(word, [])
    ]


def _epitran(recipe: Recipe, segment: Callable[[str], list[str]]) -> Callable[[str], list[str]]:
    transliterate = epitran.Epitran(recipe.phonology["epitran"]).transliterate

    def look_up(word: str) -> list[str]:
        sounds = transliterate(word)
        for pattern, replacement in recipe.phonology["repairs"]:
            sounds = re.sub(pattern, replacement, sounds)
        return segment(sounds)

    return look_up


def transcribe(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> list[list[str]]:
    """The phonemes of each spoken form, word by word; none if one of its words is unknown."""
    segment = re.compile("|".join([*recipe.phonology["long_phonemes"], r"\w"])).findall
    look_up = _epitran(recipe, segment) if "epitran" in recipe.phonology else _cmudict(sources)

    def phrase(form: str) -> list[str]:
        words = re.split("[ -]", form.lower())
        parts = [segment(recipe.transcriptions.get(word, "")) or look_up(word) for word in words]
        return [sound for part in parts for sound in part] if all(parts) else []

    return [phrase(form) for form in spoken]


def sound_layers(recipe: Recipe, phonemes: Sequence[Sequence[str]]) -> dict[str, Layer]:
    lengths = np.array([len(sounds) for sounds in phonemes])
    covered = lengths > 0
    edits = cdist(phonemes, phonemes, scorer=Levenshtein.distance)
    credit = [recipe.phonology[key] for key in ("source", "citation", "terms")]
    # Dozens of words share each length, so the likeness of their sounds chooses among them.
    closeness = -np.abs(lengths[:, None] - lengths) - edits / 100
    return {
        "phonology": layer(
            Provenance("phonology", "simulation", *credit), edits <= MOST_EDITS, covered
        ),
        "length": layer(
            Provenance("word length", "prediction", *credit), nearest(closeness, covered), covered
        ),
    }
