"""What a run's likeness to children is set beside: chance, and the two usual rules."""

import numpy as np

from lextui.arrays import Floats
from lextui.networks.network import INPUT, Network
from lextui.simulation.growth import Run
from lextui.simulation.metrics import recovered_throughout
from lextui.simulation.settings import USUAL_INPUT, Settings

PAPERS_RULE = "paper's rule"
WITH_INPUT = "rule with input"


def usual_rules(network: Network, settings: Settings) -> dict[str, Settings]:
    """The default settings, from the same start word and seed; and with input, if there is any."""
    rules = {PAPERS_RULE: Settings(start=settings.start, seed=settings.seed)}
    if INPUT in network.columns:
        rules[WITH_INPUT] = rules[PAPERS_RULE].with_input(USUAL_INPUT)
    return rules


def recovered_by_chance(run: Run) -> Floats:
    """The expected R(k), k = 1 to N, if the words that the run was not given come at random.

    With g words given, of which h are among children's first k, it is h + (k − g)(k − h) / (N − g).
    A run gets no credit for its start word, or for a child's own words.
    """
    normative = run.network.normative
    assert normative is not None
    size = len(normative)
    k = np.arange(1, size + 1)
    given = recovered_throughout(run.order[: run.given], normative)
    expected: Floats = given + np.maximum(k - run.given, 0) * (k - given) / max(size - run.given, 1)
    return expected
