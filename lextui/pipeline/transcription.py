"""Broad transcriptions, without stress or length."""

import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import epitran

from lextui.pipeline.espeak import espeak_phonemes
from lextui.pipeline.recipe import Recipe

# The other ARPAbet symbols are their IPA letters in capitals.
ARPABET = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "CH": "tʃ", "DH": "ð",
    "EH": "ɛ", "ER": "ɝ", "EY": "eɪ", "HH": "h", "IH": "ɪ", "IY": "i", "JH": "dʒ", "NG": "ŋ",
    "OW": "oʊ", "OY": "ɔɪ", "SH": "ʃ", "TH": "θ", "UH": "ʊ", "UW": "u", "Y": "j", "ZH": "ʒ",
}  # fmt: skip
STRESS_MARKS = "012"

# From a text to its phonemes, or to none if it is unknown.
ToPhonemes = Callable[[str], list[str]]


def transcribe(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> list[list[str]]:
    """The phonemes of each spoken form, word by word; none if one of its words is unknown."""
    if not recipe.phonology:
        return espeak_phonemes(recipe, spoken)
    phoneme = re.compile("|".join([*recipe.phonology["long_phonemes"], r"\w"]))
    segment = phoneme.findall
    look_up = _epitran(recipe, segment) if "epitran" in recipe.phonology else _cmudict(sources)

    def word_phonemes(word: str) -> list[str]:
        return segment(recipe.transcriptions.get(word, "")) or look_up(word)

    def phrase_phonemes(phrase: str) -> list[str]:
        words = [word_phonemes(word) for word in re.split("[ -]", phrase.lower())]
        if not all(words):
            return []
        return [sound for word in words for sound in word]

    return [phrase_phonemes(phrase) for phrase in spoken]


def _cmudict(sources: Path) -> ToPhonemes:
    path = zipfile.Path(sources / "corpora" / "cmudict.zip", "cmudict/cmudict")
    first_entries = {}
    for line in path.read_text(encoding="latin-1").splitlines():
        word, variant, *symbols = line.split()
        if variant == "1":
            first_entries[word.lower()] = symbols

    def look_up(word: str) -> list[str]:
        symbols = first_entries.get(word, [])
        return [ARPABET.get(symbol.rstrip(STRESS_MARKS), symbol.lower()) for symbol in symbols]

    return look_up


def _epitran(recipe: Recipe, segment: ToPhonemes) -> ToPhonemes:
    transliterate = epitran.Epitran(recipe.phonology["epitran"]).transliterate

    def look_up(word: str) -> list[str]:
        sounds = transliterate(word)
        for pattern, replacement in recipe.phonology["repairs"]:
            sounds = re.sub(pattern, replacement, sounds)
        return segment(sounds)

    return look_up
