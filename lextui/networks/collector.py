"""A draft from nodes and edges that come one at a time, each with named attributes."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks import columns
from lextui.networks.draft import (
    MOST_EDGES,
    About,
    NetworkDraft,
    Node,
    check_limits,
    is_missing,
    is_number,
    number,
    unused_weights_note,
)
from lextui.networks.own_columns import Numbers, own_numbers

NOT_OWN = (*columns.LABEL, "id", "category", "aoa")
# Such as `7` or `n7`: an id that a program made up, and so no word.
SERIAL_ID = re.compile(r"([A-Za-z]|node_?)?\d+")


class Collector:
    """What GraphML, GEXF, Pajek and networkx have in common, so that all are read alike."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.notes: list[str] = []
        self.nodes: dict[str, dict[str, Any]] = {}
        """The attributes of each node that was declared, by its id."""
        self._titles: dict[str, str] = {}
        self._places: dict[str, int] = {}
        self._ends: list[int] = []
        self._directed: list[bool] = []
        self._layers: dict[str, list[int]] = defaultdict(list)
        # For each attribute that may be the weight: the edges that have it, and its values.
        self._numbers: dict[str, tuple[list[int], list[float]]] = {}
        self._roles: dict[str, str] = {}

    def add_node(self, node: str, attributes: Mapping[Any, Any]) -> None:
        """Declare a node. Its attributes give `category`, `aoa`, a label and any numbers."""
        if node in self.nodes:
            raise LextuiError(
                f"{self.name} has two nodes with the same name, {node!r}.",
                "Give every node an id of its own.",
            )
        self.nodes[node] = {plain(str(title)): value for title, value in attributes.items()}
        self._titles |= {plain(str(title)): str(title) for title in attributes}
        self._places.setdefault(node, len(self._places))
        check_limits(self.name, len(self._places), 0)

    def add_edge(
        self, source: str, target: str, directed: bool, attributes: Mapping[str, Any]
    ) -> None:
        """Add an edge, whose ends may be declared later. Its weight and layer are attributes."""
        edge = len(self._directed)
        if edge >= MOST_EDGES:
            check_limits(self.name, 0, edge + 1)
        self._directed.append(directed)
        self._ends.append(self._places.setdefault(source, len(self._places)))
        self._ends.append(self._places.setdefault(target, len(self._places)))
        layer = ""
        for title, value in attributes.items():
            if value is None:
                continue
            role = self._roles.get(title) or self._role_of(title)
            if role == "weight":
                edges, values = self._numbers[title]
                edges.append(edge)
                values.append(number(value))
            elif role == "layer" or (role == "kind" and not layer):
                layer = str(value) or layer
        self._layers[layer].append(edge)

    def _role_of(self, title: str) -> str:
        """What an attribute of edges may be. It is worked out once for each title."""
        self._roles[title] = plain(title) if plain(title) in columns.LAYER else "other"
        if columns.weight_rank(title) is not None:
            self._roles[title] = "weight"
            self._numbers[title] = ([], [])
        return self._roles[title]

    def draft(self) -> NetworkDraft:
        """All that was added."""
        return NetworkDraft(
            name=self.name,
            nodes=self._labelled_nodes(),
            pairs=np.array(self._ends, int).reshape(-1, 2),
            weights=self._weights(),
            directed=np.array(self._directed, bool),
            layers={layer: np.array(edges) for layer, edges in self._layers.items()},
            notes=self.notes,
        )

    def _weight_titles(self) -> list[str]:
        """The spellings of the attribute that is the weight, such as `Weight` and `weight`."""
        numeric = {
            title: np.array(values)
            for title, (_, values) in self._numbers.items()
            if plain(title) == "weight" or not np.isnan(values).all()
        }
        titles = columns.weight_titles(numeric)
        if titles and plain(titles[0]) == "weight":
            return titles
        # A graph states its edges, so an attribute of another name may not remove or refuse one.
        if len(titles) == 1 and ((numeric[titles[0]] > 0) & np.isfinite(numeric[titles[0]])).all():
            self.notes.append(f"The weights are the attribute {titles[0]}.")
            return titles
        if unused := titles + sorted(filter(columns.is_distance, self._roles)):
            self.notes.append(unused_weights_note(unused))
        return []

    def _weights(self) -> Floats:
        weights = np.ones(len(self._directed))
        given = np.zeros(len(weights), bool)
        for title in sorted(self._weight_titles()):
            edges, values = self._numbers[title]
            weights[edges] = values
            given[edges] = True
        if not given.all() and (weights != 1).any():
            self.notes.append(f"Edges without a weight, which count as 1: {(~given).sum():,}.")
        return weights

    def _labelled_nodes(self) -> list[Node]:
        labels = self._labels()
        undeclared = [node for node in self._places if node not in self.nodes]
        if undeclared and any(label != node for node, label in labels.items()):
            raise LextuiError(
                f"{self.name}: an edge has the end {undeclared[0]!r}, which is no node's id.",
                "Add that node, or remove the edge.",
            )
        numbered = zip(self._places, self._own_numbers(), strict=True)
        return [Node(node, labels.get(node, ""), self._about(node, own)) for node, own in numbered]

    def _own_numbers(self) -> list[Numbers]:
        attributes = [self.nodes.get(node, {}) for node in self._places]
        others = {
            title: [one.get(key) for one in attributes]
            for key, title in self._titles.items()
            if key not in NOT_OWN
        }
        numbers, notes = own_numbers(others, len(attributes))
        self.notes += notes
        return numbers

    def _labels(self) -> dict[str, str]:
        """By id, the values of the attribute that tells the most nodes apart."""
        rivals = [
            {
                node: label
                for node, attributes in self.nodes.items()
                if attributes.get(title) is not None and (label := str(attributes[title]).strip())
            }
            for title in columns.LABEL
        ]
        labels = max(rivals, key=lambda rival: len(set(rival.values())))
        if all(SERIAL_ID.fullmatch(node) for node in self.nodes):
            return labels
        # The ids are words already, and a label that most nodes share or lack is a class.
        return labels if len(set(labels.values())) > len(self.nodes) / 2 else {}

    def _about(self, node: str, numbers: Numbers) -> About:
        attributes = self.nodes.get(node, {})
        category = attributes.get("category")
        age = attributes.get("aoa")
        if not is_number(age) and not is_missing(age):
            raise LextuiError(
                f"{self.name}: the aoa of the node {node!r} is {age!r}, which is not a number.",
                "Leave it out if it is not known.",
            )
        return About("" if is_missing(category) else str(category).strip(), number(age), numbers)
