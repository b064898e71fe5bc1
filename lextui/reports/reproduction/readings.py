"""Two other ways to read the paper's method, which bear on its claims about persistence."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from lextui.lexicon.pack import load_pack
from lextui.networks.network import Edges, Network, link_count
from lextui.reports.reproduction import published
from lextui.reports.reproduction.claims import matching
from lextui.reports.reproduction.evidence import Study, has_category_measures
from lextui.simulation.effects import Grids
from lextui.simulation.settings import SHORTEST_PATH, SPREADING, Choosing, Settings
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import sweep

PHONOLOGY = "phonology"
# A reading gets no verdict, so a few seeds are enough.
MOST_SEEDS = 5
DEFAULT = "lextui's own"
FORM = "ties in the form's order"
CHARACTERS = "phonology by characters"
BOTH = "both"


class Reading(NamedTuple):
    """The figures of one reading, as means over the seeds. Persistence is at μ = 0."""

    language: str
    reading: str
    links: int
    persistence_paths: float
    persistence_spreading: float
    matching_spreading: float
    """Of 110 settings, those closer to children's persistence than chance."""
    matching_paths: float
    matching_burstiness: float
    """Of the 110 spreading settings."""
    best_explored: float


def by_characters(network: Network) -> Network | None:
    """The network with its sounds compared as text, in which each space counts as a character.

    None if it is not a pack's network with a phonology layer.
    """
    if network.language is None or PHONOLOGY not in network.layers:
        return None
    sounds = {word.label: word.phonemes for word in load_pack(network.language).words}
    texts = [sounds[word] for word in network.words]
    transcribed = np.array([bool(text) for text in texts])
    alike = cdist(texts, texts, scorer=Levenshtein.distance) <= published.MOST_EDITS
    pairs = np.argwhere(np.triu(alike & np.outer(transcribed, transcribed), k=1))
    return replace(network, layers=network.layers | {PHONOLOGY: Edges(pairs, np.ones(len(pairs)))})


def readings(code: str, study: Study) -> Iterator[Reading]:
    """A row for our own reading, and one for each other that the network allows."""
    network = study.network
    if not has_category_measures(network):
        return
    base = study.analysis.sweep.settings[0]
    by_form = replace(base, choosing=Choosing(ties="form"))
    variants: dict[str, tuple[Network, Settings]] = {FORM: (network, by_form)}
    if (other := by_characters(network)) is not None:
        variants[CHARACTERS] = (other, base)
        variants[BOTH] = (other, by_form)
    yield _row(code, DEFAULT, study.real)
    seeds = min(len(study.analysis.sweep.orders), MOST_SEEDS)
    for name, (variant, settings) in variants.items():
        yield _row(code, name, Grids.real(Analysis(sweep(variant, settings, seeds))))


def _row(code: str, name: str, grids: Grids) -> Reading:
    def persistence(model: str) -> float:
        return round(float(grids.mean_at("persistence", model, mu=0).mean()), 2)

    return Reading(
        language=code,
        reading=name,
        links=link_count(grids.analysis.sweep.network),
        persistence_paths=persistence(SHORTEST_PATH),
        persistence_spreading=persistence(SPREADING),
        matching_spreading=round(float(matching(grids, "persistence", SPREADING).mean()), 1),
        matching_paths=round(float(matching(grids, "persistence", SHORTEST_PATH).mean()), 1),
        matching_burstiness=round(float(matching(grids, "burstiness", SPREADING).mean()), 1),
        best_explored=round(float(grids.best(SPREADING).mean()), 3),
    )
