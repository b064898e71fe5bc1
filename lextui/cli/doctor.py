"""lextui doctor"""

import platform
import sys

from lextui.cli import options
from lextui.cli.console import show


def doctor(format: options.Format = "table") -> None:
    """Explain the set-up: versions, data, models, and whether the GPU can be used."""
    from importlib import metadata, util

    from lextui.errors import LextuiError
    from lextui.lexicon.folders import DATA, languages, user_folder
    from lextui.lexicon.pack import load_pack
    from lextui.phrases import count
    from lextui.prediction import runtime
    from lextui.prediction.cuda import gpu_count
    from lextui.prediction.models import load_model, model_names

    builds = [
        one.name
        for one in metadata.distributions()
        if one.name in ("onnxruntime", "onnxruntime-gpu")
    ]
    rows = [
        ("lextui", metadata.version("lextui")),
        ("Python", f"{platform.python_version()} on {sys.platform} {platform.machine()}"),
        ("ONNX Runtime", f"{runtime.VERSION} ({' and '.join(sorted(builds))}), telemetry off"),
        ("NVIDIA GPUs", str(gpu_count())),
    ]
    if len(set(builds)) > 1:
        rows.append(
            (
                "problem",
                "The two builds overwrite each other. Uninstall both, then install lextui again.",
            )
        )
    try:
        load_model("en", device="cuda")
        rows.append(("--device auto uses", "CUDA, with TF32 off"))
    except LextuiError as error:
        rows += [
            ("--device auto uses", "the CPU"),
            ("because", error.problem),
            ("to use a GPU", error.hint),
        ]
    for pack in map(load_pack, languages()):
        models = count(len(model_names(pack)), "model")
        rows.append((pack.name, f"{len(pack.words)} words, data {pack.version}, {models}"))
    for extra, module in {"train": "torch", "build": "epitran", "plots": "matplotlib"}.items():
        rows.append(
            (f"extra `{extra}`", "installed" if util.find_spec(module) else "not installed")
        )
    show(
        format,
        ("check", "result"),
        [*rows, ("built-in data", str(DATA)), ("your data", str(user_folder()))],
    )
