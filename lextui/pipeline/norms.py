"""Age norms from Wordbank: age of acquisition, shares of children by age, and vocabulary sizes."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.children.forms import LEAST_COVERED
from lextui.lexicon.pack import QUANTILES, Form, Shares
from lextui.pipeline.quantiles import FEWEST_CHILDREN, size_quantiles
from lextui.pipeline.studies import Study
from lextui.pipeline.wordbank import Wordbank
from lextui.prediction.rasch import Rasch, sigmoid

AGE_DECIMALS = 4
SHARE_DECIMALS = 3
# With fewer, under eight children in all would stand below the 5th percentile.
FEWEST_FOR_PERCENTILES = 150


def age_of_acquisition(wordbank: Wordbank) -> Floats:
    """For each word of the main form, the mean age of the children who say it on that form.

    The first paper's languages keep its plain mean. In the others, each child counts by her chance
    of saying the word under a Rasch model, or one early talker would make a rare word the first.
    """
    ages, answers = forms_in_range(wordbank, wordbank.studies_on(wordbank.recipe.main_form))
    answers = answers[:, : wordbank.main_count]
    said: Floats = says(answers).astype(float)
    if not wordbank.recipe.in_paper:
        said = np.nan_to_num(sigmoid(Rasch.fit(answers).logits(answers)))
    sayers = said.sum(axis=0)
    # A word that no child says, or that too few were asked, comes last.
    mean_age = np.full(len(sayers), ages.max())
    np.divide(ages @ said, sayers, out=mean_age, where=sayers > 0)
    return mean_age.round(AGE_DECIMALS)


def shares_by_age(wordbank: Wordbank) -> Shares:
    """The shares of children who say and who understand each word.

    Saying counts as understanding, unless the form says otherwise.
    """
    ages, answers = forms_in_range(wordbank, wordbank.studies)
    months = np.arange(int(ages.min()), int(ages.max()) + 1)
    in_month = np.floor(ages) == months[:, None]
    form_asks_understanding = asked_understanding(answers).any(axis=1, keepdims=True)
    understood = understands_only(answers) | (answers == Answer.SAYS)
    return Shares(
        ages=months,
        says=_share(in_month, says(answers), among=asked(answers)),
        understands=_share(in_month, understood, among=asked(answers) & form_asks_understanding),
    )


def form_norms(wordbank: Wordbank, name: str) -> Form:
    """A form's items, with its quantiles of vocabulary size by age, or why it has none.

    They come from the form's norming study where it has one, and never from a bilingual or
    clinical sample.
    """
    form = _without_norms(wordbank, name)
    studies = wordbank.studies_on(name)
    sample = norm_sample(wordbank, name)
    if not studies:
        return replace(form, why_no_norms="Wordbank has no usable study on this form")
    if not sample:
        return replace(form, why_no_norms=f"its only sample is of {studies[0].correction.atypical}")
    ages, answers = forms_in_range(wordbank, sample)
    children = len({child for study in sample for child in study.children})
    kind_of_sample = "norming study" if sample[0].about["norming"] else "not a norming sample"
    form = replace(form, sample=f"{len(ages):,} forms, {kind_of_sample}")
    if children < FEWEST_FOR_PERCENTILES:
        too_few = f"only {children} children" if children else "no child"
        needed = f"percentiles need {FEWEST_FOR_PERCENTILES}"
        return replace(form, why_no_norms=f"{too_few} in Wordbank did it whole, and {needed}")
    months, sizes = size_quantiles(ages, says(answers).sum(axis=1), len(form.words))
    if not len(months):
        return replace(form, why_no_norms="its sample has too few children at most ages")
    return replace(form, ages=months, sizes=sizes)


def norm_sample(wordbank: Wordbank, name: str) -> list[Study]:
    """The whole forms of a form's norming study, or else of all its typical studies."""
    typical = [study for study in wordbank.studies_on(name) if not study.correction.atypical]
    norming = [study for study in typical if study.about["norming"]]
    return [_whole_forms(wordbank, study) for study in norming or typical]


def _without_norms(wordbank: Wordbank, name: str) -> Form:
    items = wordbank.instruments[name].items
    item_names = zip(items.index, items["label"], items["short"], strict=True)
    # Some item files do not say what is asked, and their studies' answers do.
    asked_in_studies = (asked_understanding(one.answers).any() for one in wordbank.studies_on(name))
    asks = items["asks_understanding"]
    return Form(
        sample="",
        asks_understanding=bool(any(asked_in_studies) if asks.isna().all() else asks.any()),
        names=["|".join(dict.fromkeys(names)) for names in item_names],
        words=items["position"].to_numpy(np.int16),
        ages=np.empty(0, int),
        sizes=np.empty((0, len(QUANTILES)), np.float32),
        glosses=[] if wordbank.recipe.is_english else items["gloss"].tolist(),
    )


def _whole_forms(wordbank: Wordbank, study: Study) -> Study:
    length = len(wordbank.instruments[study.form].items)
    return study.keeping(asked(study.answers).sum(axis=1) >= LEAST_COVERED * length)


def in_range(wordbank: Wordbank, study: Study) -> Study:
    """With the forms that were completed within their instrument's age range."""
    instrument = wordbank.instruments[study.form]
    months = np.floor(study.ages)
    return study.keeping((months >= instrument.youngest) & (months <= instrument.oldest))


def forms_in_range(wordbank: Wordbank, studies: list[Study]) -> tuple[Floats, Ints]:
    """The ages and answers of all those forms."""
    kept = [in_range(wordbank, study) for study in studies]
    return np.concatenate([one.ages for one in kept]), np.concatenate([one.answers for one in kept])


def _share(in_month: Bools, yes: Bools, among: Bools) -> Floats:
    """For each month and word; NaN where too few children were asked."""
    # A product of Booleans would tell whether there are any, not how many.
    membership = in_month.astype(float)
    children = membership @ among
    share = (membership @ (yes & among)) / np.maximum(children, 1)
    reliable = np.where(children >= FEWEST_CHILDREN, share, np.nan)
    return reliable.round(SHARE_DECIMALS).astype(np.float32)
