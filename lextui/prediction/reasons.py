"""Why a word is likely.

Evidence is named only after the model has shown that the word is less likely without it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.features import Histories
from lextui.prediction.links import links_of
from lextui.prediction.models import Model
from lextui.prediction.rasch import Rasch, sigmoid

# The kinds of evidence. Plain integers, because they fill arrays.
KINDS = 6
UNDERSTANDS, SAID_BEFORE, LINKED, NOT_ASKED, SIZE, EASIEST = range(KINDS)
FIXED_SENTENCES = {
    UNDERSTANDS: "already understands it",
    SAID_BEFORE: "said it at an earlier visit",
    EASIEST: "one of the earliest words still to come",
    NOT_ASKED: "not asked at the last visit; may be new by then",
}
MOST_NAMED = 3
# Evidence that raises the odds by less than a quarter is no reason.
LEAST_EFFECT = 0.25
# The shares of the children of a vocabulary size who say a word, if most do, and if many do.
MOST = 0.5
COMMON = 0.2
EASIEST_LEFT = 20
# A run of the model answers for each of its children and each of its words, though a trial needs
# only one. So many such pairs are allowed for each child that the device takes at once.
PAIRS_A_CHILD = 64


@dataclass(frozen=True, eq=False)
class Evidence:
    """One entry for each child and listed word."""

    kind: Ints
    named: Ints
    """Up to three linked words, padded with -1."""
    words: Ints
    usual: Floats
    """The share of children of that vocabulary size who say the word."""


def find_evidence(model: Model, histories: Histories, words: Ints, probability: Floats) -> Evidence:
    """For `words`, one row a child: the first kind of evidence that she has and that holds up."""
    child = np.arange(len(histories))[:, None]
    now = histories.answers[-1]
    rasch = model.manifest.rasch
    usual = sigmoid(rasch.ability(now)[:, None] - rasch.difficulty[words])
    named = _linked_words_said(links_of(model), now, words)
    kind = np.where(asked(now[child, words]), SIZE, NOT_ASKED)
    present = {
        UNDERSTANDS: understands_only(now[child, words]),
        SAID_BEFORE: says(histories.answers[:, child, words]).any(axis=0),
        # Where most children say the word, that weighs more than its links.
        LINKED: (named[..., 0] >= 0) & (usual < MOST),
    }
    for candidate, has in present.items():
        trial = np.nonzero(has & (kind == SIZE))
        children, places = trial
        removed = named[trial] if candidate == LINKED else words[trial][:, None]
        without = _without(model, histories, children, words[trial], removed, candidate)
        holds = _raises_the_odds(probability[trial], without)
        kind[children[holds], places[holds]] = candidate
    # For a child with few words none is common yet, though some are the first that children learn.
    rare = (kind == SIZE) & (usual < COMMON)
    if rare.any():
        kind[rare & _among_easiest_left(rasch, now, words)] = EASIEST
    return Evidence(kind, named, words, usual)


def _linked_words_said(links: Ints, now: Ints, words: Ints) -> Ints:
    """The strongest of each word's linked words that the child says, padded with -1."""
    child = np.arange(len(now))[:, None, None]
    others = links[words]
    said = says(now[child, others]) & (others >= 0)
    first = np.argsort(~said, axis=-1, kind="stable")[..., :MOST_NAMED]
    is_said = np.take_along_axis(said, first, -1)
    return np.where(is_said, np.take_along_axis(others, first, -1), -1)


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

    def fill(places: Ints) -> None:
        trial = histories[child[places]]
        rows, slots = np.nonzero(removed[places] >= 0)
        columns = removed[places][rows, slots]
        answers = trial.answers[:, rows, columns]
        erased = asked(answers) if kind == UNDERSTANDS else says(answers)
        trial.answers[:, rows, columns] = np.where(erased, no[:, child[places][rows]], answers)
        wanted, column = np.unique(word[places], return_inverse=True)
        result[places] = model.run(trial, wanted)[np.arange(len(places)), column]

    model.for_each(trial_runs(word, PAIRS_A_CHILD * model.batch), fill)
    return result


def trial_runs(word: Ints, most_pairs: int) -> Iterator[Ints]:
    """The trials' places, in runs whose trials × distinct words stay within `most_pairs`.

    >>> [run.tolist() for run in trial_runs(np.array([7, 5, 7, 7, 9, 5]), most_pairs=6)]
    [[1, 5, 0], [2, 3, 4]]
    """
    waiting = np.argsort(word, kind="stable")
    while len(waiting):
        words = word[waiting[:most_pairs]]
        distinct = 1 + np.cumsum(np.diff(words, prepend=words[0]) > 0)
        pairs = distinct * np.arange(1, len(words) + 1)
        run, waiting = np.split(waiting, [np.searchsorted(pairs, most_pairs, side="right")])
        yield run


def _linked_sentence(named: list[int], pack: Pack) -> str:
    labels = [pack.labels[word] for word in named if word >= 0]
    related = "related words" if len(labels) > 1 else "a related word"
    return f"says {related}: {', '.join(labels)}"


@cache
def _size_sentence(percent: int, usual_size: int) -> str:
    if percent > 100 * MOST:
        return f"most children with this many words say it ({percent}%)"
    if percent >= 100 * COMMON:
        return f"{percent}% of children with this many words say it"
    return f"half of children with {usual_size} words say it"


@cache
def _usual_sizes(model: Model) -> Ints:
    """For each word, the vocabulary of a child who is as likely to say it as not, in tens."""
    difficulty = model.manifest.rasch.difficulty
    on_main_form = difficulty[: load_pack(model.manifest.language).main_count]
    sizes = np.nansum(sigmoid(difficulty[:, None] - on_main_form), axis=1)
    tens: Ints = np.maximum(sizes.round(-1), 10).astype(int)
    return tens


def sentences(evidence: Evidence, model: Model, pack: Pack) -> list[str]:
    """The reasons in words, row after row."""
    kind = evidence.kind.ravel()
    texts = np.array([FIXED_SENTENCES.get(one, "") for one in range(KINDS)], object)[kind]
    by_size = kind == SIZE
    percent = (100 * np.nan_to_num(evidence.usual.ravel()[by_size])).astype(int)
    usual_size = _usual_sizes(model)[evidence.words.ravel()[by_size]]
    texts[by_size] = list(map(_size_sentence, percent.tolist(), usual_size.tolist()))
    named = evidence.named.reshape(len(kind), MOST_NAMED)[kind == LINKED]
    texts[kind == LINKED] = [_linked_sentence(words, pack) for words in named.tolist()]
    return list(texts.tolist())
