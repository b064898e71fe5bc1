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
VERSION_DIGITS = 12
QUANTILES = np.arange(5, 100, 5) / 100


@dataclass(frozen=True)
class Word:
    """One CDI item: its label, how it is spoken, and when children learn it."""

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
    """What a layer is called and used for, where it comes from, and on what terms."""

    title: str
    use: str
    """`simulation` for the first paper's layers, `paper` for the second's, else `prediction`."""
    source: str
    citation: str
    terms: str


@dataclass(frozen=True, eq=False)
class Layer:
    """One kind of link between a pack's words."""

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
        """The pack's words that the form asks."""
        return self.items[self.items >= 0]


@dataclass(frozen=True, eq=False)
class Shares:
    """The share of children, by completed month and word; NaN where too few were asked."""

    ages: Ints
    says: Floats
    understands: Floats


@dataclass(frozen=True, eq=False)
class Pack:
    """All that lextui knows about one language."""

    code: str
    name: str
    words: tuple[Word, ...]
    layers: dict[str, Layer]
    forms: dict[str, Form]
    shares: Shares
    studies: list[dict[str, Any]]
    aliases: dict[str, str]
    """Labs' abbreviations, dialects and spellings, in plain form, to the words' labels."""

    @cached_property
    def version(self) -> str:
        """Changes whenever a word, a norm or an edge does."""
        arrays = [array.tobytes() for _, array in sorted(_all_arrays(self).items())]
        return hashlib.sha256(b"".join([repr(self.words).encode(), *arrays])).hexdigest()[
            :VERSION_DIGITS
        ]

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The words' labels, in the pack's order."""
        return tuple(word.label for word in self.words)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each label's place in the pack."""
        return {label: position for position, label in enumerate(self.labels)}

    def layers_for(self, use: str) -> list[str]:
        """The names of the layers whose `Provenance.use` is this one."""
        return [name for name, layer in self.layers.items() if layer.about.use == use]


def _arrays(owner: Layer | Form | Shares, prefix: str) -> dict[str, Any]:
    arrays = {}
    for field in fields(owner):
        value = getattr(owner, field.name)
        if isinstance(value, np.ndarray):
            arrays[f"{prefix}.{field.name}"] = value
    return arrays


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
    text = json.dumps(_manifest(pack), ensure_ascii=False, indent=1)
    (folder / "manifest.json").write_bytes(text.encode() + b"\n")


def _manifest(pack: Pack) -> dict[str, Any]:
    layers = {
        name: {"about": asdict(layer.about), "covered": layer.covered}
        for name, layer in pack.layers.items()
    }
    forms = {
        name: {key: getattr(form, key) for key in ("sample", "asks_understanding", "names")}
        for name, form in pack.forms.items()
    }
    return {
        "format": FORMAT,
        "code": pack.code,
        "name": pack.name,
        "version": pack.version,
        "layers": layers,
        "forms": forms,
        "studies": pack.studies,
        "words": [asdict(word) for word in pack.words],
        "aliases": pack.aliases,
    }


def _read_arrays(path: Path) -> dict[str, dict[str, Any]]:
    """By owner, such as `layers.meaning`, and then by field."""
    groups: dict[str, dict[str, Any]] = {}
    with np.load(path) as arrays:
        for key, array in arrays.items():
            owner, _, field = key.rpartition(".")
            array.flags.writeable = False
            groups.setdefault(owner, {})[field] = array
    return groups


def read_pack(folder: Path) -> Pack:
    """The pack that `save_pack` wrote. Its arrays are read-only, because packs are shared."""
    manifest = json.loads((folder / "manifest.json").read_bytes())
    arrays = _read_arrays(folder / "arrays.npz")
    layers = {
        name: Layer(Provenance(**layer["about"]), layer["covered"], **arrays[f"layers.{name}"])
        for name, layer in manifest["layers"].items()
    }
    forms = {
        name: Form(**form, **arrays[f"forms.{name}"]) for name, form in manifest["forms"].items()
    }
    return Pack(
        code=manifest["code"],
        name=manifest["name"],
        words=tuple(Word(**word) for word in manifest["words"]),
        layers=layers,
        forms=forms,
        shares=Shares(**arrays["shares"]),
        studies=manifest["studies"],
        aliases=manifest["aliases"],
    )


@cache
def load_pack(code: str) -> Pack:
    """The built-in pack of a language, such as `en`."""
    if code not in languages():
        raise unknown("language", code, languages())
    return read_pack(PACKS / code)
