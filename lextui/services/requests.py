"""The options of each use case, with their defaults. Nothing here is slow to import.

A request may hold groups of options. Every interface shows them flat, and an option that stands in
two groups, such as `language`, is given once.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.simulation.settings import TICKS, Choosing, Flow, Settings

Request = TypeVar("Request")
# torch takes no more than 64 bits.
LARGEST_TRAINING_SEED = 2**63 - 1


@dataclass(frozen=True)
class NetworkChoice:
    """A language's network, or the user's own."""

    language: str | None = None
    network: Any = None
    """A file's path, or a networkx graph."""
    words: str | Path | None = None
    layers: str | Sequence[str] | None = None


@dataclass(frozen=True)
class ChildrenChoice:
    """How to read a file of children, and whom to take from it."""

    child: str | None = None
    reading: ReadingOptions = field(default_factory=ReadingOptions)


@dataclass(frozen=True)
class StartChoice:
    """The network of a simulation, and the child whose words it starts from, if any."""

    source: NetworkChoice = field(default_factory=NetworkChoice)
    profile: Any = None
    """A file's path, or a DataFrame."""
    children: ChildrenChoice = field(default_factory=ChildrenChoice)


@dataclass(frozen=True)
class SimulateRequest:
    """One run."""

    settings: Settings = field(default_factory=Settings)
    steps: int | None = None
    begin: StartChoice = field(default_factory=StartChoice)


@dataclass(frozen=True)
class GridChoice:
    """What the runs of a grid share."""

    seed: int = Settings.seed
    repeats: int = 1
    start: str | None = None
    flow: Flow = field(default_factory=Flow)
    choosing: Choosing = field(default_factory=Choosing)

    @property
    def base(self) -> Settings:
        """The settings that the grid varies."""
        return Settings(start=self.start, seed=self.seed, flow=self.flow, choosing=self.choosing)


@dataclass(frozen=True)
class SweepRequest:
    """The paper's grid of runs."""

    grid: GridChoice = field(default_factory=GridChoice)
    stats: bool = False
    ablation: bool = False
    begin: StartChoice = field(default_factory=StartChoice)


@dataclass(frozen=True)
class ActivateRequest:
    """Activation over time."""

    retention: float = Settings.retention
    ticks: int = TICKS
    each: bool = False
    flow: Flow = field(default_factory=Flow)
    source: NetworkChoice = field(default_factory=NetworkChoice)


@dataclass(frozen=True)
class ScoreRequest:
    """The rating of an order of words."""

    seed: int = Settings.seed
    source: NetworkChoice = field(default_factory=NetworkChoice)

    def __post_init__(self) -> None:
        _check_seed(self.seed)


@dataclass(frozen=True)
class CompareRequest:
    """The growth models against the norms, on repeat visits."""

    sources: Path | None = None
    layers: str | Sequence[str] | None = None
    seed: int = Settings.seed
    reading: ReadingOptions = field(default_factory=ReadingOptions)

    def __post_init__(self) -> None:
        _check_seed(self.seed)


@dataclass(frozen=True)
class ForecastChoice:
    """Which model looks how far ahead."""

    months: float = 3
    model: str = "multiplex"
    device: str = "auto"


@dataclass(frozen=True)
class PredictRequest:
    """Each child's likely next words."""

    forecast: ForecastChoice = field(default_factory=ForecastChoice)
    top: int = 10
    with_settings: bool = False
    children: ChildrenChoice = field(default_factory=ChildrenChoice)


@dataclass(frozen=True)
class AssessRequest:
    """Where each child stands, and the range ahead."""

    months: float = ForecastChoice.months
    children: ChildrenChoice = field(default_factory=ChildrenChoice)


@dataclass(frozen=True)
class PlanRequest:
    """Targets and matched controls for each child."""

    forecast: ForecastChoice = field(default_factory=ForecastChoice)
    targets: int = 10
    seed: int = 1
    word_class: str | Sequence[str] | None = None
    category: str | Sequence[str] | None = None
    starts_with: str | Sequence[str] | None = None
    save: Path | None = None
    outcome: bool = False
    children: ChildrenChoice = field(default_factory=ChildrenChoice)

    def __post_init__(self) -> None:
        _check_seed(self.seed)
        if self.targets < 1:
            raise LextuiError(f"The number of targets is {self.targets}.", "Give 1 or more.")


@dataclass(frozen=True)
class ReportRequest:
    """The parents' sheet, or the clinician's report."""

    clinician: bool = False
    sheet_language: str | None = None
    forecast: ForecastChoice = field(default_factory=ForecastChoice)
    children: ChildrenChoice = field(default_factory=ChildrenChoice)

    def __post_init__(self) -> None:
        if self.clinician and self.sheet_language is not None:
            problem = "The clinician's report is in English, and --sheet-language is for parents."
            raise LextuiError(problem, "Leave one out.")


@dataclass(frozen=True)
class EvaluateRequest:
    """A model's scores on repeat visits."""

    sources: Path | None = None
    model: str = ForecastChoice.model
    table: str = "both"
    device: str = ForecastChoice.device
    seed: int = 0
    reading: ReadingOptions = field(default_factory=ReadingOptions)

    def __post_init__(self) -> None:
        _check_seed(self.seed)


@dataclass(frozen=True)
class TrainRequest:
    """New models."""

    sources: Path | None = None
    out: Path = Path("lextui-models")
    models: str = "multiplex"
    seed: int = 0
    reading: ReadingOptions = field(default_factory=ReadingOptions)

    def __post_init__(self) -> None:
        _check_seed(self.seed, LARGEST_TRAINING_SEED)


def _check_seed(seed: int, largest: float = math.inf) -> None:
    if seed < 0:
        raise LextuiError(f"The seed is {seed}.", "Give a whole number, 0 or more.")
    if seed > largest:
        raise LextuiError(f"The seed is {seed}.", f"Give a whole number up to {largest}.")


def options_of(request: Any) -> dict[str, Any]:
    """A request's options and their values, flat."""
    options: dict[str, Any] = {}
    for one in fields(request):
        value = getattr(request, one.name)
        options |= options_of(value) if is_dataclass(value) else {one.name: value}
    return options


def with_options(request: Request, options: Mapping[str, Any]) -> Request:
    """A request with those of these options that it has."""
    assert is_dataclass(request) and not isinstance(request, type)
    changes = {}
    for one in fields(request):
        value = getattr(request, one.name)
        if is_dataclass(value):
            changes[one.name] = with_options(value, options)
        elif one.name in options:
            changes[one.name] = options[one.name]
    return replace(request, **changes)
