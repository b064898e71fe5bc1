"""Rate any order of words against children's."""

from collections.abc import Sequence
from pathlib import Path

from lextui.networks.assembly import word_of
from lextui.networks.files import MOST_BYTES
from lextui.networks.words_file import read_words
from lextui.services.listener import Listener
from lextui.services.networks import open_network
from lextui.services.requests import ScoreRequest
from lextui.simulation.rating import Rating, places_of, rate
from lextui.tables.files import load_bytes, load_standard_input
from lextui.tables.output import Listing


def score(order: Sequence[str] | Path, request: ScoreRequest, listener: Listener) -> Listing:
    """A row for each measure. A file has the words in order in its column `word`."""
    network, receipt = open_network(request.source)
    listener.note(*receipt)
    if isinstance(order, Path):
        is_piped = str(order) == "-"
        data = load_standard_input(MOST_BYTES) if is_piped else load_bytes(order, MOST_BYTES)
        listed, _ = read_words("standard input" if is_piped else order.name, data)
        order = list(map(word_of, listed))
    places = places_of(network, order)
    if len(places) < len(network):
        listener.note(
            f"These are {len(places):,} of {len(network):,} words, and are rated as a run's first. "
            "rho compares them only with each other."
        )
    return Listing(Rating._fields, rate(network, places, request.seed))
