"""The clinician's report: all that is known of each child, language by language."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from lextui.assessment import sentences
from lextui.assessment.assessing import Assessment
from lextui.assessment.bilingual import UNDERSTATES
from lextui.assessment.growth_chart import GrowthChart, growth_chart
from lextui.assessment.outcome import caseload_tally
from lextui.assessment.overview import Overview, overview_of
from lextui.children.answers import asked
from lextui.children.cohort import Cohort
from lextui.children.forms import form_title
from lextui.children.records import Child
from lextui.children.targets import target_groups
from lextui.lexicon.pack import Pack, load_pack
from lextui.phrases import chance_text, count
from lextui.prediction.forecast import DISCLAIMER, about_model, cautions, settings
from lextui.prediction.models import Model
from lextui.reports.chart import Drawing
from lextui.reports.pages import USUAL_WORDS, each_language, environment, likeliest, written_in
from lextui.tables.output import private_file


def write_reports(
    path: Path, children: Sequence[Child], models: Mapping[str, Model], months: float
) -> int:
    """One HTML file, with a report on each child in each of the models' languages that she has.

    It gives the number of reports.
    """
    reports = [_report(child, model, months) for child, model in each_language(children, models)]
    template = environment().get_template("clinicians_report.html")
    text = template.render(
        reports=reports,
        children=len(children),
        caseload=caseload_tally(children),
        date=datetime.date.today(),
        disclaimer=DISCLAIMER,
        understates=UNDERSTATES,
        sentences=sentences,
        count=count,
        form_title=form_title,
        percent=chance_text,
    )
    with private_file(path) as stream:
        stream.write(text)
    return len(reports)


def _report(child: Child, model: Model, months: float) -> dict[str, Any]:
    pack = load_pack(model.manifest.language)
    overview = overview_of(child, pack.code, months)
    records = child.measured(pack.code).visits
    assessed = overview.assessed
    chart = growth_chart(pack, assessed, child.sex, months)
    *_, rejected = target_groups(child, pack)
    other_words = (word for visit in records for word in visit.other_words)
    return {
        "child": child,
        "pack": pack,
        "written_in": written_in(pack),
        "visits": list(zip(assessed, _dates(child.measured(pack.code)), strict=True)),
        "last": assessed[-1],
        "progress": overview.progress,
        "visits_note": overview.visits_note,
        "drawing": Drawing(chart) if chart else None,
        "outcomes": overview.outcomes,
        "pinned": [(word, bool(overview.said([word]))) for word in overview.pinned],
        "rejected": list(compress(pack.labels, rejected)),
        "likely": list(_likely(overview, model, months)),
        "totals": overview.totals,
        "other_words": list(dict.fromkeys(other_words)),
        "norms": _norms(pack, assessed, chart),
        "cautions": cautions(Cohort.in_language([child], pack.code), model.manifest).values(),
        "about_model": " ".join(about_model(model.manifest)),
        **settings(model, months),
    }


def _dates(child: Child) -> Iterator[list[datetime.date]]:
    """For each merged visit, those of the forms that it joins."""
    records = child.visits
    recorded = Cohort.of_children([child])
    # With a column for each form in place of each word, merging shows which forms are joined.
    joined = replace(recorded, answers=np.eye(len(records), dtype=np.int8)).merged().answers
    for forms in joined:
        yield sorted({visit.date for visit in compress(records, forms) if visit.date})


def _likely(overview: Overview, model: Model, months: float) -> Iterator[dict[str, Any]]:
    child = overview.child
    pack = load_pack(overview.language)
    *_, rejected = target_groups(child, pack)
    was_asked = asked(overview.answers)
    found = likeliest(child, model, months, USUAL_WORDS, was_asked & ~rejected)
    for word, reason in zip(found.listed[0].tolist(), found.reasons[0], strict=True):
        yield {
            "label": pack.labels[word],
            "chance": float(found.probability[0, word]),
            "reason": reason,
        }


def _norms(
    pack: Pack, assessed: list[Assessment], chart: GrowthChart | None
) -> dict[str, str | None]:
    """The forms whose norms the report uses, each with the sex that they are for."""
    used = {pack.main_form: chart.sex} if chart and chart.lines else {}
    return used | {one.percentile.form: one.percentile.sex for one in assessed if one.percentile}
