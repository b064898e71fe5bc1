"""Layers from a user's own downloads. They stay in the user's folder, and no model learns from them."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.folders import user_folder
from lextui.lexicon.pack import Layer, Pack, Provenance, load_pack
from lextui.tables.output import private_file

FORMAT = 1
# What each kind of addition takes the place of in the simulation.
REPLACES = {"swow": ("meaning",), "wordnet": ("synonyms", "antonyms", "hypernyms")}


def addition_file(language: str, kind: str) -> Path:
    return user_folder() / "layers" / f"{language}.{kind}.json"


def save_addition(pack: Pack, kind: str, layers: dict[str, Layer]) -> Path:
    """Edges are stored by their words' names, so that they outlast a change in the pack's order."""
    labels = np.array(pack.labels, object)
    stored = {
        name: {
            "about": asdict(layer.about),
            "covered": layer.covered,
            "directed": layer.directed,
            "members": None if layer.members is None else labels[layer.members].tolist(),
            "edges": [
                [*pair, weight]
                for pair, weight in zip(
                    labels[layer.edges].tolist(), layer.weights.tolist(), strict=True
                )
            ],
        }
        for name, layer in layers.items()
    }
    path = addition_file(pack.code, kind)
    path.parent.mkdir(parents=True, exist_ok=True)
    with private_file(path) as stream:
        json.dump({"format": FORMAT, "layers": stored}, stream, ensure_ascii=False)
    return path


def _read_addition(pack: Pack, kind: str) -> dict[str, Layer]:
    path, layers = addition_file(pack.code, kind), {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise ValueError(f"its format is {stored['format']}, and this lextui reads {FORMAT}")
        for name, layer in stored["layers"].items():
            edges = np.array(
                [(pack.index[u], pack.index[v]) for u, v, _ in layer["edges"]], int
            ).reshape(-1, 2)
            weights = np.array([weight for *_, weight in layer["edges"]], float)
            members = layer["members"] and np.array([pack.index[word] for word in layer["members"]])
            layers[name] = Layer(
                Provenance(**layer["about"]),
                layer["covered"],
                edges,
                weights,
                layer["directed"],
                members,
            )
    except (ValueError, KeyError, TypeError) as error:
        hint = f"Add it again, or run: lextui data remove {kind} --language {pack.code}"
        raise LextuiError(f"The added layer in {path} cannot be read: {error}.", hint) from error
    return layers


def users_pack(language: str) -> Pack:
    """A language's pack with the user's additions. The layers that they replace can still be chosen by name."""
    pack = load_pack(language)
    for kind, replaced in REPLACES.items():
        if addition_file(language, kind).exists():
            kept = {
                name: replace(layer, about=replace(layer.about, use="replaced"))
                if name in replaced
                else layer
                for name, layer in pack.layers.items()
            }
            pack = replace(pack, layers=_read_addition(pack, kind) | kept)
    return pack
