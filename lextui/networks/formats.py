"""Which format a network file is in, and so which reader it goes to."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath

from lextui.errors import LextuiError
from lextui.networks.collector import Collector
from lextui.networks.columns import find_ends
from lextui.networks.draft import NetworkDraft, unsupported
from lextui.networks.edge_lists import read_edge_list
from lextui.networks.matrices import read_matrix
from lextui.networks.pajek import read_pajek
from lextui.networks.sheets import read_table, split_at_spaces
from lextui.networks.xml_graphs import read_xml_graph
from lextui.tables.files import decode
from lextui.tables.workbooks import SPREADSHEET_MARKS

HEAD_BYTES = 65_536
XML_GRAPH = re.compile(r"(<[?!].*?)?<(\w+:)?(graphml|gexf)\b", re.I | re.S)
PAJEK = re.compile(r"^[ \t]*\* ?(vertices|network)\b", re.I | re.M)
LEADING_COMMENTS = re.compile(r"^(\s*((#|%|//).*|/\*(?s:.*?)\*/))*\s*")
# A line of networkx's `write_edgelist`, such as `dog cat {'weight': 0.5}`, and an item of it.
NETWORKX_EDGE = re.compile(r"(.+?)[\s,;](\{('.*)?\})\s*$")
NETWORKX_ITEM = re.compile(r"'([^']+)': (?:np\.\w+\()?(?:'([^']*)'|([^,)}]+))")

# Formats that are refused by name: by the first bytes, by how the text begins after any
# comments, or by the ending where the content could pass as an edge list.
OTHER_MARKS = {
    b"\x1f\x8b": "compressed (gzip or R data)",
    b"BZh9": "compressed (bzip2)",
    b"\xfd7zXZ": "compressed (xz)",
    b"\x93NUMPY": "NumPy",
    b"MATLAB ": "MATLAB",
    b"PAR1": "Parquet",
    b"%%MatrixMarket": "Matrix Market",
}
OTHER_OPENINGS = {
    r"((creator|version)\s.*\s+){0,2}graph\s*\[": "GML",
    r'(strict\s+)?(di)?graph\s*("[^"]*"|\w+)?\s*\{': "DOT (Graphviz)",
    r'\{\s*["}]|\[\s*[\[{"\]]': "JSON",
    r"dl[\s,]+(n|nr|nm|format)\s*[=\s]": "UCINET DL",
    r"nodedef>": "GDF",
    r"\*(node|tie) data": "VNA",
    r"\(tlp\s": "Tulip",
    r"leda\.graph": "LEDA",
    r"(<\?xml[^>]*>\s*)?<graph\s": "XGMML",
    r"<\?xml": "other XML",
}
OTHER_ENDINGS = {
    ".adjlist": "adjacency list",
    ".lgl": "LGL",
    ".tgf": "TGF",
    ".sif": "SIF (Cytoscape)",
    ".cys": "Cytoscape session",
    ".gephi": "Gephi project",
    ".zip": "compressed (zip)",
    ".pkl": "pickle",
    ".pickle": "pickle",
    ".gpickle": "pickle",
}


def read_draft(name: str, data: bytes) -> NetworkDraft:
    """The network in a file's bytes. The content tells the format, whatever the file is called."""
    head = _head(data)
    if XML_GRAPH.match(head):
        return read_xml_graph(name, data)
    if PAJEK.search(head):
        return read_pajek(name, decode(name, data))
    opening = LEADING_COMMENTS.sub("", head)
    if other := _other_format(name, data, opening):
        fix = "Save the network as an edge list, a matrix, GraphML, GEXF or Pajek."
        raise unsupported(name, f"{other} files", fix)
    if NETWORKX_EDGE.match(opening.partition("\n")[0]):
        return _read_networkx_edges(name, decode(name, data))
    sheet, notes = read_table(name, data, find_ends)
    if sheet.cells.shape[1] == 1:
        sheet = split_at_spaces(sheet, data)
    draft = read_matrix(sheet) or read_edge_list(sheet)
    return replace(draft, notes=notes + draft.notes)


def _head(data: bytes) -> str:
    """The ASCII at the start of a text file. Every mark of a format is ASCII, in any encoding."""
    if data.startswith(SPREADSHEET_MARKS):
        return ""
    ascii_only = data[:HEAD_BYTES].replace(b"\0", b"").decode("ascii", "replace")
    # A byte order mark is not ASCII, and so has become replacement marks.
    return ascii_only.replace("\r", "\n").lstrip("\ufffd \t\n")


def _other_format(name: str, data: bytes, opening: str) -> str | None:
    for mark, title in OTHER_MARKS.items():
        if data.startswith(mark):
            return title
    for pattern, title in OTHER_OPENINGS.items():
        if re.match(pattern, opening, re.I):
            return title
    return OTHER_ENDINGS.get(PurePath(name).suffix.lower())


def _read_networkx_edges(name: str, lines: Iterable[str]) -> NetworkDraft:
    graph = Collector(name)
    for line_number, line in enumerate(lines, 1):
        if not line.strip() or line.startswith("#"):
            continue
        edge = NETWORKX_EDGE.match(line)
        ends = _two_words(edge[1]) if edge else None
        if edge is None or ends is None:
            raise LextuiError(
                f"{name}, row {line_number}: this is not two words and their {{attributes}}.",
                "If words hold spaces, write the list with tabs between them.",
            )
        items = NETWORKX_ITEM.findall(edge[2])
        graph.add_edge(*ends, True, {title: text or value for title, text, value in items})
    return graph.draft()


def _two_words(text: str) -> tuple[str, str] | None:
    for delimiter in ("\t", ";", ",", None):
        match [word.strip() for word in text.split(delimiter)]:
            case [source, target] if source and target:
                return source, target
    return None
