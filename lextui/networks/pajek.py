"""Pajek networks (.net) and projects (.paj).

networkx's reader is not used: it takes every line after the first `*Edges` as an edge, reads
lists as pairs, and merges the vertices that share a label.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks.collector import Collector
from lextui.networks.columns import WORDS_FILE
from lextui.networks.draft import NetworkDraft, check_limits, is_number, number, unsupported
from lextui.networks.matrices import matrix_edges

TOKEN = re.compile(r'"((?:\\"(?!\s|$)|[^"])*)"|(\S+)')
RELATION = re.compile(r':\s*(\d+)\s*"?([^"]*)"?')
TIME_INTERVAL = re.compile(r"\s\[[\d*][\d\s,*-]*\]")
SHAPES = ("ellipse", "box", "diamond", "triangle", "cross", "empty", "house", "man", "woman")
LINK_SECTIONS = ("arcs", "edges", "arcslist", "edgeslist", "matrix")
# The sections of a project that give each vertex a value, and the attribute that each can be.
VALUE_SECTIONS = {"partition": "category", "vector": "aoa"}
OTHER_SECTIONS = ("permutation", "cluster", "hierarchy")
# A label cannot hold a quotation mark, so this stands for one.
QUOTE = "&#34;"
EXPORT_AGAIN = "Correct it, or export the network again."


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def tokens(self) -> list[str]:
        if '"' not in self.text:
            return self.text.split()
        return [bare or quoted.replace('\\"', '"') for quoted, bare in TOKEN.findall(self.text)]


class _Section(NamedTuple):
    kind: str
    heading: _Line
    """What follows the keyword."""
    lines: list[_Line]


def read_pajek(name: str, text: Iterable[str]) -> NetworkDraft:
    """The one network of a file. Its relations are layers, and a partition gives categories."""
    return _Reader(name).read(list(_sections(text)))


def _sections(text: Iterable[str]) -> Iterator[_Section]:
    section = None
    for line_number, raw in enumerate(text, 1):
        line = raw.strip()
        if keyword := re.match(r"\*\s*([A-Za-z]+)\s*(.*)", line):
            kind = keyword[1].lower()
            # A partition or a vector states its length in a `*Vertices` line of its own.
            is_list = section and section.kind in (*VALUE_SECTIONS, "permutation")
            if kind == "vertices" and section and is_list and not section.lines:
                continue
            if section:
                yield section
            section = _Section(kind, _Line(line_number, keyword[2]), [])
        elif section and line and not line.startswith(("%", "#", "/*")):
            section.lines.append(_Line(line_number, line))
    if section:
        yield section


def _named_values(tokens: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """The token after each of these names, among a line's drawing parameters."""
    return {name: tokens[tokens.index(name) + 1] for name in names if name in tokens[:-1]}


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.graph = Collector(name)
        self.relations: dict[str, str] = {}

    def read(self, sections: Sequence[_Section]) -> NetworkDraft:
        known = ("network", "vertices", *LINK_SECTIONS, *VALUE_SECTIONS, *OTHER_SECTIONS)
        for section in sections:
            if section.kind not in known:
                feature = f"*{section.kind.title()} sections"
                raise unsupported(self._place(section.heading), feature, "Remove it.")
        self._read_vertices([section for section in sections if section.kind == "vertices"])
        links = [section for section in sections if section.kind in LINK_SECTIONS]
        for section in links:
            relation = RELATION.match(section.heading.text)
            if relation and relation[2]:
                self.relations[relation[1]] = relation[2]
        for section in links:
            self._read_links(section)
        for kind in VALUE_SECTIONS:
            self._read_values(kind, [section for section in sections if section.kind == kind])
        return self.graph.draft()

    def _place(self, line: _Line) -> str:
        return f"{self.name}, line {line.number}"

    def _error(self, line: _Line, problem: str, fix: str = EXPORT_AGAIN) -> LextuiError:
        return LextuiError(f"{self._place(line)}: {problem}.", fix)

    def _check_static(self, line: _Line) -> None:
        if "[" in line.text and TIME_INTERVAL.search(re.sub(r'"[^"]*"', "", line.text)):
            raise unsupported(self._place(line), "dynamic graphs", "Export one time point.")

    def _read_vertices(self, sections: Sequence[_Section]) -> None:
        if not sections:
            raise LextuiError(f"{self.name} has no network: *Vertices is missing.", EXPORT_AGAIN)
        if len(sections) > 1:
            place = self._place(sections[1].heading)
            raise unsupported(place, "several networks in one file", "Save one of them alone.")
        _, heading, lines = sections[0]
        counts = re.match(r"(\d{1,9})(\s+[1-9])?", heading.text)
        if not counts:
            raise self._error(heading, "*Vertices is not followed by their number")
        if counts[2]:
            fix = "Convert it to a one-mode network of words."
            raise unsupported(self._place(heading), "two-mode networks", fix)
        size = int(counts[1])
        check_limits(self.name, size, 0)
        for line in lines:
            self._read_vertex(line)
        # A vertex without a label need not be listed.
        if len(lines) < size:
            for vertex in map(str, range(1, size + 1)):
                if vertex not in self.graph.nodes:
                    self.graph.add_node(vertex, {})
        if len(self.graph.nodes) != size:
            raise self._error(heading, f"the vertices that follow are not those from 1 to {size}")

    def _read_vertex(self, line: _Line) -> None:
        self._check_static(line)
        vertex, *rest = line.tokens
        label, *parameters = rest or [""]
        if not vertex.isdecimal():
            raise self._error(line, "a vertex must begin with its number")
        is_quoted = line.text.removeprefix(vertex).lstrip().startswith('"')
        runs_on = parameters and not is_number(parameters[0]) and parameters[0] not in SHAPES
        if (runs_on and not is_quoted) or label.startswith('"'):
            raise self._error(line, "it is not clear where the label ends", "Put it in quotes.")
        numbered = [name for name, value in pairwise(parameters) if is_number(value)]
        own = [name for name in numbered if not is_number(name) and name not in SHAPES]
        attributes = _named_values(parameters, ("category", "aoa", *own))
        self.graph.add_node(vertex, {"label": label.replace(QUOTE, '"'), **attributes})

    def _read_links(self, section: _Section) -> None:
        relation = RELATION.match(section.heading.text)
        layer = self.relations.get(relation[1], relation[1]) if relation else ""
        if section.kind == "matrix":
            self._read_matrix(section, layer)
            return
        for line in section.lines:
            self._read_link(line, section.kind, layer)

    def _read_link(self, line: _Line, kind: str, layer: str) -> None:
        self._check_static(line)
        tokens = line.tokens
        if len(tokens) > 1 and tokens[0].endswith(":"):
            relation = tokens.pop(0).removesuffix(":")
            layer = self.relations.get(relation, relation)
        attributes = {"layer": layer}
        if not kind.endswith("list"):
            if len(tokens) < 2:
                raise self._error(line, "an edge lacks one of its vertices")
            parameters = tokens[2:]
            tokens = tokens[:2]
            # Drawing parameters come in pairs, after the weight if there is one.
            if len(parameters) % 2 or (parameters and is_number(parameters[0])):
                attributes["weight"] = parameters[0]
            attributes |= _named_values(parameters, ("layer",))
        for vertex in tokens:
            if vertex not in self.graph.nodes:
                raise self._error(line, f"there is no vertex {vertex!r}")
        for target in tokens[1:]:
            self.graph.add_edge(tokens[0], target, kind.startswith("arcs"), attributes)

    def _read_matrix(self, section: _Section, layer: str) -> None:
        vertices = sorted(self.graph.nodes, key=int)
        cells = np.fromiter((number(cell) for line in section.lines for cell in line.tokens), float)
        if len(cells) != len(vertices) ** 2:
            problem = f"the matrix has {len(cells):,} cells, for {len(vertices):,} vertices"
            raise self._error(section.heading, problem)
        weights = cells.reshape(len(vertices), len(vertices))
        pairs, directed = matrix_edges(weights)
        check_limits(self.name, len(vertices), len(pairs))
        for source, target in pairs.tolist():
            attributes = {"weight": weights[source, target], "layer": layer}
            self.graph.add_edge(vertices[source], vertices[target], directed, attributes)

    def _read_values(self, kind: str, sections: Sequence[_Section]) -> None:
        """Categories are the partition of that name, or the only one. Ages must be so named."""
        attribute = VALUE_SECTIONS[kind]
        chosen = [
            section
            for section in sections
            if plain(re.sub(r"\.(clu|vec)\b.*", "", section.heading.text)) in WORDS_FILE[attribute]
        ]
        if kind == "partition" and not chosen:
            chosen = list(sections)
        if len(chosen) != 1:
            if sections:
                self.graph.notes.append(f"No {kind} is read: name one of them {attribute}.")
            return
        _, heading, lines = chosen[0]
        values = [value for line in lines for value in line.tokens]
        vertices = sorted(self.graph.nodes, key=int)
        if len(values) != len(vertices):
            problem = f"the {kind} has {len(values):,} values, for {len(vertices):,} vertices"
            raise self._error(heading, problem)
        for vertex, value in zip(vertices, values, strict=True):
            self.graph.nodes[vertex].setdefault(attribute, value)
        self.graph.notes.append(f"The {kind} {heading.text!r} gives each word's {attribute}.")
