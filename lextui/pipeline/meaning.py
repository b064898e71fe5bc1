"""The model-derived meaning layer, which stands in for free associations."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import cosines, layer, nearest
from lextui.prediction.runtime import open_session

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
ABOUT = Provenance(
    title="model-derived meaning",
    use="simulation",
    source=f"Model-derived: the 10 nearest English concept labels under {MODEL}, revision {REVISION[:12]}",
    citation="Reimers & Gurevych (2019), Sentence-BERT; Wang et al. (2020), MiniLM",
    terms="The model is under Apache-2.0",
)


def embed(texts: Sequence[str]) -> Floats:
    """Each text's mean token vector, at unit length."""
    try:
        vocabulary, weights = (
            hf_hub_download(MODEL, name, revision=REVISION)
            for name in ("tokenizer.json", "onnx/model.onnx")
        )
    except OSError as error:
        raise LextuiError(
            f"Could not download {MODEL}: {error}", "The first build needs huggingface.co."
        ) from error
    tokenizer = Tokenizer.from_file(vocabulary).compile()
    session = open_session(Path(weights), "cpu")
    vectors = {}
    for text in set(texts):
        encoding = tokenizer.encode(text)
        ids = np.array([encoding.ids[: sum(encoding.attention_mask)]], np.int64)
        tokens = session.run(
            {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        )[0]
        vector = tokens[0].mean(axis=0, dtype=float)
        vectors[text] = vector / np.linalg.norm(vector)
    return np.array([vectors[text] for text in texts])


def meaning_layer(concepts: Sequence[str]) -> Layer:
    """English concept labels serve every language: a multilingual model on native words follows their spelling."""
    vectors = embed(concepts)
    covered = np.ones(len(concepts), bool)
    similarity = cosines(vectors - vectors.mean(axis=0))
    return layer(ABOUT, similarity * nearest(similarity, covered), covered)
