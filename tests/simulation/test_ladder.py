import numpy as np
import pytest

from lextui.networks.network import Edges, Network
from lextui.simulation.ablation import AblationRow, carrying_layers
from lextui.simulation.criterion import Criterion, Grade
from lextui.simulation.ladder import Input, Ladder, Links, Order, Taken, beside_rewirings
from lextui.simulation.settings import SPREADING, USUAL_INPUT, Settings
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import Sweep, grid, sweep
from lextui.tui.lab.wording import conclusion

SIZE = 60
AGES = np.arange(SIZE, dtype=float)
SCRAMBLED = np.random.default_rng(0).permutation(SIZE)
# From the first word straight to the last, and back from there.
BACKWARDS = np.array([0, *range(SIZE - 1, 0, -1)])


def chain(order, scores=AGES):
    """Each word is linked to the next two in this order."""
    pairs = np.array([(order[at], order[at + on]) for on in (1, 2) for at in range(SIZE - on)])
    words = [f"w{word:02}" for word in range(SIZE)]
    layers = {"chain": Edges(pairs, np.ones(len(pairs)))}
    return Network.of(words, [""] * SIZE, AGES, layers, columns={"input": scores})


def begun(network, repeats=1):
    grids = (sweep(network, Settings().with_input(weight), repeats) for weight in (0, USUAL_INPUT))
    return Ladder(*map(Analysis, grids))


def climbed(network):
    ladder = begun(network)
    while not ladder.is_complete:
        assert ladder.links_verdict() is None
        assert "so do" not in conclusion(ladder)[0]
        ladder = ladder.with_a_rewiring(lambda _share: None)
    return ladder


@pytest.mark.parametrize(
    ("order", "verdicts", "words"),
    [
        (np.arange(SIZE), {Links.AHEAD}, "more than rewired"),
        (SCRAMBLED, {Links.ALIKE, Links.UNCLEAR, Links.BEHIND}, "rewired"),
        (BACKWARDS, {Links.BEHIND}, "less than rewired"),
    ],
)
def test_only_links_that_follow_childrens_order_beat_their_rewirings(order, verdicts, words):
    ladder = climbed(chain(order))
    assert ladder.links_verdict() in verdicts
    assert words in conclusion(ladder)[0]
    assert len(set(ladder.rewirings)) > 1


def test_one_more_rewiring_is_called_different_one_time_in_twenty():
    draws = np.random.default_rng(1).normal(0.6, 0.01, (2000, 6))
    verdicts = [beside_rewirings(real, tuple(others)) for real, *others in draws]
    different = verdicts.count(Links.AHEAD) + verdicts.count(Links.BEHIND)
    assert different / len(draws) == pytest.approx(0.05, abs=0.015)


@pytest.mark.parametrize(
    ("order", "scores", "verdict"),
    [
        (SCRAMBLED, -AGES, Input.FAR_AHEAD),
        (SCRAMBLED, AGES, Input.WITHIN_LUCK),
        (np.arange(SIZE), -AGES, Input.ALIKE),
        (np.arange(SIZE), -AGES - SCRAMBLED, Input.BEHIND),
    ],
)
def test_the_input_is_set_beside_the_rule(order, scores, verdict):
    assert begun(chain(order, scores)).input_verdict() is verdict


def test_the_ladder_runs_from_chance_to_a_perfect_order():
    ladder = begun(chain(SCRAMBLED, -AGES))
    progress = {key: rung.progress for key, rung in ladder.rungs.items()}
    assert progress[Order.RANDOM, Taken.AVERAGE] == pytest.approx(0)
    assert progress[Order.INPUT, Taken.ONCE] == pytest.approx(1)
    assert progress[Order.RANDOM, Taken.BEST] > 0
    assert progress[Order.RULE, Taken.BEST] > progress[Order.RULE, Taken.AVERAGE]


def test_with_several_seeds_the_best_is_taken_within_each():
    network = chain(SCRAMBLED)
    alone = [Ladder(Analysis(sweep(network, Settings(seed=seed)))) for seed in (1, 2)]
    together = Ladder(Analysis(sweep(network, Settings(), repeats=2)))
    each = [ladder.rungs[Order.RULE, Taken.BEST].explored for ladder in alone]
    assert together.rungs[Order.RULE, Taken.BEST].explored == pytest.approx(np.mean(each))


def test_random_orders_get_their_grades_at_the_stated_rates():
    network = chain(SCRAMBLED)
    generator = np.random.default_rng(2)
    grades = []
    for seed in range(40):
        settings = grid(Settings(seed=seed), [SPREADING])
        orders = generator.permuted(np.tile(np.arange(SIZE), (1, len(settings), 1)), axis=-1)
        grades.append(Criterion().grades(Analysis(Sweep(network, settings, orders))))
    grades = np.array(grades)
    assert (grades >= Grade.SLIGHT).mean() == pytest.approx(0.05, abs=0.015)
    # Two of 40 grids are expected, and more than five less than once in 50.
    assert (grades == Grade.BEYOND_LUCK).any(axis=1).sum() <= 5


def test_a_planted_order_is_beyond_luck():
    grades = Criterion().grades(Analysis(sweep(chain(np.arange(SIZE)), Settings())))
    assert set(grades) == {Grade.BEYOND_LUCK}


def test_a_layer_is_not_credited_on_one_column():
    scores = {"all": 0.5, "without a": 0.6, "without b": 0.5, "only a": 0.5, "only b": 0.6}
    rows = [AblationRow(name, 1, value, value, 1, 0) for name, value in scores.items()]
    rows.append(AblationRow("none", 0, 0.6, 0.6, 1, 0))
    assert carrying_layers(rows, margin=0.01) == ["a"]
    assert carrying_layers(rows, margin=0.2) == []
    rows[1] = rows[1]._replace(best_explored=0.5)
    assert carrying_layers(rows, margin=0.01) == []
