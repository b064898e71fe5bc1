"""The file that gives the words' categories, ages and numbers, and the words themselves for ids."""

import math
from collections.abc import Sequence
from dataclasses import replace

from lextui.errors import LextuiError
from lextui.networks.assembly import word_of
from lextui.networks.columns import WORDS_FILE, find_column, find_ends
from lextui.networks.draft import About, NetworkDraft, Node, is_missing, number
from lextui.networks.network import Network
from lextui.networks.own_columns import column_lines, columns_of, own_numbers
from lextui.networks.sheets import check_no_spill, find_header, read_table, rows_under
from lextui.phrases import count_with_verb, some
from lextui.tables.output import from_spreadsheet

LAYOUT = "Give it the header word,category,aoa."


def read_words(name: str, data: bytes) -> tuple[list[Node], list[str]]:
    """One node a row, and notes. Without a column of ids, a word is its own id."""
    sheet, _ = read_table(name, data, _is_header)
    row = find_header(sheet, _is_header)
    if row is None or not len((body := rows_under(sheet, row)).cells):
        raise LextuiError(f"{name} has no column `word` with words in it.", LAYOUT)
    header = sheet.row(row)
    check_no_spill(header, body)
    places = [find_column(header, names) for names in WORDS_FILE.values()]
    cells = [[""] * len(body.cells) if place is None else body.column(place) for place in places]
    others = {title: body.column(at) for at, title in enumerate(header) if at not in places}
    numbers, notes = own_numbers(others, len(body.cells))
    nodes: dict[str, Node] = {}
    rows = zip(body.lines.tolist(), numbers, *cells, strict=True)
    for line, own, word, node_id, category, age in rows:
        place = f"{name}, row {line}"
        if not word and not node_id:
            raise LextuiError(f"{place}: there is no word.", "Fill it in, or delete the row.")
        about = _about(place, category, age)._replace(numbers=own)
        node = Node(from_spreadsheet(node_id or word), from_spreadsheet(word), about)
        if nodes.setdefault(node.id, node) != node:
            raise LextuiError(
                f"{place}: {node.id!r} is listed again, differently.",
                "Give homographs names of their own.",
            )
    return list(nodes.values()), notes


def _is_header(header: Sequence[str]) -> bool:
    # Gephi's table of edges has the columns Id and Label too.
    names = WORDS_FILE["word"] + WORDS_FILE["id"]
    return find_column(header, names) is not None and not find_ends(header)


def _about(place: str, category: str, age: str) -> About:
    category = "" if category == "NA" else category
    if is_missing(age) or not any(map(str.isalnum, age)):
        return About(category)
    if not 0 <= number(age) < math.inf:
        raise LextuiError(
            f"{place}: the age {age!r} is not a number, 0 or more.",
            "Leave it empty if it is not known.",
        )
    return About(category, number(age))


def with_words(draft: NetworkDraft, name: str, listed: Sequence[Node]) -> NetworkDraft:
    """The draft with what a words file says of its nodes. Words only in that file stand alone."""
    by_id = _refers_to_ids(draft, name, listed)
    rows = {row.id: row for row in listed} if by_id else _by_word(name, listed)
    keys = [node.id if by_id else word_of(node) for node in draft.nodes]
    if keys and rows.keys().isdisjoint(keys):
        raise LextuiError(
            f"{name} has none of the words of {draft.name}, such as {keys[0]!r}.",
            "Spell them alike in both, or give it a column id for the names that the edges use.",
        )
    nodes = [
        _described(node, rows[key]) if key in rows else node
        for key, node in zip(keys, draft.nodes, strict=True)
    ]
    known = set(keys)
    alone = [row for key, row in rows.items() if key not in known]
    notes = [*draft.notes]
    if by_id:
        notes.append(f"The edges' ids are joined to the words of {name}.")
    if alone:
        notes.append(f"In the words file, but without edges: {some(map(word_of, alone))}.")
    return replace(draft, nodes=nodes + alone, notes=notes)


def _refers_to_ids(draft: NetworkDraft, name: str, listed: Sequence[Node]) -> bool:
    """Whether the network calls its nodes by the ids of the words file, as Gephi's tables do."""
    has_own_words = any(node.label not in ("", node.id) for node in draft.nodes)
    if has_own_words or all(row.label in ("", row.id) for row in listed):
        return False
    ends = {node.id for node in draft.nodes}
    not_ids = ends - {row.id for row in listed}
    if not not_ids:
        return True
    if len(not_ids) >= len(ends - {word_of(row) for row in listed}):
        return False
    raise LextuiError(
        f"{name} has no row with the id {min(not_ids)!r}, which {draft.name} uses.",
        "Add that row, or remove its edges.",
    )


def _by_word(name: str, listed: Sequence[Node]) -> dict[str, Node]:
    rows: dict[str, Node] = {}
    for row in listed:
        if rows.setdefault(word_of(row), row).about != row.about:
            raise LextuiError(
                f"{name}: {word_of(row)!r} is listed again, differently.",
                "Give homographs names of their own.",
            )
    return rows


def _described(node: Node, row: Node) -> Node:
    """The words file wins, where it says anything."""
    category = row.about.category or node.about.category
    aoa = node.about.aoa if math.isnan(row.about.aoa) else row.about.aoa
    numbers = dict(node.about.numbers) | dict(row.about.numbers)
    return Node(node.id, word_of(row), About(category, aoa, tuple(numbers.items())))


def with_own_columns(
    network: Network, name: str, listed: Sequence[Node]
) -> tuple[Network, list[str]]:
    """A language's network with the numbers of a words file, and a receipt."""
    rows = _by_word(name, listed)
    columns = columns_of([rows.get(word) or Node(word) for word in network.words])
    if not columns:
        raise LextuiError(
            f"{name} has no column of numbers for the words of {network.name}.",
            "Categories and ages describe a network file: name that with --network.",
        )
    receipt = column_lines(columns)
    if strangers := [word for word in rows if word not in network.index]:
        words_are = count_with_verb(len(strangers), "word", "is", "are")
        receipt.append(f"{words_are} not in the network, such as {strangers[0]}.")
    if any(row.about.category or not math.isnan(row.about.aoa) for row in listed):
        receipt.append(f"The categories and ages stay those of {network.name}.")
    return replace(network, columns=network.columns | columns), receipt
