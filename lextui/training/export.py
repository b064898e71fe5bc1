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

HALVED_FROM = 512
OPSET = 18
VERSION_DIGITS = 12


def export(
    network: torch.nn.Module, rasch: Rasch, path: Path, outputs: tuple[str, ...] = ("probability",)
) -> str:
    """Write a model that takes any number of visits, children and words, and give its version."""
    model = _traced(network, rasch, outputs)
    _halve(model.graph)
    _shorten_names(model.graph)
    data = model.SerializeToString()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return hashlib.sha256(data).hexdigest()[:VERSION_DIGITS]


def _free_axes(outputs: tuple[str, ...]) -> dict[str, dict[int, str]]:
    axes = {name: {0: "visits", 1: "children"} for name in ("answers", "age", "ability")}
    axes["months"] = {0: "children"}
    axes["words"] = {0: "words"}
    return axes | {name: {0: "children", 1: "words"} for name in outputs}


def _traced(network: torch.nn.Module, rasch: Rasch, outputs: tuple[str, ...]) -> onnx.ModelProto:
    # Two visits, three children and five words, so that no two axes can be taken for each other.
    answers = np.ones((2, 3, len(rasch.difficulty)), np.int8)
    example = Histories(answers, age=np.ones((2, 3)), months=np.ones(3))
    inputs = example.inputs(rasch, np.arange(5))
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        # Only the tracing exporter keeps a GRU's length and batch free. It warns that it is old.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.deepcopy(network).cpu().eval(),
            tuple(torch.from_numpy(value) for value in inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=_free_axes(outputs),
            opset_version=OPSET,
            # Folding would store what is computed from the weights beside them.
            do_constant_folding=False,
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())


def _halve(graph: onnx.GraphProto) -> None:
    """Store the large weights in 16 bits. The runtime widens them on loading, and works in 32."""
    for weight in graph.initializer:
        values = numpy_helper.to_array(weight)
        if values.dtype == np.float32 and values.size >= HALVED_FROM:
            name = weight.name
            halved = f"{name}.half"
            weight.CopyFrom(numpy_helper.from_array(values.astype(np.float16), halved))
            widen = helper.make_node("Cast", [halved], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)


def _shorten_names(graph: onnx.GraphProto) -> None:
    """The exporter's names for nodes and their results would take a fifth of a small file."""
    outputs = {output.name for output in graph.output}
    inner = (name for node in graph.node for name in node.output if name and name not in outputs)
    short = {name: str(number) for number, name in enumerate(inner)}
    for node in graph.node:
        node.name = ""
        node.input[:] = [short.get(name, name) for name in node.input]
        node.output[:] = [short.get(name, name) for name in node.output]
