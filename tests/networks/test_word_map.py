import numpy as np
import pytest

from lextui.lexicon.folders import PACKS
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.networks.network import Edges, Network
from lextui.networks.regions import MOST_REGIONS
from lextui.networks.word_map import FILE, save_map, word_map


def invented(size, pairs, categories=None):
    words = [f"w{number:04}" for number in range(size)]
    layers = {"links": Edges(np.array(pairs, int).reshape(-1, 2), np.ones(len(pairs)))}
    return Network.of(words, categories or [""] * size, [np.nan] * size, layers)


def mean_length(places, pairs):
    return np.linalg.norm(places[pairs[:, 0]] - places[pairs[:, 1]], axis=1).mean()


@pytest.mark.parametrize("language", languages())
def test_a_pack_has_one_map_whatever_words_are_left_out(language):
    pack = load_pack(language)
    assert np.load(PACKS / language / FILE).shape == (pack.main_count, 2)
    whole = pack_network(pack, whole=True)
    usual = pack_network(pack)
    kept = [whole.index[word] for word in usual.words]
    np.testing.assert_array_equal(word_map(usual).places, word_map(whole).places[kept])
    assert len(word_map(whole).names) <= MOST_REGIONS
    pairs = whole.layers["meaning"].pairs
    shuffled = np.random.default_rng(0).permutation(word_map(whole).places)
    assert mean_length(word_map(whole).places, pairs) < 0.6 * mean_length(shuffled, pairs)


def test_a_build_writes_the_same_map_each_time(tmp_path):
    written = []
    for _ in range(2):
        save_map(load_pack("en-GB"), tmp_path)
        written.append((tmp_path / FILE).read_bytes())
    assert written[0] == written[1]


def test_regions_follow_communities_where_there_are_no_categories():
    within = np.random.default_rng(0).integers(0, 100, (3000, 2))
    network = invented(200, [*within, *(within + 100), (0, 100)])
    region = word_map(network).region
    assert not set(region[:100]) & set(region[100:])
    assert all(name.startswith("around w") for name in word_map(network).names)


@pytest.mark.parametrize(
    "network",
    [invented(2, [(0, 1)]), invented(60, []), invented(90, [(0, 1)], list(map(str, range(90))))],
)
def test_any_network_has_a_map(network):
    found = word_map(network)
    assert ((found.places >= 0) & (found.places < 1)).all()
    assert set(found.region) == set(range(len(found.names)))
    assert len(found.names) <= MOST_REGIONS
