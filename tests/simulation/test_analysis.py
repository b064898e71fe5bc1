import networkx as nx
import numpy as np
import pytest
from scipy.stats import spearmanr

from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.networks.graphs import from_networkx
from lextui.simulation import metrics
from lextui.simulation.ablation import ablation
from lextui.simulation.criterion import Criterion
from lextui.simulation.effects import Grids, cliffs_d
from lextui.simulation.findings import Finding, Statistic, all_findings, p_spearman, p_wilcoxon
from lextui.simulation.growth import grow
from lextui.simulation.measures import Measures
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import PAPER_MODELS, Sweep, grid, sweep
from lextui.simulation.sweep_tables import findings_table, sweep_table


@pytest.fixture(scope="module")
def german():
    return sweep(pack_network(load_pack("de")), Settings(seed=7), repeats=2)


@pytest.fixture(scope="module")
def analysis(german):
    return Analysis(german)


def invented(network, explored):
    """An analysis in which each setting's k/N, at every level, is `explored(settings)`."""
    settings = grid(Settings(), PAPER_MODELS)
    values = np.array([[explored(one)] * len(metrics.LEVELS) for one in settings])
    unmeasured = np.full(len(settings), np.nan)
    found = Sweep(network, settings, orders=np.arange(len(network))[None, None])
    vars(found)["mean"] = Measures(values, unmeasured, unmeasured)
    vars(found)["by_seed"] = Measures(values[None], unmeasured[None], unmeasured[None])
    return Analysis(found)


def better_with_retention(settings):
    """Shortest paths need 0.5; spreading needs from 0.6 at r = 0, down to 0.42 at r = 0.9."""
    return 0.6 - settings.retention / 5 if settings.model == "spreading" else 0.5


def test_a_sweep_and_single_runs_agree_word_for_word(german):
    assert len(german.settings) == 121
    network = pack_network(load_pack("de"))
    for cell in (0, 10, 36, 91, 109, 110, 115, 120):
        single = grow(network, german.settings[cell])
        assert single.order.tolist() == german.orders[0, cell].tolist()
    assert grow(network, Settings(seed=8)).order.tolist() == german.orders[1, 91].tolist()


def test_repeats_give_the_mean_and_the_middle_95_percent(german):
    columns, rows = sweep_table(german)
    assert len(rows) == 121 * 17
    row = dict(zip(columns, rows[91 * 17 + 2], strict=True))
    assert [row[name] for name in columns[:4]] == ["spreading", 0.8, 0.3, 0.15]
    sequences = german.network.category[german.orders[:, 91]]
    low, high = sorted(metrics.burstiness(sequence) for sequence in sequences)
    assert low < high
    assert row["burstiness"] == pytest.approx((low + high) / 2)
    assert row["burstiness_low"] == pytest.approx(low + 0.025 * (high - low))
    assert row["burstiness_high"] == pytest.approx(low + 0.975 * (high - low))


def test_a_shuffle_reaches_a_level_at_its_square_root(analysis):
    mean = analysis.null.explored.mean(axis=0)
    np.testing.assert_allclose(mean, np.sqrt(metrics.LEVELS), atol=0.004)


def test_a_p_value_counts_the_run_among_the_shuffles(analysis):
    null, runs = analysis.distances("persistence")
    assert analysis.p_closer("persistence")[5] == ((null <= runs[5] + 1e-12).sum() + 1) / 2001


def test_matching_can_turn_the_contest(german):
    analysis = invented(german.network, better_with_retention)
    unmatched = Grids.real(analysis).advantage(matched=False)
    assert unmatched == pytest.approx(np.full((1, 17), 0.42 - 0.5))
    assert cliffs_d(unmatched) == -1
    assert p_wilcoxon(unmatched) < 0.001
    matched = Grids.real(analysis).advantage(matched=True)
    assert matched == pytest.approx(np.full((1, 17), 0.51 - 0.5))
    assert cliffs_d(matched) == 1
    assert p_wilcoxon(matched) > 0.999


def test_only_the_parameter_that_matters_correlates(german):
    grids = Grids.real(invented(german.network, better_with_retention))
    assert grids.rho_within_a_level("retention") == pytest.approx([-1])
    assert grids.rho_within_a_level("mu") == pytest.approx([0])
    assert grids.rho_of_best("retention") == [0]


def test_table_2_is_scipys_correlation_of_each_seeds_best_settings(analysis):
    retentions = np.repeat(np.arange(10), 11)
    rhos = Grids.real(analysis).rho_of_best("retention")
    for rho, explored in zip(rhos, analysis.sweep.by_seed.explored[:, :110], strict=True):
        best = [retentions[level == level.min()].mean() for level in explored.T]
        assert (rho, p_spearman(rho)) == pytest.approx(tuple(spearmanr(best, explored.min(axis=0))))


def test_a_setting_beats_chance_only_at_the_levels_where_it_is_low(german):
    # A shuffle needs about 0.22 at the first level, and 0.92 at the last.
    analysis = invented(german.network, better_with_retention)
    assert not Criterion("k/N", level=0).beats_chance(analysis).any()
    assert Criterion("k/N", level=16).beats_chance(analysis).all()


def test_findings_count_the_significant_settings(german):
    analysis = Analysis(Sweep(german.network, german.settings, german.orders[:1]))
    closer = int((analysis.p_closer("burstiness")[:110] < 0.05).sum())
    found = {(one.subject, one.statistic): one for one in all_findings(analysis)}
    finding = found["burstiness, spreading", Statistic.SETTINGS_CLOSER]
    assert (finding.value, finding.out_of) == (closer, 110)
    assert finding.by_luck == pytest.approx(0.05 * 110, abs=1.5)
    # μ = 1 is one run for all retentions, and shortest paths are one run from μ = 0.1 to 0.4.
    assert found["distinct runs, spreading", Statistic.VALUE].value <= 101
    assert found["distinct runs, shortest-path", Statistic.VALUE].value == 8


def test_findings_are_printed_in_words():
    findings = [
        Finding("a", Statistic.LEVELS_AHEAD, 16, out_of=17),
        Finding("b", Statistic.RHO, -0.5, p=0.04, by_luck=0.1, p_paper=0.01),
        Finding("c", Statistic.SETTINGS_FARTHER, 3, out_of=11),
    ]
    assert findings_table(findings).rows == [
        ("a", "levels ahead of 17", 16, None, None, None),
        ("b", "Spearman rho", -0.5, 0.04, 0.1, 0.01),
        ("c: farther than chance", "settings of 11", 3, None, None, None),
    ]


def test_an_ablation_takes_each_layer_away_and_alone():
    graph = nx.MultiGraph()
    graph.add_edges_from(["ab", "bc"], layer="meaning")
    graph.add_edges_from(["cd"], layer="sound")
    network, _ = from_networkx(graph)
    rows = ablation(network, Settings(), [], lambda _share: None)
    assert {row.layers: row.links for row in rows} == {
        "all": 3,
        "without meaning": 1,
        "without sound": 2,
        "only meaning": 2,
        "only sound": 1,
        "none": 0,
    }
