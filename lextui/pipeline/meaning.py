"""The model-derived meaning layer, which stands in for free associations."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import NEIGHBOURS, cosines, layer, nearest
from lextui.prediction.runtime import Session, open_session

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
ABOUT = Provenance(
    title="model-derived meaning",
    use="simulation",
    source=(
        f"Model-derived: the {NEIGHBOURS} nearest English concept labels under {MODEL}, "
        f"revision {REVISION[:12]}"
    ),
    citation="Reimers & Gurevych (2019), Sentence-BERT; Wang et al. (2020), MiniLM",
    terms="The model is under Apache-2.0",
)


def meaning_layer(concepts: Sequence[str]) -> Layer:
    """Links from each word to those whose English concept labels are nearest to its own.

    English serves every language: a multilingual model on native words follows their spelling.
    """
    covered = np.array([bool(concept) for concept in concepts])
    vectors = np.array([_embedded(concept) for concept in concepts])
    similarity = cosines(vectors - vectors[covered].mean(axis=0))
    weights = np.where(nearest(similarity, covered), similarity, 0)
    return layer(ABOUT, weights, covered)


@cache
def _model() -> tuple[Tokenizer, Session]:
    tokenizer = Tokenizer.from_file(_model_file("tokenizer.json")).compile()
    return tokenizer, open_session(Path(_model_file("onnx/model.onnx")), "cpu")


@cache
def _embedded(text: str) -> Floats:
    """A text's mean token vector, at unit length."""
    tokenizer, session = _model()
    encoding = tokenizer.encode(text)
    unpadded_length = sum(encoding.attention_mask)
    ids = np.array([encoding.ids[:unpadded_length]], np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    [token_vectors] = session.run(inputs)[0]
    vector: Floats = token_vectors.mean(axis=0, dtype=float)
    return vector / np.linalg.norm(vector)


def _model_file(name: str) -> str:
    try:
        return str(hf_hub_download(MODEL, name, revision=REVISION))
    except OSError as error:
        hint = "The first build needs huggingface.co."
        raise LextuiError(f"Could not download {MODEL}: {error}", hint) from error
