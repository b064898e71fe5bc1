"""Layers from adults' ratings of English words: the second paper's thirteen, and those of its future work."""

import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.arrays import Bools
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import EDGE_LIMIT, cosines, layer, nearest
from lextui.pipeline.wordnets import princeton

THRESHOLD = 0.5
LANCASTER = ["Haptic", "Gustatory", "Olfactory", "Auditory", "Visual", "Interoceptive",
             "Mouth", "Hand_arm", "Foot_leg", "Head", "Torso"]  # fmt: skip
GLASGOW = ["Imageability", "Concreteness", "Familiarity"]
# McRae's homographs, in the sense that the CDI asks.
MCRAE_SENSES = {"bat_(baseball)": "bat", "tape_(scotch)": "tape"}

MCRAE_CREDIT = (
    "McRae feature norms, cosine matrix",
    "McRae, Cree, Seidenberg & McNorgan (2005), Behavior Research Methods 37, and the norms in its web archive",
    "Non-commercial research and teaching, with citation",
)
BUCHANAN_CREDIT = (
    "Buchanan feature norms, cosines of the feature frequencies",
    "Buchanan, Valentine & Maxwell (2019), Behavior Research Methods 51",
    "GPL-3.0",
)
LANCASTER_CREDIT = (
    "Lancaster sensorimotor norms",
    "Lynott, Connell, Brysbaert, Brand & Carney (2020), Behavior Research Methods 52",
    "CC BY 4.0",
)
GLASGOW_CREDIT = (
    "Glasgow norms",
    "Scott, Keitel, Becirspahic, Yao & Sereno (2019), Behavior Research Methods 51",
    "CC BY 4.0",
)


def english_layers(sources: Path, spoken: Sequence[str]) -> dict[str, Layer]:
    norms, wordnet = sources / "norms", princeton(sources)

    def keys(known: Collection[str]) -> tuple[list[str], Bools]:
        """Each word as a table has it, which for "carrots" is the singular; and whether it does."""
        words = [word.lower() for word in spoken]
        found = [
            word if word in known or len(word) < 4 else wordnet.morphy(word, "n") or word
            for word in words
        ]
        return found, np.array([word in known for word in found])

    layers = {}
    matrix = _mcrae(norms / "McRae-BRM-2005.zip")
    found, covered = keys(matrix.index)
    similarity = matrix.reindex(index=found, columns=found).to_numpy(float)
    layers["mcrae"] = layer(
        Provenance("McRae", "paper", *MCRAE_CREDIT), similarity, covered, EDGE_LIMIT
    )

    features = pd.read_csv(norms / "top_to_final.csv", encoding="latin-1", keep_default_na=False)
    features = features[features["where"] == "top"].astype({"frequency_feature": float})
    found, covered = keys(set(features["cue"]))
    counts = features[features["cue"].isin(found)].pivot_table(
        "frequency_feature", "cue", "translated", "sum"
    )
    similarity = cosines(counts.reindex(found).fillna(0).to_numpy(float))
    layers["buchanan"] = layer(
        Provenance("Buchanan", "paper", *BUCHANAN_CREDIT), similarity, covered, EDGE_LIMIT
    )

    ratings = _ratings(
        norms / "wordbank_dict_with_norms.csv", [f"{name}.mean" for name in LANCASTER]
    )
    found, covered = keys(ratings.index)
    scores = ratings.reindex(found)
    for name, scaled in zip(
        LANCASTER, ((scores - scores.min()) / (scores.max() - scores.min())).T.values, strict=True
    ):
        product = np.outer(scaled, scaled)
        about = Provenance(name.lower().replace("_", "/"), "paper", *LANCASTER_CREDIT)
        layers[name.lower()] = layer(
            about, np.where(product >= THRESHOLD, product, 0), covered, EDGE_LIMIT
        )

    ratings = _ratings(norms / "glasgow_norms.csv", GLASGOW)
    found, covered = keys(ratings.index)
    for name, rating in zip(GLASGOW, ratings.reindex(found).fillna(0).T.values, strict=True):
        linked = nearest(-np.abs(rating[:, None] - rating), covered)
        layers[name.lower()] = layer(
            Provenance(name.lower(), "prediction", *GLASGOW_CREDIT), linked, covered
        )
    return layers


def _mcrae(path: Path) -> pd.DataFrame:
    with zipfile.ZipFile(path) as archive:
        names = sorted(name for name in archive.namelist() if "cos_matrix_brm_IFR_" in name)
        blocks = [pd.read_csv(archive.open(name), sep="\t", index_col=0) for name in names]
    return pd.concat(blocks, axis=1).rename(index=MCRAE_SENSES, columns=MCRAE_SENSES)


def _ratings(path: Path, columns: list[str]) -> pd.DataFrame:
    """The columns by lower-case word, averaged over its rows. Rows for one sense, `aim (target)`, never match."""
    table = pd.read_csv(
        path, usecols=["Word", *columns], keep_default_na=False, na_values=["NA", ""]
    )
    return table.dropna().groupby(table["Word"].str.lower())[columns].mean()
