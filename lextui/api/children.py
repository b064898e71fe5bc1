"""Reading children, predicting their words, and writing their pages."""

from pathlib import Path
from typing import Any, Unpack

import pandas as pd

from lextui.api.arguments import Children, ReadingArguments, as_source, frame_of, request_of
from lextui.api.checks import checked
from lextui.importing.frames import answers_frame
from lextui.importing.options import ReadingOptions
from lextui.importing.reading import Reading
from lextui.importing.template import template_table
from lextui.services import opening
from lextui.services.listener import Listener
from lextui.services.requests import ForecastChoice, PredictRequest, ReportRequest


def _about(reading: Reading) -> dict[str, Any]:
    columns, rows = opening.bilingual_counts(reading)
    return {
        "language": reading.language if len(reading.languages) == 1 else None,
        "languages": reading.languages,
        "receipt": reading.receipt.full(),
        "other_words": opening.other_words(reading),
        "bilingual": [dict(zip(columns, row, strict=True)) for row in rows],
    }


@checked
def read_profiles(path: Children, **reading: Unpack[ReadingArguments]) -> pd.DataFrame:
    """A CDI file as `child, age_months, word, status`, with a row for each word asked.

    `path` is a file, a folder, `example`, a DataFrame or a list of words. The other arguments say
    how to read it, as the options of `lextui inspect` do. `attrs` holds the `language`, the
    `receipt`, and each child's `other_words`, which the checklist lacks. Among several `languages`,
    `language` is None and a last column gives each row's; `bilingual` has such children's totals.
    """
    read = opening.open_children(as_source(path), ReadingOptions(**reading))
    frame = answers_frame(read)
    frame.attrs.update(_about(read))
    return frame


@checked
def inspect(path: Children, **reading: Unpack[ReadingArguments]) -> pd.DataFrame:
    """Each visit's counts, as `lextui inspect` prints them. The rest is as in `read_profiles`."""
    read = opening.open_children(as_source(path), ReadingOptions(**reading))
    return frame_of(opening.visit_counts(read), **_about(read))


@checked
def template(language: str = "en", form: str | None = None) -> pd.DataFrame:
    """A blank checklist of a language's `form`, or its main one, as `lextui template` writes it."""
    return frame_of(template_table(language, form))


@checked
def predict(
    profiles: Children,
    *,
    months: float = ForecastChoice.months,
    top: int = PredictRequest.top,
    model: str | Path = ForecastChoice.model,
    device: str = ForecastChoice.device,
    child: str | None = None,
    with_settings: bool = False,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """Likely next words, as `lextui predict` prints them.

    `attrs` holds the settings, the `device`, the `receipt` and the `cautions`.

    Args:
        profiles: What `read_profiles` takes, with its options.
        months: How far ahead, from 1 to 12.
        top: How many words for each child; 0 for all.
        model: `multiplex`, layers such as `visual,haptic`, `ensemble`, or a model's folder.
        device: `auto`, `cpu` or `cuda`.
        child: Only the child of this name.
        with_settings: Add the model, the versions and the months to each row.
    """
    request = request_of(PredictRequest(), locals() | {"model": str(model)})
    from lextui.services import predicting

    found = predicting.predict(as_source(profiles), request, Listener())
    frame = frame_of(found.words, **found.settings, receipt=found.receipt.full())
    # The device is read last, since a full GPU moves the model.
    frame.attrs.update(cautions=found.cautions, device=found.device)
    return frame


@checked
def report(
    path: Children,
    out: str | Path,
    *,
    clinician: bool = False,
    sheet_language: str | None = None,
    months: float = ForecastChoice.months,
    model: str | Path = ForecastChoice.model,
    device: str = ForecastChoice.device,
    child: str | None = None,
    **reading: Unpack[ReadingArguments],
) -> list[str]:
    """Write the parents' sheet as `lextui report` does, and give the notes that it prints.

    Args:
        path: What `read_profiles` takes, with its options.
        out: The file to write, whose name ends in `.html`.
        clinician: In place of the parents' sheet, the clinician's report.
        sheet_language: The language that the family reads; by default, the form's.
    """
    request = request_of(ReportRequest(), locals() | {"model": str(model)})
    from lextui.services import predicting

    listener = Listener()
    predicting.report(as_source(path), Path(out), request, listener)
    return listener.notes
