import os
import runpy
from types import SimpleNamespace

import numpy as np
import pytest

from lextui.errors import LextuiError
from lextui.importing.sources import read_source
from lextui.lexicon.folders import MODELS
from lextui.prediction import runtime
from lextui.prediction.cuda import gpu_count
from lextui.prediction.models import load_model

MODEL = MODELS / "en" / "visual" / "model.onnx"


@pytest.fixture
def machine(monkeypatch):
    """A pretended machine, with each way in which CUDA can fail."""
    state = SimpleNamespace(built=True, gpus=1, loads=True, runs=True, asked=[])

    def session(_model, _options, providers, **_):
        state.asked.append(providers)
        on_gpu = len(providers) > 1 and state.loads

        def run(*_):
            if on_gpu and not state.runs:
                raise RuntimeError("no kernel image")

        return SimpleNamespace(
            get_providers=lambda: [runtime.CUDA if on_gpu else runtime.CPU],
            get_inputs=list,
            run=run,
        )

    monkeypatch.setattr(runtime.onnxruntime, "InferenceSession", session)
    monkeypatch.setattr(
        runtime.onnxruntime, "get_available_providers", lambda: [runtime.CUDA] * state.built
    )
    monkeypatch.setattr(runtime, "gpu_count", lambda: state.gpus)
    monkeypatch.setattr(runtime, "_load_cuda_libraries", lambda: None)
    return state


def test_auto_takes_cuda_with_tf32_off(machine):
    assert runtime.open_session(MODEL).device == "CUDA"
    assert machine.asked[0][0] == (runtime.CUDA, {"use_tf32": "0"})
    assert runtime.open_session(MODEL, "cpu").device == "CPU"


def test_telemetry_is_turned_off_in_both_ways(monkeypatch):
    calls = []
    monkeypatch.setattr(runtime.onnxruntime, "disable_telemetry_events", lambda: calls.append(1))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    runpy.run_path(runtime.__file__)
    assert calls == [1]
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("built", "no CUDA provider.*onnxruntime-gpu"),
        ("gpus", "no NVIDIA driver.*nvidia-smi"),
        ("loads", "did not load.*cuda,cudnn"),
        ("runs", "no kernel image.*driver"),
    ],
)
def test_cuda_fails_with_its_cause_and_auto_falls_back(machine, fault, cause):
    setattr(machine, fault, False)
    with pytest.raises(LextuiError, match=cause):
        runtime.open_session(MODEL, "cuda", {"x": 1})
    assert runtime.open_session(MODEL, "auto", {"x": 1}).device == "CPU"


@pytest.mark.skipif(not gpu_count(), reason="there is no GPU")
def test_the_gpu_agrees_with_the_cpu():
    visits = read_source("example").caseload.cohort()
    cpu, cuda = (
        load_model("en", device=device).predict(visits, visits.last, np.full(3, 3.0))
        for device in ("cpu", "cuda")
    )
    np.testing.assert_allclose(cuda, cpu, atol=1e-4)
