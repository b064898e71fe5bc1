"""The Lab's results in plain words."""

import math

from lextui.simulation.ladder import Input, Ladder, Links, Order, Taken
from lextui.simulation.settings import SPREADING, Settings

LACKS_AGES = (
    "This network lacks the ages at which children learn its words, so no run can be scored "
    "against their order. Give them as the column aoa of a words file, with --words."
)
BESIDE_REWIRED = {
    Links.ALIKE: ", and so do randomly rewired networks.",
    Links.UNCLEAR: ", about as far as rewired networks ({}).",
    Links.AHEAD: ", more than rewired networks ({}).",
    Links.BEHIND: ", less than rewired networks ({}).",
}
BESIDE_THE_RULE = {
    Input.FAR_AHEAD: "does far better",
    Input.AHEAD: "does better",
    Input.ALIKE: "does about as well",
    Input.BEHIND: "does worse",
    Input.WITHIN_LUCK: "does no better than luck",
}


def percent(share: float) -> str:
    """Without a negative zero, and a dash for NaN.

    >>> percent(0.126), percent(-0.001)
    ('13%', '0%')
    """
    return "–" if math.isnan(share) else f"{share:z.0%}"


def span(low: str, high: str) -> str:
    """A range, or one figure if its ends read the same."""
    return low if low == high else f"{low} to {high}"


def run_name(settings: Settings) -> str:
    """What sets one run of the grids apart."""
    is_spreading = settings.model == SPREADING
    parts = [f"retention {settings.retention:g}" if is_spreading else "shortest paths"]
    parts.append(f"exploration {settings.mu:g}")
    if settings.choosing.input:
        parts.append(f"input {settings.choosing.input:g}")
    return ", ".join(parts)


def predictor_of(ladder: Ladder) -> str | None:
    """The user's own column, if that is the input."""
    return ladder.with_input.sweep.settings[0].choosing.predictor if ladder.with_input else None


def conclusion(ladder: Ladder) -> list[str]:
    """A sentence on the rule and its links; then one on the input, or without any on luck."""
    best = _percent_of(ladder, Order.RULE, Taken.BEST)
    opening = f"The paper's rule at best gets {best} of the way from chance to children's order"
    return [opening + _of_rewirings(ladder), _of_input(ladder)]


def _percent_of(ladder: Ladder, order: Order, taken: Taken) -> str:
    return percent(ladder.rungs[order, taken].progress)


def _of_rewirings(ladder: Ladder) -> str:
    if not ladder.rewirings:
        return "; rewired networks are yet to be tried."
    rewired = _percent_of(ladder, Order.REWIRED, Taken.BEST)
    if verdict := ladder.links_verdict():
        return BESIDE_REWIRED[verdict].format(rewired)
    return f"; rewired networks get {rewired} so far."


def _of_input(ladder: Ladder) -> str:
    verdict = ladder.input_verdict()
    if verdict is None:
        luck = _percent_of(ladder, Order.RANDOM, Taken.BEST)
        average = _percent_of(ladder, Order.RULE, Taken.AVERAGE)
        return (
            f"The best of as many random orders gets {luck} by luck alone, "
            f"and the rule's average setting gets {average}."
        )
    predictor = predictor_of(ladder)
    subject = f"Your column {predictor}" if predictor else "What children hear"
    alone = _percent_of(ladder, Order.INPUT, Taken.ONCE)
    mixed = _percent_of(ladder, Order.WITH_INPUT, Taken.AVERAGE)
    return (
        f"{subject} {BESIDE_THE_RULE[verdict]}: this input alone gets {alone} of the way, "
        f"and the rule with input gets {mixed}."
    )
