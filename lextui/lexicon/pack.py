"""A language pack: the CDI words of one language, their norms, and the layers that link them."""

import hashlib
import json
from dataclasses import asdict, astuple, dataclass, field, fields
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.lexicon.folders import PACKS
from lextui.lexicon.languages import language_code
from lextui.tables.output import write_by_key

FORMAT = 2
VERSION_DIGITS = 12
QUANTILES = np.arange(5, 100, 5) / 100


@dataclass(frozen=True)
class Word:
    """One CDI item: its label, how it is spoken, and when children learn it."""

    label: str
    category: str
    spoken: str
    concept: str
    """In English; empty if Wordbank gives none."""
    phonemes: str
    """Separated by spaces."""
    aoa: float | None
    """The mean age, in months, of the children who say the word. Only the main form's have one."""

    @property
    def length(self) -> int:
        """In phonemes, or in letters if it has no transcription."""
        return len(self.phonemes.split() or self.spoken)


@dataclass(frozen=True)
class Provenance:
    """What a layer is called and used for, where it comes from, and on what terms."""

    title: str
    use: str
    """`simulation` for the first paper's layers, `paper` for the second's, else `prediction`.

    It is `replaced` while a layer that the user added stands in for it.
    """
    source: str
    citation: str
    terms: str
    restricted: bool = False
    """Whether the terms rule out some use, such as in private practice."""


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
    words: Ints
    """For each item, the pack's word."""
    ages: Ints
    """The months that have norms."""
    sizes: Floats
    """Words said, for each of `ages` and each of `QUANTILES`."""
    glosses: list[str] = field(default_factory=list)
    """For each item, Wordbank's English for it, unless the language is English."""
    why_no_norms: str = ""
    """Why `ages` is empty, if it is."""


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
    """The main form's, in its order, and then those that only other forms have."""
    layers: dict[str, Layer]
    """They link the main form's words."""
    forms: dict[str, Form]
    """The main form first."""
    shares: Shares
    studies: list[dict[str, Any]]
    aliases: dict[str, str]
    """Labs' abbreviations, dialects and spellings, to the words' labels."""
    lacks: dict[str, str] = field(default_factory=dict)
    """For each of the usual layers that the pack does not have, why not."""

    @property
    def main_form(self) -> str:
        """The name of the fullest form for toddlers; in most languages, WS."""
        return next(iter(self.forms))

    @property
    def main_count(self) -> int:
        """How many words the main form has. They are the first."""
        return len(self.forms[self.main_form].words)

    @cached_property
    def version(self) -> str:
        """Changes whenever a word, a norm or an edge does."""
        arrays = [array.tobytes() for _, array in sorted(_all_arrays(self).items())]
        content = b"".join([repr(self.words).encode(), *arrays])
        return hashlib.sha256(content).hexdigest()[:VERSION_DIGITS]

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
    for part in fields(owner):
        value = getattr(owner, part.name)
        if isinstance(value, np.ndarray):
            arrays[f"{prefix}.{part.name}"] = value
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
    write_by_key(_manifest(pack), folder / "manifest.json")


def _manifest(pack: Pack) -> dict[str, Any]:
    layers = {
        name: {"about": asdict(layer.about), "covered": layer.covered}
        for name, layer in pack.layers.items()
    }
    texts = ("sample", "why_no_norms", "asks_understanding", "names", "glosses")
    forms = {name: {key: getattr(form, key) for key in texts} for name, form in pack.forms.items()}
    return {
        "format": FORMAT,
        "code": pack.code,
        "name": pack.name,
        "version": pack.version,
        "layers": layers,
        "lacks": pack.lacks,
        "forms": forms,
        "studies": pack.studies,
        "words": [astuple(word) for word in pack.words],
        "aliases": pack.aliases,
    }


def _read_arrays(path: Path) -> dict[str, dict[str, Any]]:
    """By owner, such as `layers.meaning`, and then by field."""
    groups: dict[str, dict[str, Any]] = {}
    with np.load(path) as arrays:
        for key, array in arrays.items():
            owner, _, part = key.rpartition(".")
            array.flags.writeable = False
            groups.setdefault(owner, {})[part] = array
    return groups


def _from_format_1(manifest: dict[str, Any], arrays: dict[str, dict[str, Any]]) -> None:
    """A word was an object, and a form had -1 for each item that the WS form lacks."""
    manifest["words"] = [word.values() for word in manifest["words"]]
    manifest["lacks"] = {}
    for name, form in manifest["forms"].items():
        items = arrays[f"forms.{name}"].pop("items")
        arrays[f"forms.{name}"]["words"] = items[items >= 0]
        form["names"] = list(compress(form["names"], items >= 0))


def read_pack(folder: Path) -> Pack:
    """The pack that `save_pack` wrote. Its arrays are read-only, because packs are shared."""
    manifest = json.loads((folder / "manifest.json").read_bytes())
    arrays = _read_arrays(folder / "arrays.npz")
    if manifest["format"] == 1:
        _from_format_1(manifest, arrays)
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
        words=tuple(Word(*word) for word in manifest["words"]),
        layers=layers,
        forms=forms,
        shares=Shares(**arrays["shares"]),
        studies=manifest["studies"],
        aliases=manifest["aliases"],
        lacks=manifest["lacks"],
    )


def load_pack(language: str) -> Pack:
    """The built-in pack of a language, by its code or its name."""
    return _built_in_pack(language_code(language))


@cache
def _built_in_pack(code: str) -> Pack:
    return read_pack(PACKS / code)
