"""The synonym, antonym and hypo/hypernym layers. Every language takes its relations from Princeton WordNet 3.0."""

import warnings
import zipfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from nltk.corpus.reader import WordNetCorpusReader

from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import layer
from lextui.pipeline.recipe import Recipe

RELATIONS: dict[str, tuple[str, Callable[[Any], list[Any]]]] = {
    "synonyms": ("synonyms", lambda synset: [synset]),
    "antonyms": ("antonyms", lambda synset: [other.synset() for one in synset.lemmas() for other in one.antonyms()]),
    "hypernyms": ("hypo/hypernyms", lambda synset: synset.hypernyms()),
}


@cache
def princeton(sources: Path) -> Any:
    # NLTK reads only below the folders on its path.
    nltk.data.path.insert(0, str(sources.resolve()))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return WordNetCorpusReader(nltk.data.find("corpora/wordnet.zip/wordnet/"), None)


def _senses(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> list[set[Any]]:
    wordnet = princeton(sources)
    if "table" not in recipe.wordnet:
        # The word as it stands, else its base form: "carrots" is a carrot, but "glasses" is no glass.
        keys = [word.lower().replace(" ", "_") for word in spoken]
        return [{lemma.synset() for lemma in wordnet.lemmas(key)} or set(wordnet.synsets(key)) for key in keys]
    offsets = defaultdict(list)
    table = zipfile.Path(sources / "corpora" / recipe.wordnet["corpus"], recipe.wordnet["table"])
    for line in table.read_text(encoding="utf-8").splitlines():
        synset, kind, *lemma = line.split("\t")
        if kind.endswith("lemma"):
            offsets[lemma[0].lower()].append(synset)
    with warnings.catch_warnings():
        # A few of the tables' synsets are not Princeton's.
        warnings.filterwarnings("ignore", "No WordNet synset found")
        return [{wordnet.of2ss(offset) for offset in offsets[word.lower()]} - {None} for word in spoken]


def wordnet_layers(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> dict[str, Layer]:
    senses = _senses(sources, recipe, spoken)
    covered = np.array([bool(synsets) for synsets in senses])
    words_of = defaultdict(list)
    for word, synsets in enumerate(senses):
        for synset in synsets:
            words_of[synset].append(word)
    # Homographs are looked up by one form, which does not make them each other's synonyms.
    forms = np.array([word.lower() for word in spoken])
    distinct = forms[:, None] != forms
    layers = {}
    for name, (title, related) in RELATIONS.items():
        linked = np.zeros(distinct.shape, bool)
        for synset, words in words_of.items():
            for other in related(synset):
                linked[np.ix_(words, words_of.get(other, []))] = True
        about = Provenance(title, "simulation", *(recipe.wordnet[key] for key in ("source", "citation", "terms")))
        layers[name] = layer(about, (linked | linked.T) & distinct, covered)
    return layers
