"""The words of the Wordbank languages that have no pack, so that a file in one is recognised.

The index holds each name's CRC-32 instead of its text, which keeps it small and quick to load.
About one unknown name in 100,000 matches by chance.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lextui.arrays import Ints
from lextui.lexicon.folders import PACKS
from lextui.lexicon.labels import plain

FILE_NAME = "word_index.npz"


class OtherLanguage(NamedTuple):
    """A language or dialect that Wordbank has and lextui has no pack for."""

    name: str
    """In plain English, such as "Mexican Spanish" or "Italian"."""
    signed: bool
    """A sign language, whose items are English glosses."""


class _Index(NamedTuple):
    languages: list[OtherLanguage]
    checksums: NDArray[np.uint32]
    """Sorted. One repeats for each language that has the name."""
    owners: Ints
    """For each checksum, its language's place in `languages`."""


def other_languages_of(names: Sequence[str]) -> dict[OtherLanguage, set[int]]:
    """For each Wordbank language without a pack, the places in `names` of the words on its forms.

    Languages with none of the words are left out.

    >>> other_languages_of(["child id", "Ghiaccio", "maglione"])
    {OtherLanguage(name='Italian', signed=False): {1, 2}}
    """
    index = _read_index(PACKS / FILE_NAME)
    checksums = np.array([_checksum(name) for name in names], np.uint32)
    starts = np.searchsorted(index.checksums, checksums, side="left").tolist()
    ends = np.searchsorted(index.checksums, checksums, side="right").tolist()
    places: dict[int, set[int]] = {}
    for place, (start, end) in enumerate(zip(starts, ends, strict=True)):
        for owner in index.owners[start:end].tolist():
            places.setdefault(owner, set()).add(place)
    return {index.languages[owner]: places[owner] for owner in sorted(places)}


def save_word_index(names_of: Mapping[OtherLanguage, Iterable[str]], folder: Path) -> None:
    """Write the index into the folder of packs, byte for byte the same for the same names."""
    languages = sorted(names_of)
    entries = {
        (_checksum(name), owner)
        for owner, language in enumerate(languages)
        for name in names_of[language]
        if plain(name)
    }
    table = np.array(sorted(entries), np.uint32).reshape(-1, 2)
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        folder / FILE_NAME,
        names=np.array([language.name for language in languages], str),
        signed=np.array([language.signed for language in languages], bool),
        checksums=table[:, 0],
        owners=table[:, 1].astype(np.uint8),
    )


def _checksum(name: str) -> int:
    return zlib.crc32(plain(name).encode())


@cache
def _read_index(path: Path) -> _Index:
    with np.load(path) as arrays:
        languages = map(OtherLanguage, arrays["names"].tolist(), arrays["signed"].tolist())
        return _Index(list(languages), arrays["checksums"], arrays["owners"])
