"""From Python's arguments to requests, and from tables to DataFrames."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Union

import pandas as pd

from lextui.errors import LextuiError
from lextui.services.requests import (
    with_options,
)
from lextui.tables.output import Listing

if TYPE_CHECKING:
    import networkx as nx

Request = TypeVar("Request")
Children = str | Path | pd.DataFrame | Sequence[str]
# networkx is slow to import, so its class is only named.
NetworkSource = Union[str, Path, "nx.Graph[Any]"]


class ReadingArguments(TypedDict, total=False):
    """How to read children. Each is the command-line option of the same name."""

    language: str | None
    form: str | None
    coding: str | None
    dates: str | None
    age: str | float | None
    id_column: str | None
    age_column: str | None
    age_unit: str | None
    layout: str | None
    header_row: int | None
    word_column: str | None
    answer_column: str | None
    ignore: str | None
    match: str | None
    unclear: str | None


def as_source(children: Children | None) -> str | Path | pd.DataFrame | None:
    """A list of words is read as a file with one in each row would be."""
    if children is None or isinstance(children, str | Path | pd.DataFrame):
        return children
    if not children:
        raise LextuiError("The list of words is empty.")
    return pd.DataFrame({"word": children})


def request_of(defaults: Request, arguments: Mapping[str, Any]) -> Request:
    """From a function's `locals()`. A `network` without a suffix is a language."""
    options = {**arguments, **arguments.get("reading", {})}
    network = options.get("network")
    if isinstance(network, str) and not Path(network).suffix:
        if not network:
            raise LextuiError("The network's name is empty.", "Give a language or a file.")
        options |= {"network": None, "language": options.get("language") or network}
    return with_options(defaults, options | {"profile": as_source(options.get("profile"))})


def frame_of(listing: Listing, **attrs: Any) -> pd.DataFrame:
    """The table, with these `attrs`."""
    frame = pd.DataFrame(list(listing.rows), columns=list(listing.columns))
    frame.attrs.update(attrs)
    return frame
