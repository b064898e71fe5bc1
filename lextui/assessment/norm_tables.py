"""A count of words against other children's: its percentile, and the age at which it is typical."""

from functools import cache
from pathlib import Path

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.lexicon.folders import PACKS
from lextui.lexicon.half_ages import HalfAge
from lextui.lexicon.pack import QUANTILES, Form, load_pack

FILE = "by_sex.npz"
PERCENTILES = 100 * QUANTILES
# The norms do not tell children apart beyond their outer lines, so all stand in the middle there.
BELOW_FIFTH = 2.5
ABOVE_95TH = 97.5
MEDIAN = len(QUANTILES) // 2
_JUST_BESIDE = 1e-3


def save_sex_norms(tables: dict[str, Floats], folder: Path) -> None:
    """Write a pack's tables, named such as `WS.female`, into its folder."""
    np.savez_compressed(folder / FILE, allow_pickle=False, **tables)


@cache
def _sex_norms(code: str) -> dict[str, Floats]:
    with np.load(PACKS / code / FILE) as arrays:
        return dict(arrays)


def norms_for(code: str, form: str, sex: str | None) -> tuple[Floats, str | None]:
    """A form's sizes by month and quantile, and the sex that they are for: hers, or None."""
    if sex and f"{form}.{sex}" in _sex_norms(code):
        return _sex_norms(code)[f"{form}.{sex}"], sex
    return load_pack(code).forms[form].sizes, None


def covers(form: Form, ages: Floats) -> Bools:
    """Whether the form has norms for each age."""
    return np.isin(np.floor(ages), form.ages)


def percentiles(words: Ints, norms: Floats) -> Floats:
    """Of each count, in its own row of `norms`. Among equal counts, a child is in the middle.

    >>> percentiles(np.array([100, 2, 999]), np.tile(np.arange(10.0, 200, 10), (3, 1))).tolist()
    [50.0, 2.5, 97.5]
    """
    below, above = (_share_under(words + side * _JUST_BESIDE, norms) for side in (-1, 1))
    middle = (below + above) / 2
    found: Floats = np.where(
        (above > 0) & (below < 100), middle.clip(PERCENTILES[0], PERCENTILES[-1]), middle
    )
    return found.clip(BELOW_FIFTH, ABOVE_95TH).round(1)


def _share_under(words: Floats, norms: Floats) -> Floats:
    """In percent: 0 below the lowest line, 100 above the highest, and straight between two."""
    lines_under = (norms < words[:, None]).sum(axis=1)
    upper = lines_under.clip(1, len(PERCENTILES) - 1)
    row = np.arange(len(words))
    low = norms[row, upper - 1]
    part = (words - low) / np.maximum(norms[row, upper] - low, _JUST_BESIDE)
    between = PERCENTILES[upper - 1] + part * (PERCENTILES[upper] - PERCENTILES[upper - 1])
    return np.select([lines_under == 0, lines_under == len(PERCENTILES)], [0, 100], between)


def typical_age(words: int, ages: Ints, norms: Floats) -> HalfAge:
    """The month whose median is nearest to a count."""
    medians = norms[:, MEDIAN]
    if words < medians[0]:
        return HalfAge(int(ages[0]), "before")
    if words > medians[-1]:
        return HalfAge(int(ages[-1]), "after")
    return HalfAge(int(ages[np.abs(medians - words).argmin()]), "at")
