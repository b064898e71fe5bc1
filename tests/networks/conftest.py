import pytest

from lextui.networks.files import read_network
from lextui.networks.network import adjacency


class Reading:
    """What a network file gave, in terms that a test can state."""

    def __init__(self, network, receipt):
        self.network = network
        self.receipt = " ".join(receipt)
        self.words = list(network.words)
        self.categories = [network.categories[place] for place in network.category]

    def _weights(self, **options):
        links = adjacency(self.network, weighted=True, **options).todok()
        return {(self.words[u], self.words[v]): weight for (u, v), weight in links.items()}

    def links(self, layer=None):
        """Without direction: `a-b`, in alphabetical order, and its weight."""
        return {f"{u}-{v}": w for (u, v), w in self._weights(layer=layer).items() if u < v}

    def arcs(self):
        """With direction: `a>b`."""
        return {f"{u}>{v}" for u, v in self._weights(directed=True)}


@pytest.fixture
def read(write):
    """Reads text as a network file, with a words file if there is a second text."""

    def read(text, words=None, name="network.txt", encoding="utf-8"):
        words_path = None if words is None else write(words, "words.csv")
        return Reading(*read_network(write(text, name, encoding), words_path))

    return read
