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
REAL_SESSION = runtime.onnxruntime.InferenceSession


@pytest.fixture
def machine(monkeypatch):
    """A pretended machine, with each way in which CUDA can fail."""
    state = SimpleNamespace(built=True, gpus=1, loads=True, runs=True, driver=13, asked=[])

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
    monkeypatch.setattr(runtime, "newest_cuda", lambda: state.driver)
    monkeypatch.setattr(runtime.onnxruntime, "cuda_version", "13.0")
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


def test_doctor_names_a_driver_that_is_too_old(machine, lextui):
    machine.driver = 12
    load_model.cache_clear()
    found = {row["check"]: row["result"] for row in lextui("doctor", "--format", "csv").rows}
    assert "driver is too old. It runs CUDA 12, and" in found["because"]
    assert found["because"].endswith("needs CUDA 13.")


@pytest.fixture
def small_gpu(machine, monkeypatch):
    """Gives the CPU's answers, and after the trial run has room for `room` children."""
    machine.batches = []

    def session(model, options, providers, **more):
        real = REAL_SESSION(model, options, [runtime.CPU], **more)

        def run(names, inputs):
            if len(providers) > 1:
                machine.batches.append(len(inputs["months"]))
                if len(machine.batches) > 1 and machine.batches[-1] > machine.room:
                    raise RuntimeError("Failed to allocate memory for requested buffer of size 9")
            return real.run(names, inputs)

        device = runtime.CUDA if len(providers) > 1 else runtime.CPU
        return SimpleNamespace(get_providers=lambda: [device], get_inputs=real.get_inputs, run=run)

    monkeypatch.setattr(runtime.onnxruntime, "InferenceSession", session)
    load_model.cache_clear()
    yield machine
    load_model.cache_clear()


@pytest.mark.parametrize(("room", "moves"), [(1, False), (0, True)])
def test_a_full_gpu_takes_smaller_batches_and_then_gives_way(small_gpu, lextui, room, moves):
    small_gpu.room = room
    predict = "predict", "example", "--format", "csv"
    on_cpu = lextui(*predict, "--device", "cpu").rows
    result = lextui(*predict)
    assert "on the CUDA" in result.err
    assert ("goes on with the CPU" in result.err) == moves
    assert [(row["word"], row["reason"]) for row in result.rows] == [
        (row["word"], row["reason"]) for row in on_cpu
    ]


def test_a_full_gpu_that_was_asked_for_is_an_error(small_gpu, lextui):
    small_gpu.room = 0
    result = lextui("predict", "example", "--device", "cuda")
    assert result.status == 2
    assert "the GPU is out of memory" in result.err


@pytest.mark.skipif(not gpu_count(), reason="there is no GPU")
def test_the_gpu_agrees_with_the_cpu():
    visits = read_source("example").caseload.cohort()
    cpu, cuda = (
        load_model("en", device=device).predict(visits, visits.last, np.full(3, 3.0))
        for device in ("cpu", "cuda")
    )
    np.testing.assert_allclose(cuda, cpu, atol=1e-4)
