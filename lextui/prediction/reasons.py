"""Why a word is likely. Evidence is named only after the model has shown that the word is less likely without it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.features import Histories
from lextui.prediction.models import Model
from lextui.prediction.rasch import sigmoid

UNDERSTANDS, SAID_BEFORE, LINKED, NOT_ASKED, SIZE, EASIEST = range(6)
MOST_LINKS, MOST_NAMED = 12, 3
# Evidence that moves the odds by less than a fiftieth is no reason.
LEAST_EFFECT = 0.02
COMMON, EASIEST_LEFT = 0.2, 20
LAYER_TITLES = {"category": "same category", "learned": "often learned together"}


@dataclass(frozen=True, eq=False)
class Evidence:
    """One entry for each child and listed word."""

    kind: Ints
    named: Ints
    """Up to three linked words, padded with -1."""
    layer: Ints
    usual: Floats
    """The share of children of that vocabulary size who say the word."""


@dataclass(frozen=True, eq=False)
class Links:
    """For each word, the words that bear on it most, strongest first, and the layer of each link."""

    words: Ints
    layers: Ints
    titles: list[str]


@cache
def links_of(model: Model) -> Links:
    pack = load_pack(model.card.language)
    names = [*pack.layers, *LAYER_TITLES]
    words, layers = np.full((2, len(pack.words), MOST_LINKS), -1)
    for word, links in enumerate(model.card.links):
        for place, (layer, other) in enumerate(link.split(":") for link in links):
            words[word, place], layers[word, place] = int(other), names.index(layer)
    own = [card.name for card in model.cards if card.kind == "paper" and card.name in pack.layers]
    if own:
        stack = np.array([pack.layers[name].matrix(len(pack.words)) for name in own])
        strongest = np.argsort(-stack.max(axis=0), axis=1, kind="stable")[:, :MOST_LINKS]
        words = np.where(np.take_along_axis(stack.max(axis=0), strongest, 1) > 0, strongest, -1)
        layers = np.array([names.index(name) for name in own])[
            np.take_along_axis(stack.argmax(axis=0), strongest, 1)
        ]
    return Links(
        words,
        layers,
        [*(layer.about.title for layer in pack.layers.values()), *LAYER_TITLES.values()],
    )


def find_evidence(model: Model, histories: Histories, words: Ints, probability: Floats) -> Evidence:
    """For `words`, one row a child: the first kind of evidence that the child has and that holds up."""
    child = np.broadcast_to(np.arange(len(histories))[:, None], words.shape)
    now, links = histories.answers[-1], links_of(model)
    others, layers = links.words[words], links.layers[words]
    said = says(now[child[..., None], others]) & (others >= 0)
    layer = np.take_along_axis(layers, said.argmax(axis=-1, keepdims=True), -1)
    said &= layers == layer
    first = np.argsort(~said, axis=-1, kind="stable")[..., :MOST_NAMED]
    named = np.where(np.take_along_axis(said, first, -1), np.take_along_axis(others, first, -1), -1)

    kind = np.where(asked(now[child, words]), SIZE, NOT_ASKED)
    present = {
        UNDERSTANDS: understands_only(now[child, words]),
        SAID_BEFORE: says(histories.answers[:, child, words]).any(axis=0),
        LINKED: said.any(axis=-1),
    }
    for candidate, has in present.items():
        trial = np.nonzero(has & (kind == SIZE))
        removed = named[trial] if candidate == LINKED else words[trial][:, None]
        without = _without(model, histories, trial[0], words[trial], removed, candidate)
        with_it = probability[trial]
        holds = with_it * (1 - without) > (1 + LEAST_EFFECT) * without * (1 - with_it)
        kind[trial[0][holds], trial[1][holds]] = candidate
    rasch = model.card.rasch
    usual = sigmoid(rasch.ability(now)[:, None] - rasch.difficulty[words])
    # For a child with few words none is common yet, though some are the first that children learn.
    rare, by_ease = np.nonzero((kind == SIZE) & (usual < COMMON)), np.argsort(rasch.difficulty)
    if len(rare[0]):
        easier = np.cumsum(~says(now[:, by_ease]), axis=1, dtype=np.int16)[
            rare[0], np.argsort(by_ease)[words[rare]]
        ]
        kind[rare] = np.where(easier <= EASIEST_LEFT, EASIEST, SIZE)
    return Evidence(kind, named, layer[..., 0], usual)


def _without(
    model: Model, histories: Histories, child: Ints, word: Ints, removed: Ints, kind: int
) -> Floats:
    """The probability of each word once its child's `removed` words are a no at every visit."""
    no = np.where(
        asked_understanding(histories.answers).any(axis=-1),
        Answer.NEITHER.value,
        Answer.NOT_SAID.value,
    )
    result = np.empty(len(word), np.float32)
    # The model answers for one list of words at a time, so questions about the same word go together.
    order = np.argsort(word, kind="stable")
    for places in np.array_split(order, -(-len(order) // (4 * model.batch))) if len(order) else []:
        trial = histories[child[places]]
        rows, slots = np.nonzero(removed[places] >= 0)
        cells = slice(None), rows, removed[places][rows, slots]
        answers = trial.answers[cells]
        erased = asked(answers) if kind == UNDERSTANDS else says(answers)
        trial.answers[cells] = np.where(erased, no[:, child[places][rows]], answers)
        wanted, column = np.unique(word[places], return_inverse=True)
        result[places] = model.run(trial, wanted)[np.arange(len(places)), column]
    return result


def sentences(evidence: Evidence, model: Model, pack: Pack) -> list[str]:
    """The reasons in words, row after row."""
    titles, fixed = links_of(model).titles, {
        UNDERSTANDS: "already understands it",
        SAID_BEFORE: "said it at an earlier visit",
        EASIEST: "one of the earliest words still to come",
        NOT_ASKED: "not asked at the last visit; may be new by then",
    }  # fmt: skip

    @cache
    def sentence(kind: int, layer: int, percent: int, *named: int) -> str:
        if kind == LINKED:
            return f"says {', '.join(pack.labels[word] for word in named if word >= 0)} [{titles[layer]}]"
        share = f"{percent}%" if percent else "under 1%"
        return (
            fixed.get(kind)
            or f"{'common' if percent >= 100 * COMMON else 'still rare'} at this vocabulary size ({share} say it)"
        )

    percent = np.where(evidence.kind == SIZE, (100 * evidence.usual).round(), 0).astype(int)
    columns = evidence.kind, evidence.layer, percent, *np.moveaxis(evidence.named, -1, 0)
    return list(map(sentence, *(column.ravel().tolist() for column in columns)))
