"""The built-in WordNet layers. Every language takes its relations from Princeton WordNet 3.0."""

import warnings
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader import WordNetCorpusReader

from lextui.lexicon.labels import spoken_form
from lextui.lexicon.pack import Layer
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.relations import relation_layers

PRINCETON = {
    "source": "Princeton WordNet 3.0",
    "citation": "Fellbaum (1998), WordNet: An Electronic Lexical Database",
    "terms": "WordNet 3.0 licence; Copyright 2006 by Princeton University",
}
BY_CONCEPT = PRINCETON | {"source": "Princeton WordNet 3.0, through each word's English concept"}


def wordnet_layers(
    sources: Path, recipe: Recipe, spoken: Sequence[str], concepts: Sequence[str]
) -> dict[str, Layer]:
    """The synonym, antonym and hypo/hypernym layers, by name.

    A language without lemmas of its own borrows the senses of its words' English concepts.
    """
    linked = partial(relation_layers, spoken, antonyms=_antonyms, hypernyms=_hypernyms)
    if recipe.wordnet:
        return linked(_translated_senses(sources, recipe, spoken), credit=recipe.wordnet)
    senses_of = partial(_english_senses, princeton(sources))
    if recipe.is_english:
        return linked(list(map(senses_of, spoken)), credit=PRINCETON)
    layers = linked([senses_of(spoken_form(concept)) for concept in concepts], credit=BY_CONCEPT)
    return {name: _of_the_concept(layer) for name, layer in layers.items()}


def _of_the_concept(layer: Layer) -> Layer:
    return replace(layer, about=replace(layer.about, title=f"{layer.about.title} in English"))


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
