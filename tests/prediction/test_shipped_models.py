import json
import shutil

import numpy as np
import pytest

from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from lextui.lexicon.folders import MODELS, PACKS
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.prediction.checks import check_sentence, how_far_checked
from lextui.prediction.forecast import forecast
from lextui.prediction.manifest import read_manifest
from lextui.prediction.models import layer_models, load_model


def fields(code):
    return json.loads((MODELS / code / "multiplex" / "manifest.json").read_bytes())


def gain(scores, measure):
    return scores["multiplex"][measure] - scores["norms"][measure]


def test_english_beats_the_norms_on_its_test_children(english):
    scores = fields("en")["scores"]
    assert gain(scores, "auc") >= 0.033
    assert gain(scores, "precision_at_10") >= 0.05
    assert len(layer_models(english)) == len(load_model("en", "ensemble").sessions) == 13


def test_each_language_with_a_hundred_cases_beats_the_norms():
    checks = [fields(code)["checks"] for code in languages()]
    large = [one for one in checks if one.get("left_out", {}).get("cases", 0) >= 100]
    assert len(large) == 11
    left_out = [one["left_out"] for one in large]
    assert min(gain(scores, "auc") for scores in left_out) > 0
    assert np.mean([gain(scores, "auc") for scores in left_out]) >= 0.018
    assert np.mean([gain(scores, "precision_at_10") for scores in left_out]) >= 0.03
    assert np.mean([scores["multiplex"]["calibration_error"] for scores in left_out]) <= 0.04
    assert max(gain(one["cross_validated"], "log_loss") for one in large) < 0


def test_the_shared_growth_learned_from_no_non_commercial_study():
    teachers = fields("de")["data"]["growth_learned_in"]
    assert len(teachers) >= 11
    licences = {study["license"] for code in teachers for study in load_pack(code).studies}
    assert licences == {"CC-BY"}
    assert all("non-commercial" in fields(code)["caution"] for code in ("ko", "es-PE"))


def test_a_language_takes_about_half_a_megabyte():
    def size(code):
        files = [*(PACKS / code).iterdir(), *(MODELS / code / "multiplex").iterdir()]
        return sum(file.stat().st_size for file in files)

    sizes = [size(code) for code in languages() if code != "en"]
    assert np.mean(sizes) < 500_000
    assert max(sizes) < 600_000


@pytest.mark.parametrize(
    ("code", "brief", "begins"),
    [
        ("nb", "on ", "Checked on "),
        ("ga", "barely, on ", "Barely checked, on only "),
        ("de", "no", "Not checked in German, for lack of repeat visits. In 11 languages"),
    ],
)
def test_a_model_says_how_far_it_was_checked(code, brief, begins):
    manifest = read_manifest(MODELS / code / "multiplex", load_pack(code))
    assert how_far_checked(manifest).startswith(brief)
    assert check_sentence(manifest).startswith(begins)
    scores = manifest.checks.get("cross_validated", manifest.checks["in_new_languages"])
    assert f"({scores['norms']['precision_at_10']:.0%} by norms alone)" in check_sentence(manifest)


def test_each_prediction_says_so(lextui):
    assert "Not checked in Italian" in lextui("predict", "example", "--language", "it").err


@pytest.mark.slow
@pytest.mark.parametrize("code", languages())
def test_every_language_predicts_early_words_for_its_examples(code):
    cohort = read_source("example", ReadingOptions(code)).caseload.cohort()
    model = load_model(code)
    result = forecast(cohort, model, 3, 10)
    difficulty = model.manifest.rasch.difficulty
    for words, chances, reasons in zip(
        result.listed, result.probability, result.reasons, strict=True
    ):
        assert len(words) == len(reasons) == 10
        assert 0 < chances[words].min() <= chances[words].max() < 1
        assert difficulty[words].mean() < difficulty[~np.isnan(chances)].mean() - 0.5


def test_a_manifest_of_format_1_opens_whole(tmp_path, english):
    """It had the 680 words of the WS form, and a layer's name in each link."""
    folder = shutil.copytree(MODELS / "en" / "multiplex", tmp_path / "mine")
    new = fields("en")
    old = {key: value for key, value in new.items() if key not in ("checks", "other_language")}
    old |= {"format": 1, "words": new["words"][:680], "difficulty": new["difficulty"][:680]}
    old["links"] = [["learned:5", "meaning:17"]] * 680
    (folder / "manifest.json").write_text(json.dumps(old))
    manifest = read_manifest(folder, english)
    assert manifest.links[3] == [5, 17]
    assert manifest.rasch.rated.tolist() == [True] * 680 + [False]
    assert check_sentence(manifest).startswith(f"Checked on {new['scores']['test_cases']} ")
