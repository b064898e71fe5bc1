"""Plans for the children of a file, and their outcomes, as tables."""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Any

from lextui.assessment.outcome import Tally, caseload_tally, outcomes
from lextui.assessment.word_filter import WordFilter
from lextui.children import edits
from lextui.children.caseload import Caseload, in_groups
from lextui.children.plans import Plan
from lextui.children.records import Child
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.importing.reading import Reading
from lextui.lexicon.pack import load_pack
from lextui.phrases import some
from lextui.prediction import forecast
from lextui.services.listener import Listener
from lextui.services.opening import open_chosen
from lextui.services.planning import PlanChoice, make_plans
from lextui.services.predicting import models_for
from lextui.services.requests import PlanRequest
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

COLUMNS = ("child", "pair", "role", "word", "probability")
OUTCOME_COLUMNS = (
    *("child", "language", "date", "pairs", "targets_learned", "controls_learned"),
    *("targets_expected", "controls_expected", "p", "how_sure"),
)
ALL = "(all)"


def plan(source: Any, request: PlanRequest, listener: Listener) -> Listing:
    """A new plan for each child and language; or with `outcome`, how the saved ones turned out."""
    if request.outcome and request.save:
        raise LextuiError("--outcome makes no plan, so there is none to save.", "Leave one out.")
    forecast.check_months(request.forecast.months)
    reading, caseload = open_chosen(source, request.children, listener)
    if request.outcome:
        return outcome_table(caseload.children)
    if request.save and request.save.suffix.lower() != ".json":
        raise LextuiError(f"A profile cannot be named {request.save}.", "End its name in .json.")
    models = models_for(caseload, reading.languages, reading.receipt, request.forecast)
    made: list[tuple[Child, Plan]] = []
    for code, model in models.items():
        names = request.word_class, request.category, request.starts_with
        words = WordFilter.parsed(load_pack(code), *names)
        choice = PlanChoice(request.forecast.months, request.targets, request.seed, words)
        children = [child for child in caseload.children if code in child.languages]
        for group in listener.over(list(in_groups(children)), "planning"):
            plans = make_plans(group, model, choice, to_keep=request.save is not None)
            made += zip(group, plans, strict=True)
        listener.note(*forecast.caution_lines(caseload.in_language(code).cohorts(), model.manifest))
    sizes = [(child.name, len(its.pairs)) for child, its in made]
    if short := [f"{name} ({pairs})" for name, pairs in sizes if pairs < request.targets]:
        listener.note(f"Too few unsaid words match for {request.targets} pairs: {some(short)}.")
    made.sort(key=lambda one: caseload.places[one[0].id])
    if request.save:
        _save(source, reading, made, request.save)
        listener.note(f"The children and their plans are saved in {request.save}.")
    else:
        listener.note("To see the outcome at the next visit, keep the plans with --save FILE.json.")
    return plan_table(made, with_language=len(reading.languages) > 1)


def _save(source: Any, reading: Reading, made: Sequence[tuple[Child, Plan]], path: Path) -> None:
    """As in the explorer, only the profile that was read is ever replaced."""
    children = {child.id: child for child in reading.caseload.children}
    for child, its_plan in made:
        if its_plan.pairs:
            children[child.id] = edits.with_plan(children[child.id], its_plan)
    read = user_path(source).resolve() if reading.profile_digest else None
    Workspace(Caseload(tuple(children.values())), [], read, reading.profile_digest).save(path)


def plan_table(plans: Sequence[tuple[Child, Plan]], with_language: bool = False) -> Listing:
    """Two rows a pair. `drawn` is added if any word was pinned, and `language` if asked for."""
    with_drawn = any(not pair.drawn for _, its in plans for pair in its.pairs)
    columns = [*COLUMNS, "drawn", "language"]
    shown = [*(True for _ in COLUMNS), with_drawn, with_language]
    rows = (
        (child.name, number, role, one.word, one.chance, pair.drawn, its.language)
        for child, its in plans
        for number, pair in enumerate(its.pairs, 1)
        for role, one in (("target", pair.target), ("control", pair.control))
    )
    return Listing(list(compress(columns, shown)), [list(compress(row, shown)) for row in rows])


def outcome_table(children: Sequence[Child]) -> Listing:
    """A row for each plan, and a last one for all together."""
    if not any(child.plans for child in children):
        raise LextuiError(
            "No child here has a plan.",
            "Plans are kept in a profile: save one in the explorer, or with `lextui plan --save`.",
        )
    rows = [*_outcome_rows(children), (ALL, None, None, *_figures(caseload_tally(children)))]
    return Listing(OUTCOME_COLUMNS, rows)


def _outcome_rows(children: Sequence[Child]) -> Iterator[tuple[Any, ...]]:
    for child in children:
        for language in child.languages:
            for outcome in outcomes(child, language):
                yield child.name, language, str(outcome.plan.date), *_figures(outcome.tally)


def _figures(tally: Tally) -> tuple[Any, ...]:
    expected = round(tally.targets_expected, 2), round(tally.controls_expected, 2)
    learned = tally.targets_learned, tally.controls_learned
    return tally.pairs, *learned, *expected, round(tally.p, 4), tally.sentence
