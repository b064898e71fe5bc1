"""Age norms from Wordbank: age of acquisition, each word's share of children by age, and vocabulary sizes."""

from dataclasses import replace

import numpy as np
from scipy.optimize import isotonic_regression

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.lexicon.pack import QUANTILES, Form, Shares
from lextui.pipeline.wordbank import Study, Wordbank

# A figure from fewer children than this would be noise, and close to publishing their rows.
FEWEST_CHILDREN = 10
FEWEST_AGES = 4
SMOOTHING_MONTHS = 1.5


def _pooled(wordbank: Wordbank, studies: list[Study]) -> tuple[Floats, Ints]:
    """The ages and answers of the forms filled in within their instrument's age range."""
    ages, answers = [], []
    for study in studies:
        instrument = wordbank.instruments[study.form]
        within = (study.ages >= instrument.youngest) & (study.ages < instrument.oldest + 1)
        ages.append(study.ages[within])
        answers.append(study.answers[within])
    return np.concatenate(ages), np.concatenate(answers)


def age_of_acquisition(wordbank: Wordbank) -> Floats:
    """The mean age of the children who say each word, on the WS form alone."""
    ages, answers = _pooled(wordbank, [study for study in wordbank.studies if study.form == "WS"])
    said = says(answers)
    sayers = said.sum(axis=0)
    # A word that no child says comes last.
    mean_age: Floats = np.divide(
        ages @ said, sayers, out=np.full(len(sayers), ages.max()), where=sayers > 0
    ).round(4)
    return mean_age


def shares_by_age(wordbank: Wordbank) -> Shares:
    """Over the forms of the pack's own dialect. Saying counts as understanding, unless the form says otherwise."""
    ages, answers = _pooled(
        wordbank, [one for one in wordbank.studies if wordbank.instruments[one.form].own_dialect]
    )
    months = np.arange(int(ages.min()), int(ages.max()) + 1)
    of_age = (np.floor(ages) == months[:, None]).astype(float)

    def share(yes: Bools, among: Bools) -> Floats:
        children = of_age @ among
        shares = np.where(
            children >= FEWEST_CHILDREN, of_age @ (yes & among) / np.maximum(children, 1), np.nan
        )
        return shares.round(3).astype(np.float32)

    both_asked = asked(answers) & asked_understanding(answers).any(axis=1, keepdims=True)
    understood = understands_only(answers) | (answers == Answer.SAYS)
    return Shares(months, share(says(answers), asked(answers)), share(understood, both_asked))


def form_norms(wordbank: Wordbank, form: str) -> Form:
    """Vocabulary-size quantiles by age, smoothed and made to rise with age.

    They come from the form's norming study where it has one, because the other studies include bilingual and
    clinical samples.
    """
    studies = [study for study in wordbank.studies if study.form == form]
    norming = [study for study in studies if study.about["norming"]]
    ages, answers = _pooled(wordbank, norming or studies)
    sizes, months = says(answers).sum(axis=1), np.floor(ages).astype(int)
    seen, children = np.unique(months, return_counts=True)
    seen, children = seen[children >= FEWEST_CHILDREN], children[children >= FEWEST_CHILDREN]
    items = wordbank.instruments[form].items
    without_norms = Form(
        sample=f"{len(ages):,} forms, {'norming study' if norming else 'not a norming sample'}",
        asks_understanding=bool(items["asks_understanding"].any()),
        names=[
            "|".join(dict.fromkeys(names))
            for names in zip(items.index, items["label"], items["short"], strict=True)
        ],
        items=items["position"].to_numpy(np.int16),
        ages=seen[:0],
        sizes=np.empty((0, len(QUANTILES)), np.float32),
    )
    if len(seen) < FEWEST_AGES:
        return without_norms
    raw = np.array([np.quantile(sizes[months == month], QUANTILES) for month in seen])
    span = np.arange(seen[0], seen[-1] + 1)
    # At each age, a straight line through the nearby ages' quantiles, weighted by nearness and by children.
    nearness = np.sqrt(children * np.exp(-0.5 * ((span[:, None] - seen) / SMOOTHING_MONTHS) ** 2))
    smooth = np.array(
        [
            np.polyfit(seen - age, raw, 1, w=weights)[1]
            for age, weights in zip(span, nearness, strict=True)
        ]
    )
    rising = np.sort([isotonic_regression(column).x for column in smooth.T], axis=0).clip(
        0, (items["position"] >= 0).sum()
    )
    return replace(without_norms, ages=span, sizes=rising.T.round(1).astype(np.float32))
