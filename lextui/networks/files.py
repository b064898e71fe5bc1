"""Network files in and out: edge lists, GraphML, GEXF and Pajek, and the words file that goes with them."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np

from lextui.errors import LextuiError, unknown
from lextui.lexicon.added import users_pack
from lextui.lexicon.labels import plain
from lextui.networks.graphs import (
    ONE_LAYER,
    About,
    assemble,
    check_limits,
    from_networkx,
    number,
    to_networkx,
)
from lextui.networks.network import Network, pack_network
from lextui.tables.files import SPREADSHEET_MARKS, decode, load_bytes, read_text, read_workbook
from lextui.tables.output import from_spreadsheet, private_file, save_table
from lextui.tables.sheet import Sheet, sheet_of

MOST_BYTES = 200_000_000
EDGE_COLUMNS = {
    "source": ("source", "from", "cue", "word1", "node1", "u"),
    "target": ("target", "to", "response", "word2", "node2", "v"),
    "weight": ("weight", "strength", "value"),
    "layer": ("layer",),
}
WORD_COLUMNS = {
    "word": ("word", "label", "node", "id"),
    "category": ("category",),
    "aoa": ("aoa", "ageofacquisition", "age"),
}


def check_words_file(file: Path | None, words: Path | None) -> None:
    if words and not file:
        raise LextuiError(
            "--words describes the words of a network file.", "Name that file with --network."
        )


def open_network(
    language: str | None,
    file: Path | None = None,
    words: Path | None = None,
    layers: Sequence[str] | None = None,
) -> tuple[Network, list[str]]:
    """The user's own network or a language's, with a receipt."""
    if file and language:
        raise LextuiError("Both --language and --network are given.", "Choose one of them.")
    check_words_file(file, words)
    if file:
        network, receipt = read_network(file, words)
        return network if layers is None else network.with_layers(layers), receipt
    pack = users_pack(language or "en")
    network = pack_network(pack, layers)
    titles = ", ".join(pack.layers[name].about.title for name in network.layers)
    return network, [f"{pack.name}: {len(network)} words; layers: {titles or 'none'}."]


def read_network(path: Path, words: Path | None = None) -> tuple[Network, list[str]]:
    about = _read_words(words) if words else {}
    data = load_bytes(path, MOST_BYTES)
    start = "" if data.startswith(SPREADSHEET_MARKS) else decode(path.name, data).read(4096).lower()
    kind = next((kind for kind in ("<graphml", "<gexf", "*vertices") if kind in start), None)
    if kind is None:
        return _read_edge_list(_read_table(path.name, data), about)
    import networkx as nx

    from lextui.networks.xml_graphs import read_xml_graph

    edges = None
    check_limits(path.name, data.count(b"<node "), data.count(b"<edge "))
    try:
        if kind == "*vertices":
            lines = decode(path.name, data).read().splitlines()
            graph: nx.Graph[Any] = nx.parse_pajek(
                [line.strip() for line in lines if line.strip() and not line.startswith("%")]
            )
        else:
            graph, edges = read_xml_graph(data, is_gexf=kind == "<gexf")
    except (
        nx.NetworkXError,
        ParseError,
        ValueError,
        KeyError,
        IndexError,
        TypeError,
        StopIteration,
        UnboundLocalError,
    ) as error:
        raise LextuiError(
            f"{path.name} cannot be read as a graph: {error}.",
            "Export it again, or as an edge list.",
        ) from error
    return from_networkx(graph, path.name, about, edges)


def _read_table(name: str, data: bytes) -> Sheet:
    sheet = (
        read_workbook(name, data)[0]
        if data.startswith(SPREADSHEET_MARKS)
        else read_text(name, data)
    )
    comments = sheet.translate(
        sheet.cells[:, :1], lambda text: text.startswith(("#", "%", "sep=")), bool
    ).any(axis=1)
    sheet = sheet.rows(~comments)
    if not len(sheet.cells):
        raise LextuiError(f"{name} is empty.")
    return sheet


def _columns(
    sheet: Sheet, names: dict[str, tuple[str, ...]], needed: int
) -> tuple[dict[str, int], Sheet]:
    """The columns that a header names, and the rows under it; none and all, if there is no header."""
    for row in range(min(30, len(sheet.cells))):
        header = [plain(text) for text in sheet.row(row)]
        found = {
            role: header.index(name)
            for role, known in names.items()
            for name in known[::-1]
            if name in header
        }
        if set(list(names)[:needed]) <= found.keys():
            body = sheet.rows(slice(row + 1, None))
            body = body.rows((body.cells != sheet.cells[row]).any(axis=1))
            spilled = body.cells[:, np.flatnonzero(sheet.cells[row])[-1] + 1 :].any(axis=1)
            if spilled.any():
                problem = f"{sheet.name}, row {body.lines[spilled][0]}: there are more cells than the header has."
                raise LextuiError(
                    problem, "Put quotes around a word or a number that holds a comma."
                )
            return found, body
    return {}, sheet


def _read_edge_list(sheet: Sheet, about: dict[str, About]) -> tuple[Network, list[str]]:
    if not sheet.cells[:, 1:].any():
        spaced = sheet_of(
            sheet.name,
            (re.sub(r"\{\}|\{'weight': (\S+)\}", r"\1", text).split() for text in sheet.column(0)),
        )
        sheet = Sheet(sheet.name, spaced.texts, spaced.cells, sheet.lines, spaced.widths)
    columns, body = _columns(sheet, EDGE_COLUMNS, 2)
    layout = "Give it the columns source,target and, if you like, weight and layer."
    if not columns:
        width = int(np.flatnonzero(sheet.cells.any(axis=0))[-1]) + 1
        half_a_header = {"source", "target"} & {*map(plain, sheet.row(0))} and "weight" in map(
            plain, sheet.row(0)
        )
        if (
            half_a_header
            or not 2 <= width <= 4
            or (width > 2 and math.isnan(number(sheet.row(0)[2])))
        ):
            raise LextuiError(
                f"{sheet.name}, row {sheet.lines[0]}: this is not the start of an edge list.",
                layout,
            )
        columns = dict(zip(EDGE_COLUMNS, range(width), strict=False))
    ends = body.cells[:, [columns["source"], columns["target"]]]
    if not len(ends):
        raise LextuiError(f"{sheet.name} has a header, but no edges under it.")
    if not ends.all():
        raise LextuiError(
            f"{sheet.name}, row {body.lines[(ends == 0).any(axis=1)][0]}: an edge lacks one of its words.",
            layout,
        )
    used = np.array(body.distinct(ends))
    weights = None
    if "weight" in columns and body.cells[:, columns["weight"]].any():
        weights = body.translate(body.cells[:, columns["weight"]], number, float)
        for row in np.flatnonzero(~(weights >= 0) | np.isinf(weights))[:1]:
            text = body.row(row)[columns["weight"]]
            fault = "negative" if weights[row] < 0 else "not a number"
            problem = f"{sheet.name}, row {body.lines[row]}: the weight {text!r} is {fault}."
            raise LextuiError(problem, "Every weight must be a number, 0 or more.")
    layer = body.cells[:, columns["layer"]] if "layer" in columns else np.zeros(len(ends), int)
    if len(body.distinct(layer)) > 100:
        raise LextuiError(
            f"{sheet.name} has more than 100 layers.", "Check the column named layer."
        )
    layers = {
        body.texts[name] or ONE_LAYER: np.flatnonzero(layer == name)
        for name in body.distinct(layer)
    }
    nodes = [from_spreadsheet(body.texts[cell]) for cell in used]
    network, receipt = assemble(
        sheet.name, nodes, np.searchsorted(used, ends), weights, layers, True, about
    )
    if body is sheet:
        receipt.insert(1, f"There is no header, so the columns are taken as {', '.join(columns)}.")
    return network, receipt


def _read_words(path: Path) -> dict[str, About]:
    columns, body = _columns(_read_table(path.name, load_bytes(path, MOST_BYTES)), WORD_COLUMNS, 1)
    if not columns or not len(body.cells):
        raise LextuiError(
            f"{path.name} has no column `word` with words in it.",
            "Give it the header word,category,aoa.",
        )
    about: dict[str, About] = {}
    cells = (
        body.column(columns[role]) if role in columns else [""] * len(body.cells)
        for role in WORD_COLUMNS
    )
    for line, word, category, age in zip(body.lines.tolist(), *cells, strict=True):
        word, aoa = from_spreadsheet(word), number(age)
        if not word:
            raise LextuiError(
                f"{path.name}, row {line}: there is no word.", "Fill it in, or delete the row."
            )
        if not 0 <= aoa < math.inf and plain(age) not in ("", "na", "nan"):
            raise LextuiError(
                f"{path.name}, row {line}: the age {age!r} is not a number, 0 or more.",
                "Leave it empty if it is not known.",
            )
        entry = About("" if category == "NA" else category, aoa)
        if repr(about.setdefault(word, entry)) != repr(entry):
            raise LextuiError(
                f"{path.name}, row {line}: {word!r} is listed again, differently.",
                "Give homographs names of their own.",
            )
    return about


def write_network(network: Network, path: Path) -> list[Path]:
    """In the format that the name's ending says. An edge list comes with a words file; all the paths are returned."""
    import networkx as nx

    graph, suffix = to_networkx(network), path.suffix.lower()
    if suffix == ".csv":
        words = path.with_suffix(".words.csv")
        save_table(
            path,
            list(EDGE_COLUMNS),
            ((u, v, edge["weight"], edge["layer"]) for u, v, edge in graph.edges(data=True)),
        )
        save_table(
            words,
            list(WORD_COLUMNS),
            ((word, one["category"], one.get("aoa")) for word, one in graph.nodes(data=True)),
        )
        return [path, words]
    writers: dict[str, Callable[[Any], Iterable[str]]] = {
        ".graphml": nx.generate_graphml,
        ".gexf": nx.generate_gexf,
        ".net": nx.generate_pajek,
    }
    if suffix not in writers:
        raise unknown("network format", suffix, [".csv", *writers])
    if suffix == ".net":  # Pajek keeps only text on a node.
        nx.set_node_attributes(
            graph,
            {word: str(one["aoa"]) for word, one in graph.nodes(data=True) if "aoa" in one},
            "aoa",
        )
    with private_file(path) as stream:
        stream.writelines(f"{line}\n" for line in writers[suffix](graph))
    return [path]
