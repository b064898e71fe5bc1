"""Why a word is learned next, in sentences that claim only what the network and the scores show."""

from functools import cached_property

import numpy as np

from lextui.arrays import Bools
from lextui.lexicon.input_scores import input_reasons, input_scores
from lextui.lexicon.pack import load_pack
from lextui.networks.network import INPUT, Network
from lextui.phrases import count
from lextui.simulation.growth import Run
from lextui.simulation.rule import TIE, StepScores
from lextui.simulation.score_parts import parts, structure_name, weights
from lextui.simulation.settings import ACQUISITION, SHORTEST_PATH, SPREADING

# What a link in each of a pack's usual layers says of two words.
RELATIONS = {
    "meaning": "is close in meaning* to {}",
    "synonyms": "can mean the same as {}",
    "antonyms": "is an opposite of {}",
    "hypernyms": "is broader or narrower than {}",
    # Any two very short words are linked here, so "sounds like" would often be false.
    "phonology": "is at most two sounds away from {}",
}
MOST_LAYERS_NAMED = 2
# Exploration and input are given as reasons from these scores up.
HIGH_EXPLORATION = 0.7
HIGH_INPUT = 0.5


def linked(network: Network, word: int, directed: bool, inward: bool = False) -> dict[str, Bools]:
    """For each layer, the words that activation can pass to from this one, or `inward` from."""
    found = {}
    for name, (pairs, strengths, is_directed) in network.layers.items():
        links, sides = np.divmod(np.flatnonzero(pairs.ravel() == word), 2)
        carries = strengths[links] > 0
        if directed and is_directed:
            carries &= sides == int(inward)
        found[name] = np.zeros(len(network), bool)
        found[name][pairs[links, 1 - sides][carries]] = True
    return found


def _in_any(network: Network, by_layer: dict[str, Bools]) -> Bools:
    found: Bools = np.any([np.zeros(len(network), bool), *by_layer.values()], axis=0)
    return found


def _listed(clauses: list[str]) -> str:
    return clauses[0] if len(clauses) == 1 else f"{', '.join(clauses[:-1])}, and {clauses[-1]}"


class Why:
    """The choice of the word that follows the first `learned` words of a run."""

    def __init__(self, run: Run, learned: int, choice: StepScores) -> None:
        self._run = run
        self._network = run.network
        self._known = run.order[:learned]
        self._choice = choice
        self._last = int(run.order[learned - 1])
        self._word = int(run.order[learned])
        self._weights = weights(run)
        self._by_layer = linked(run.network, self._last, run.settings.flow.directed)

    @cached_property
    def neighbours(self) -> Bools:
        """Whether a link leads to each word from the one last learned."""
        return _in_any(self._network, self._by_layer)

    @cached_property
    def sentence(self) -> str:
        """The word's link, and whichever of exploration, input and a tie worked for it."""
        link = self._link()
        reasons = list(filter(None, (self._most(), self._exploration(), self._input())))
        if link and self._is_apart and reasons:
            clauses = f"{link}; but {_listed(reasons)}"
        else:
            clauses = _listed([*filter(None, [link]), *reasons] or ["it has the highest score"])
        return f"{clauses[0].upper()}{clauses[1:]}.{self._tie()}"

    @cached_property
    def passed_over(self) -> tuple[int, str] | None:
        """The word with the highest α if that is not the winner, and the part that it lacks."""
        alpha = self._choice.alpha
        top = int(np.nanargmax(alpha))
        if "alpha" not in self._weights or alpha[top] <= alpha[self._word] + TIE:
            return None
        won, lost = (parts(self._run, self._choice, word) for word in (self._word, top))
        gaps = {a.score: a.weight * (a.value - b.value) for a, b in zip(won, lost, strict=True)}
        lacks = "input" if max(gaps, key=gaps.__getitem__) == "epsilon" else "exploration"
        return top, f"has the most {structure_name(self._run.settings.model)}, but less {lacks}."

    @property
    def _starts_from_last(self) -> bool:
        return self._run.settings.model in (SPREADING, SHORTEST_PATH)

    @property
    def _is_apart(self) -> bool:
        return self._starts_from_last and not self.neighbours[self._word]

    def _link(self) -> str:
        if "alpha" not in self._weights:
            return ""
        network = self._network
        last = f'"{network.words[self._last]}"'
        if self._starts_from_last and self.neighbours[self._word]:
            return self._relation(last)
        inward = linked(network, self._word, self._run.settings.flow.directed, inward=True)
        own = _in_any(network, inward)
        if self._starts_from_last:
            between = np.flatnonzero(own & self.neighbours)
            if not len(between):
                return f"it is not directly linked to {last}"
            way = f'"{network.words[between[0]]}"'
            if len(between) > 1:
                way = f"{len(between)} other words"
            return f"it is linked to {last} not directly but through {way}"
        if self._run.settings.model == ACQUISITION:
            return f"it is linked to {count(int(own.sum()), 'word')}"
        return f"it is linked to {int(own[self._known].sum())} of the words learned"

    def _relation(self, last: str) -> str:
        layers = [name for name, words in self._by_layer.items() if words[self._word]]
        layers = layers[:MOST_LAYERS_NAMED]
        if self._network.language and all(layer in RELATIONS for layer in layers):
            objects = zip(layers, (last, "it"), strict=False)
            return "it " + " and ".join(RELATIONS[layer].format(to) for layer, to in objects)
        if len(self._by_layer) == 1:
            return f"it is linked to {last}"
        noun = "layer" if len(layers) == 1 else "layers"
        return f"it is linked to {last} in the {noun} {' and '.join(layers)}"

    def _most(self) -> str:
        if "alpha" not in self._weights or self._choice.alpha[self._word] < 1 - TIE:
            return ""
        return f"no word has more {structure_name(self._run.settings.model)}"

    def _exploration(self) -> str:
        if "delta" not in self._weights or self._choice.delta[self._word] < HIGH_EXPLORATION:
            return ""
        category = self._network.category
        if (category[self._known] == category[self._word]).any():
            return "its category is among the least visited"
        return "its category is new"

    def _input(self) -> str:
        epsilon = self._choice.epsilon
        if "epsilon" not in self._weights or epsilon is None or epsilon[self._word] < HIGH_INPUT:
            return ""
        predictor = self._run.settings.choosing.predictor
        language = self._network.language
        if language and predictor in (None, INPUT):
            label = self._network.words[self._word]
            built_in = input_scores(language)[load_pack(language).index[label]]
            # A words file may have put its own column in place of the pack's.
            if self._network.columns[INPUT][self._word] == built_in:
                return next(iter(input_reasons(language, label)), "its input is high")
        return f"its {predictor or INPUT} is high"

    def _tie(self) -> str:
        gamma = self._choice.gamma
        others = int(np.sum(gamma >= gamma[self._word] - TIE)) - 1
        if not others:
            return ""
        how = "by lot" if self._run.settings.choosing.ties == "random" else "by being listed first"
        return f" It won a tie with {count(others, 'other')} {how}."
