"""GraphML and GEXF, of any version, in one pass over the file.

networkx's readers are not used: their tree of 400,000 edges takes 1.5 GB, and they drop the
defaults of attributes, refuse mixed directions, and know only some spellings of the namespaces.
"""

from collections.abc import Callable
from typing import TypeAlias
from xml.parsers import expat

from lextui.errors import LextuiError
from lextui.networks.collector import Collector
from lextui.networks.columns import IS_DIRECTED, TRUTH
from lextui.networks.draft import NetworkDraft, unsupported

Attributes: TypeAlias = dict[str, str]

DYNAMIC = ("dynamic graphs", "Export one time point as a static graph.")
NESTED = ("nested graphs", "Ungroup the nodes, and give their group as their category.")
UNSUPPORTED_TAGS = {
    "hyperedge": ("hyperedges", "Replace each by edges between pairs of words."),
    "locator": ("graphs that are stored in another file", "Open that file."),
    "spell": DYNAMIC,
    "slice": DYNAMIC,
    "parent": NESTED,
}
TIMES = frozenset(
    ("start", "end", "startopen", "endopen", "timestamp", "timestamps", "intervals"),
)
# What GEXF writes on the element itself, and not as a declared attribute.
BUILT_IN = {"node": ("label",), "edge": ("weight", "kind")}
TEXT_TAGS = frozenset(("data", "default", "NodeLabel"))
DIRECTIONS = IS_DIRECTED | TRUTH
EXPORT_AGAIN = "Export it again, or as an edge list."


def read_xml_graph(name: str, data: bytes) -> NetworkDraft:
    """The one graph of a GraphML or GEXF file."""
    return _Reader(name).read(data)


class _Reader:
    """The two formats have one shape: attributes are declared, then nodes and edges give values."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.graph = Collector(name)
        self.parser = expat.ParserCreate()
        self.graphs = 0
        self.directed = False
        # For nodes and for edges: the title of each declared id, and the default of each title.
        self.titles: dict[str, Attributes] = {"node": {}, "edge": {}}
        self.defaults: dict[str, Attributes] = {"node": {}, "edge": {}}
        # The attribute that is being declared, and what it is for.
        self.declared = ""
        self.owners: list[str] = []
        # The node or edge that is open, and its values so far.
        self.kind = ""
        self.element: Attributes = {}
        self.values: Attributes = {}
        # The title of the value that is open, and the pieces of its text.
        self.title: str | None = None
        self.text: list[str] = []
        self.openers: dict[str, Callable[[str, Attributes], None]] = {
            "graph": self._open_graph,
            "key": self._open_declaration,
            "attributes": self._open_declarations,
            "attribute": self._open_declaration,
            "default": self._open_text,
            "node": self._open_element,
            "edge": self._open_element,
            "data": self._open_text,
            "NodeLabel": self._open_text,
            "attvalue": self._open_attvalue,
        }

    def read(self, data: bytes) -> NetworkDraft:
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = self._close
        try:
            self.parser.Parse(data.lstrip(b" \t\r\n"), True)
        except LextuiError:
            raise
        except KeyError as error:
            problem = f"{self._place()}: a node or an edge lacks its {error.args[0]}."
            raise LextuiError(problem, EXPORT_AGAIN) from error
        # An encoding that expat lacks is a LookupError or a ValueError.
        except (expat.ExpatError, LookupError, ValueError) as error:
            problem = f"{self.name} cannot be read as a graph: {error}."
            raise LextuiError(problem, EXPORT_AGAIN) from error
        return self.graph.draft()

    def _place(self) -> str:
        return f"{self.name}, line {self.parser.CurrentLineNumber}"

    def _open(self, tag: str, attributes: Attributes) -> None:
        if opener := self.openers.get(tag):
            opener(tag, attributes)
        elif ":" in tag:
            self._open(tag.rpartition(":")[2], attributes)
        elif tag in UNSUPPORTED_TAGS:
            raise unsupported(self._place(), *UNSUPPORTED_TAGS[tag])

    def _close(self, tag: str) -> None:
        if tag in TEXT_TAGS:
            self._close_text(tag)
        elif tag == self.kind:
            self._close_element()
        elif ":" in tag:
            self._close(tag.rpartition(":")[2])

    def _open_graph(self, _tag: str, attributes: Attributes) -> None:
        if self.kind:
            raise unsupported(self._place(), *NESTED)
        self.graphs += 1
        if self.graphs > 1:
            feature = "several graphs in one file"
            raise unsupported(self._place(), feature, "Save one of them alone.")
        self.directed = self._is_directed(
            attributes.get("edgedefault") or attributes.get("defaultedgetype")
        )

    def _is_directed(self, stated: str | None) -> bool:
        if stated is None:
            return self.directed
        if stated.lower() not in DIRECTIONS:
            raise LextuiError(f"{self._place()}: {stated!r} is no direction.", EXPORT_AGAIN)
        return DIRECTIONS[stated.lower()]

    def _open_declarations(self, _tag: str, attributes: Attributes) -> None:
        self.owners = [kind for kind in self.titles if kind == attributes.get("class")]

    def _open_declaration(self, tag: str, attributes: Attributes) -> None:
        if tag == "key":
            self.owners = [
                kind for kind in self.titles if attributes.get("for", "all") in (kind, "all")
            ]
        key = attributes.get("id", "")
        self.declared = attributes.get("attr.name") or attributes.get("title") or key
        for kind in self.owners:
            self.titles[kind][key] = self.declared

    def _open_element(self, tag: str, attributes: Attributes) -> None:
        if self.kind or "pid" in attributes:
            raise unsupported(self._place(), *NESTED)
        self._check_static(attributes)
        self.kind = tag
        self.element = attributes
        self.values = self.defaults[tag].copy()

    def _check_static(self, attributes: Attributes) -> None:
        if not TIMES.isdisjoint(attributes):
            raise unsupported(self._place(), *DYNAMIC)

    def _close_element(self) -> None:
        element = self.element
        for title in BUILT_IN[self.kind]:
            if title in element:
                self.values[title] = element[title]
        if self.kind == "node":
            self.graph.add_node(element["id"], self.values)
        else:
            directed = self._is_directed(element.get("directed") or element.get("type"))
            self.graph.add_edge(element["source"], element["target"], directed, self.values)
        self.kind = ""

    def _title_of(self, key: str) -> str:
        return self.titles[self.kind].get(key, key)

    def _open_attvalue(self, _tag: str, attributes: Attributes) -> None:
        self._check_static(attributes)
        if self.kind and attributes.get("value"):
            # Before GEXF 1.1, `for` was `id`.
            key = attributes.get("for") or attributes.get("id", "")
            self.values[self._title_of(key)] = attributes["value"]

    def _open_text(self, tag: str, attributes: Attributes) -> None:
        if tag == "default":
            self.title = self.declared
        elif not self.kind:
            return
        elif tag == "NodeLabel":
            self.title = "label"  # yEd keeps a node's label in its drawing.
        else:
            self.title = self._title_of(attributes.get("key", ""))
        self.text.clear()
        self.parser.CharacterDataHandler = self.text.append

    def _close_text(self, tag: str) -> None:
        text = "".join(self.text).strip()
        if text and self.title is not None:
            if tag != "default":
                self.values[self.title] = text
            else:
                for kind in self.owners:
                    self.defaults[kind][self.title] = text
        self.title = None
        self.parser.CharacterDataHandler = None
