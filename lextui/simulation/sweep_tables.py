"""A sweep and its tests, as the tables that the command, the explorer and the API all give."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.simulation.findings import Finding, Statistic
from lextui.simulation.measures import interval
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import SPREADING
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import Sweep
from lextui.tables.output import Listing

SETTING_COLUMNS = ("model", "retention", "mu", "level")
MEASURE_COLUMNS = ("explored", "persistence", "burstiness")
P_COLUMNS = ("p_explored", "p_persistence", "p_burstiness")
FINDING_COLUMNS = ("test", "statistic", "value", "p", "by_luck", "p_paper")
MEASURE_DIGITS = 10
P_DIGITS = 6


def sweep_table(sweep: Sweep) -> Listing:
    """A row for each setting and level. Several seeds add the middle 95% of each measure."""
    columns = [*SETTING_COLUMNS, *MEASURE_COLUMNS]
    by_seed = sweep.by_seed
    values = _by_level(by_seed.explored, by_seed.persistence, by_seed.burstiness)
    cells = values.mean(axis=0)
    if len(sweep.orders) > 1:
        columns += [f"{name}_{side}" for name in MEASURE_COLUMNS for side in ("low", "high")]
        bounds = np.moveaxis(interval(values), 0, -1).reshape(*cells.shape[:2], -1)
        cells = np.concatenate([cells, bounds], axis=-1)
    rows = []
    for one, levels in zip(sweep.settings, cells.round(MEASURE_DIGITS).tolist(), strict=True):
        retention = one.retention if one.model == SPREADING else None
        for level, measures in zip(LEVELS.tolist(), levels, strict=True):
            rows.append((one.model, retention, one.mu, level, *_without_nan(measures)))
    return Listing(columns, rows)


def analysis_table(analysis: Analysis) -> Listing:
    """The sweep's rows with their p values, then the mean of the shuffles at each level."""
    untested = sweep_table(analysis.sweep)
    columns = (*untested.columns, *P_COLUMNS)
    p = _by_level(
        analysis.p_explored(), analysis.p_closer("persistence"), analysis.p_closer("burstiness")
    )
    p_rows = p.reshape(-1, len(P_COLUMNS)).round(P_DIGITS).tolist()
    rows = [(*row, *_without_nan(ps)) for row, ps in zip(untested.rows, p_rows, strict=True)]
    return Listing(columns, rows + _shuffle_rows(analysis, len(columns)))


def _shuffle_rows(analysis: Analysis, width: int) -> list[tuple[Any, ...]]:
    null = analysis.null
    explored = null.explored.mean(axis=0).round(MEASURE_DIGITS).tolist()
    of_categories = _without_nan([float(null.persistence.mean()), float(null.burstiness.mean())])
    blank = [None] * (width - len(SETTING_COLUMNS) - len(MEASURE_COLUMNS))
    return [
        ("shuffle", None, None, level, mean, *of_categories, *blank)
        for level, mean in zip(LEVELS.tolist(), explored, strict=True)
    ]


def _by_level(explored: Floats, persistence: Floats, burstiness: Floats) -> Floats:
    """The three along a new last axis. The second and third are the same at every level."""
    alike = np.broadcast_arrays(explored, persistence[..., None], burstiness[..., None])
    return np.stack(alike, axis=-1)


def _without_nan(values: list[float]) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values]


def findings_table(findings: Iterable[Finding]) -> Listing:
    """A row of `FINDING_COLUMNS` for each finding."""
    rows = [(*_labels(one), one.value, one.p, one.by_luck, one.p_paper) for one in findings]
    return Listing(FINDING_COLUMNS, rows)


def _labels(finding: Finding) -> tuple[str, str]:
    """What the columns `test` and `statistic` say."""
    name = finding.statistic.value
    if finding.statistic in (Statistic.SETTINGS_CLOSER, Statistic.SETTINGS_FARTHER):
        return f"{finding.subject}: {name}", f"settings of {finding.out_of}"
    if finding.statistic is Statistic.LEVELS_AHEAD:
        return finding.subject, f"{name} of {finding.out_of}"
    return finding.subject, name
