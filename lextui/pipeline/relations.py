"""From any wordnet's senses to the synonym, antonym and hypo/hypernym layers."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import layer


def relation_layers(
    spoken: Sequence[str],
    senses: Sequence[set[Any]],
    antonyms: Callable[[Any], Iterable[Hashable]],
    hypernyms: Callable[[Any], Iterable[Hashable]],
    credit: Mapping[str, str],
) -> dict[str, Layer]:
    """Two words are linked if any of their senses are."""
    covered = np.array([bool(synsets) for synsets in senses])
    words_of = defaultdict(list)
    for word, synsets in enumerate(senses):
        for synset in synsets:
            words_of[synset].append(word)
    # Homographs are looked up by one form, which does not make them each other's synonyms.
    forms = np.array([word.lower() for word in spoken])
    distinct = forms[:, None] != forms
    layers = {}
    for name, related in {
        "synonyms": lambda synset: [synset],
        "antonyms": antonyms,
        "hypernyms": hypernyms,
    }.items():
        linked = np.zeros(distinct.shape, bool)
        for synset, words in words_of.items():
            for other in related(synset):
                linked[np.ix_(words, words_of.get(other, []))] = True
        title = "hypo/hypernyms" if name == "hypernyms" else name
        about = Provenance(
            title, "simulation", credit["source"], credit["citation"], credit["terms"]
        )
        layers[name] = layer(about, (linked | linked.T) & distinct, covered)
    return layers
