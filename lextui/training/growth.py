"""The temporal half of the multiplex T-GCN: a GRU over each word's visits, and a head that takes the months ahead."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says
from lextui.lexicon.pack import Pack
from lextui.prediction.cases import Cases
from lextui.prediction.features import Histories, batches, depths, histories, known_words
from lextui.prediction.rasch import Rasch
from lextui.training.loop import DEVICE, Progress, descend, shuffled_batches, tensor
from lextui.training.vocabulary import VISIT_FEATURES, WORD_FEATURES, Vocabulary

CHILD_WIDTH, EMBEDDING = 32, 16


@dataclass(frozen=True)
class GrowthRecipe:
    width: int = 16
    epochs: int = 12
    batch: int = 32
    words: int = 340
    """How many words, drawn at random, each step learns from."""
    rate: float = 5e-3
    decay: float = 0.05
    identity_decay: float = 0.5
    dropout: float = 0.4
    reach: int = 4
    """A visit is paired with this many later ones."""
    without_history: float = 0.15
    without_understanding: float = 0.15
    with_fewer_words: float = 0.1


class Identity(nn.Module):
    """The parameters that belong to particular words. A growth model without them serves any language."""

    def __init__(self, vocabulary: Vocabulary, recipe: GrowthRecipe) -> None:
        super().__init__()
        _, size, latent = vocabulary.read_out.shape
        self.embedding = nn.Parameter(torch.randn(size, EMBEDDING) / 100)
        self.read_out = nn.Parameter(torch.zeros(size, latent))
        self.to_word = nn.Linear(EMBEDDING, recipe.width, bias=False)
        self.to_child = nn.Sequential(
            nn.Linear(latent, EMBEDDING), nn.Linear(EMBEDDING, CHILD_WIDTH, bias=False)
        )
        self.from_child = nn.Linear(CHILD_WIDTH, EMBEDDING)
        self.dropout = nn.Dropout(recipe.dropout)


class Growth(nn.Module):
    calibration: Tensor

    def __init__(self, vocabulary: Vocabulary, recipe: GrowthRecipe, portable: bool) -> None:
        super().__init__()
        width = recipe.width
        self.vocabulary = vocabulary
        self.register_buffer("calibration", torch.tensor([0.0, 1.0]))
        self.identity = None if portable else Identity(vocabulary, recipe)
        self.child_in, self.child_mid = (
            nn.Linear(VISIT_FEATURES + 3, CHILD_WIDTH),
            nn.Linear(CHILD_WIDTH, CHILD_WIDTH),
        )
        self.child_gru = nn.GRU(CHILD_WIDTH, CHILD_WIDTH)
        self.word_in, self.word_from_child = (
            nn.Linear(WORD_FEATURES, width, bias=False),
            nn.Linear(CHILD_WIDTH, width),
        )
        self.word_gru = nn.GRU(width, width)
        self.head_in, self.head_from_child = (
            nn.Linear(2 * width, width, bias=False),
            nn.Linear(CHILD_WIDTH, width),
        )
        self.head, self.child_head = nn.Linear(width, 4, bias=False), nn.Linear(CHILD_WIDTH, 4)
        self.skip = nn.Linear(WORD_FEATURES, 1, bias=False)

    def logits(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The log odds that a word not said is said by then; and the chance that a word not asked is said already."""
        now = self.vocabulary(answers, age, ability, words)
        growth, gap = (
            (value - torch.cat([value[:1], value[:-1]])).unsqueeze(-1)
            for value in (ability / 3, age / 8)
        )
        child = self.child_in(
            torch.cat([now.visit, 2 * gap, 2 * growth, growth / (gap + 0.15)], -1)
        )
        if self.identity:
            latent, embedding = (
                self.identity.dropout(now.latent),
                self.identity.embedding.index_select(0, words),
            )
            child = child + 0.3 * self.identity.to_child(latent)
        child = functional.silu(self.child_mid(functional.silu(child)))
        child = child + self.child_gru(child)[0]

        word = self.word_in(now.words) + self.word_from_child(child).unsqueeze(2)
        word = functional.silu(word + self.identity.to_word(embedding) if self.identity else word)
        memory = self.word_gru(word.flatten(1, 2))[1].reshape_as(word[-1])
        hidden = self.head_in(torch.cat([memory, word[-1]], -1)) + self.head_from_child(
            child[-1]
        ).unsqueeze(1)
        terms = self.head(functional.silu(hidden)) + self.child_head(child[-1]).unsqueeze(1)

        logit = terms[..., 0] + self.skip(now.words[-1])[..., 0] + 0.6 * now.says[-1]
        if self.identity:
            own = latent[-1] @ self.identity.read_out.index_select(0, words).T
            logit = logit + self.identity.from_child(child[-1]) @ embedding.T + own / 10
        # Three rising functions of time, each with a positive weight, so that no probability falls with the months.
        time = torch.stack(
            [torch.log(months / 3), (months - 3) / 6, torch.relu(months - 6) / 12], -1
        ).unsqueeze(1)
        logit = logit + (functional.softplus(terms[..., 1:]) * time).sum(-1)
        return logit, torch.sigmoid(now.says[-1]) * now.unasked[-1]

    def forward(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> Tensor:
        """The probability that each word is newly said."""
        logit, already = self.logits(answers, age, ability, months, words)
        return torch.sigmoid(self.calibration[0] + self.calibration[1] * logit) * (1 - already)


def _degraded(batch: Histories, pack: Pack, recipe: GrowthRecipe, rng: np.random.Generator) -> Ints:
    """The answers as another lab might have them: without understanding, or on a shorter form."""
    answers = batch.answers.copy()
    blind = rng.random(len(batch)) < recipe.without_understanding
    answers[asked_understanding(answers) & blind[:, None]] = Answer.NOT_SAID
    forms = list(pack.forms.values())
    for child in np.flatnonzero(rng.random(len(batch)) < recipe.with_fewer_words):
        kept = rng.random(len(pack.words)) < rng.uniform(0.1, 1)
        if rng.random() < 0.6:
            kept = np.isin(np.arange(len(pack.words)), forms[rng.integers(len(forms))].words)
        answers[:, child, ~kept] = Answer.NOT_ASKED
    return answers


def fit_growth(
    network: Growth,
    cases: Cases,
    rasch: Rasch,
    pack: Pack,
    recipe: GrowthRecipe,
    rng: np.random.Generator,
    progress: Progress,
) -> Growth:
    network.to(DEVICE).train()
    network.vocabulary.eval()
    visits, months, plan = cases.cohort, cases.months, []
    for _ in range(recipe.epochs):
        depth = np.where(
            rng.random(len(cases)) < recipe.without_history, 1, depths(visits, cases.now)
        )
        plan += [
            (batch, int(depth[batch[0]])) for batch in shuffled_batches(depth, recipe.batch, rng)
        ]

    def loss(step: tuple[Ints, int]) -> Tensor:
        chosen, depth = step
        batch = histories(visits, cases.now[chosen], months[chosen], depth)
        answers, words = (
            _degraded(batch, pack, recipe, rng),
            rng.permutation(len(pack.words))[: recipe.words],
        )
        inputs = Histories(answers, batch.age, batch.months).inputs(rasch, words)
        logit, already = network.logits(**{name: tensor(value) for name, value in inputs.items()})
        then = visits.answers[cases.then[chosen]][:, words]
        counted = tensor(asked(then) & ~known_words(answers)[:, words])
        # A word not asked is said by then if it is said already or is learned meanwhile.
        log_no = functional.logsigmoid(-logit) + torch.log1p(-already.clamp(max=1 - 1e-6))
        log_yes = torch.logaddexp(
            functional.logsigmoid(logit), functional.logsigmoid(-logit) + torch.log(already + 1e-12)
        )
        return -(torch.where(tensor(says(then)), log_yes, log_no) * counted).sum() / (
            0.6 * recipe.batch * len(words)
        )

    own = [network.identity.embedding, network.identity.read_out] if network.identity else []
    shared = [
        p for p in network.parameters() if p.requires_grad and all(p is not other for other in own)
    ]
    descend(
        loss,
        [(shared, recipe.decay), (own, recipe.identity_decay)],
        recipe.rate,
        progress(plan, "growth"),
        len(plan),
    )
    return network.eval()


@torch.no_grad()
def case_logits(network: Growth, rasch: Rasch, cases: Cases) -> Floats:
    """Before calibration, for each case and word."""
    logits, words = np.empty((len(cases), len(rasch.difficulty))), np.arange(len(rasch.difficulty))
    for places, batch in batches(cases.cohort, cases.now, cases.months, 64):
        inputs = {name: tensor(value) for name, value in batch.inputs(rasch, words).items()}
        logits[places] = network.logits(**inputs)[0].cpu().numpy()
    return logits
