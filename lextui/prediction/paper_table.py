"""The second paper's Table 2: does a word's level rise, in windows of four visits?"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from lextui.arrays import Bools
from lextui.children.answers import asked
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import Cases
from lextui.prediction.features import DEPTH, LEVELS, cleaned, levels
from lextui.prediction.models import open_model

FILES = {"optimistic": "model.onnx", "pessimistic": "pessimistic.onnx"}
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
    hits, calls, rises = int((called & rose).sum()), int(called.sum()), int(rose.sum())
    values = (
        hits / max(calls, 1),
        hits / max(rises, 1),
        2 * hits / max(calls + rises, 1),
        float(np.mean(called == rose)),
    )
    return [round(value, 3) for value in values]


def paper_table(cases: Cases, device: str = "auto") -> Iterator[tuple[Any, ...]]:
    """Rows under `COLUMNS`, over the words asked at the last two visits.

    A predicted level is taken to the nearest of the four.
    """
    windows, pack = cases[cases.visits >= DEPTH], load_pack(cases.cohort.language)
    counted = asked(windows.cohort.answers[windows.now]) & asked(
        windows.cohort.answers[windows.then]
    )
    for cleaning, file in FILES.items():
        visits = cleaned(windows.cohort, cleaning)
        now = levels(visits.answers[windows.now])[counted]
        rose = levels(visits.answers[windows.then])[counted] > now
        predicted = {}
        for name in PUBLISHED:
            model = open_model(MODELS / pack.code / name, pack, device, file)
            predicted[name] = model.predict(visits, windows.now, windows.months, output=1)[counted]
        predicted["ensemble"] = np.mean(
            [level for name, level in predicted.items() if name != "feedforward"], axis=0
        )
        called = {
            name: LEVELS[np.abs(level[:, None] - LEVELS).argmin(axis=1)] > now
            for name, level in predicted.items()
        }
        called |= {"never rises": np.zeros_like(rose), "every unknown word rises": now < 1}
        for name, calls in called.items():
            published = PUBLISHED.get(name) if cleaning == "optimistic" else None
            yield (
                cleaning,
                len(windows),
                name,
                *measures(calls, rose),
                *(published or [None] * len(MEASURES)),
            )
