import csv
from importlib.util import find_spec

import pytest

from lextui.reports.reproduction import published
from lextui.reports.reproduction.claims import judge
from lextui.services import reproducing

YES = "reproduces"
NO = "does not reproduce"
HALF = "partly (2 of 4)"


def read(path):
    with path.open(encoding="utf-8-sig") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize(
    ("holds", "verdict"),
    [([True, True], YES), ([False, False], NO), ([True, False, False, True], HALF)],
)
def test_a_verdict_counts_the_cases_that_hold(holds, verdict):
    assert judge(holds) == verdict


def test_the_german_report_without_figures(lextui, tmp_path, monkeypatch):
    monkeypatch.setattr(published, "LANGUAGES", ("de",))
    monkeypatch.setattr(reproducing, "find_spec", lambda _name: None)
    result = lextui("reproduce", "--out", "out", "--format", "csv")
    out = tmp_path / "out"
    assert [(row["verdict"], row["ours"]) for row in result.rows[2:]] == [
        (YES, "spreading 0.148, shortest-path 0.190"),
        (YES, "de 0.612 against 0.620"),
        (YES, "de -0.46"),
        (NO, "de -0.48"),
        (YES, "de -0.10"),
        (NO, "de 0/110 against 1/11"),
        (YES, "de 7/110 against 0/11"),
        (NO, "de 1.52 against 1.73"),
        (YES, "de 0"),
        (YES, "de 0.17 to -0.30"),
    ]
    assert read(out / "claims.csv") == result.rows
    (network,) = read(out / "table1.csv")
    assert (network["words"], network["published_words"]) == ("588", "432")
    report = (out / "report.md").read_text(encoding="utf-8")
    assert "| de | 588 | 432 | 7385 | 2812 |" in report
    assert "model-derived" in report
    assert "plots" in result.err
    assert not list(out.glob("*.png"))


@pytest.mark.slow
def test_the_whole_report_gives_the_documented_verdicts(lextui, tmp_path):
    rows = lextui("reproduce", "--out", "out", "--format", "csv").rows
    verdicts = [row["verdict"] for row in rows]
    assert verdicts == [YES, YES, YES, YES, HALF, HALF, YES, NO, YES, NO, YES, YES]
    assert rows[0]["ours"].startswith("67 levels ahead of 68, median difference -0.0063")
    assert rows[1]["ours"].startswith("53 levels ahead of 68, median difference -0.0021")
    networks = {row["language"]: row for row in read(tmp_path / "out" / "table1.csv")}
    assert (networks["en"]["words"], networks["en"]["published_words"]) == ("680", "599")
    figures = sorted(path.name for path in (tmp_path / "out").glob("*.png"))
    expected = [f"figure{number}.png" for number in range(1, 7)]
    assert figures == (expected if find_spec("matplotlib") else [])
