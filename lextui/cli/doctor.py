"""lextui doctor"""

import platform
import sys
from collections.abc import Iterator

from lextui.cli import options
from lextui.cli.tables import show
from lextui.errors import LextuiError
from lextui.lexicon.folders import DATA, MODELS, user_folder
from lextui.lexicon.languages import languages
from lextui.phrases import count

RUNTIME_BUILDS = {"onnxruntime", "onnxruntime-gpu"}
# Each extra, and a module that only it installs.
EXTRAS = {"train": "torch", "build": "epitran", "plots": "matplotlib"}

Checks = Iterator[tuple[str, str]]


def doctor(format: options.Format = "table") -> None:
    """Explain the set-up: versions, data, models, and whether the GPU can be used."""
    show(format, ("check", "result"), [*_versions(), *_device(), *_contents()])


def _versions() -> Checks:
    from importlib import metadata

    from lextui.prediction import runtime
    from lextui.prediction.cuda import gpu_count

    builds = sorted(RUNTIME_BUILDS & {one.name for one in metadata.distributions()})
    yield "lextui", metadata.version("lextui")
    yield "Python", f"{platform.python_version()} on {sys.platform} {platform.machine()}"
    yield "ONNX Runtime", f"{runtime.VERSION} ({' and '.join(builds)}), telemetry off"
    yield "NVIDIA GPUs", str(gpu_count())
    if len(builds) > 1:
        fix = "Uninstall both, then install lextui again."
        yield "problem", f"The two builds overwrite each other. {fix}"


def _device() -> Checks:
    from lextui.prediction.models import load_model

    try:
        load_model("en", device="cuda")
    except LextuiError as error:
        yield "--device auto uses", "the CPU"
        yield "because", error.problem
        yield "to use a GPU", error.hint
    else:
        yield "--device auto uses", "CUDA, with TF32 off"


def _contents() -> Checks:
    from importlib.util import find_spec

    from lextui.lexicon.pack import load_pack
    from lextui.prediction.manifest import DEFAULT
    from lextui.prediction.models import model_names

    codes = languages()
    with_model = [code for code in codes if (MODELS / code / DEFAULT).is_dir()]
    yield "languages", f"{len(codes)}; `lextui data languages` lists them"
    yield "with a model", str(len(with_model))
    english = load_pack("en")
    models = count(len(model_names(english)), "model")
    yield english.name, f"{english.main_count} words, data {english.version}, {models}"
    for extra, module in EXTRAS.items():
        yield f"extra `{extra}`", "installed" if find_spec(module) else "not installed"
    yield "built-in data", str(DATA)
    yield "your data", str(user_folder())
