"""The temporal half learns from pairs of visits, of one language or of many."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.cases import Cases
from lextui.prediction.features import Histories, batches, depths, histories, known_words
from lextui.prediction.rasch import Rasch
from lextui.training.loop import Decays, descend, tensor, tensors
from lextui.training.plan import TemporalRecipe
from lextui.training.temporal import TemporalNetwork

# A shortened form is a real one this often. Otherwise it keeps a random share of the words.
REAL_FORM_SHARE = 0.6
KEPT_SHARES = (0.1, 1)
# The loss is divided by a fixed number of words, so that each weighs the same in every batch.
USUAL_SHARE_COUNTED = 0.6
CASES_AT_ONCE = 64


@dataclass(frozen=True, eq=False)
class Lesson:
    """Some cases of one language, and the network that learns from them."""

    network: TemporalNetwork
    rasch: Rasch
    cases: Cases

    @cached_property
    def depths(self) -> Ints:
        """How many visits the model sees of each case."""
        return depths(self.cases.cohort, self.cases.now)

    @cached_property
    def months(self) -> Floats:
        """How far ahead each case is."""
        return self.cases.months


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
            kept[:] = False
            kept[forms[rng.integers(len(forms))].words] = True
        answers[:, child, ~kept] = Answer.NOT_ASKED
    return Histories(answers, batch.age, batch.months)


def _log_likelihood(logit: Tensor, already: Tensor, said: Tensor) -> Tensor:
    """A word is said by then if it is learned meanwhile, or was said already and not asked."""
    log_no = functional.logsigmoid(-logit) + torch.log1p(-already.clamp(max=1 - 1e-6))
    log_learned = functional.logsigmoid(logit)
    log_known = functional.logsigmoid(-logit) + torch.log(already + 1e-12)
    return torch.where(said, torch.logaddexp(log_learned, log_known), log_no)


def _batch_loss(lesson: Lesson, recipe: TemporalRecipe, rng: np.random.Generator) -> Tensor:
    """The log loss of the words that are unsaid and are asked again, in cases of one depth."""
    cases = lesson.cases
    pack = load_pack(cases.cohort.language)
    if rng.random() < recipe.without_history:
        depth = 1
        alike = np.arange(len(cases))
    else:
        depth = int(rng.choice(lesson.depths))
        alike = np.flatnonzero(lesson.depths == depth)
    drawn = rng.permutation(alike)[: recipe.batch]
    recorded = histories(cases.cohort, cases.now[drawn], lesson.months[drawn], depth)
    shown = _degraded(recorded, pack, recipe, rng)
    words = rng.permutation(np.flatnonzero(lesson.rasch.rated))[: recipe.words]
    logits = lesson.network.logits(**tensors(shown.inputs(lesson.rasch, words)))
    then = cases.cohort.answers[cases.then[drawn]][:, words]
    counted = tensor(asked(then) & ~known_words(shown.answers)[:, words])
    # The growth half learns its two answers apart. A language's own part learns on their blend.
    apart = torch.stack([logits.full, logits.plain])
    taught = logits.final if lesson.network.identity else apart
    total = (_log_likelihood(taught, logits.already, tensor(says(then))) * counted).sum()
    return -total / (USUAL_SHARE_COUNTED * len(drawn) * len(words))


def teach(
    lessons: Sequence[Lesson],
    shares: Floats,
    decays: Decays,
    steps: int,
    recipe: TemporalRecipe,
    rng: np.random.Generator,
) -> None:
    """Train the parameters in `decays`, drawing each lesson as often as its share says."""

    def loss(_step: int) -> Tensor:
        drawn = rng.choice(len(lessons), recipe.lessons_a_step, p=shares / shares.sum())
        losses = [_batch_loss(lessons[lesson], recipe, rng) for lesson in drawn]
        return torch.stack(losses).mean()

    descend(loss, decays, recipe.rate, range(steps), steps)


@torch.no_grad()
def history_logits(network: TemporalNetwork, rasch: Rasch, batch: Histories) -> Floats:
    """The log odds for each child and word; NaN for a word that is not rated."""
    inputs = tensors(batch.inputs(rasch, np.arange(len(rasch.difficulty))))
    logits = network.logits(**inputs).final
    return np.where(rasch.rated, logits.cpu().numpy(), np.nan)


def case_logits(network: TemporalNetwork, rasch: Rasch, cases: Cases) -> Floats:
    """The same for each case and word."""
    logits = np.empty((len(cases), len(rasch.difficulty)), np.float32)
    for places, batch in batches(cases.cohort, cases.now, cases.months, CASES_AT_ONCE):
        logits[places] = history_logits(network, rasch, batch)
    return logits
