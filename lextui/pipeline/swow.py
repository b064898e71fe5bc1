"""The association layer, from a user's own download of the Small World of Words."""

import csv
import io
import zipfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Pack, Provenance
from lextui.tables.files import MOST_BYTES, decode, load_bytes

# The column of first responses in each official layout, the strength tables first.
RESPONSES = ("response", "r1", "response_corrected_1", "asso1")
NOT_RESPONSES = {
    "",
    "NA",
    "x",
    "Unknown word",
    "No more responses",
    "No conozco la palabra",
    "No más respuestas",
}
FEWEST_CUES = 0.25


def _layout(start: str) -> tuple[str, int, list[str]] | None:
    """The delimiter, the header's line, and its names in lower case."""
    for line, text in enumerate(start.splitlines()[:20]):
        for delimiter in "\t;,":
            header = [
                name.strip().lower() for name in next(csv.reader([text], delimiter=delimiter), [])
            ]
            if "cue" in header and set(RESPONSES) & set(header):
                return delimiter, line, header
    return None


def _table(path: Path) -> tuple[str, bytes]:
    """The file, or the table in a zip; of several, that of first responses."""
    data = load_bytes(path)
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return path.name, data
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            tables = [
                one
                for one in archive.infolist()
                if _layout(archive.open(one).read(4096).decode("utf-8-sig", "ignore"))
            ]
            if not tables:
                return path.name, b""
            table = min(
                tables,
                key=lambda one: (
                    "R123" in one.filename,
                    "strength" not in one.filename,
                    "complete" in one.filename,
                ),
            )
            if table.file_size > MOST_BYTES:
                raise LextuiError(
                    f"{table.filename} in {path.name} is larger than {MOST_BYTES // 10**6:,} MB."
                )
            return Path(table.filename).name, archive.read(table)
    except (zipfile.BadZipFile, RuntimeError, NotImplementedError) as error:
        raise LextuiError(
            f"{path.name} cannot be unzipped: {error}.", "Download it again, or unzip it first."
        ) from error


def _associations(name: str, data: bytes) -> tuple["pd.Series[float]", str]:
    """The strength of each cue and response, and which responses were counted."""
    layout = (
        None
        if not data or name.lower().endswith((".rda", ".rdata"))
        else _layout(decode(name, data).read(8192))
    )
    if layout is None:
        hint = "Use a CSV from smallworldofwords.org, zipped or not. From R, write the table out tab-separated."
        raise LextuiError(
            f"{name} is not a SWOW table: it has no column `cue` with a column of responses.", hint
        )
    delimiter, line, header = layout
    response = next(column for column in RESPONSES if column in header)
    counts = next(
        (column for column in ("r1", "r123") if column in header and response == "response"), None
    )
    text = decode(name, data)
    # The strength tables are unquoted, and some of their responses begin with a quotation mark.
    unquoted = delimiter == "\t" and '"cue"' not in text.read(8192)
    text.seek(0)
    wanted = ["cue", response, *filter(None, [counts])]
    try:
        table = pd.read_csv(
            text,
            sep=delimiter,
            skiprows=line,
            dtype=str,
            na_filter=False,
            quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
            usecols=lambda column: str(column).strip().lower() in wanted,
        ).rename(columns=lambda column: column.strip().lower())
    except pd.errors.ParserError as error:
        raise LextuiError(f"{name} cannot be read: {error}", "Download it again.") from error
    times = (
        pd.to_numeric(table[counts].str.replace(",", "."), errors="coerce").fillna(0)
        if counts
        else 1
    )
    table = pd.DataFrame(
        {"cue": table["cue"].str.strip(), "response": table[response].str.strip(), "times": times}
    )
    totals = (
        table[~table["response"].isin(NOT_RESPONSES) & (table["times"] > 0)]
        .groupby(["cue", "response"])["times"]
        .sum()
    )
    return totals / totals.groupby("cue").transform(
        "sum"
    ), "all three responses" if counts == "r123" else "first responses"


def swow_layer(pack: Pack, path: Path) -> Layer:
    """Links from cue to response among the CDI words that are cues. A word is looked up by its spoken form."""
    name, data = _table(path)
    strengths, counted = _associations(name, data)
    cues, words_of = set(strengths.index.get_level_values("cue")), defaultdict(list)
    folded = {cue.casefold(): cue for cue in sorted(cues)}
    for number, word in enumerate(pack.words):
        # German tells `Essen` from `essen`; elsewhere case means nothing.
        if cue := word.spoken if word.spoken in cues else folded.get(word.spoken.casefold()):
            words_of[cue].append(number)
    members = np.array(sorted(word for words in words_of.values() for word in words), int)
    if len(members) < FEWEST_CUES * len(pack.words):
        problem = (
            f"Only {len(members)} of the {len(pack.words)} {pack.name} words are cues in {name}."
        )
        raise LextuiError(problem, "Check that --language is the language of this file.")
    known = strengths[strengths.index.isin(words_of, level="cue")]
    edges: dict[tuple[int, int], float] = defaultdict(float)
    for (cue, response), strength in zip(known.index, known, strict=True):
        for target in words_of.get(
            response if response in cues else folded.get(response.casefold(), ""), []
        ):
            for source in words_of[cue]:
                if source not in words_of.get(response, []) and source != target:
                    edges[source, target] += strength
    about = Provenance(
        "SWOW associations",
        "simulation",
        f"Your own copy of the Small World of Words: {name}, {counted}",
        "De Deyne et al., smallworldofwords.org; cite the release that you use",
        "CC BY-NC-ND 3.0: not to be passed on",
    )
    return Layer(
        about,
        len(members),
        np.array(list(edges), int).reshape(-1, 2),
        np.array([*edges.values()]),
        True,
        members,
    )
