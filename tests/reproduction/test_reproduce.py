import csv
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from lextui.lexicon.folders import MODELS
from lextui.networks.built_in import pack_network
from lextui.prediction.cases import cases, split
from lextui.prediction.features import DEPTH
from lextui.prediction.paper_table import PUBLISHED, store_paper_table, stored_paper_table
from lextui.reports.reproduction import evidence
from lextui.reports.reproduction.readings import by_characters
from lextui.reports.reproduction.verdicts import (
    DIRECTION_ONLY,
    FAILS,
    REPRODUCES,
    judge,
    judge_size,
)
from lextui.services import reproducing
from lextui.services.evaluating import evaluate
from lextui.services.listener import Listener
from lextui.services.repeat_visits import load_wordbank
from lextui.services.requests import EvaluateRequest

SIZE = 40
CATEGORIES = ("動物", "אוכל", "$toys_{$", "food_drink")
needs_plots = pytest.mark.skipif(not find_spec("matplotlib"), reason="needs the extra plots")


def read(path):
    with path.open(encoding="utf-8-sig") as stream:
        return list(csv.DictReader(stream))


@pytest.fixture
def no_figures(monkeypatch):
    monkeypatch.setattr(reproducing, "find_spec", lambda _name: None)


@pytest.fixture
def own(lextui, write):
    """Runs the command on a ring of words, with these columns in its words file."""

    def run(columns, *options):
        words = [f"語{place}" for place in range(SIZE)]
        ring = [(word, words[place - step]) for place, word in enumerate(words) for step in (1, 2)]
        known = {
            "word": words,
            "category": [CATEGORIES[place % len(CATEGORIES)] for place in range(SIZE)],
            "aoa": [*range(10, 9 + SIZE), ""],
        }
        rows = zip(*(known[column] for column in columns), strict=True)
        files = ["--network", write([("source", "target"), *ring], "ring.csv")]
        files += ["--words", write([columns, *rows], "words.csv")]
        return lextui("reproduce", "--out", "out", "--repeats", 3, *files, *options)

    return run


@pytest.mark.parametrize(
    ("holds", "verdict"),
    [([True, True], REPRODUCES), ([False, False], FAILS), ([True, False], "partly (1 of 2)")],
)
def test_a_verdict_counts_the_cases_that_hold(holds, verdict):
    assert judge(holds) == verdict


@pytest.mark.parametrize(
    ("ours", "verdict"),
    [(-0.6, REPRODUCES), (-0.2, DIRECTION_ONLY), (-0.9, DIRECTION_ONLY), (0, FAILS), (0.5, FAILS)],
)
def test_a_figure_is_the_papers_only_if_it_is_about_as_large(ours, verdict):
    assert judge_size(ours, -0.5) == verdict


@needs_plots
def test_an_own_network_in_any_script_gets_every_figure(own, tmp_path):
    rows = own(("word", "category", "aoa"), "--format", "csv").rows
    out = tmp_path / "out"
    assert list(rows[0])[:5] == ["claim", "verdict", "published", "ours", "more_than_luck"]
    assert read(out / "claims.csv") == rows
    # Children walk round the ring, which no shuffle or rewiring does.
    [against_random] = [row for row in rows if "random order" in row["claim"]]
    assert against_random["more_than_luck"] == evidence.YES
    for ending in ("pdf", "svg", "png"):
        assert len(list(out.glob(f"figure?.{ending}"))) == 7
    drawing = (out / "figure3.svg").read_text(encoding="utf-8")
    assert all(name in drawing for name in ("動物", "אוכל", "food &"))
    assert [row["reading"] for row in read(out / "readings.csv")][1:] == [
        "ties in the form's order"
    ]
    report = (out / "report.md").read_text(encoding="utf-8")
    assert all((out / target).exists() for target in re.findall(r"\]\((.+?)\)", report))


def test_without_categories_their_claims_are_left_out(own, no_figures):
    result = own(("word", "aoa"))
    assert "has no categories" in result.err
    assert "plots" in result.err
    assert result.out.count("Do we get the paper's figure?") == 5
    assert result.out.count("Is it more than luck?") == 5
    assert "burstiness" not in result.out


@pytest.mark.parametrize("categories", ["xxx", "xyz"])
def test_categories_that_cannot_be_measured_get_no_verdict(categories, lextui, write, no_figures):
    links = write([("source", "target"), "ab", "bc"], "links.csv")
    words = write([("word", "category", "aoa"), *zip("abc", categories, "123", strict=True)])
    files = ("--network", links, "--words", words)
    result = lextui("reproduce", "--out", "out", "--repeats", 1, *files, "--format", "csv")
    assert [row["more_than_luck"] for row in result.rows] == [evidence.NO] * 5


def test_without_ages_nothing_is_written(own, tmp_path):
    result = own(("word", "category"))
    assert result.status == 2
    assert "has no ages" in result.err
    assert not (tmp_path / "out").exists()


@needs_plots
def test_a_character_that_no_font_has_is_named():
    from lextui.reports.reproduction.fonts import USUAL, families_for

    assert families_for("μ, żaba") == ([USUAL], set())
    # An Egyptian hieroglyph is drawn by another font, or reported.
    families, missing = families_for("a\U00013000")
    assert (len(families), missing) in [(2, set()), (1, {"\U00013000"})]


def test_by_characters_an_added_sound_costs_its_space_too(english):
    def sound_alike(network, first, second):
        return "phonology" in network.links(network.find(first)).get(network.find(second), {})

    ours = pack_network(english)
    other = by_characters(ours)
    assert sound_alike(ours, "cat", "hat") and sound_alike(other, "cat", "hat")
    assert sound_alike(ours, "up", "puppy") and not sound_alike(other, "up", "puppy")
    assert np.array_equal(other.layers["meaning"].pairs, ours.layers["meaning"].pairs)


def test_the_second_papers_table_ships_with_the_models():
    columns, rows = stored_paper_table(MODELS / "en")
    records = [dict(zip(columns, row, strict=True)) for row in rows]
    beside = {one["model"]: one["published_f1"] for one in records if one["published_f1"]}
    assert beside == {name: scores[2] for name, scores in PUBLISHED.items()}


@pytest.mark.slow
def test_the_stored_table_is_what_evaluate_gives(shared):
    request = EvaluateRequest(sources=shared / "sources", table="paper", device="cpu")
    measured = evaluate(None, request, Listener())["table 2"].rows
    for stored, row in zip(stored_paper_table(MODELS / "en").rows, measured, strict=True):
        assert stored == pytest.approx(list(row), abs=0.002)


@pytest.mark.slow
def test_the_table_is_stored_for_the_models_in_a_folder(shared, tmp_path):
    for name in PUBLISHED:
        shutil.copytree(MODELS / "en" / "visual", tmp_path / name)
    held_out = cases(split(load_wordbank(shared / "sources", "en").cohort()).test)
    store_paper_table(held_out, tmp_path)
    scores = {
        row[2]: row[3:7] for row in stored_paper_table(tmp_path).rows if row[0] == "optimistic"
    }
    assert scores["feedforward"] == scores["visual"]
    store_paper_table(held_out[held_out.visits < DEPTH], tmp_path)
    assert stored_paper_table(tmp_path) is None


@pytest.mark.slow
def test_english_has_the_documented_readings_and_both_papers(lextui, tmp_path, no_figures):
    options = ("--language", "en", "--repeats", 5, "--format", "csv")
    headline = lextui("reproduce", "--out", "out", *options).rows[0]
    assert headline["more_than_luck"] == evidence.REWIRED_TOO
    out = tmp_path / "out"
    page = (Path(__file__).parents[2] / "docs" / "reproduction.md").read_text(encoding="utf-8")
    own, *others = read(out / "readings.csv")
    assert float(own["persistence_paths"]) < float(own["persistence_spreading"])
    for row in others:
        paths = float(row["persistence_paths"])
        assert f"{paths:.2f} / {float(row['persistence_spreading']):.2f}" in page
    assert read(out / "table1.csv")[0]["published_words"] == "599"
    assert read(out / "second_paper_table2.csv")[0]["published_f1"] == "0.426"
