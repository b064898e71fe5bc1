"""Wordbank's lists of its forms and studies, and the tables that they name."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from lextui.errors import LextuiError

Entry = dict[str, Any]


def study_name(about: Entry) -> str:
    """The stem of a study's files, such as `GermanWS_Szagun`."""
    return Path(about["file"]).stem


@dataclass(frozen=True, eq=False)
class Catalogue:
    """What Wordbank lists, whether or not the files are present."""

    root: Path
    """The folder that each entry's `file` is relative to."""
    instruments: list[Entry]
    datasets: list[Entry]

    def forms_of(self, language: str) -> dict[str, Entry]:
        """The entries of a language's forms, by Wordbank's names for both."""
        return {entry["form"]: entry for entry in self.instruments if entry["language"] == language}

    def datasets_on(self, language: str, form: str) -> dict[str, Entry]:
        """The entries of the studies that used a form, by the stems of their files."""
        return {
            study_name(entry): entry
            for entry in self.datasets
            if entry["instrument_language"] == language and entry["instrument_form"] == form
        }


def read_catalogue(sources: Path) -> Catalogue:
    """Wordbank's `instruments.json` and `datasets.json`, from a folder of sources."""
    root = sources / "wordbank"
    lists = root / "wordbank" / "static" / "json"
    if not (lists / "datasets.json").is_file():
        raise LextuiError(
            f"{sources} is not a folder of sources: {lists / 'datasets.json'} is missing.",
            "Name the folder that holds wordbank/, norms/ and corpora/.",
        )
    instruments = json.loads((lists / "instruments.json").read_bytes())
    datasets = json.loads((lists / "datasets.json").read_bytes())
    return Catalogue(root, instruments, datasets)


def read_table(path: Path) -> pd.DataFrame:
    """One of Wordbank's tables, with every cell as the text that it holds."""
    rows = pd.read_csv(path, header=None, dtype=object, keep_default_na=False, encoding="utf-8-sig")
    # The header is read as a row, or pandas would rename the columns that repeat.
    table = rows[1:].reset_index(drop=True)
    return table.set_axis(rows.iloc[0].str.strip().tolist(), axis=1)
