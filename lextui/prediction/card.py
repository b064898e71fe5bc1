"""A model's manifest: its words, data, split and scores, and the small tables that go with its ONNX file."""

import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack
from lextui.prediction.baseline import Norms
from lextui.prediction.rasch import Rasch

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Card:
    name: str
    kind: str
    """`multiplex`, or `paper` for the second paper's models."""
    language: str
    data: dict[str, Any]
    split: str
    seed: int
    words: list[str]
    difficulty: list[float]
    baseline: list[float]
    """The weights of the norms baseline, fitted on the same children."""
    envelope: list[list[float]]
    """Rows of age, lowest ability and highest ability among the visits that the model learned from."""
    links: list[list[str]] = field(default_factory=list)
    """For each word, `layer:index` of the words whose being said raises it most."""
    caution: str = ""
    """Shown beside every result."""
    scores: dict[str, Any] = field(default_factory=dict)
    version: str = ""
    """The start of the ONNX file's SHA-256."""
    format: int = FORMAT

    @cached_property
    def rasch(self) -> Rasch:
        return Rasch(np.array(self.difficulty, np.float32))

    @cached_property
    def norms(self) -> Norms:
        return Norms(self.rasch, np.array(self.baseline))

    def save(self, folder: Path) -> None:
        lines = [
            f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in asdict(self).items()
        ]
        (folder / "manifest.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def read_card(folder: Path, pack: Pack) -> Card:
    retrain = "Train it again with `lextui train`."
    try:
        card = Card(**json.loads((folder / "manifest.json").read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise LextuiError(
            f"{folder} does not hold a model's manifest.json that can be read: {error}.", retrain
        ) from error
    if card.format != FORMAT:
        raise LextuiError(
            f"The model in {folder} has format {card.format}, and this lextui reads {FORMAT}.",
            retrain,
        )
    if card.language != pack.code:
        raise LextuiError(
            f"The model in {folder} is for the language {card.language}, and these words are {pack.name}."
        )
    if tuple(card.words) != pack.labels:
        differing = sorted(set(card.words) ^ set(pack.labels))
        how = (
            f"they differ in {len(differing)} words, such as {differing[0]!r}"
            if differing
            else "their order differs"
        )
        raise LextuiError(
            f"The model in {folder} does not fit the {pack.name} pack: {how}.", retrain
        )
    return card
