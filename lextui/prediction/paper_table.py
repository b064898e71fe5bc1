"""The second paper's Table 2: does a word's level rise, in windows of four visits?"""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.children.answers import asked
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import Cases
from lextui.prediction.features import DEPTH
from lextui.prediction.levels import OPTIMISTIC, PESSIMISTIC, cleaned, levels, nearest_level
from lextui.prediction.manifest import ONNX_FILE
from lextui.prediction.models import ENSEMBLE, FEEDFORWARD, LEVEL, open_model
from lextui.tables.output import Listing, save_table

# Beside a language's models, for users who do not have the children that they were scored on.
STORED = "paper_table.json"
FILES = {OPTIMISTIC: ONNX_FILE, PESSIMISTIC: "pessimistic.onnx"}
DIGITS = 3
MEASURES = ("precision", "recall", "f1", "accuracy")
COLUMNS = ("cleaning", "windows", "model", *MEASURES, *(f"published_{name}" for name in MEASURES))
# As published, for the optimistic cleaning.
PUBLISHED = {
    "feedforward": (0.283, 0.854, 0.426, 0.610),
    "mcrae": (0.450, 0.513, 0.479, 0.740),
    "buchanan": (0.403, 0.606, 0.484, 0.715),
    "haptic": (0.419, 0.586, 0.488, 0.730),
    "gustatory": (0.427, 0.598, 0.498, 0.731),
    "olfactory": (0.424, 0.571, 0.487, 0.733),
    "auditory": (0.465, 0.395, 0.427, 0.750),
    "visual": (0.438, 0.618, 0.513, 0.732),
    "interoceptive": (0.435, 0.494, 0.462, 0.739),
    "mouth": (0.417, 0.637, 0.504, 0.716),
    "hand_arm": (0.404, 0.540, 0.462, 0.722),
    "foot_leg": (0.428, 0.548, 0.480, 0.733),
    "head": (0.443, 0.509, 0.474, 0.737),
    "torso": (0.438, 0.537, 0.483, 0.741),
}


def measures(called: Bools, rose: Bools) -> list[float]:
    """Precision, recall, F1 and accuracy of the calls that a level rises."""
    hits = int((called & rose).sum())
    calls = int(called.sum())
    rises = int(rose.sum())
    precision = hits / max(calls, 1)
    recall = hits / max(rises, 1)
    f1 = 2 * hits / max(calls + rises, 1)
    accuracy = float(np.mean(called == rose))
    return [round(value, DIGITS) for value in (precision, recall, f1, accuracy)]


def _predicted_levels(
    windows: Cases, counted: Bools, folder: Path, file: str, device: str
) -> dict[str, Floats]:
    """Each model's level for the counted words, and the mean of the layers' models."""
    pack = load_pack(windows.cohort.language)
    predicted = {}
    for name in PUBLISHED:
        model = open_model(folder / name, pack, device, file)
        predicted[name] = model.predict(windows.cohort, windows.now, windows.months, LEVEL)[counted]
    of_layers = [level for name, level in predicted.items() if name != FEEDFORWARD]
    predicted[ENSEMBLE] = np.mean(of_layers, axis=0)
    return predicted


def paper_table(
    cases: Cases, device: str = "auto", folder: Path | None = None
) -> Iterator[tuple[Any, ...]]:
    """Rows under `COLUMNS`, over the words asked at the last two visits.

    The models are those in `folder`, or else the ones that ship.
    """
    folder = folder or MODELS / cases.cohort.language
    recorded = cases[cases.visits >= DEPTH]
    answers = recorded.cohort.answers
    counted = asked(answers[recorded.now]) & asked(answers[recorded.then])
    unpublished = (None,) * len(MEASURES)
    for cleaning, file in FILES.items():
        windows = replace(recorded, cohort=cleaned(recorded.cohort, cleaning))
        now = levels(windows.cohort.answers[windows.now])[counted]
        rose = levels(windows.cohort.answers[windows.then])[counted] > now
        predicted = _predicted_levels(windows, counted, folder, file, device)
        called = {name: nearest_level(level) > now for name, level in predicted.items()}
        called["never rises"] = np.zeros_like(rose)
        called["every unknown word rises"] = now < 1
        published = PUBLISHED if cleaning == OPTIMISTIC else {}
        for name, calls in called.items():
            ours = measures(calls, rose)
            yield cleaning, len(windows), name, *ours, *published.get(name, unpublished)


def store_paper_table(cases: Cases, folder: Path) -> None:
    """Score the models in a folder and keep the table there, if any child has four visits."""
    if (cases.visits >= DEPTH).any():
        save_table(folder / STORED, COLUMNS, list(paper_table(cases, "cpu", folder)))
    else:
        (folder / STORED).unlink(missing_ok=True)


def stored_paper_table(folder: Path) -> Listing | None:
    """The table that was measured when the models in a folder were trained, if there is one."""
    if not (folder / STORED).is_file():
        return None
    records = json.loads((folder / STORED).read_text(encoding="utf-8"))
    return Listing(COLUMNS, [[record[name] for name in COLUMNS] for record in records])
