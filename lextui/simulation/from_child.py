"""Runs that begin with the words that a real child says."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import says
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.networks.network import Network
from lextui.simulation.growth import Growth
from lextui.simulation.settings import Settings

RUNS_AT_ONCE = 100


@lru_cache(maxsize=2)
def places(network: Network, language: str) -> Ints:
    """For each word of a pack, its place in the network, or -1."""
    return np.array([network.index.get(label, -1) for label in load_pack(language).labels])


def known_words(network: Network, cohort: Cohort, row: int) -> list[int]:
    """The network's words that are said at a visit, in the likely order of learning.

    That order is by the visit at which a word was first said, and within a visit by its age of
    acquisition. The last word seeds the run.
    """
    if network.language not in (None, cohort.language):
        language = load_pack(cohort.language).name
        problem = f"The child's words are {language}, and the network is {network.name}."
        raise LextuiError(problem, f"Use --language {cohort.language}.")
    first_visit = cohort.first[cohort.child[row]]
    said = says(cohort.answers[first_visit : row + 1])
    place = places(network, cohort.language)
    words = np.flatnonzero(said[-1] & (place >= 0))
    first_said = said[:, words].argmax(axis=0)
    in_network = place[words]
    known: list[int] = in_network[np.lexsort((network.aoa[in_network], first_said))].tolist()
    return known


def child_words(network: Network, child: Child) -> list[int]:
    """`known_words` at a child's latest visit."""
    visits = Cohort.of_children([child]).merged()
    return known_words(network, visits, len(visits.age) - 1)


def next_word_scores(
    network: Network,
    settings: Settings,
    cohort: Cohort,
    rows: Ints,
    progress: Callable[[list[Ints]], Iterable[Ints]] = iter,
) -> Floats:
    """For each visit and word of the pack, 1 − k/N if the run from that visit learns it after k.

    A word that the network lacks scores 0.
    """
    known = [known_words(network, cohort, row) for row in rows.tolist()]
    # Children with about as many words run together, so that few wait for the others to start.
    by_size = np.argsort(list(map(len, known)), kind="stable")
    steps = np.empty((len(known), len(network)))
    for batch in progress(np.array_split(by_size, len(known) // RUNS_AT_ONCE + 1)):
        growth = Growth(network, [settings] * len(batch))
        growth.begin_with([known[visit] for visit in batch])
        growth.advance(len(network))
        steps[batch] = np.argsort(growth.order, axis=1)
    place = places(network, cohort.language)
    return np.where(place >= 0, 1 - steps[:, place] / len(network), 0)
