"""The input score of each word: how much what children hear favours learning it early."""

from functools import cache
from pathlib import Path

import numpy as np

from lextui.arrays import Floats
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import load_pack

FILE = "input.npy"
INPUT_TERMS = "from CHILDES, under CC BY-NC-SA 3.0"
# The score is the sum of these parts. Each has the words for a word in which it is large.
PARTS = {
    "often": "children hear it often",
    "simple": "children hear it in short, simple speech",
    "concrete": "it is concrete, or belongs to a baby's world",
    "short": "it is short",
    "kind": "words of its kind come early",
}
# The parts are stored as whole thousandths of a standard deviation of children's order.
STEPS = 1000
# A part is a reason from this size up.
NOTABLE = 0.15


def save_input(parts: Floats, folder: Path) -> None:
    """Write a pack's parts into its folder."""
    np.save(folder / FILE, (parts * STEPS).round().astype(np.int16))


@cache
def _stored(code: str) -> Floats:
    stored: Floats = np.load(PACKS / code / FILE)
    return stored


def input_scores(code: str) -> Floats:
    """For each word of a language's main form. Higher is earlier."""
    scores: Floats = _stored(code).sum(axis=1) / STEPS
    return scores


def input_reasons(code: str, label: str) -> list[str]:
    """What raises a word's score, as clauses, the largest first. There may be none."""
    parts = _stored(code)[load_pack(code).index[label]] / STEPS
    ranked = sorted(zip(parts.tolist(), PARTS.values(), strict=True), reverse=True)
    return [clause for size, clause in ranked if size >= NOTABLE]
