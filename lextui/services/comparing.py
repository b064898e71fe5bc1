"""Compare the growth models on children's repeat visits."""

from collections.abc import Iterator
from typing import Any

from lextui.errors import LextuiError
from lextui.lexicon.added import users_pack
from lextui.networks.built_in import pack_network
from lextui.networks.network import Network, adjacency
from lextui.networks.rewiring import rewired
from lextui.prediction.cases import MONTHS_AHEAD, cases
from lextui.prediction.manifest import rasch_of
from lextui.prediction.scores import FEWEST_CANDIDATES
from lextui.services.listener import Listener
from lextui.services.networks import layer_names
from lextui.services.repeat_visits import load_cohort
from lextui.services.requests import CompareRequest
from lextui.simulation.comparison import Comparison, Gain, Trials, influences
from lextui.tables.output import Listing

COLUMNS = ("model", "layer", *Gain._fields)
ALL_LAYERS = "all"
# With fewer, resampling the children gives intervals that are too narrow.
FEWEST_CHILDREN = 20


def compare(source: Any, request: CompareRequest, listener: Listener) -> Listing:
    """A row for the norms, then one for each model in each layer, and in that layer rewired."""
    cohort, _ = load_cohort(source, request.sources, request.reading, listener)
    network = pack_network(users_pack(cohort.language), layer_names(request.layers), whole=True)
    if not network.layers:
        raise LextuiError("There is no layer to compare.", "Name one, or leave --layers out.")
    trials = Trials.of(cases(cohort.merged()), rasch_of(cohort.language), network)
    _check_enough(trials)
    comparison = Comparison(trials, request.seed)
    rows: list[tuple[Any, ...]] = [("norms", None, comparison.norms_auc, 0.0, 0.0, 0.0)]
    for layer, part in listener.over(list(_parts(network, request.seed)), "layers"):
        for model, influence in influences(part):
            rows.append((model, layer, *comparison.gain(influence)))
    listener.note(
        f"{len(trials.child):,} pairs of visits, of {trials.children:,} children. "
        "A model adds something where its whole interval is above 0, and above the gain of the "
        "same layer rewired. About one interval in forty is above 0 by luck."
    )
    return Listing(COLUMNS, rows)


def _check_enough(trials: Trials) -> None:
    if trials.children < FEWEST_CHILDREN:
        shortest, longest = MONTHS_AHEAD
        raise LextuiError(
            f"Children with repeat visits that can be compared: {trials.children}, "
            f"and it takes {FEWEST_CHILDREN}.",
            f"Each needs two visits {shortest} to {longest} months apart, with "
            f"{FEWEST_CANDIDATES} unsaid words asked at both, some of them learned in between.",
        )


def _parts(network: Network, seed: int) -> Iterator[tuple[str, Network]]:
    """Each layer that has links, then all together; each followed by its rewiring."""
    names = [name for name in network.layers if adjacency(network, layer=name).nnz]
    choices = {name: [name] for name in names}
    if len(names) > 1:
        choices[ALL_LAYERS] = names
    shuffled = rewired(network, seed)
    for title, layers in choices.items():
        yield title, network.with_layers(layers)
        yield f"{title} (rewired)", shuffled.with_layers(layers)
