"""The model-derived meaning layer, which stands in for free associations."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import NEIGHBOURS, cosines, layer, nearest
from lextui.prediction.runtime import open_session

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
    vectors = embed(concepts)
    similarity = cosines(vectors - vectors.mean(axis=0))
    covered = np.ones(len(concepts), bool)
    weights = np.where(nearest(similarity, covered), similarity, 0)
    return layer(ABOUT, weights, covered)


def embed(texts: Sequence[str]) -> Floats:
    """Each text's mean token vector, at unit length."""
    tokenizer = Tokenizer.from_file(_model_file("tokenizer.json")).compile()
    session = open_session(Path(_model_file("onnx/model.onnx")), "cpu")
    vector_of = {}
    for text in set(texts):
        encoding = tokenizer.encode(text)
        unpadded_length = sum(encoding.attention_mask)
        ids = np.array([encoding.ids[:unpadded_length]], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        [token_vectors] = session.run(inputs)[0]
        vector = token_vectors.mean(axis=0, dtype=float)
        vector_of[text] = vector / np.linalg.norm(vector)
    return np.array([vector_of[text] for text in texts])


def _model_file(name: str) -> str:
    try:
        return str(hf_hub_download(MODEL, name, revision=REVISION))
    except OSError as error:
        hint = "The first build needs huggingface.co."
        raise LextuiError(f"Could not download {MODEL}: {error}", hint) from error
