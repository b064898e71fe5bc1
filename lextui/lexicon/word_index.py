"""The names on all packs' forms, so that a file's language is told without loading any pack.

The index holds each name's CRC-32 instead of its text, which keeps it small and quick to load.
About one unknown name in 50,000 matches by chance.
"""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lextui.arrays import Bools, Ints
from lextui.lexicon.folders import PACKS
from lextui.lexicon.name_tables import (
    NameTable,
    concept_names,
    gloss_names,
    has_english_names,
    item_names,
    label_names,
    short_names,
)
from lextui.lexicon.pack import Pack
from lextui.lexicon.spelling import letters_of, rough

FILE_NAME = "word_index.npz"
# A language has a script of its own if less than this share of its labels are in ASCII.
MOST_IN_LATIN = 0.1


class Kind(IntEnum):
    """How much a name says about a file's language."""

    WORD = 0
    """A word of the language, or a lab's abbreviation of one."""
    STAND_IN = 1
    """An English gloss, or a code such as `B29`. Only many of them together tell a form."""
    ID = 2
    """Wordbank's item id."""


class IndexedForm(NamedTuple):
    """One form of one language."""

    language: str
    name: str
    size: int


class _Index(NamedTuple):
    forms: list[IndexedForm]
    checksums: NDArray[np.uint32]
    """Sorted. One repeats for each form that has the name."""
    owners: Ints
    """For each checksum, its form's place times the number of kinds, plus its kind."""


def indexed_forms() -> list[IndexedForm]:
    """Every form, those of one language together."""
    return _read_index(PACKS / FILE_NAME).forms


def look_up(names: Sequence[str]) -> Bools:
    """Whether a form has a name: by the form's place in `indexed_forms`, by `Kind` and by name.

    >>> has = look_up(["maglione"])[:, Kind.WORD, 0]
    >>> [indexed_forms()[place][:2] for place in has.nonzero()[0]]
    [('it', 'WS'), ('it', 'WG')]
    """
    index = _read_index(PACKS / FILE_NAME)
    checksums = np.array([_checksum(rough(name)) for name in names], np.uint32)
    starts = index.checksums.searchsorted(checksums, side="left")
    counts = index.checksums.searchsorted(checksums, side="right") - starts
    name_of_entry = np.repeat(np.arange(len(names)), counts)
    entries = np.arange(counts.sum()) + (starts - counts.cumsum() + counts)[name_of_entry]
    found = np.zeros((len(index.forms) * len(Kind), len(names)), bool)
    found[index.owners[entries], name_of_entry] = True
    return found.reshape(len(index.forms), len(Kind), len(names))


def save_word_index(packs: Iterable[Pack], signed: Collection[str], folder: Path) -> None:
    """Write the index into the folder of packs, byte for byte the same for the same packs.

    `signed` has the codes of the sign languages, all of whose names are English glosses.
    """
    forms: list[IndexedForm] = []
    entries = set()
    for pack in sorted(packs, key=lambda pack: pack.code):
        for form in pack.forms:
            for kind, name in _names_on(pack, form, pack.code in signed):
                owner = len(forms) * len(Kind) + kind
                entries |= {(_checksum(key), owner) for key in (rough(name), letters_of(name))}
            forms.append(IndexedForm(pack.code, form, len(pack.forms[form].words)))
    table = np.array(sorted(entries), np.uint32)
    np.savez_compressed(
        folder / FILE_NAME,
        languages=np.array([form.language for form in forms], str),
        forms=np.array([form.name for form in forms], str),
        sizes=np.array([form.size for form in forms], np.int16),
        checksums=table[:, 0],
        owners=table[:, 1].astype(np.int16),
    )


def _names_on(pack: Pack, form: str, is_signed: bool) -> Iterator[tuple[Kind, str]]:
    words = set(pack.forms[form].words.tolist())

    def listed(table: NameTable) -> list[str]:
        return [name for entries in table.values() for word, name in entries if word in words]

    # Where Wordbank has no label for an Arabic item, its English name stands in.
    is_other_script = sum(map(str.isascii, pack.labels)) < MOST_IN_LATIN * len(pack.labels)
    for label in (*listed(label_names(pack)), *listed(item_names(pack, form))):
        is_english = is_signed or (is_other_script and label.isascii())
        yield Kind.STAND_IN if is_english else Kind.WORD, label
    aliases = [alias for alias, label in pack.aliases.items() if pack.index[label] in words]
    are_english = is_signed or has_english_names(pack)
    for other in (*aliases, *listed(short_names(pack, form))):
        is_code = any(map(str.isdigit, other))
        yield Kind.STAND_IN if are_english or is_code else Kind.WORD, other
    for gloss in (*listed(gloss_names(pack, form)), *listed(concept_names(pack, form))):
        yield Kind.STAND_IN, gloss
    for names in pack.forms[form].names:
        yield Kind.ID, names.partition("|")[0]


def _checksum(key: str) -> int:
    return zlib.crc32(key.encode())


@cache
def _read_index(path: Path) -> _Index:
    with np.load(path) as arrays:
        columns = (arrays[name].tolist() for name in ("languages", "forms", "sizes"))
        return _Index(list(map(IndexedForm, *columns)), arrays["checksums"], arrays["owners"])
