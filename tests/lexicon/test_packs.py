import json

import numpy as np
import pytest

from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from lextui.lexicon.folders import DATA, PACKS
from lextui.lexicon.labels import spoken_form
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack, read_pack, save_pack
from lextui.networks.network import pack_network


@pytest.mark.parametrize("code", ["en", "de", "nl", "es"])
def test_a_pack_is_whole(code, tmp_path):
    pack = load_pack(code)
    assert code in languages()
    assert len(pack.index) == len(pack.words)
    assert all(
        word.phonemes and 16 < word.aoa < 36 and "*" not in word.label for word in pack.words
    )
    assert pack.layers_for("simulation") == [
        "meaning",
        "synonyms",
        "antonyms",
        "hypernyms",
        "phonology",
    ]
    assert all(
        layer.about.citation and layer.about.terms and len(layer.edges)
        for layer in pack.layers.values()
    )
    assert "swow" not in repr([layer.about for layer in pack.layers.values()]).lower()
    sizes = pack.forms["WS"].sizes
    assert (np.diff(sizes, axis=0) >= 0).all()
    assert (np.diff(sizes, axis=1) >= 0).all()
    assert json.loads((PACKS / code / "manifest.json").read_bytes())["version"] == pack.version
    save_pack(pack, tmp_path)
    shipped = (PACKS / code / "manifest.json").read_bytes()
    assert (tmp_path / "manifest.json").read_bytes() == shipped
    assert read_pack(tmp_path).version == pack.version
    examples = read_source("example", ReadingOptions(code)).caseload
    assert examples.language == code
    assert all(child.name.startswith("synthetic") for child in examples.children)


def test_the_first_words_are_the_papers(english):
    def first(pack):
        return [word.label for word in sorted(pack.words, key=lambda word: word.aoa)]

    assert first(english)[:2] == ["mommy", "daddy"]
    assert first(load_pack("de"))[0] == "Mama"


def test_the_manifests_count_the_dropped_forms():
    studies = [study for code in languages() for study in load_pack(code).studies]
    dropped = {
        study["study"]: study["dropped_forms"] for study in studies if study["dropped_forms"]
    }
    assert dropped == {"EnglishWS_Edgin": 137, "EnglishWG_Edgin": 65}


def test_other_spellings_are_aliases(english):
    assert english.aliases["lolllipop"] == "lollipop"
    assert english.aliases["scissor"] == "scissors"


def test_the_second_papers_layers_keep_its_limits(english):
    layers = [english.layers[name] for name in english.layers_for("paper")]
    assert len(layers) == 13
    assert all(len(layer.edges) <= 2000 for layer in layers)
    assert all(layer.weights.min() >= 0.5 for layer in layers[2:])


def test_phonology_counts_edits_in_phonemes(english):
    network = pack_network(english, ["phonology"])
    near = {network.words[word] for word in network.links(network.find("chair"))}
    assert {"bear", "cherry", "hair"} & near == {"bear", "hair"}
    assert "chicken (food)" not in near


def test_small_categories_are_left_out_of_the_simulation():
    assert "helping_verbs" in {word.category for word in load_pack("es").words}
    assert "helping_verbs" not in pack_network(load_pack("es")).categories


@pytest.mark.parametrize(
    ("label", "spoken"),
    [
        ("soda/pop", "soda"),
        ("mamá_mami", "mamá"),
        ("chicken (food)", "chicken"),
        ("daddy*", "daddy"),
        ("hond(je)", "hond"),
    ],
)
def test_spoken_forms(label, spoken):
    assert spoken_form(label) == spoken


def test_the_data_fits_its_budget():
    assert sum(path.stat().st_size for path in DATA.rglob("*") if path.is_file()) <= 25_000_000
