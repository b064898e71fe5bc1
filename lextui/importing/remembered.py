"""The mappings that a user has corrected, kept for later files with the same header.

A header settles what the columns are. It does not settle what the cells mean: any two labs' files
may be headed `word,status`. So what was said about cells only answers a question that a later file
raises, and only under a header that names a checklist's items.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.codes import MEANINGS, code, codes_given
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions
from lextui.importing.propose import Proposal, propose
from lextui.importing.top_rows import HEADER_WITHIN
from lextui.importing.vocabulary import token
from lextui.lexicon.folders import user_folder
from lextui.tables.output import private_file
from lextui.tables.sheet import Sheet

_ABOUT_COLUMNS = "header_row", "word_column", "answer_column", "id_column", "age_column", "ignore"
_ABOUT_CELLS = "language", "form", "coding", "dates", "age_unit"
# The other layouts are told by the rows.
_LAYOUTS_OF_HEADERS = "wide", "across"
FEWEST_ITEMS = 20
_DIGEST_LENGTH = 32


def header_key(sheet: Sheet) -> str | None:
    """A digest of the fullest row at the top, from which no title can be read back.

    It does not depend on any option, so a correction cannot change it.
    """
    if not len(sheet.cells):
        return None
    row = int(np.count_nonzero(sheet.cells[:HEADER_WITHIN], axis=1).argmax())
    header = json.dumps([int(sheet.lines[row]), sheet.row(row)])
    return hashlib.sha256(header.encode()).hexdigest()[:_DIGEST_LENGTH]


def _file(key: str) -> Path:
    return user_folder() / "mappings" / f"{key}.json"


def remember(key: str, options: ReadingOptions) -> None:
    """Keep what the user said about a file with this header, if it can hold for another."""
    kept = {name: value for name, value in options.given().items() if _can_hold(name, value)}
    if not kept:
        _file(key).unlink(missing_ok=True)
        return
    _file(key).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with private_file(_file(key)) as stream:
        json.dump(kept, stream)


def _can_hold(option: str, value: str | float) -> bool:
    if not isinstance(value, int if option == "header_row" else str):
        return False
    if option == "layout":
        return value in _LAYOUTS_OF_HEADERS
    if option == "coding":
        return not _mends_a_slip(codes_given(str(value)))
    return option in (*_ABOUT_COLUMNS, *_ABOUT_CELLS, "match")


def _mends_a_slip(codes: dict[str, str]) -> bool:
    """What one stray 2 or one blank form meant says nothing about the next file's."""
    is_stray_two = "2" in codes and codes.get("1") in (None, codes["2"])
    return is_stray_two or "" in codes or "skip" in codes.values()


def _recall(key: str | None) -> dict[str, Any]:
    """A file that is damaged counts as none."""
    try:
        kept = ReadingOptions(**json.loads(_file(key).read_bytes())).given() if key else {}
        return {name: value for name, value in kept.items() if _can_hold(name, value)}
    except (OSError, ValueError, TypeError):
        return {}


def propose_as_before(
    sheet: Sheet, key: str | None, options: ReadingOptions, default_name: str
) -> Proposal:
    """A proposal under the options, with what the user said of this header beneath them."""
    said = {name: value for name, value in _recall(key).items() if name not in options.given()}
    about_cells = {name: said.pop(name) for name in _ABOUT_CELLS if name in said}
    proposal = propose(sheet, options.with_values(said), default_name)
    if said and not isinstance(proposal.outcome, Mapping | Question):
        return propose(sheet, options, default_name)
    while option := _answered_by(about_cells, proposal):
        answered = proposal.options.with_values({option: about_cells.pop(option)})
        again = propose(sheet, answered, default_name)
        if not isinstance(again.outcome, Mapping | Question):
            break
        proposal = again
    if isinstance(proposal.outcome, Mapping) and (coding := about_cells.get("coding")):
        question = _which_coding(proposal.outcome, coding)
        return Proposal(proposal.options, proposal.draft, question) if question else proposal
    return proposal


def _answered_by(about_cells: dict[str, Any], proposal: Proposal) -> str | None:
    """The remembered option that the proposal's question asks for."""
    table = proposal.draft.table
    names_items = table is not None and table.layout == "wide" and len(table.titles) >= FEWEST_ITEMS
    if not names_items or not isinstance(proposal.outcome, Question):
        return None
    option = proposal.outcome.choices[0].option
    return option if option in about_cells else None


def _which_coding(mapping: Mapping, coding: str) -> LextuiError | None:
    """A question, if the file would be read against what the user said before."""
    before = codes_given(coding)
    in_codes = {answer: meaning for meaning, answer in MEANINGS.items()}
    now = {text: in_codes[answer] for text, answer in mapping.coding.meanings.items()}
    differing = [text for text in now if before.get(token(text), now[text]) != now[text]]
    if not differing:
        return None
    own = ",".join(code(text, now[text]) for text in differing)
    return Question(
        f"You gave {differing[0]!r} another meaning in a file with the header of "
        f"{mapping.table.name}.",
        [Choice("coding", coding, "as in that file"), Choice("coding", own, "as is usual")],
    )
