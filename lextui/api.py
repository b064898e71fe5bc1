"""The Python API: networkx graphs and DataFrames in and out, over the same functions as the commands."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
import pandas as pd

from lextui.children import reading
from lextui.children.caseload import Answer
from lextui.children.receipt import Options
from lextui.lexicon.pack import load_pack
from lextui.networks.files import open_network
from lextui.networks.graphs import from_networkx, to_networkx
from lextui.networks.network import Network
from lextui.simulation import sweep as grids
from lextui.simulation import table
from lextui.simulation.from_child import child_words
from lextui.simulation.growth import grow
from lextui.simulation.settings import Flow, Settings
from lextui.simulation.statistics import Analysis, Finding
from lextui.tables.sheet import sheet_of_columns

if TYPE_CHECKING:
    import networkx as nx

Profiles: TypeAlias = pd.DataFrame | str | Path


def load_language(
    language: str = "en", layers: Sequence[str] | None = None
) -> "nx.MultiGraph[str]":
    """A language's network: nodes with `category` and `aoa`, and an edge with `layer` and `weight` for each link."""
    return to_networkx(open_network(language, layers=layers)[0])


def read_profiles(path: str | Path, **options: Any) -> pd.DataFrame:
    """A CDI file as `child, age_months, word, status`, with a row for each word asked.

    The options are `language`, `form`, `coding`, `dates` and `age`. `attrs` holds the language and the receipt.
    """
    read = reading.read_profiles(path, Options(**options))
    visits = read.caseload
    visit, word = np.nonzero(visits.answers)
    status = np.array(
        [
            0 if answer < Answer.UNDERSTANDS else 1 if answer == Answer.UNDERSTANDS else 2
            for answer in Answer
        ]
    )
    frame = pd.DataFrame(
        {
            "child": pd.Categorical.from_codes(visits.child[visit], pd.Index(visits.names)),
            "age_months": visits.age[visit],
            "word": pd.Categorical.from_codes(word, pd.Index(load_pack(visits.language).labels)),
            "status": pd.Categorical.from_codes(
                status[visits.answers[visit, word]], pd.Index(["no", "understands", "produces"])
            ),
        }
    )
    frame.attrs = {"language": visits.language, "receipt": read.receipt.full()}
    return frame


def _read(profiles: Profiles, options: Options) -> reading.Reading:
    if not isinstance(profiles, pd.DataFrame):
        return reading.read_profiles(profiles, options)
    columns = [pd.factorize(values) for _, values in profiles.items()]
    sheet = sheet_of_columns(
        "The DataFrame",
        list(profiles.columns),
        [(codes, values.tolist()) for codes, values in columns],
    )
    known = replace(options, language=options.language or profiles.attrs.get("language"))
    return reading.checked(sheet.name, reading.sheet_reading(sheet, "child", known))


def _network(network: "str | Path | nx.Graph[Any]", layers: Sequence[str] | None) -> Network:
    if isinstance(network, str | Path):
        is_file = isinstance(network, Path) or bool(Path(network).suffix)
        return (
            open_network(None, Path(network), layers=layers)
            if is_file
            else open_network(str(network), layers=layers)
        )[0]
    own, _ = from_networkx(network)
    return own if layers is None else own.with_layers(layers)


def simulate(
    network: "str | Path | nx.Graph[Any]" = "en",
    *,
    language: str | None = None,
    model: str = Settings.model,
    retention: float = Settings.retention,
    mu: float = Settings.mu,
    steps: int | None = None,
    start: str | None = None,
    seed: int = Settings.seed,
    layers: Sequence[str] | None = None,
    profile: Profiles | None = None,
    child: str | None = None,
    **flow: Any,
) -> pd.DataFrame:
    """One run on a language, a network file or a graph, as `lextui simulate` prints it.

    `flow` is any of `weighted`, `directed`, `decay`, `suppress` and `layers_apart`.
    """
    opened = _network(language or network, layers)
    known = (
        []
        if profile is None
        else child_words(opened, _read(profile, Options(opened.language)).caseload, child)
    )
    run = grow(opened, Settings(model, retention, mu, start, seed, Flow(**flow)), steps, known)
    return pd.DataFrame(table.run_rows(run), columns=table.COLUMNS)


def sweep(
    network: "str | Path | nx.Graph[Any]" = "en",
    *,
    language: str | None = None,
    seed: int = Settings.seed,
    repeats: int = 1,
    stats: bool = False,
    start: str | None = None,
    layers: Sequence[str] | None = None,
    **flow: Any,
) -> pd.DataFrame:
    """The paper's grid, as `lextui sweep` prints it. With `stats`, `attrs["tests"]` holds the tests."""
    result = grids.sweep(
        _network(language or network, layers),
        Settings(start=start, seed=seed, flow=Flow(**flow)),
        repeats,
    )
    analysis = Analysis(result) if stats else None
    columns, rows = (analysis or result).table()
    frame = pd.DataFrame(rows, columns=list(columns))
    frame.attrs = (
        {"tests": [dict(zip(Finding._fields, one, strict=True)) for one in analysis.findings()]}
        if analysis
        else {}
    )
    return frame


def predict(
    profiles: Profiles,
    *,
    months: float = 3,
    top: int = 10,
    model: str = "multiplex",
    device: str = "auto",
    child: str | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Likely next words, as `lextui predict` prints them. `attrs` holds the settings, the receipt and the cautions."""
    from lextui.prediction import forecast
    from lextui.prediction.models import load_model

    read = _read(profiles, Options(**options))
    caseload = read.caseload if child is None else read.caseload.only(child)
    forecast.check_predictable(caseload, read.receipt)
    predictor = load_model(caseload.language, model, device)
    results = forecast.forecasts(caseload, predictor, months, top)
    frame = pd.DataFrame(
        [row for one in results for row in forecast.forecast_rows(one, caseload.language)],
        columns=forecast.COLUMNS,
    )
    notes = {
        "device": predictor.device,
        "receipt": read.receipt.full(),
        "cautions": forecast.caution_lines(caseload, predictor.card),
    }
    frame.attrs.update(**forecast.settings(predictor, months), **notes)
    return frame
