"""What must hold of every study. The build stops at a failure that no correction explains."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.stats import iqr, spearmanr

from lextui.arrays import Floats
from lextui.children.answers import Answer, asked, says, understands_only
from lextui.errors import LextuiError
from lextui.pipeline.plausibility import implausible_forms
from lextui.pipeline.studies import Study

# A rank correlation tells nothing on fewer forms, words or months than these.
FEWEST_FORMS = 30
FEWEST_WORDS = 50
LEAST_AGE_SPREAD = 3
LEAST_RISE = 0.15
# Of the words said, the share that may be marked as not understood.
MOST_SAID_ONLY = 0.25
# Infants and toddlers agree by 0.4 or more on which words are easy; scrambled columns give 0.
LEAST_AGREEMENT = 0.3
# Sisters are compared on the forms within this many months of each other.
SAME_AGE = 1
# The share of the pairs of children in which one study's child may say more than the other's.
SIZE_RANGE = (0.2, 0.8)

# From a study and the other studies of its language to what is wrong with it, if anything.
Check = Callable[[Study, Sequence[Study]], str | None]


def _correlation(one: Floats, other: Floats) -> float:
    """Spearman's; 0 if either does not vary."""
    return float(spearmanr(one, other).statistic) if np.ptp(one) and np.ptp(other) else 0


def _trend(ages: Floats, values: Floats) -> float:
    """The rank correlation with age; NaN if the forms are too few or too alike in age."""
    if len(ages) < FEWEST_FORMS or iqr(ages) < LEAST_AGE_SPREAD:
        return np.nan
    return _correlation(ages, values)


def _rises_with_age(study: Study, _sisters: Sequence[Study]) -> str | None:
    share = says(study.answers).sum(axis=1) / asked(study.answers).sum(axis=1)
    trend = _trend(study.ages, share)
    return f"vocabulary does not rise with age (ρ = {trend:.2f})" if trend < LEAST_RISE else None


def _says_within_understands(study: Study, _sisters: Sequence[Study]) -> str | None:
    said = says(study.answers).sum(axis=1)
    said_only = np.count_nonzero(study.answers == Answer.SAYS_ONLY) / max(said.sum(), 1)
    if said_only > MOST_SAID_ONLY:
        return f"{said_only:.0%} of the words said are not understood"
    understood = understands_only(study.answers).sum(axis=1)
    has_any = understood > 0
    trend = _trend(study.ages[has_any], said[has_any] / (said + understood)[has_any])
    if trend < 0:
        return f"older children say less of what they understand (ρ = {trend:.2f})"
    return None


def _has_no_filled_in_forms(study: Study, _sisters: Sequence[Study]) -> str | None:
    filled_in = np.count_nonzero(implausible_forms(study.children, study.ages, study.answers))
    return f"{filled_in} forms look filled in" if filled_in else None


def _has_its_columns_in_place(study: Study, _sisters: Sequence[Study]) -> str | None:
    if study.misnamed and not study.correction.columns_by_name:
        return f"{study.misnamed} columns are named for another word than its fields say"
    return None


def _shares_said(study: Study) -> Floats:
    times_asked = asked(study.answers).sum(axis=0)
    shares = says(study.answers).sum(axis=0) / np.maximum(times_asked, 1)
    return np.where(times_asked >= FEWEST_FORMS, shares, np.nan)


def _orders_words_as_a_sister(study: Study, sisters: Sequence[Study]) -> str | None:
    own = _shares_said(study)
    agreements = []
    for theirs in map(_shares_said, sisters):
        # Words that nobody says have no order.
        compared = (own > 0) & (theirs > 0)
        if compared.sum() >= FEWEST_WORDS:
            agreements.append(_correlation(own[compared], theirs[compared]))
    if agreements and max(agreements) < LEAST_AGREEMENT:
        return f"its easy words are those of no sister study (ρ = {max(agreements):.2f} at best)"
    return None


def _share_ahead(study: Study, sisters: Sequence[Study]) -> float:
    """Of the pairs of a form and a sister's of the same age, the share in which it says more.

    Each pair counts the words that both studies ask. NaN if few of the forms have a pair.
    """
    wins = np.zeros(len(study.ages))
    pairs = np.zeros(len(study.ages))
    for sister in sisters:
        words = asked(study.answers).any(axis=0) & asked(sister.answers).any(axis=0)
        if words.sum() < FEWEST_WORDS:
            continue
        own = says(study.answers[:, words]).sum(axis=1)
        theirs = says(sister.answers[:, words]).sum(axis=1)
        for month in np.unique(np.floor(study.ages)):
            forms = np.floor(study.ages) == month
            peers = np.sort(theirs[np.abs(np.floor(sister.ages) - month) <= SAME_AGE])
            behind = np.searchsorted(peers, own[forms])
            not_ahead = np.searchsorted(peers, own[forms], side="right")
            wins[forms] += (behind + not_ahead) / 2
            pairs[forms] += len(peers)
    paired = pairs >= FEWEST_FORMS
    if paired.sum() < FEWEST_FORMS:
        return np.nan
    return float(np.mean(wins[paired] / pairs[paired]))


def _has_the_sizes_of_its_sisters(study: Study, sisters: Sequence[Study]) -> str | None:
    if study.correction.atypical:
        return None
    share = _share_ahead(study, [one for one in sisters if not one.correction.atypical])
    lowest, highest = SIZE_RANGE
    if share < lowest or share > highest:
        return f"its children say more than {share:.0%} of its sister studies' at their age"
    return None


CHECKS: dict[str, Check] = {
    "age": _rises_with_age,
    "understanding": _says_within_understands,
    "filled in": _has_no_filled_in_forms,
    "columns": _has_its_columns_in_place,
    "order": _orders_words_as_a_sister,
    "size": _has_the_sizes_of_its_sisters,
}


def failures(studies: Sequence[Study]) -> Iterator[tuple[Study, str, str]]:
    """Each study of one language that fails a check, with the check's name and how it fails."""
    for study in studies:
        if not len(study.ages):
            yield study, "empty", "none of its forms has both an age and an answer"
            continue
        sisters = [other for other in studies if other is not study]
        for name, check in CHECKS.items():
            if problem := check(study, sisters):
                yield study, name, problem


def check_studies(studies: Sequence[Study]) -> None:
    """Refuse one language's studies if any fails a check for no known reason."""
    unexplained = [
        f"{study.name} fails the check `{name}`: {problem}."
        for study, name, problem in failures(studies)
        if name not in study.correction.fails
    ]
    if unexplained:
        hint = "Correct or explain each in lextui/pipeline/recipes/studies.toml."
        raise LextuiError(" ".join(unexplained), hint)
