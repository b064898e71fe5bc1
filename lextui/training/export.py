"""From a torch model to a small ONNX file."""

import copy
import hashlib
import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from lextui.prediction.features import Histories
from lextui.prediction.rasch import Rasch

HALVED_FROM = 4096


def export(
    network: torch.nn.Module, rasch: Rasch, path: Path, outputs: tuple[str, ...] = ("probability",)
) -> str:
    """Write a model that takes any number of visits, children and words. Returns the file's version."""
    example = Histories(
        np.ones((2, 3, len(rasch.difficulty)), np.int8), np.ones((2, 3)), np.ones(3)
    )
    inputs = example.inputs(rasch, np.arange(5))
    axes = {name: {0: "visits", 1: "children"} for name in ("answers", "age", "ability")}
    axes |= {"months": {0: "children"}, "words": {0: "words"}} | {
        name: {0: "children", 1: "words"} for name in outputs
    }
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is the one that keeps a GRU's length and batch free. It warns that it is the older.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.deepcopy(network).cpu().eval(),
            tuple(torch.from_numpy(value) for value in inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _halve(model.graph)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data := model.SerializeToString())
    return hashlib.sha256(data).hexdigest()[:12]


def _halve(graph: onnx.GraphProto) -> None:
    """Store the large weights as 16-bit floats. The runtime widens them once, on loading, and computes in 32."""
    for weight in graph.initializer:
        values, name = numpy_helper.to_array(weight), weight.name
        if values.dtype == np.float32 and values.size >= HALVED_FROM:
            weight.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(
                0, helper.make_node("Cast", [f"{name}.half"], [name], to=onnx.TensorProto.FLOAT)
            )
