"""The synonym, antonym and hypo/hypernym layers. Every language takes its relations from Princeton WordNet 3.0."""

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
        return [
            {lemma.synset() for lemma in wordnet.lemmas(key)} or set(wordnet.synsets(key))
            for key in keys
        ]
    offsets = defaultdict(list)
    table = zipfile.Path(sources / "corpora" / recipe.wordnet["corpus"], recipe.wordnet["table"])
    for line in table.read_text(encoding="utf-8").splitlines():
        synset, kind, *lemma = line.split("\t")
        if kind.endswith("lemma"):
            offsets[lemma[0].lower()].append(synset)
    with warnings.catch_warnings():
        # A few of the tables' synsets are not Princeton's.
        warnings.filterwarnings("ignore", "No WordNet synset found")
        return [
            {wordnet.of2ss(offset) for offset in offsets[word.lower()]} - {None} for word in spoken
        ]


def wordnet_layers(sources: Path, recipe: Recipe, spoken: Sequence[str]) -> dict[str, Layer]:
    return relation_layers(
        spoken,
        _senses(sources, recipe, spoken),
        antonyms=lambda synset: [
            other.synset() for lemma in synset.lemmas() for other in lemma.antonyms()
        ],
        hypernyms=lambda synset: synset.hypernyms(),
        credit=recipe.wordnet,
    )
