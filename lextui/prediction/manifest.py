"""A model's manifest: its words, data, split and scores, and the tables beside its ONNX file."""

import json
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.baseline import Norms
from lextui.prediction.rasch import Rasch
from lextui.tables.output import write_by_key

FORMAT = 2
DEFAULT = "multiplex"
# The `kind` of the second paper's models.
PAPER = "paper"
FILE = "manifest.json"
ONNX_FILE = "model.onnx"
RETRAIN = "Train it again with `lextui train`."


@dataclass(frozen=True, eq=False)
class Manifest:
    """All that is known of a model without running it. The fields are the keys of its file."""

    name: str
    kind: str
    """`multiplex`, or `paper` for the second paper's models."""
    language: str
    data: dict[str, Any]
    split: str
    seed: int
    words: list[str]
    """The ONNX file's: the pack's, or the first of them if the pack has grown since."""
    difficulty: list[float | None]
    """None for a word that too few forms asked. The model says nothing of such a word."""
    baseline: list[float]
    """The weights of the norms baseline, fitted on the same children."""
    envelope: list[list[float]]
    """Rows of age, lowest ability and highest ability among the visits learned from."""
    links: list[list[int]] = field(default_factory=list)
    """For each word, the related words whose being said raises it most."""
    other_language: float = 0
    """How much higher a word's log odds are if the child says it in her other language."""
    caution: str = ""
    """Shown beside every result."""
    scores: dict[str, Any] = field(default_factory=dict)
    """On the test children."""
    checks: dict[str, Any] = field(default_factory=dict)
    """Scores on all of the language's repeat visits, or else on other languages'."""
    version: str = ""
    """The start of the ONNX file's SHA-256."""
    format: int = FORMAT

    @cached_property
    def rasch(self) -> Rasch:
        """The word difficulties that the model was trained with."""
        return Rasch(np.array(self.difficulty, np.float32))

    @cached_property
    def norms(self) -> Norms:
        """The baseline that was fitted on the same children."""
        return Norms(self.rasch, np.array(self.baseline))

    def save(self, folder: Path) -> None:
        """Write the manifest into a model's folder."""
        write_by_key(asdict(self), folder / FILE)


def _up_to_date(fields: dict[str, Any]) -> dict[str, Any]:
    """In format 1 a link was `layer:index`."""
    if fields.get("format") != 1:
        return fields
    listed = fields.get("links", [])
    links = [[int(link.rpartition(":")[2]) for link in links] for links in listed]
    return fields | {"format": FORMAT, "links": links}


def read_manifest(folder: Path, pack: Pack) -> Manifest:
    """The manifest in a model's folder. One that does not fit the pack is refused."""
    try:
        manifest = Manifest(**_up_to_date(json.loads((folder / FILE).read_bytes())))
    except (OSError, ValueError, TypeError, AttributeError) as error:
        problem = f"{folder} does not hold a model's {FILE} that can be read: {error}."
        raise LextuiError(problem, RETRAIN) from error
    _check_fit(manifest, pack, f"The model in {folder}")
    later_words = len(pack.words) - len(manifest.words)
    return replace(manifest, difficulty=manifest.difficulty + [None] * later_words)


@cache
def rasch_of(language: str) -> Rasch:
    """The words' difficulties, as the language's built-in model has them."""
    return read_manifest(MODELS / language / DEFAULT, load_pack(language)).rasch


def _check_fit(manifest: Manifest, pack: Pack, model: str) -> None:
    if manifest.format != FORMAT:
        problem = f"{model} has format {manifest.format}, and this lextui reads {FORMAT}."
        raise LextuiError(problem, RETRAIN)
    if manifest.language != pack.code:
        language = manifest.language
        problem = f"{model} is for the language {language}, and these words are {pack.name}."
        raise LextuiError(problem)
    shared_length = max(len(manifest.words), pack.main_count)
    if tuple(manifest.words) != pack.labels[:shared_length]:
        how = "their order differs"
        if differing := sorted(set(manifest.words) ^ set(pack.labels[:shared_length])):
            how = f"they differ in {len(differing)} words, such as {differing[0]!r}"
        raise LextuiError(f"{model} does not fit the {pack.name} pack: {how}.", RETRAIN)
