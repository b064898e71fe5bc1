"""lextui train"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from lextui.cli import options
from lextui.cli.cohorts import OwnVisits, load_cohort
from lextui.cli.console import needs_extra, note, progress, show


def train(
    path: OwnVisits = None,
    sources: options.Sources = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="Each model goes to DIR/LANGUAGE/NAME.")
    ] = Path("lextui-models"),
    models: Annotated[
        Literal["multiplex", "paper"],
        Option(help="The default model, or the second paper's 13 and its baseline."),
    ] = "multiplex",
    language: options.Language = None,
    form: options.Form = None,
    coding: options.Coding = None,
    dates: options.Dates = None,
    seed: options.Seed = 0,
    format: options.Format = "table",
) -> None:
    """Train next-word models on repeat visits, and export them as ONNX.

    With Wordbank alone and no --language, all four languages are trained.
    """
    from lextui.children.receipt import Options
    from lextui.errors import LextuiError
    from lextui.lexicon.folders import languages
    from lextui.prediction.cases import split
    from lextui.prediction.models import DEFAULT
    from lextui.prediction.scores import MEASURES

    with needs_extra("train"):
        from lextui.training import train as training
        from lextui.training.loop import DEVICE

    # Wordbank's English children teach growth to the languages that have too few repeat visits of their own.
    caseload, source = load_cohort(
        path, sources, Options(language if path else "en", form, coding, dates)
    )
    plan, children, own = (
        training.Plan(source, seed, progress=progress),
        split(caseload),
        caseload.language,
    )
    others = (
        [] if path else [code for code in ([language] if language else languages()) if code != own]
    )
    note(
        f"Training on the {DEVICE.type.upper()}: {len(children.seen.names):,} children, "
        f"{len(children.test.names):,} more held out."
    )
    if models == "paper":
        if own != "en" or (language and others):
            raise LextuiError("The second paper's layers exist for English only.")
        cards = training.train_paper(children, out / own, plan)
    else:
        cohort = training.Cohort(children.seen)
        fitted = training.fit_calibrated(cohort, plan, portable=bool(others))
        cards = [training.write_multiplex(fitted, cohort, children.test, out / own / DEFAULT, plan)]
        for code in others:
            theirs = split(load_cohort(None, sources, Options(code))[0])
            carried = training.carry_over(fitted, training.Cohort(theirs.seen), plan)
            cards.append(
                training.write_multiplex(carried, cohort, theirs.test, out / code / DEFAULT, plan)
            )
    rows = [
        (
            card.language,
            name if name == card.name else f"{name} (baseline)",
            card.scores["test_cases"],
            *map(card.scores[name].get, MEASURES),
        )
        for card in cards
        for name in card.scores
        if name != "test_cases" and (name == card.name or card.kind != "paper" or card is cards[-1])
    ]
    show(format, ("language", "model", "test_cases", *MEASURES), rows)
    note(
        *(f"{card.language}: {card.caution}" for card in cards if card.caution),
        f"Use it with: lextui predict PATH --model {out / own / cards[0].name}",
    )
