"""Why a word is likely.

Evidence is named only after the model has shown that the word is less likely without it.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.lexicon.pack import Pack
from lextui.prediction.features import Histories
from lextui.prediction.links import Links, links_of
from lextui.prediction.models import Model
from lextui.prediction.rasch import Rasch, sigmoid

# The kinds of evidence. Plain integers, because they fill arrays.
UNDERSTANDS, SAID_BEFORE, LINKED, NOT_ASKED, SIZE, EASIEST = range(6)
FIXED_SENTENCES = {
    UNDERSTANDS: "already understands it",
    SAID_BEFORE: "said it at an earlier visit",
    EASIEST: "one of the earliest words still to come",
    NOT_ASKED: "not asked at the last visit; may be new by then",
}
MOST_NAMED = 3
# Evidence that moves the odds by less than a fiftieth is no reason.
LEAST_EFFECT = 0.02
# A word is common when this share of the children of a vocabulary size say it.
COMMON = 0.2
EASIEST_LEFT = 20
# A trial asks for few words, so several of the model's batches fit in one run.
BATCHES_AT_ONCE = 4


@dataclass(frozen=True, eq=False)
class Evidence:
    """One entry for each child and listed word."""

    kind: Ints
    named: Ints
    """Up to three linked words, padded with -1."""
    layer: Ints
    usual: Floats
    """The share of children of that vocabulary size who say the word."""


def find_evidence(model: Model, histories: Histories, words: Ints, probability: Floats) -> Evidence:
    """For `words`, one row a child: the first kind of evidence that she has and that holds up."""
    child = np.arange(len(histories))[:, None]
    now = histories.answers[-1]
    named, layer = _linked_words_said(links_of(model), now, words)
    kind = np.where(asked(now[child, words]), SIZE, NOT_ASKED)
    present = {
        UNDERSTANDS: understands_only(now[child, words]),
        SAID_BEFORE: says(histories.answers[:, child, words]).any(axis=0),
        LINKED: named[..., 0] >= 0,
    }
    for candidate, has in present.items():
        trial = np.nonzero(has & (kind == SIZE))
        children, places = trial
        removed = named[trial] if candidate == LINKED else words[trial][:, None]
        without = _without(model, histories, children, words[trial], removed, candidate)
        holds = _raises_the_odds(probability[trial], without)
        kind[children[holds], places[holds]] = candidate
    rasch = model.manifest.rasch
    usual = sigmoid(rasch.ability(now)[:, None] - rasch.difficulty[words])
    # For a child with few words none is common yet, though some are the first that children learn.
    rare = (kind == SIZE) & (usual < COMMON)
    if rare.any():
        kind[rare & _among_easiest_left(rasch, now, words)] = EASIEST
    return Evidence(kind, named, layer, usual)


def _linked_words_said(links: Links, now: Ints, words: Ints) -> tuple[Ints, Ints]:
    """The linked words that each child says, all in the layer of the strongest; and that layer."""
    child = np.arange(len(now))[:, None, None]
    others = links.words[words]
    layers = links.layers[words]
    said = says(now[child, others]) & (others >= 0)
    layer = np.take_along_axis(layers, said.argmax(axis=-1, keepdims=True), -1)
    said &= layers == layer
    first = np.argsort(~said, axis=-1, kind="stable")[..., :MOST_NAMED]
    is_said = np.take_along_axis(said, first, -1)
    named = np.where(is_said, np.take_along_axis(others, first, -1), -1)
    return named, layer[..., 0]


def _raises_the_odds(with_it: Floats, without: Floats) -> Bools:
    """Whether odds(with_it) / odds(without) > 1 + LEAST_EFFECT, without dividing by zero."""
    return with_it * (1 - without) > (1 + LEAST_EFFECT) * without * (1 - with_it)


def _among_easiest_left(rasch: Rasch, now: Ints, words: Ints) -> Bools:
    by_ease = np.argsort(rasch.difficulty)
    unsaid_so_far = np.cumsum(~says(now[:, by_ease]), axis=1, dtype=np.int16)
    places = np.argsort(by_ease)[words]
    return np.take_along_axis(unsaid_so_far, places, 1) <= EASIEST_LEFT


def _without(
    model: Model, histories: Histories, child: Ints, word: Ints, removed: Ints, kind: int
) -> Floats:
    """The probability of each word once its child's `removed` words are a no at every visit."""
    result = np.empty(len(word), np.float32)
    if not len(word):
        return result
    asks_understanding = asked_understanding(histories.answers).any(axis=-1)
    no = np.where(asks_understanding, Answer.NEITHER.value, Answer.NOT_SAID.value)
    # The model answers for one list of words at a time, so trials of the same word go together.
    order = np.argsort(word, kind="stable")
    runs = math.ceil(len(order) / (BATCHES_AT_ONCE * model.batch))
    for places in np.array_split(order, runs):
        trial = histories[child[places]]
        rows, slots = np.nonzero(removed[places] >= 0)
        columns = removed[places][rows, slots]
        answers = trial.answers[:, rows, columns]
        erased = asked(answers) if kind == UNDERSTANDS else says(answers)
        trial.answers[:, rows, columns] = np.where(erased, no[:, child[places][rows]], answers)
        wanted, column = np.unique(word[places], return_inverse=True)
        result[places] = model.run(trial, wanted)[np.arange(len(places)), column]
    return result


def _size_sentence(percent: int) -> str:
    how_usual = "common" if percent >= 100 * COMMON else "still rare"
    share = f"{percent}%" if percent else "under 1%"
    return f"{how_usual} at this vocabulary size ({share} say it)"


def sentences(evidence: Evidence, model: Model, pack: Pack) -> list[str]:
    """The reasons in words, row after row."""
    titles = links_of(model).titles

    @cache
    def sentence(kind: int, layer: int, percent: int, *named: int) -> str:
        if kind == LINKED:
            labels = ", ".join(pack.labels[word] for word in named if word >= 0)
            return f"says {labels} [{titles[layer]}]"
        if kind == SIZE:
            return _size_sentence(percent)
        return FIXED_SENTENCES[kind]

    percent = np.where(evidence.kind == SIZE, (100 * evidence.usual).round(), 0).astype(int)
    columns = [evidence.kind, evidence.layer, percent, *np.moveaxis(evidence.named, -1, 0)]
    return list(map(sentence, *(column.ravel().tolist() for column in columns)))
