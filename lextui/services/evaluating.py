"""Score a model on children that it has not seen, beside the baselines."""

from functools import partial

from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.prediction import evaluation, paper_table
from lextui.prediction.cases import Cases, cases, split
from lextui.prediction.checks import check_sentence
from lextui.prediction.features import DEPTH
from lextui.prediction.models import Model, layer_models, load_model
from lextui.services.listener import Listener
from lextui.services.repeat_visits import WORDBANK, load_cohort
from lextui.services.requests import EvaluateRequest
from lextui.simulation.from_child import next_word_scores
from lextui.simulation.settings import Settings
from lextui.tables.output import Listing


def evaluate(path: str | None, request: EvaluateRequest, listener: Listener) -> dict[str, Listing]:
    """The next-visit benchmark, the second paper's Table 2, or both."""
    cohort, _ = load_cohort(path, request.sources, request.reading, listener)
    model = load_model(cohort.language, request.model, request.device)
    pairs = _unseen_cases(cohort, model, request, listener)
    tables = {}
    if request.table != "paper":
        tables["next-visit benchmark"] = _benchmark(pairs, model, request.seed, listener)
    has_windows = layer_models(load_pack(cohort.language)) and (pairs.visits >= DEPTH).any()
    if request.table != "benchmark" and has_windows:
        rows = list(paper_table.paper_table(pairs, request.device))
        tables["table 2"] = Listing(paper_table.COLUMNS, rows)
    if not tables:
        raise LextuiError("The paper's Table 2 needs English children with four visits.")
    return tables


def _unseen_cases(
    cohort: Cohort, model: Model, request: EvaluateRequest, listener: Listener
) -> Cases:
    """A lab's children are all new to a model that learned from Wordbank alone.

    Otherwise only the fifth that training holds out is scored.
    """
    all_new = not request.sources and model.manifest.data["source"].startswith(WORDBANK)
    pairs = cases(cohort.merged() if all_new else split(cohort).test)
    if not len(pairs):
        problem = "No child to be scored has two visits 0.5 to 12.5 months apart."
        raise LextuiError(problem, check_sentence(model.manifest))
    children = len(set(pairs.cohort.child[pairs.now].tolist()))
    who = "children" if all_new else "held-out children"
    listener.note(f"{len(pairs):,} cases from {children:,} {who}, on the {model.device}.")
    return pairs


def _benchmark(pairs: Cases, model: Model, seed: int, listener: Listener) -> Listing:
    network = pack_network(load_pack(pairs.cohort.language))
    shown = partial(listener.over, title="simulating")
    ranked = {"simulation": next_word_scores(network, Settings(), pairs.cohort, pairs.now, shown)}
    rows = evaluation.benchmark(pairs, evaluation.predictions(model, pairs), ranked, seed)
    return Listing(evaluation.COLUMNS, list(rows))
