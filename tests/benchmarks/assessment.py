"""Sizes, percentiles, ranges and plans, on Wordbank's children whom the fits have not seen.

python -m tests.benchmarks.assessment SOURCES [sizes] [confirming] [percentiles] [ahead] [plans]
"""

import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.assessment.ahead import Course
from lextui.assessment.assessing import assess
from lextui.assessment.curves import curves_of
from lextui.assessment.interview import USUAL_QUESTIONS, WORDS_TO_CONFIRM
from lextui.assessment.norm_tables import percentiles as placed
from lextui.assessment.outcome import Tally, outcomes
from lextui.assessment.questions import replay, worth_to_confirm
from lextui.assessment.size import estimate_sizes
from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.cli.tables import show
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.pipeline import growth_ranges
from lextui.pipeline.norms import in_range, norm_sample
from lextui.pipeline.quantiles import size_quantiles
from lextui.pipeline.sex_norms import quantiles_by_sex
from lextui.pipeline.word_curves import whole_main_forms
from lextui.prediction.cases import cases, folds, split
from lextui.prediction.evaluation import late_talkers
from lextui.prediction.models import load_model
from lextui.services.planning import PlanChoice, make_plan
from lextui.services.repeat_visits import load_wordbank

wordbank = cache(load_wordbank)
FEWEST = 40
FOLDS = 5


def held_out(sources, code):
    return split(wordbank(sources, code).cohort()).test


def sizes(sources):
    """Whole forms of test children, replayed as interviews and as the shorter forms."""
    rows = []
    for code in languages():
        pack, curves = load_pack(code), curves_of(code)
        whole = whole_main_forms(held_out(sources, code), pack, curves)
        if len(whole.age) < FEWEST:
            continue
        main = np.arange(pack.main_count)
        truth = estimate_sizes(curves, whole.answers, whole.age, main).size
        parts = {n: replay(curves, pack, whole.answers, whole.age, n) for n in (10, 25, 50)}
        for name in list(pack.forms)[1:] if code == "en" else []:
            on_form = np.isin(np.arange(len(pack.words)), pack.forms[name].words)
            parts[name] = np.where(on_form, whole.answers, Answer.NOT_ASKED)
        for name, answers in parts.items():
            size, low, high = estimate_sizes(curves, answers, whole.age, main)
            holds = np.mean((low <= truth) & (truth <= high))
            error = np.abs(size - truth).mean()
            rows.append((code, name, len(truth), np.corrcoef(size, truth)[0, 1], error, holds))
    table = pd.DataFrame(rows, columns=["language", "asked", "forms", "r", "error", "holds"])
    print(table[table.language == "en"].round(3).to_string(index=False))
    print(table[table.asked == USUAL_QUESTIONS].describe().round(3).to_string())


def _confirmed(pack, answers, forms, age):
    """Go on asking until ten more words are known to be unsaid. It gives the questions asked."""
    lacking = np.zeros(len(age), int)
    questions = np.zeros(len(age), int)
    while True:
        worth = worth_to_confirm(curves_of(pack.code), pack, answers, age)
        worth = np.where(asked(forms), worth, -1)
        rows = np.flatnonzero((lacking < WORDS_TO_CONFIRM) & (worth.max(axis=1) >= 0))
        if not len(rows):
            return questions
        words = worth[rows].argmax(axis=1)
        answers[rows, words] = forms[rows, words]
        lacking[rows] += ~says(forms[rows, words])
        questions[rows] += 1


def confirming(sources):
    """Of ten words from an interview, the share learned by the next visit."""
    pack, curves, model = load_pack("en"), curves_of("en"), load_model("en")
    pairs = cases(whole_main_forms(held_out(sources, "en"), pack, curves))
    pairs = pairs[np.flatnonzero(pairs.candidates.sum(axis=1) >= 20)]
    visits = pairs.cohort
    forms, age = visits.answers[pairs.now], visits.age[pairs.now]

    def precision(chance, among):
        top = np.argsort(-np.where(among, np.nan_to_num(chance), -1), axis=1)[:, :10]
        return np.take_along_axis(pairs.said & among, top, 1).mean()

    def by_model(answers):
        one_each = Cohort.of("en", list(map(str, range(len(age)))), age, answers)
        chance = model.predict(one_each, one_each.last, pairs.months)
        return precision(chance, pairs.candidates & asked(answers))

    answers = replay(curves, pack, forms, age, USUAL_QUESTIONS)
    norms = precision(model.manifest.norms.predict(forms, age, pairs.months), pairs.candidates)
    rows = [("whole form, norms", 680, norms), ("whole form, model", 680, by_model(forms))]
    rows.append(("interview", USUAL_QUESTIONS, by_model(answers)))
    more = _confirmed(pack, answers, forms, age)
    rows.append(("and confirming", USUAL_QUESTIONS + int(np.median(more)), by_model(answers)))
    print(len(pairs), "cases")
    show("table", ("from", "questions (median)", "precision at 10"), rows)


def _cross_validated(sample, most_words):
    """Each form's percentile in norms from the other children: for all, and for her sex."""
    children = [child for study in sample for child in study.children]
    fold_of = dict(zip(children, folds_by_name(children), strict=True))
    for fold in range(FOLDS):
        is_out = [np.array([fold_of[child] == fold for child in one.children]) for one in sample]
        others = [one.keeping(~out) for one, out in zip(sample, is_out, strict=True)]
        ages = np.concatenate([one.ages for one in others])
        counts = np.concatenate([says(one.answers).sum(axis=1) for one in others])
        months, table = size_quantiles(ages, counts, most_words)
        by_sex = quantiles_by_sex(others, most_words) if len(months) else {}
        for study, out in zip(sample, is_out, strict=True):
            own = study.keeping(out & np.isin(np.floor(study.ages), months))
            for child, age, answers in zip(own.children, own.ages, own.answers, strict=True):
                sex = own.sexes.get(child)
                norms = by_sex.get(sex, table)[[int(age) - months[0]]]
                yield (
                    sex if sex in by_sex else "",
                    placed(says(answers).sum(keepdims=True), norms)[0],
                )


def folds_by_name(children):
    cohort = Cohort.of("", children, np.zeros(len(children)), np.zeros((len(children), 1)))
    by_name = dict(zip(cohort.names, folds(cohort, FOLDS)[cohort.first], strict=True))
    return [by_name[child] for child in children]


def percentiles(sources):
    """The share of main forms below the 10th percentile."""
    rows = []
    for code in languages():
        pack, bank = load_pack(code), wordbank(sources, code)
        if len(pack.forms[pack.main_form].ages):
            sample = [in_range(bank, study) for study in norm_sample(bank, pack.main_form)]
            rows += [(code, *one) for one in _cross_validated(sample, pack.main_count)]
    table = pd.DataFrame(rows, columns=["language", "sex", "percentile"])
    table["below"] = table.percentile < 10
    print(table.groupby("sex").below.agg(["size", "mean"]), "all", table.below.mean())
    by_language = table.groupby("language").below.mean()
    print(by_language.describe(), "en", by_language["en"])

    bank, pack = wordbank(sources, "en"), load_pack("en")
    for study in bank.studies_on(pack.main_form):
        if not study.about["norming"] and not study.correction.atypical:
            visits = Cohort.of("en", study.children, study.ages, study.answers)
            found = assess(visits, [study.sexes.get(name) for name in visits.names])
            below = [one.percentile.value < 10 for one in found if one.percentile]
            print(study.name, len(below), round(np.mean(below), 3))


def ahead(sources):
    """How often the range holds the next visit, with each study left out of the fit in turn."""
    parts = {}
    for code in languages():
        children = split(wordbank(sources, code).cohort())
        if len(cases(children.seen)):
            parts[code] = children
    taught = growth_ranges.Pairs.joined(
        growth_ranges.pairs_of(children.seen, load_pack(code), curves_of(code))
        for code, children in parts.items()
    )

    @cache
    def without(study):
        return growth_ranges.fit_weights(taught[taught.study != study])

    tables = []
    for code, children in parts.items():
        for who, visits in {"test": children.test, "others": children.seen}.items():
            course = Course.of(visits)
            pairs = growth_ranges.telling_pairs(visits, load_pack(code), 1)
            studies = growth_ranges.studies_of(pairs)
            for study in np.unique(studies):
                own = pairs[studies == study]
                size, low, high = course.ahead(own.now, own.months, without(study))
                truth = course.sizes.size[own.then]
                features = course.features(own.now, own.months)
                has_history = features[:, -2] > 0
                features[:, -2:] = 0
                alone = course.sizes_after(own.now, without(study).gains(features))
                usual = course.sizes_after(
                    own.now, course.usual_gain(own.now, own.months)[None].repeat(3, 0)
                )
                columns = {
                    "holds": (low <= truth) & (truth <= high),
                    "error": np.abs(size - truth),
                    "norms_error": np.abs(usual.size - truth),
                    "width": high - low,
                    "width_alone": alone.high - alone.low,
                    "late": late_talkers(own),
                    "history": has_history,
                }
                tables.append(pd.DataFrame({"study": study, "who": who, **columns}))
    table = pd.concat(tables)
    for key in ("who", "late", ["who", "late"], "history", "study"):
        means = table.groupby(key).mean(numeric_only=True).round(3)
        print(means.assign(cases=table.groupby(key).size()).to_string())


def plans(sources):
    """Nobody taught these children, so targets and controls must be learned alike."""
    rows = []
    for code in ("en", "nb", "es-MX", "ja"):
        pairs = cases(held_out(sources, code))
        visits, model = pairs.cohort, load_model(code)
        tallies = []
        for now, then, months in zip(pairs.now, pairs.then, pairs.months, strict=True):
            name = visits.names[visits.child[now]]
            hers = range(visits.first[visits.child[now]], then + 1)
            *before, after = (Visit(code, visits.age[row], visits.answers[row]) for row in hers)
            child = Child(name, name, tuple(before))
            plan = make_plan(child, model, PlanChoice(float(months.clip(1, 12))))
            [outcome] = outcomes(replace(child, visits=(*before, after), plans=(plan,)), code)
            tallies.append(outcome.tally)
        tally = Tally.of_all(tallies)
        totals = tally.targets_learned, tally.controls_learned, tally.targets_expected
        sure = np.mean([one.p < 0.05 for one in tallies])
        rows.append(
            (code, len(tallies), tally.pairs, *(n / tally.pairs for n in totals), tally.p, sure)
        )
    columns = ("language", "plans", "pairs", "targets", "controls", "expected", "p", "called sure")
    show("table", columns, rows)


if __name__ == "__main__":
    for name in sys.argv[2:] or ["sizes", "confirming", "percentiles", "ahead", "plans"]:
        globals()[name](Path(sys.argv[1]))
        print(flush=True)
