"""Layers from a user's own downloads. They stay in her folder, and no model learns from them."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.folders import user_folder
from lextui.lexicon.pack import Layer, Pack, Provenance, load_pack
from lextui.tables.output import private_file

FORMAT = 1
# What each kind of addition takes the place of in the simulation.
REPLACES = {"swow": ("meaning",), "wordnet": ("synonyms", "antonyms", "hypernyms")}


def addition_file(language: str, kind: str) -> Path:
    """Where an addition is kept, whether or not it exists."""
    return user_folder() / "layers" / f"{language}.{kind}.json"


def _to_json(layer: Layer, pack: Pack) -> dict[str, Any]:
    """Words are stored by label, so that a layer outlasts a change in the pack's order."""
    labels = np.array(pack.labels, object)
    edges = zip(labels[layer.edges].tolist(), layer.weights.tolist(), strict=True)
    return {
        "about": asdict(layer.about),
        "covered": layer.covered,
        "directed": layer.directed,
        "members": None if layer.members is None else labels[layer.members].tolist(),
        "edges": [[*pair, weight] for pair, weight in edges],
    }


def _from_json(stored: dict[str, Any], pack: Pack) -> Layer:
    pairs = [(pack.index[source], pack.index[target]) for source, target, _ in stored["edges"]]
    members = stored["members"]
    if members:
        members = np.array([pack.index[word] for word in members])
    return Layer(
        about=Provenance(**stored["about"]),
        covered=stored["covered"],
        edges=np.array(pairs, int).reshape(-1, 2),
        weights=np.array([weight for *_, weight in stored["edges"]], float),
        directed=stored["directed"],
        members=members,
    )


def save_addition(pack: Pack, kind: str, layers: dict[str, Layer]) -> Path:
    """Write the layers to the user's folder, and give the file."""
    stored = {name: _to_json(layer, pack) for name, layer in layers.items()}
    path = addition_file(pack.code, kind)
    path.parent.mkdir(parents=True, exist_ok=True)
    with private_file(path) as stream:
        json.dump({"format": FORMAT, "layers": stored}, stream, ensure_ascii=False)
    return path


def _read_addition(pack: Pack, kind: str) -> dict[str, Layer]:
    path = addition_file(pack.code, kind)
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise ValueError(f"its format is {stored['format']}, and this lextui reads {FORMAT}")
        return {name: _from_json(layer, pack) for name, layer in stored["layers"].items()}
    except (ValueError, KeyError, TypeError) as error:
        hint = f"Add it again, or run: lextui data remove {kind} --language {pack.code}"
        raise LextuiError(f"The added layer in {path} cannot be read: {error}.", hint) from error


def users_pack(language: str) -> Pack:
    """A language's pack with the user's additions. A replaced layer can still be chosen by name."""
    pack = load_pack(language)
    for kind, replaced in REPLACES.items():
        if not addition_file(pack.code, kind).exists():
            continue
        layers = _read_addition(pack, kind)
        for name, layer in pack.layers.items():
            layers[name] = _set_aside(layer) if name in replaced else layer
        pack = replace(pack, layers=layers)
    return pack


def _set_aside(layer: Layer) -> Layer:
    return replace(layer, about=replace(layer.about, use="replaced"))
