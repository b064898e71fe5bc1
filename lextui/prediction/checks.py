"""In plain words, whether a model was checked in its language, and how well it did."""

from typing import Any

from lextui.lexicon.languages import language_names
from lextui.prediction.manifest import Manifest

# With fewer cases, the gain over the norms is within its margin of error.
FEWEST_TO_CHECK = 100
FEWEST_TO_MENTION = 20
MEASURE = "precision_at_10"


def _against_norms(scores: dict[str, Any], name: str) -> str:
    learned = 100 * scores[name][MEASURE]
    by_norms = 100 * scores["norms"][MEASURE]
    return f"{learned:.0f}% of its top ten words were learned ({by_norms:.0f}% by norms alone)"


def _own_scores(manifest: Manifest) -> tuple[int, dict[str, Any]]:
    """The number of cases in its own language on which the model was ranked, and their scores."""
    scores = manifest.checks.get("cross_validated") or manifest.scores
    if MEASURE not in scores.get(manifest.name, {}):
        return 0, {}
    cases = scores.get("ranked") or scores["test_cases"]
    return (cases, scores) if cases >= FEWEST_TO_MENTION else (0, {})


def is_checked(manifest: Manifest) -> bool:
    """Whether its own language has enough repeat visits to tell its gain from luck."""
    cases, _ = _own_scores(manifest)
    return cases >= FEWEST_TO_CHECK


def how_far_checked(manifest: Manifest) -> str:
    """In a few words, for a table."""
    cases, _ = _own_scores(manifest)
    if not cases:
        return "no"
    barely = "" if cases >= FEWEST_TO_CHECK else "barely, "
    return f"{barely}on {cases:,} visits"


def check_sentence(manifest: Manifest) -> str:
    """To be shown beside every result of the model."""
    language = language_names([manifest.language])
    cases, scores = _own_scores(manifest)
    if cases >= FEWEST_TO_CHECK:
        result = _against_norms(scores, manifest.name)
        return f"Checked on {cases:,} {language} repeat visits: {result}."
    if cases:
        result = _against_norms(scores, manifest.name)
        return f"Barely checked, on only {cases} {language} repeat visits: {result}."
    sentence = f"Not checked in {language}, for lack of repeat visits."
    if elsewhere := manifest.checks.get("in_new_languages"):
        result = _against_norms(elsewhere, manifest.name)
        sentence += f" In {elsewhere['languages']} languages that were new to it, {result}."
    return sentence
