import csv
from importlib.util import find_spec

VERDICTS = [
    "reproduces",
    "reproduces",
    "reproduces",
    "reproduces",
    "partly",
    "partly",
    "reproduces",
    "does",
    "reproduces",
    "does",
    "reproduces",
    "reproduces",
]


def test_the_report_sets_ours_beside_the_published(lextui, tmp_path):
    result = lextui("reproduce", "--out", "out", "--format", "csv")
    assert all(row["ours"] for row in result.rows)
    assert [row["verdict"].split()[0] for row in result.rows] == VERDICTS
    assert sum("matched" in row["claim"] for row in result.rows) == 1
    with (tmp_path / "out" / "table1.csv").open(encoding="utf-8-sig") as stream:
        english = next(row for row in csv.DictReader(stream) if row["language"] == "en")
    assert (english["words"], english["published_words"]) == ("680", "599")
    assert "model-derived" in (tmp_path / "out" / "report.md").read_text(encoding="utf-8")
    assert len(list((tmp_path / "out").glob("figure*.png"))) == (
        6 if find_spec("matplotlib") else 0
    )
