"""How the Child screen names a child, a model and a chance, and the marks before a word."""

from lextui.children.records import Child
from lextui.prediction.models import DEFAULT, ENSEMBLE, FEEDFORWARD

TARGET = "★"
CONTROL = "○"
REJECTED = "✗"
NOT_ASKED = "?"
LEARNED = "✓"
ROUNDS_TO_ONE_PERCENT = 0.005
HIGHEST_PERCENT = 99
PRONOUNS = {"female": "she", "male": "he"}
MODEL_TITLES = {
    DEFAULT: "multiplex T-GCN, the most accurate",
    ENSEMBLE: "the mean of the paper's 13",
    FEEDFORWARD: "the paper's feed-forward baseline",
}


def who(child: Child) -> str:
    """The subject of a sentence, by the recorded sex."""
    return PRONOUNS.get(child.sex or "", "this child")


def model_title(name: str) -> str:
    """A model in words."""
    return MODEL_TITLES.get(name, f"the paper's T-GCN on {name}")


def percent(probability: float) -> str:
    """A chance in three cells. No word is certain, so it is never 0% or 100%.

    >>> percent(0), percent(0.07), percent(1)
    ('<1%', ' 7%', '99%')
    """
    if probability > ROUNDS_TO_ONE_PERCENT:
        return f"{min(round(100 * probability), HIGHEST_PERCENT):2}%"
    return "<1%"


def months_old(age: float) -> str:
    """To a tenth of a month, where that is not a whole one."""
    return f"{round(age, 1):g} months"
