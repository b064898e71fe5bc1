import json

import numpy as np
import pytest

from lextui.lexicon.folders import DATA, PACKS
from lextui.lexicon.labels import spoken_form
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import Word, load_pack, read_pack, save_pack
from lextui.networks.built_in import pack_network


def test_every_language_of_wordbank_has_a_pack():
    assert len(languages()) == 42
    assert {"en-GB", "es-MX", "fr-CA", "nb", "ase", "bfi"} <= set(languages())
    assert {"mummy", "lorry / truck"} <= set(load_pack("en-GB").labels)


@pytest.mark.parametrize("code", languages())
def test_a_pack_is_whole(code):
    pack = load_pack(code)
    assert len(pack.index) == len(pack.words)
    on_main_form = pack.words[: pack.main_count]
    assert all(8 < word.aoa < 37 and "*" not in word.label for word in on_main_form)
    on_any_form = np.concatenate([form.words for form in pack.forms.values()])
    assert set(on_any_form.tolist()) == set(range(len(pack.words)))
    usual = ["meaning", "synonyms", "antonyms", "hypernyms", "phonology"]
    assert [*pack.layers_for("simulation"), *pack.lacks] == usual
    for layer in pack.layers.values():
        assert layer.about.citation and layer.about.terms
        assert 0 < layer.edges.max() < pack.main_count
        assert "swow" not in repr(layer.about).lower()
    for form in pack.forms.values():
        assert len(set(form.words.tolist())) == len(form.names)
        assert bool(form.why_no_norms) == (len(form.ages) == 0)
        assert (np.diff(form.sizes, axis=0) >= 0).all()
        assert (np.diff(form.sizes, axis=1) >= 0).all()


def test_a_pack_is_saved_as_it_ships(tmp_path):
    pack = load_pack("ja")
    save_pack(pack, tmp_path)
    shipped = (PACKS / "ja" / "manifest.json").read_bytes()
    assert (tmp_path / "manifest.json").read_bytes() == shipped
    assert read_pack(tmp_path).version == json.loads(shipped)["version"] == pack.version


def test_a_pack_of_format_1_opens_whole(tmp_path):
    """A word was an object, and a form had -1 for each item that the WS form lacks."""
    word = {"label": "dog", "category": "animals", "spoken": "dog", "concept": "dog"}
    word |= {"phonemes": "d ɔ g", "aoa": 23.5}
    form = {"sample": "9 forms", "asks_understanding": False, "names": ["i1|cot", "i2|dog"]}
    manifest = {"format": 1, "code": "xx", "name": "X", "layers": {}, "forms": {"WS": form}}
    manifest |= {"studies": [], "words": [word], "aliases": {"doggy": "dog"}}
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    arrays = {"forms.WS.items": [-1, 0], "forms.WS.ages": [18], "forms.WS.sizes": np.ones((1, 19))}
    arrays |= {"shares.ages": [18], "shares.says": [[0.5]], "shares.understands": [[0.9]]}
    np.savez(tmp_path / "arrays.npz", **arrays)
    pack = read_pack(tmp_path)
    assert pack.words == (Word(**word),)
    assert (pack.forms["WS"].names, pack.forms["WS"].words.tolist()) == (["i2|dog"], [0])
    assert pack.shares.says.tolist() == [[0.5]]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", {"mommy"}),
        ("de", {"Mama"}),
        ("es-MX", {"mamá"}),
        ("bfi", {"mummy", "bye bye", "daddy"}),
        ("fi", {"äiti"}),
        ("es-CL", {"mamá"}),
    ],
)
def test_the_first_word_is_one_that_children_say_first(code, words):
    pack = load_pack(code)
    earliest = sorted(pack.words[: pack.main_count], key=lambda word: word.aoa)[:3]
    assert words & {word.spoken for word in earliest}


def test_the_manifests_count_the_dropped_forms_and_give_the_reasons():
    studies = [study for code in languages() for study in load_pack(code).studies]
    dropped = [study for study in studies if study["dropped_forms"]]
    assert {study["study"]: study["dropped_forms"] for study in dropped} == {
        "EnglishWS_Edgin": 137,
        "EnglishWG_Edgin": 65,
        "KoreanWGComp_Chosun": 222,
        "SpanishMexicanWG_Fernald_SLENA": 55,
        "SpanishMexicanWS_Fernald_SLENA": 80,
    }
    assert all(study["model_labelled_correction"] for study in dropped)


def test_a_small_or_bilingual_sample_gives_no_percentiles_and_says_why():
    assert load_pack("es-CL").forms["WG"].why_no_norms.startswith("only 72 children")
    assert load_pack("ga").forms["WS"].why_no_norms == "its only sample is of bilingual children"
    assert load_pack("fr-CA").forms["WS"].sample.startswith("826 forms")


def test_a_borrowed_wordnet_layer_is_called_so():
    about = load_pack("tr").layers["antonyms"].about
    assert (about.title, "English concept" in about.source) == ("antonyms in English", True)
    network = pack_network(load_pack("tr"), ["antonyms"])
    assert "Soğuk" in {network.words[word] for word in network.links(network.find("Sıcak"))}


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
    assert sum(path.stat().st_size for path in DATA.rglob("*") if path.is_file()) <= 30_000_000
