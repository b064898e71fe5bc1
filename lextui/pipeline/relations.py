"""From any wordnet's senses to the synonym, antonym and hypo/hypernym layers."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from lextui.arrays import Bools
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import layer

TITLES = {"synonyms": "synonyms", "antonyms": "antonyms", "hypernyms": "hypo/hypernyms"}

# From a synset to the synsets that it is related to.
Relation = Callable[[Any], Iterable[Hashable]]


def relation_layers(
    spoken: Sequence[str],
    senses: Sequence[set[Any]],
    antonyms: Relation,
    hypernyms: Relation,
    credit: Mapping[str, str],
) -> dict[str, Layer]:
    """The three layers by name, from each word's synsets. Words are linked if any senses are."""
    relations: dict[str, Relation] = {
        "synonyms": lambda synset: [synset],
        "antonyms": antonyms,
        "hypernyms": hypernyms,
    }
    covered = np.array([bool(synsets) for synsets in senses])
    # Homographs are looked up by one spelling, which does not make them each other's synonyms.
    spellings = np.array([word.lower() for word in spoken])
    distinct = spellings[:, None] != spellings
    layers = {}
    for name, relation in relations.items():
        about = Provenance(
            TITLES[name], "simulation", credit["source"], credit["citation"], credit["terms"]
        )
        layers[name] = layer(about, _linked(senses, relation) & distinct, covered)
    return layers


def _linked(senses: Sequence[set[Any]], relation: Relation) -> Bools:
    words_of = defaultdict(list)
    for word, synsets in enumerate(senses):
        for synset in synsets:
            words_of[synset].append(word)
    linked = np.zeros((len(senses), len(senses)), bool)
    for synset, words in words_of.items():
        for other in relation(synset):
            linked[np.ix_(words, words_of.get(other, []))] = True
    return linked | linked.T
