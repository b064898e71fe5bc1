"""Which of a study's forms were filled in, rather than answered.

Real vocabularies near a form's ceiling gradually, so more forms say nearly every word than say
every word. A study in which it is the other way round has filled-in forms. Only there are forms
dropped: elsewhere a full form is a talkative child, and a fall may be the later form's fault.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says

# Shares of the words that a form asks.
NEARLY_FULL = 0.9
LARGE_VOCABULARY = 0.25
# In a small study, a few full forms can outnumber the nearly full ones by chance.
FEWEST_FULL_FORMS = 10
# Parents' reports waver between visits, but a large vocabulary does not halve.
LEAST_SHARE_KEPT = 0.5


def implausible_forms(children: Sequence[str], ages: Floats, answers: Ints) -> Bools:
    """For each of one study's forms, whether to drop it. Each must ask at least one word.

    In a study with filled-in forms, those are the forms that say every word, and those with a
    large vocabulary that has halved by a later visit.
    """
    share_said = says(answers).sum(axis=1) / asked(answers).sum(axis=1)
    if not _has_filled_in_forms(share_said):
        return np.zeros(len(answers), bool)
    full = share_said == 1
    large = share_said > LARGE_VOCABULARY
    halved = _least_later(children, ages, share_said) < LEAST_SHARE_KEPT * share_said
    implausible: Bools = full | (large & halved)
    return implausible


def _has_filled_in_forms(share_said: Floats) -> bool:
    full = np.count_nonzero(share_said == 1)
    nearly_full = np.count_nonzero(share_said >= NEARLY_FULL) - full
    return bool(full >= FEWEST_FULL_FORMS and full > nearly_full)


def _least_later(children: Sequence[str], ages: Floats, share_said: Floats) -> Floats:
    """For each form, the least that its child says at a greater age; infinite for her last."""
    least = np.full(len(ages), np.inf)
    for forms in pd.Series(ages).groupby(list(children)).indices.values():
        for form in forms:
            later = forms[ages[forms] > ages[form]]
            least[form] = share_said[later].min(initial=np.inf)
    return least
