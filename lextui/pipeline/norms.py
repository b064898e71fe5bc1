"""Age norms from Wordbank: age of acquisition, shares of children by age, and vocabulary sizes."""

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.lexicon.pack import Form, Shares
from lextui.pipeline.instruments import NO_WORD
from lextui.pipeline.quantiles import FEWEST_CHILDREN, size_quantiles
from lextui.pipeline.studies import Study
from lextui.pipeline.wordbank import Wordbank

AGE_DECIMALS = 4
SHARE_DECIMALS = 3


def age_of_acquisition(wordbank: Wordbank) -> Floats:
    """The mean age of the children who say each word, on the WS form alone."""
    ages, answers = _forms_in_range(wordbank, wordbank.studies_on("WS"))
    said = says(answers)
    sayers = said.sum(axis=0)
    # A word that no child says comes last.
    mean_age = np.full(len(sayers), ages.max())
    np.divide(ages @ said, sayers, out=mean_age, where=sayers > 0)
    return mean_age.round(AGE_DECIMALS)


def shares_by_age(wordbank: Wordbank) -> Shares:
    """The shares of children who say and who understand each word, in the pack's own dialect.

    Saying counts as understanding, unless the form says otherwise.
    """
    ages, answers = _forms_in_range(wordbank, wordbank.studies_in_own_dialect())
    months = np.arange(int(ages.min()), int(ages.max()) + 1)
    in_month = np.floor(ages) == months[:, None]
    form_asks_understanding = asked_understanding(answers).any(axis=1, keepdims=True)
    understood = understands_only(answers) | (answers == Answer.SAYS)
    return Shares(
        ages=months,
        says=_share(in_month, says(answers), among=asked(answers)),
        understands=_share(in_month, understood, among=asked(answers) & form_asks_understanding),
    )


def form_norms(wordbank: Wordbank, form: str) -> Form:
    """A form's items, with its quantiles of vocabulary size by age.

    They come from the form's norming study where it has one, because the other studies include
    bilingual and clinical samples.
    """
    studies = wordbank.studies_on(form)
    norming = [study for study in studies if study.about["norming"]]
    kind_of_sample = "norming study" if norming else "not a norming sample"
    ages, answers = _forms_in_range(wordbank, norming or studies)
    items = wordbank.instruments[form].items
    most_words = int((items["position"] != NO_WORD).sum())
    months, sizes = size_quantiles(ages, says(answers).sum(axis=1), most_words)
    item_names = zip(items.index, items["label"], items["short"], strict=True)
    return Form(
        sample=f"{len(ages):,} forms, {kind_of_sample}",
        asks_understanding=bool(items["asks_understanding"].any()),
        names=["|".join(dict.fromkeys(names)) for names in item_names],
        items=items["position"].to_numpy(np.int16),
        ages=months,
        sizes=sizes,
    )


def _forms_in_range(wordbank: Wordbank, studies: list[Study]) -> tuple[Floats, Ints]:
    """The ages and answers of the forms completed within their instrument's age range."""
    ages = []
    answers = []
    for study in studies:
        instrument = wordbank.instruments[study.form]
        months = np.floor(study.ages)
        within = (months >= instrument.youngest) & (months <= instrument.oldest)
        ages.append(study.ages[within])
        answers.append(study.answers[within])
    return np.concatenate(ages), np.concatenate(answers)


def _share(in_month: Bools, yes: Bools, among: Bools) -> Floats:
    """For each month and word; NaN where too few children were asked."""
    # A product of Booleans would tell whether there are any, not how many.
    membership = in_month.astype(float)
    children = membership @ among
    share = (membership @ (yes & among)) / np.maximum(children, 1)
    reliable = np.where(children >= FEWEST_CHILDREN, share, np.nan)
    return reliable.round(SHARE_DECIMALS).astype(np.float32)
