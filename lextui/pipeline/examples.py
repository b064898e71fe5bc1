"""Synthetic example children, sampled from a pack's statistics. No real child's answers go into them."""

import numpy as np
import pandas as pd

from lextui.lexicon.pack import QUANTILES, Pack

# Name, quantile of vocabulary size, and ages.
CHILDREN = [
    ("synthetic: several visits", 0.45, [18, 20, 22, 24]),
    ("synthetic: typical", 0.5, [21]),
    ("synthetic: late talker", 0.05, [25]),
]
UNDERSTOOD_PER_SAID = 2.5


def example_children(pack: Pack) -> pd.DataFrame:
    """A plain profile table.

    A word's readiness is the log odds that children say it, plus the child's liking for its category, plus fresh
    noise at each visit. The child keeps her words, and adds the readiest until she has as many as her quantile.
    """
    rng = np.random.default_rng(0)
    form = pack.forms["WS"]
    by_word = pd.DataFrame(pack.shares.says[np.isin(pack.shares.ages, form.ages)]).mean()
    share = by_word.fillna(by_word.median()).to_numpy(float).clip(0.01, 0.99)
    _, category = np.unique([word.category for word in pack.words], return_inverse=True)
    asks_understanding = np.isfinite(pack.shares.understands[pack.shares.ages >= 20]).any()
    visits = []
    for name, quantile, ages in CHILDREN:
        liking = rng.normal(0, 0.6, category.max() + 1)[category]
        # Shares pooled over children are flatter than one child's odds.
        readiness = 1.8 * np.log(share / (1 - share)) + liking
        for age in ages:
            rank = np.argsort(np.argsort(-readiness - rng.logistic(size=len(share)), kind="stable"))
            size = np.interp(age, form.ages, form.sizes[:, np.abs(QUANTILES - quantile).argmin()])
            understood = asks_understanding & (
                rank + rng.normal(0, 60, len(rank)) < size * UNDERSTOOD_PER_SAID
            )
            readiness[rank < size] = np.inf
            status = np.select([rank < size, understood], ["produces", "understands"], "no")
            visits.append(
                pd.DataFrame(
                    {"child": name, "age_months": age, "word": pack.labels, "status": status}
                )
            )
    return pd.concat(visits)
