"""ONNX Runtime sessions, on CUDA where it really works. No other module imports the runtime."""

import contextlib
import io
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from lextui.arrays import Floats
from lextui.errors import LextuiError, unknown

# Read at import, and on by default.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

from lextui.prediction.cuda import gpu_count, newest_cuda

DEVICES = ("auto", "cpu", "cuda")
CUDA = "CUDAExecutionProvider"
CPU = "CPUExecutionProvider"
FATAL_ONLY = 4
VERSION: str = onnxruntime.__version__
# As the runtime's allocator, CUDA, cuBLAS and cuDNN say it.
OUT_OF_MEMORY = re.compile("Failed to allocate memory|out of memory|ALLOC(ATION)?_FAILED")

# The runtime's own log would damage the screen; what goes wrong reaches us as an exception.
onnxruntime.set_default_logger_severity(FATAL_ONLY)
# On Windows, telemetry ignores the environment variable.
onnxruntime.disable_telemetry_events()


class GpuFull(LextuiError):
    """The GPU has too little free memory for a run."""


class Session:
    """An ONNX model that is loaded on a device."""

    def __init__(self, model: Path, providers: list[Any]) -> None:
        self._model = model
        self._session = _open(model, providers)
        self.may_leave_gpu = False
        """Whether the user left the choice of device to lextui."""

    def move_to_cpu(self) -> None:
        """For all later runs."""
        self._session = _open(self._model, [CPU])

    @property
    def device(self) -> str:
        """`CUDA` or `CPU`, as the session reports it."""
        return "CUDA" if self._session.get_providers()[0] == CUDA else "CPU"

    def run(self, inputs: dict[str, Any]) -> list[Floats]:
        """The model's outputs. Inputs that it does not take are passed over."""
        taken = {one.name: inputs[one.name] for one in self._session.get_inputs()}
        try:
            outputs: list[Floats] = self._session.run(None, taken)
        except Exception as error:  # The runtime's exceptions share no narrower base.
            if self.device == "CPU":
                raise
            if OUT_OF_MEMORY.search(str(error)):
                hint = "Free its memory, or use --device cpu."
                raise GpuFull("CUDA cannot be used: the GPU is out of memory.", hint) from error
            problem = f"CUDA cannot be used: the model failed on the GPU ({error})."
            raise LextuiError(problem, "Update the NVIDIA driver, or use --device cpu.") from error
        return outputs


def _open(model: Path, providers: list[Any]) -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = FATAL_ONLY
    # A batch for each core is quicker than all cores on one batch.
    options.intra_op_num_threads = 1
    # With its fallback on, the runtime prints to stdout and moves to the CPU behind our back.
    return onnxruntime.InferenceSession(str(model), options, providers, enable_fallback=False)


@cache
def _load_cuda_libraries() -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        onnxruntime.preload_dlls()


def _check_driver() -> None:
    needed = int(onnxruntime.cuda_version.split(".")[0] or 0)
    newest = newest_cuda()
    if newest is not None and newest < needed:
        raise LextuiError(
            f"CUDA cannot be used: the NVIDIA driver is too old. It runs CUDA {newest}, "
            f"and ONNX Runtime {VERSION} needs CUDA {needed}.",
            "Update the driver, or use --device cpu.",
        )


def _open_on_cuda(model: Path) -> Session:
    if CUDA not in onnxruntime.get_available_providers():
        raise LextuiError(
            "CUDA cannot be used: this build of ONNX Runtime has no CUDA provider.",
            "On Linux or Windows x86-64, run `pip uninstall onnxruntime`, "
            "then `pip install --force-reinstall onnxruntime-gpu`. Elsewhere, use --device cpu.",
        )
    if not gpu_count():
        raise LextuiError(
            "CUDA cannot be used: no NVIDIA driver with a GPU was found.",
            "Check that `nvidia-smi` lists a GPU and that CUDA_VISIBLE_DEVICES does not hide it, "
            "or use --device cpu.",
        )
    _check_driver()
    _load_cuda_libraries()
    fix = (
        "Install the CUDA libraries with `pip install 'onnxruntime-gpu[cuda,cudnn]'`, "
        "or use --device cpu."
    )
    try:
        # TF32 would move probabilities by up to 7e-4.
        session = Session(model, [(CUDA, {"use_tf32": "0"}), CPU])
    except Exception as error:
        raise LextuiError(f"CUDA cannot be used: {error}", fix) from error
    if session.device != "CUDA":
        raise LextuiError(
            "CUDA cannot be used: there is a GPU, but the CUDA or cuDNN libraries did not load.",
            fix,
        )
    return session


def open_session(model: Path, device: str = "auto", trial: dict[str, Any] | None = None) -> Session:
    """A model on `cpu`; on `cuda`, or the cause of failure; or with `auto`, on CUDA if that works.

    Some faults of a CUDA set-up show only at the first run, so `trial` inputs are run there.
    """
    if device not in DEVICES:
        raise unknown("device", device, DEVICES)
    if device != "cpu":
        try:
            session = _open_on_cuda(model)
            if trial:
                session.run(trial)
        except LextuiError:
            if device == "cuda":
                raise
        else:
            session.may_leave_gpu = device == "auto"
            return session
    try:
        return Session(model, [CPU])
    except Exception as error:
        problem = f"The model {model} cannot be loaded: {error}"
        raise LextuiError(problem, "Train or install it again.") from error
