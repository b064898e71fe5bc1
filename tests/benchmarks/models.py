"""The default model's checks in each language, its pace against the norms, and its graphs' worth.

python -m tests.benchmarks.models SOURCES [languages] [pace] [graphs]
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.cli.tables import show
from lextui.lexicon.folders import MODELS
from lextui.lexicon.languages import languages as codes
from lextui.prediction.cases import split
from lextui.prediction.models import load_model
from lextui.prediction.scores import MEASURES
from lextui.services.repeat_visits import load_wordbank

YOUNGER = (18, 22)
OLDER = (22, 26)
FEWEST_FORMS = 70


def languages(_sources):
    """What training measured, from the shipped manifests."""
    rows = []
    for code in codes():
        for check, scores in load_model(code).manifest.checks.items():
            if "cases" in scores:
                for model in ("multiplex", "norms"):
                    rows.append((code, check, scores["cases"], model, *scores[model].values()))
    show("table", ("language", "check", "cases", "model", *MEASURES), rows)


def pace(sources):
    """The words expected of younger children, against how many more older children say.

    It needs no repeat visits, so it reaches the languages that are not checked.
    """
    rows = []
    for code in codes():
        wordbank = load_wordbank(sources, code)
        studies = wordbank.studies_on(wordbank.recipe.main_form)
        typical = [study for study in studies if not study.correction.atypical]
        if not typical:
            continue
        ages = np.concatenate([study.ages for study in typical])
        answers = np.concatenate([study.answers for study in typical])
        younger, older = ((ages >= low) & (ages < high) for low, high in (YOUNGER, OLDER))
        if min(younger.sum(), older.sum()) < FEWEST_FORMS:
            continue
        names = list(map(str, range(younger.sum())))
        visits = Cohort.of(code, names, ages[younger], answers[younger])
        months = np.full(len(names), ages[older].mean() - ages[younger].mean())
        probability = load_model(code).predict(visits, visits.last, months)
        unsaid = asked(visits.answers) & ~says(visits.answers)
        expected = np.nansum(probability * unsaid, axis=1).mean()
        sizes = says(answers).sum(axis=1)
        found = sizes[older].mean() - sizes[younger].mean()
        rows.append((code, round(expected), round(found), round(expected / found, 2)))
    rows.append(("median", None, None, np.median([ratio for *_, ratio in rows])))
    show("table", ("language", "expected", "between the ages", "ratio"), rows)


def graphs(sources):
    """Encoders with and without the fixed layers, under the shipped growth. No test child."""
    from lextui.training.checking import compared
    from lextui.training.folds import prepare
    from lextui.training.growth import Shared
    from lextui.training.plan import Plan

    growth = Shared.read(MODELS).growth
    usual = Plan("Wordbank")
    rows = []
    for code in ("en", "ja", "bfi"):
        children = split(load_wordbank(sources, code).cohort())
        for fixed in (True, False):
            plan = replace(
                usual,
                encoder=replace(usual.encoder, fixed_layers=fixed),
                large_encoder=replace(usual.large_encoder, fixed_layers=fixed),
            )
            parts = prepare(children, plan).folds
            scores = compared(parts, [part.logits(part.network(growth)) for part in parts])
            rows.append((code, "with" if fixed else "without", *scores["multiplex"].values()))
    show("table", ("language", "fixed layers", *MEASURES), rows)


if __name__ == "__main__":
    for name in sys.argv[2:] or ["languages", "pace", "graphs"]:
        globals()[name](Path(sys.argv[1]))
        print(flush=True)
