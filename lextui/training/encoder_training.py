"""The graph encoder learns from every form, single visits included, by filling in hidden words."""

import numpy as np
import torch
from scipy.optimize import lsq_linear
from torch import Tensor
from torch.nn import functional

from lextui.arrays import Floats
from lextui.children.answers import Answer, asked
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.prediction.rasch import Rasch
from lextui.training.encoder import AGE_KNOTS, GraphEncoder, WordWeights, age_pieces
from lextui.training.loop import DEVICE, all_but, descend, tensor
from lextui.training.plan import EncoderRecipe
from lextui.training.word_graph import WordGraph, choose_neighbours, free_layers

# Ability gained in a month, by age: roughly what the languages with wide samples show. It stands
# where a language has no children of an age, and weighs as much as so many forms.
USUAL_GAINS = {6: 0.35, 12: 0.5, 18: 0.42, 24: 0.33, 30: 0.2, 36: 0.12, 48: 0.06}
USUAL_GAINS_WEIGHT = 150
LEAST_SHARE_OF_USUAL_GAIN = 0.3
# The loss of one form, which sums over its words, is brought to about 1.
LOSS_SCALE = 100


def fit_age_curve(age: Floats, ability: Floats) -> Floats:
    """The rising line of mean ability against age, as `GraphEncoder.age_curve` holds it."""
    usual = np.interp(AGE_KNOTS.numpy() + 2, list(USUAL_GAINS), list(USUAL_GAINS.values()))
    pieces = np.column_stack([np.ones(len(age)), age_pieces(torch.tensor(age)).numpy()])
    hold = np.sqrt(USUAL_GAINS_WEIGHT)
    rows = np.vstack([pieces, hold * np.eye(pieces.shape[1])[1:]])
    lowest = np.r_[-np.inf, LEAST_SHARE_OF_USUAL_GAIN * usual]
    fit = lsq_linear(rows, np.r_[ability, hold * usual], bounds=(lowest, np.inf))
    return np.asarray(fit.x, np.float32)


def _log_loss(logits: Tensor, outcome: Tensor, counted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits, outcome.float(), counted.float(), reduction="sum"
    )


def _masked_loss(
    encoder: GraphEncoder,
    weights: WordWeights,
    rasch: Rasch,
    visits: Cohort,
    hidden_share: float,
    rng: np.random.Generator,
) -> Tensor:
    """Hide a share of the answers, and give the log loss of a whole form's worth of guesses."""
    hide = rng.random(visits.answers.shape, np.float32) < hidden_share
    blank = np.int8(Answer.NOT_ASKED)
    shown = np.where(hide, blank, visits.answers)
    age = tensor(visits.age).float()
    encoded = encoder(tensor(shown), age, tensor(rasch.ability(shown)), None, weights)

    truth = tensor(np.where(hide & rasch.rated, visits.answers, blank))
    understood = truth == Answer.UNDERSTANDS.value
    unsaid = understood | (truth == Answer.NEITHER.value)
    said = truth >= Answer.SAYS_ONLY.value
    saying = _log_loss(encoded.curve + encoded.pull, said, truth > Answer.NOT_ASKED.value)
    understands = encoded.understanding + encoder.understanding_weight * encoded.pull
    understanding = _log_loss(understands, understood, unsaid)
    return (saying + understanding) / (len(age) * hidden_share)


def fit_encoder(
    visits: Cohort, rasch: Rasch, recipe: EncoderRecipe, rng: np.random.Generator
) -> GraphEncoder:
    """The frozen encoder of the visits' language."""
    pack = load_pack(visits.language)
    size = len(pack.words)
    matrices = free_layers(pack) if recipe.fixed_layers else {}
    layers = np.array([*matrices.values()], np.float32).reshape(len(matrices), size, size)
    neighbours = choose_neighbours(visits.answers, rasch, layers, recipe.neighbours)
    graph = WordGraph(pack, layers, neighbours, recipe.themes).to(DEVICE)
    age_curve = torch.tensor(fit_age_curve(visits.age, rasch.ability(visits.answers)))
    encoder = GraphEncoder(torch.tensor(rasch.difficulty), age_curve, recipe.themes, recipe.width)
    encoder.to(DEVICE)
    # Long forms are drawn more often, so that thousands of short ones do not crowd them out.
    lengths = asked(visits.answers).sum(axis=1)
    chances = lengths / lengths.sum()
    whole_forms = float(lengths.sum() / pack.main_count)

    def loss(_step: int) -> Tensor:
        batch = visits.visits(np.sort(rng.choice(len(chances), recipe.batch, p=chances)))
        guesses = _masked_loss(encoder, graph(), rasch, batch, recipe.hidden_share, rng)
        return (guesses + graph.penalty(recipe) / whole_forms) / LOSS_SCALE

    steps = recipe.steps_for(whole_forms)
    layers_of_latent = [encoder.to_latent.weight, encoder.from_latent.weight]
    others = all_but([*encoder.parameters(), *graph.parameters()], layers_of_latent)
    decays = [(layers_of_latent, recipe.latent_penalty / whole_forms), (others, 0.0)]
    descend(loss, decays, recipe.rate, range(steps), steps)
    encoder.freeze(graph())
    return encoder
