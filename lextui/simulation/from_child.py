"""Runs that begin with the words that a real child says."""

from collections.abc import Iterable

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.caseload import Caseload, says
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.networks.network import Network
from lextui.simulation.growth import grow
from lextui.simulation.settings import Settings


def places(network: Network, language: str) -> Ints:
    """For each word of a pack, its place in the network, or -1."""
    return np.array([network.index.get(label, -1) for label in load_pack(language).labels])


def known_words(network: Network, caseload: Caseload, row: int) -> list[int]:
    """The network's words that are said at a visit, in the likely order of learning; the last one seeds the run.

    That order is by the visit at which a word was first said, and within a visit by its age of acquisition.
    """
    if network.language not in (None, caseload.language):
        problem = f"The child's words are {load_pack(caseload.language).name}, and the network is {network.name}."
        raise LextuiError(problem, f"Use --language {caseload.language}.")
    said, place = (
        says(caseload.answers[caseload.first[caseload.child[row]] : row + 1]),
        places(network, caseload.language),
    )
    words = np.flatnonzero(said[-1] & (place >= 0))
    known: list[int] = place[
        words[np.lexsort((network.aoa[place[words]], said[:, words].argmax(axis=0)))]
    ].tolist()
    return known


def child_words(network: Network, caseload: Caseload, child: str | None = None) -> list[int]:
    """`known_words` at the latest visit of a child, by default the first."""
    visits = caseload.only(caseload.names[0] if child is None else child).merged()
    return known_words(network, visits, len(visits.age) - 1)


def next_word_scores(
    network: Network, settings: Settings, caseload: Caseload, rows: Iterable[int]
) -> Floats:
    """For each visit and word of the pack, a score that is higher the sooner the run from that visit learns it."""
    place, scores = places(network, caseload.language), []
    for row in rows:
        order = grow(network, settings, known=known_words(network, caseload, row)).order
        scores.append(np.where(place >= 0, 1 - np.argsort(order)[place] / len(order), 0))
    return np.array(scores)
