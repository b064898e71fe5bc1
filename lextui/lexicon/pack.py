"""A language pack: the CDI words of one language, their norms, and the layers that link them."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import unknown
from lextui.lexicon.folders import PACKS, languages

FORMAT = 1
QUANTILES = np.arange(5, 100, 5) / 100


@dataclass(frozen=True)
class Word:
    label: str
    category: str
    spoken: str
    concept: str
    phonemes: str
    """Separated by spaces."""
    aoa: float
    """The mean age, in months, of the children who say the word."""


@dataclass(frozen=True)
class Provenance:
    title: str
    use: str
    """`simulation` for the first paper's network, `paper` for the second paper's 13, `prediction` for the rest."""
    source: str
    citation: str
    terms: str


@dataclass(frozen=True, eq=False)
class Layer:
    about: Provenance
    covered: int
    """How many of the pack's words the source has."""
    edges: Ints
    """One row for each edge; undirected ones have the smaller index first."""
    weights: Floats
    directed: bool = False
    members: Ints | None = None
    """The words that a network with this layer is cut to, as SWOW's is to its cues."""

    def matrix(self, size: int) -> Floats:
        """The symmetric weighted adjacency matrix."""
        matrix = np.zeros((size, size), np.float32)
        matrix[self.edges[:, 0], self.edges[:, 1]] = self.weights
        return np.maximum(matrix, matrix.T)


@dataclass(frozen=True, eq=False)
class Form:
    """One CDI checklist, and the vocabulary sizes of its reference sample."""

    sample: str
    asks_understanding: bool
    names: list[str]
    """For each item, its id and the names it goes by, separated by `|`."""
    items: Ints
    """For each item, the pack's word, or -1 if it has no twin there."""
    ages: Ints
    sizes: Floats
    """Words said, for each of `ages` and each of `QUANTILES`."""

    @cached_property
    def words(self) -> Ints:
        return self.items[self.items >= 0]


@dataclass(frozen=True, eq=False)
class Shares:
    """For each age in completed months and each word, the share of children; NaN where too few were asked."""

    ages: Ints
    says: Floats
    understands: Floats


@dataclass(frozen=True, eq=False)
class Pack:
    code: str
    name: str
    words: tuple[Word, ...]
    layers: dict[str, Layer]
    forms: dict[str, Form]
    shares: Shares
    studies: list[dict[str, Any]]
    aliases: dict[str, str]
    """Other names of words, in plain form, to their labels: labs' abbreviations, dialects and spellings."""

    @cached_property
    def version(self) -> str:
        """Changes whenever a word, a norm or an edge does."""
        arrays = [array.tobytes() for _, array in sorted(_all_arrays(self).items())]
        return hashlib.sha256(b"".join([repr(self.words).encode(), *arrays])).hexdigest()[:12]

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(word.label for word in self.words)

    @cached_property
    def index(self) -> dict[str, int]:
        return {label: position for position, label in enumerate(self.labels)}

    def layers_for(self, use: str) -> list[str]:
        return [name for name, layer in self.layers.items() if layer.about.use == use]


def _arrays(owner: Layer | Form | Shares, prefix: str) -> dict[str, Any]:
    values = {field.name: getattr(owner, field.name) for field in fields(owner)}
    return {
        f"{prefix}.{name}": value for name, value in values.items() if isinstance(value, np.ndarray)
    }


def _all_arrays(pack: Pack) -> dict[str, Any]:
    arrays = _arrays(pack.shares, "shares")
    for name, layer in pack.layers.items():
        arrays |= _arrays(layer, f"layers.{name}")
    for name, form in pack.forms.items():
        arrays |= _arrays(form, f"forms.{name}")
    return arrays


def save_pack(pack: Pack, folder: Path) -> None:
    """Write `manifest.json` and `arrays.npz`, byte for byte the same for the same pack."""
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(folder / "arrays.npz", **_all_arrays(pack))
    manifest = {
        "format": FORMAT,
        "code": pack.code,
        "name": pack.name,
        "version": pack.version,
        "layers": {
            name: {"about": asdict(layer.about), "covered": layer.covered}
            for name, layer in pack.layers.items()
        },
        "forms": {
            name: {
                "sample": form.sample,
                "asks_understanding": form.asks_understanding,
                "names": form.names,
            }
            for name, form in pack.forms.items()
        },
        "studies": pack.studies,
        "words": [asdict(word) for word in pack.words],
        "aliases": pack.aliases,
    }
    (folder / "manifest.json").write_bytes(
        json.dumps(manifest, ensure_ascii=False, indent=1).encode() + b"\n"
    )


def read_pack(folder: Path) -> Pack:
    manifest = json.loads((folder / "manifest.json").read_bytes())
    groups: dict[str, dict[str, Any]] = {}
    with np.load(folder / "arrays.npz") as arrays:
        for key, array in arrays.items():
            owner, _, field = key.rpartition(".")
            array.flags.writeable = False
            groups.setdefault(owner, {})[field] = array
    return Pack(
        code=manifest["code"],
        name=manifest["name"],
        words=tuple(Word(**word) for word in manifest["words"]),
        layers={
            name: Layer(Provenance(**layer["about"]), layer["covered"], **groups[f"layers.{name}"])
            for name, layer in manifest["layers"].items()
        },
        forms={
            name: Form(**form, **groups[f"forms.{name}"])
            for name, form in manifest["forms"].items()
        },
        shares=Shares(**groups["shares"]),
        studies=manifest["studies"],
        aliases=manifest["aliases"],
    )


@cache
def load_pack(code: str) -> Pack:
    """The built-in pack of a language, such as `en`."""
    if code not in languages():
        raise unknown("language", code, languages())
    return read_pack(PACKS / code)
