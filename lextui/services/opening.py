"""Open children, or a network."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from lextui.children.answers import asked, says, understands_only
from lextui.children.caseload import Caseload, in_cohorts
from lextui.children.joining import Joining
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import Reading, checked, note_joining, read_source
from lextui.networks import files
from lextui.networks.graphs import from_networkx
from lextui.networks.network import Network
from lextui.services.requests import NetworkChoice
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

VISIT_COLUMNS = ("child", "age_months", "produces", "understands_only", "asked")


def open_children(source: Any, options: ReadingOptions) -> Reading:
    """From a file, a folder, `-`, `example`, or a DataFrame."""
    if isinstance(source, str | Path):
        return read_source(source, options)
    from lextui.importing.frames import read_frame

    return read_frame(source, options)


def joined(caseload: Caseload, source: str, reading: Reading) -> Caseload | None:
    """The caseload with another file's children, or None if that holds nothing new.

    The file's receipt gets a line for the children who were merged, or kept apart.
    """
    joining = Joining(caseload.language)
    joining.add("open", caseload.children)
    joining.add(Path(source).name, reading.records)
    note_joining(joining, reading.receipt)
    together = checked(Reading(caseload.language, joining.records, reading.receipt)).caseload

    def extent(one: Caseload) -> list[tuple[int, ...]]:
        return [(len(c.visits), len(c.pinned), len(c.rejected)) for c in one.children]

    return None if extent(together) == extent(caseload) else together


def visit_counts(reading: Reading) -> Listing:
    """A row for each form, in the file's order. A list of words does not say how many were asked."""
    return Listing(VISIT_COLUMNS, _visit_rows(reading))


def _visit_rows(reading: Reading) -> Iterator[tuple[Any, ...]]:
    for visits in in_cohorts([record for record in reading.records if record.visits]):
        kinds = says, understands_only, asked
        counts = (kind(visits.answers).sum(axis=1, dtype=np.int16).tolist() for kind in kinds)
        facts = visits.child.tolist(), visits.age.tolist(), visits.listed.tolist()
        for child, age, listed, said, understood, total in zip(*facts, *counts, strict=True):
            known_age = None if math.isnan(age) else age
            yield visits.names[child], known_age, said, understood, None if listed else total


def other_words(reading: Reading) -> dict[str, list[str]]:
    """For each child who says any, the words that the checklist lacks."""
    found = {}
    for child in reading.caseload.children:
        if words := [word for visit in child.visits for word in visit.other_words]:
            found[child.name] = list(dict.fromkeys(words))
    return found


def open_network(choice: NetworkChoice) -> tuple[Network, list[str]]:
    """The network, and a receipt."""
    layers = choice.layers
    if isinstance(layers, str):
        layers = [name.strip() for name in layers.split(",") if name.strip()]
    words = user_path(choice.words) if choice.words else None
    if choice.network is None or isinstance(choice.network, str | Path):
        file = user_path(choice.network) if choice.network else None
        return files.open_network(choice.language, file, words, layers)
    if words or choice.language:
        problem = "A graph takes neither a words file nor a language."
        raise LextuiError(problem, "Give its nodes the attributes category and aoa.")
    network, receipt = from_networkx(choice.network)
    return network if layers is None else network.with_layers(layers), receipt
