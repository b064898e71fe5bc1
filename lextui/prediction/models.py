"""The trained models, ready to answer."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.errors import unknown
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.features import Histories, batches
from lextui.prediction.levels import OPTIMISTIC, cleaned
from lextui.prediction.manifest import DEFAULT, ONNX_FILE, PAPER, Manifest, read_manifest
from lextui.prediction.runtime import GpuFull, Session, open_session
from lextui.tables.paths import user_path

ENSEMBLE = "ensemble"
FEEDFORWARD = "feedforward"
# The outputs of an ONNX file. Only the second paper's models have a level.
PROBABILITY = 0
LEVEL = 1
BATCH = {"CPU": 64, "CUDA": 1024}
MOST_THREADS = 8

Batch = TypeVar("Batch")


@dataclass(frozen=True, eq=False)
class Model:
    """One ONNX model, or the mean of several."""

    name: str
    manifests: Sequence[Manifest]
    sessions: Sequence[Session]
    _limits: list[int] = field(default_factory=list)
    """The sizes to which a full GPU has cut batches."""

    @property
    def manifest(self) -> Manifest:
        """The first member's. The members of a mean share their words and their baseline."""
        return self.manifests[0]

    @property
    def device(self) -> str:
        """`CUDA` or `CPU`."""
        return self.sessions[0].device

    @property
    def batch(self) -> int:
        """How many children to run at once on this device."""
        return min([BATCH["CUDA"], *self._limits]) if self.device == "CUDA" else BATCH["CPU"]

    def prepared(self, cohort: Cohort) -> Cohort:
        """Visits as this model was trained to see them."""
        return cleaned(cohort, OPTIMISTIC) if self.manifest.kind == PAPER else cohort

    def run(
        self, histories: Histories, words: Ints | None = None, output: int = PROBABILITY
    ) -> Floats:
        """For each child and word, the probability that it is newly said, or else its `LEVEL`.

        It is NaN for a word that the model does not rate. A batch that the GPU has no room for is
        halved. If one child is too much, `auto` goes on with the CPU.
        """
        if words is None:
            words = np.arange(len(self.manifest.difficulty))
        try:
            return self._mean(histories, words, output)
        except GpuFull:
            if len(histories) > 1:
                halves = np.array_split(np.arange(len(histories)), 2)
                self._limits.append(len(halves[0]))
                return np.concatenate([self.run(histories[one], words, output) for one in halves])
            if not self.sessions[0].may_leave_gpu:
                raise
        for session in self.sessions:
            session.move_to_cpu()
        return self._mean(histories, words, output)

    def _mean(self, histories: Histories, words: Ints, output: int) -> Floats:
        rated = self.manifest.rasch.rated[words]
        inputs = _inputs(self.manifest, histories, np.where(rated, words, 0))
        first, *others = (session.run(inputs)[output] for session in self.sessions)
        mean: Floats = sum(others, first) / len(self.sessions) if others else first
        mean[:, ~rated] = np.nan
        return mean

    def predict(
        self, cohort: Cohort, now: Ints, months: Floats, output: int = PROBABILITY
    ) -> Floats:
        """`run` for the histories that end at these rows of a prepared cohort."""
        result = np.empty((len(now), len(self.manifest.difficulty)), np.float32)

        def fill(batch: tuple[Ints, Histories]) -> None:
            places, histories = batch
            result[places] = self.run(histories, output=output)

        self.for_each(batches(cohort, now, months, self.batch), fill)
        return result

    def for_each(self, waiting: Iterable[Batch], work: Callable[[Batch], None]) -> None:
        """Work through batches: on all the CPU's cores, or in turn on a GPU."""
        threads = min(os.cpu_count() or 1, MOST_THREADS) if self.device == "CPU" else 1
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(work, waiting))


def layer_models(pack: Pack) -> list[str]:
    """The second paper's models that ship for a language."""
    return [name for name in pack.layers_for("paper") if (MODELS / pack.code / name).is_dir()]


def model_names(pack: Pack) -> list[str]:
    """The built-in models of a language, the default first."""
    layers = layer_models(pack)
    if not layers:
        return [DEFAULT]
    return [DEFAULT, ENSEMBLE, *layers, FEEDFORWARD]


def _inputs(manifest: Manifest, histories: Histories, words: Ints) -> dict[str, Any]:
    inputs = histories.inputs(manifest.rasch, words)
    inputs["answers"] = np.ascontiguousarray(inputs["answers"][..., : len(manifest.words)])
    return inputs


def _trial_inputs(manifest: Manifest) -> dict[str, Any]:
    """One silent child with two visits, which is enough to run every part of a model."""
    answers = np.full((2, 1, len(manifest.difficulty)), Answer.NOT_SAID, np.int8)
    child = Histories(answers, age=np.array([[18.0], [20.0]]), months=np.ones(1))
    return _inputs(manifest, child, np.arange(2))


def open_model(folder: Path, pack: Pack, device: str = "auto", file: str = ONNX_FILE) -> Model:
    """The model in a folder, checked against the pack."""
    manifest = read_manifest(folder, pack)
    session = open_session(folder / file, device, _trial_inputs(manifest))
    return Model(manifest.name, [manifest], [session])


@cache
def load_model(language: str, name: str = DEFAULT, device: str = "auto") -> Model:
    """A built-in model, the mean of several (`ensemble`, `haptic,visual`), or a model's folder."""
    pack = load_pack(language)
    if name in model_names(pack) and name != ENSEMBLE:
        return open_model(MODELS / pack.code / name, pack, device)
    if os.path.isdir(user_path(name)) and name != ENSEMBLE:
        return open_model(user_path(name), pack, device)
    members = layer_models(pack) if name == ENSEMBLE else [part.strip() for part in name.split(",")]
    if not members or not set(members) <= set(layer_models(pack)):
        raise unknown(f"{pack.name} model", name, model_names(pack))
    models = [load_model(language, member, device) for member in members]
    manifests = [model.manifest for model in models]
    sessions = [model.sessions[0] for model in models]
    return Model(name, manifests, sessions)
