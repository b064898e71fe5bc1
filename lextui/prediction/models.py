"""The trained models, ready to answer."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.cohort import Cohort
from lextui.errors import unknown
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.card import Card, read_card
from lextui.prediction.features import Histories, batches, cleaned
from lextui.prediction.runtime import Session, open_session
from lextui.tables.paths import user_path

DEFAULT, ENSEMBLE, FEEDFORWARD = "multiplex", "ensemble", "feedforward"
BATCH = {"CPU": 32, "CUDA": 1024}


@dataclass(frozen=True, eq=False)
class Model:
    """One ONNX model, or the mean of several."""

    name: str
    cards: Sequence[Card]
    sessions: Sequence[Session]

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def device(self) -> str:
        return self.sessions[0].device

    @property
    def batch(self) -> int:
        return BATCH[self.device]

    def prepared(self, cohort: Cohort) -> Cohort:
        """Visits as this model was trained to see them."""
        return cleaned(cohort, "optimistic") if self.card.kind == "paper" else cohort

    def run(self, histories: Histories, words: Ints | None = None, output: int = 0) -> Floats:
        """For each child and word, the probability that it is newly said. Output 1 of a paper model is its level."""
        inputs = histories.inputs(
            self.card.rasch, np.arange(len(self.card.words)) if words is None else words
        )
        first, *others = (session.run(inputs)[output] for session in self.sessions)
        return sum(others, first) / len(self.sessions) if others else first

    def predict(self, cohort: Cohort, now: Ints, months: Floats, output: int = 0) -> Floats:
        """`run` for the histories that end at these rows of a prepared cohort."""
        result = np.empty((len(now), len(self.card.words)), np.float32)
        for places, histories in batches(cohort, now, months, self.batch):
            result[places] = self.run(histories, output=output)
        return result


def layer_models(pack: Pack) -> list[str]:
    """The second paper's models that ship for a language."""
    return [name for name in pack.layers_for("paper") if (MODELS / pack.code / name).is_dir()]


def model_names(pack: Pack) -> list[str]:
    layers = layer_models(pack)
    return [DEFAULT, *([ENSEMBLE, *layers, FEEDFORWARD] if layers else [])]


def open_model(folder: Path, pack: Pack, device: str = "auto", file: str = "model.onnx") -> Model:
    card = read_card(folder, pack)
    trial = Histories(
        np.ones((2, 1, len(card.words)), np.int8), np.array([[18.0], [20.0]]), np.ones(1)
    )
    return Model(
        card.name,
        [card],
        [open_session(folder / file, device, trial.inputs(card.rasch, np.arange(2)))],
    )


@cache
def load_model(language: str, name: str = DEFAULT, device: str = "auto") -> Model:
    """A built-in model by name, the mean of several (`ensemble`, or `haptic,visual`), or a trained model's folder."""
    pack = load_pack(language)
    if name in model_names(pack) and name != ENSEMBLE:
        return open_model(MODELS / language / name, pack, device)
    if os.path.isdir(user_path(name)) and name != ENSEMBLE:
        return open_model(user_path(name), pack, device)
    members = layer_models(pack) if name == ENSEMBLE else [part.strip() for part in name.split(",")]
    if not members or not set(members) <= set(layer_models(pack)):
        raise unknown(f"{pack.name} model", name, model_names(pack))
    models = [load_model(language, member, device) for member in members]
    return Model(name, [model.card for model in models], [model.sessions[0] for model in models])
