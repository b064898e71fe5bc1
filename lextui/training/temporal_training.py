"""The temporal network learns from pairs of visits."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says
from lextui.lexicon.pack import Pack
from lextui.prediction.cases import Cases
from lextui.prediction.features import Histories, batches, depths, histories, known_words
from lextui.prediction.rasch import Rasch
from lextui.training.loop import (
    DEVICE,
    Decays,
    Progress,
    all_but,
    descend,
    shuffled_batches,
    tensor,
    tensors,
)
from lextui.training.plan import TemporalRecipe
from lextui.training.temporal import TemporalNetwork

# A shortened form is a real one this often. Otherwise it keeps a random share of the words.
REAL_FORM_SHARE = 0.6
KEPT_SHARES = (0.1, 1)
# The loss is divided by a fixed number of words, so that each weighs the same in every batch.
USUAL_SHARE_COUNTED = 0.6
CASES_AT_ONCE = 64


def _degraded(
    batch: Histories, pack: Pack, recipe: TemporalRecipe, rng: np.random.Generator
) -> Histories:
    """The answers as another lab might have them: without understanding, or on a shorter form."""
    answers = batch.answers.copy()
    blind = rng.random(len(batch)) < recipe.without_understanding
    answers[asked_understanding(answers) & blind[:, None]] = Answer.NOT_SAID
    forms = list(pack.forms.values())
    for child in np.flatnonzero(rng.random(len(batch)) < recipe.with_fewer_words):
        kept = rng.random(len(pack.words)) < rng.uniform(*KEPT_SHARES)
        if rng.random() < REAL_FORM_SHARE:
            form = forms[rng.integers(len(forms))]
            kept = np.isin(np.arange(len(pack.words)), form.words)
        answers[:, child, ~kept] = Answer.NOT_ASKED
    return Histories(answers, batch.age, batch.months)


def _steps(
    cases: Cases, recipe: TemporalRecipe, rng: np.random.Generator
) -> list[tuple[Ints, int]]:
    """For every step of every epoch, its cases and how many of their visits are shown."""
    steps = []
    for _ in range(recipe.epochs):
        last_only = rng.random(len(cases)) < recipe.without_history
        depth = np.where(last_only, 1, depths(cases.cohort, cases.now))
        for batch in shuffled_batches(depth, recipe.batch, rng):
            steps.append((batch, int(depth[batch[0]])))
    return steps


def _log_likelihood(logit: Tensor, already: Tensor, said: Tensor) -> Tensor:
    """A word is said by then if it is learned meanwhile, or was said already and not asked."""
    log_no = functional.logsigmoid(-logit) + torch.log1p(-already.clamp(max=1 - 1e-6))
    log_learned = functional.logsigmoid(logit)
    log_known = functional.logsigmoid(-logit) + torch.log(already + 1e-12)
    return torch.where(said, torch.logaddexp(log_learned, log_known), log_no)


def _decays(network: TemporalNetwork, recipe: TemporalRecipe) -> Decays:
    own = [network.identity.embedding, network.identity.read_out] if network.identity else []
    trained = [parameter for parameter in network.parameters() if parameter.requires_grad]
    return [(all_but(trained, own), recipe.decay), (own, recipe.identity_decay)]


def fit_temporal(
    network: TemporalNetwork,
    cases: Cases,
    rasch: Rasch,
    pack: Pack,
    recipe: TemporalRecipe,
    rng: np.random.Generator,
    progress: Progress,
) -> TemporalNetwork:
    """The network, trained on the log loss of the words that are unsaid and are asked again."""
    network.to(DEVICE).train()
    network.encoder.eval()
    visits = cases.cohort
    months = cases.months

    def loss(step: tuple[Ints, int]) -> Tensor:
        chosen, depth = step
        recorded = histories(visits, cases.now[chosen], months[chosen], depth)
        shown = _degraded(recorded, pack, recipe, rng)
        words = rng.permutation(len(pack.words))[: recipe.words]
        logit, already = network.logits(**tensors(shown.inputs(rasch, words)))
        then = visits.answers[cases.then[chosen]][:, words]
        counted = tensor(asked(then) & ~known_words(shown.answers)[:, words])
        total = (_log_likelihood(logit, already, tensor(says(then))) * counted).sum()
        return -total / (USUAL_SHARE_COUNTED * recipe.batch * len(words))

    steps = _steps(cases, recipe, rng)
    descend(loss, _decays(network, recipe), recipe.rate, progress(steps, "growth"), len(steps))
    return network.eval()


@torch.no_grad()
def history_logits(network: TemporalNetwork, rasch: Rasch, batch: Histories) -> Floats:
    """The log odds before calibration, for each child and word."""
    inputs = batch.inputs(rasch, np.arange(len(rasch.difficulty)))
    logits, _ = network.logits(**tensors(inputs))
    return logits.cpu().numpy()


def case_logits(network: TemporalNetwork, rasch: Rasch, cases: Cases) -> Floats:
    """The log odds before calibration, for each case and word."""
    logits = np.empty((len(cases), len(rasch.difficulty)))
    for places, batch in batches(cases.cohort, cases.now, cases.months, CASES_AT_ONCE):
        logits[places] = history_logits(network, rasch, batch)
    return logits
