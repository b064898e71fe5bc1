"""The built-in WordNet layers. Every language takes its relations from Princeton WordNet 3.0."""

import warnings
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader import WordNetCorpusReader

from lextui.lexicon.pack import Layer
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.relations import relation_layers


def wordnet_layers(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> dict[str, Layer]:
    """The synonym, antonym and hypo/hypernym layers, by name."""
    if "table" in recipe.wordnet:
        senses = _translated_senses(sources, recipe, spoken)
    else:
        senses = [_english_senses(princeton(sources), word) for word in spoken]
    return relation_layers(spoken, senses, _antonyms, _hypernyms, credit=recipe.wordnet)


@cache
def princeton(sources: Path) -> Any:
    """NLTK's reader of the Princeton WordNet under `sources`."""
    # NLTK reads only below the folders on its path.
    nltk.data.path.insert(0, str(sources.resolve()))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return WordNetCorpusReader(nltk.data.find("corpora/wordnet.zip/wordnet/"), None)


def _english_senses(wordnet: Any, word: str) -> set[Any]:
    """Those of the word as it stands, else of its base form.

    "carrots" is a carrot, but "glasses" is no glass.
    """
    key = word.lower().replace(" ", "_")
    as_it_stands = {lemma.synset() for lemma in wordnet.lemmas(key)}
    return as_it_stands or set(wordnet.synsets(key))


def _translated_senses(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> list[set[Any]]:
    """Each word's Princeton synsets, by the recipe's table of lemmas."""
    table = zipfile.Path(sources / "corpora" / recipe.wordnet["corpus"], recipe.wordnet["table"])
    offsets_of = defaultdict(list)
    for line in table.read_text(encoding="utf-8").splitlines():
        offset, kind, *texts = line.split("\t")
        if kind.endswith("lemma"):
            offsets_of[texts[0].lower()].append(offset)
    wordnet = princeton(sources)
    senses = []
    with warnings.catch_warnings():
        # A few of the tables' synsets are not Princeton's.
        warnings.filterwarnings("ignore", "No WordNet synset found")
        for word in spoken:
            synsets = {wordnet.of2ss(offset) for offset in offsets_of[word.lower()]}
            senses.append(synsets - {None})
    return senses


def _antonyms(synset: Any) -> list[Any]:
    # WordNet relates antonyms as lemmas, not as synsets.
    return [other.synset() for lemma in synset.lemmas() for other in lemma.antonyms()]


def _hypernyms(synset: Any) -> list[Any]:
    return list(synset.hypernyms())
