"""Layers from adults' norms for English words: the second paper's thirteen, and three more."""

import zipfile
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lextui.arrays import Bools
from lextui.lexicon.pack import Layer, Provenance
from lextui.pipeline.graphs import cosines, layer, nearest
from lextui.pipeline.wordnets import princeton

# The second paper's limits: on a layer's edges, and on the product of two scaled ratings.
MOST_EDGES = 2000
LEAST_PRODUCT = 0.5
# WordNet would take shorter words for plurals: "was" for that of "wa".
SHORTEST_PLURAL = 4

LANCASTER_SCALES = [
    "Haptic",
    "Gustatory",
    "Olfactory",
    "Auditory",
    "Visual",
    "Interoceptive",
    "Mouth",
    "Hand_arm",
    "Foot_leg",
    "Head",
    "Torso",
]
GLASGOW_SCALES = ["Imageability", "Concreteness", "Familiarity"]
# McRae's homographs, in the sense that the CDI asks.
MCRAE_SENSES = {"bat_(baseball)": "bat", "tape_(scotch)": "tape"}

MCRAE = Provenance(
    title="McRae",
    use="paper",
    source="McRae feature norms, cosine matrix",
    citation=(
        "McRae, Cree, Seidenberg & McNorgan (2005), Behavior Research Methods 37, "
        "and the norms in its web archive"
    ),
    terms="Non-commercial research and teaching, with citation",
    restricted=True,
)
BUCHANAN = Provenance(
    title="Buchanan",
    use="paper",
    source="Buchanan feature norms, cosines of the feature frequencies",
    citation="Buchanan, Valentine & Maxwell (2019), Behavior Research Methods 51",
    terms="GPL-3.0",
    restricted=True,
)
LANCASTER_CREDIT: dict[str, Any] = {
    "source": "Lancaster sensorimotor norms",
    "citation": "Lynott, Connell, Brysbaert, Brand & Carney (2020), Behavior Research Methods 52",
    "terms": "CC BY 4.0",
}
GLASGOW_CREDIT: dict[str, Any] = {
    "source": "Glasgow norms",
    "citation": "Scott, Keitel, Becirspahic, Yao & Sereno (2019), Behavior Research Methods 51",
    "terms": "CC BY 4.0",
}

# From a table's words to each of the pack's words as the table has it, and whether it has it.
LookUp = Callable[[Collection[str]], tuple[list[str], Bools]]


def english_layers(sources: Path, spoken: Sequence[str]) -> dict[str, Layer]:
    """The layers from McRae's, Buchanan's, the Lancaster and the Glasgow norms, by name."""
    norms = sources / "norms"
    look_up = partial(_look_up, sources, spoken)
    return {
        "mcrae": _mcrae_layer(norms / "McRae-BRM-2005.zip", look_up),
        "buchanan": _buchanan_layer(norms / "top_to_final.csv", look_up),
        **_lancaster_layers(norms / "wordbank_dict_with_norms.csv", look_up),
        **_glasgow_layers(norms / "glasgow_norms.csv", look_up),
    }


def _look_up(
    sources: Path, spoken: Sequence[str], known: Collection[str]
) -> tuple[list[str], Bools]:
    """A word that is not known as it stands, such as "carrots", is tried in the singular."""
    wordnet = princeton(sources)
    keys = []
    for word in map(str.lower, spoken):
        if word in known or len(word) < SHORTEST_PLURAL:
            keys.append(word)
        else:
            keys.append(wordnet.morphy(word, "n") or word)
    return keys, np.array([key in known for key in keys])


def _mcrae_layer(path: Path, look_up: LookUp) -> Layer:
    with zipfile.ZipFile(path) as archive:
        names = sorted(name for name in archive.namelist() if "cos_matrix_brm_IFR_" in name)
        blocks = [pd.read_csv(archive.open(name), sep="\t", index_col=0) for name in names]
    matrix = pd.concat(blocks, axis=1).rename(index=MCRAE_SENSES, columns=MCRAE_SENSES)
    keys, covered = look_up(matrix.index)
    similarity = matrix.reindex(index=keys, columns=keys).to_numpy(float)
    return layer(MCRAE, similarity, covered, MOST_EDGES)


def _buchanan_layer(path: Path, look_up: LookUp) -> Layer:
    table = pd.read_csv(path, encoding="latin-1", keep_default_na=False)
    features = table[table["where"] == "top"].astype({"frequency_feature": float})
    keys, covered = look_up(set(features["cue"]))
    frequencies = features[features["cue"].isin(keys)].pivot_table(
        values="frequency_feature", index="cue", columns="translated", aggfunc="sum"
    )
    vectors = frequencies.reindex(keys).fillna(0).to_numpy(float)
    return layer(BUCHANAN, cosines(vectors), covered, MOST_EDGES)


def _lancaster_layers(path: Path, look_up: LookUp) -> dict[str, Layer]:
    table = _read_ratings(path, [f"{scale}.mean" for scale in LANCASTER_SCALES])
    keys, covered = look_up(table.index)
    ratings = table.reindex(keys)
    scaled = (ratings - ratings.min()) / (ratings.max() - ratings.min())
    layers = {}
    for scale in LANCASTER_SCALES:
        rating = scaled[f"{scale}.mean"].to_numpy(float)
        product = np.outer(rating, rating)
        weights = np.where(product >= LEAST_PRODUCT, product, 0)
        name = scale.lower()
        about = Provenance(name.replace("_", "/"), "paper", **LANCASTER_CREDIT)
        layers[name] = layer(about, weights, covered, MOST_EDGES)
    return layers


def _glasgow_layers(path: Path, look_up: LookUp) -> dict[str, Layer]:
    table = _read_ratings(path, GLASGOW_SCALES)
    keys, covered = look_up(table.index)
    ratings = table.reindex(keys).fillna(0)
    layers = {}
    for scale in GLASGOW_SCALES:
        rating = ratings[scale].to_numpy(float)
        distance = np.abs(rating[:, None] - rating)
        name = scale.lower()
        about = Provenance(name, "prediction", **GLASGOW_CREDIT)
        layers[name] = layer(about, nearest(-distance, covered), covered)
    return layers


def _read_ratings(path: Path, columns: list[str]) -> pd.DataFrame:
    """The columns by lower-case word, averaged over its rows.

    Rows for one sense, such as `aim (target)`, match no word.
    """
    table = pd.read_csv(
        path, usecols=["Word", *columns], keep_default_na=False, na_values=["NA", ""]
    )
    words = table["Word"].str.lower()
    return table.dropna().groupby(words)[columns].mean()
