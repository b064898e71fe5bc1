"""How the Child screen names a child, a model and a chance, and the marks before a word."""

from lextui.children.records import Child
from lextui.phrases import chance_text
from lextui.prediction.manifest import DEFAULT
from lextui.prediction.models import ENSEMBLE, FEEDFORWARD

TARGET = "★"
CONTROL = "○"
REJECTED = "✗"
NOT_ASKED = "?"
LEARNED = "✓"
PRONOUNS = {"female": "she", "male": "he"}
LAYERS = {
    "mcrae": "features (McRae)",
    "buchanan": "features (Buchanan)",
    "haptic": "touch",
    "gustatory": "taste",
    "olfactory": "smell",
    "auditory": "hearing",
    "visual": "sight",
    "interoceptive": "inner feeling",
    "mouth": "acts of the mouth",
    "hand_arm": "acts of hand and arm",
    "foot_leg": "acts of foot and leg",
    "head": "acts of the head",
    "torso": "acts of the torso",
}
MODEL_TITLES = {
    DEFAULT: "lextui's own, the most accurate",
    ENSEMBLE: "for research: the average of 13 published models",
    FEEDFORWARD: "for research: a simple model that knows no links between words",
}


def who(child: Child) -> str:
    """The subject of a sentence, by the recorded sex."""
    return PRONOUNS.get(child.sex or "", "this child")


def model_title(name: str) -> str:
    """A model in words."""
    return MODEL_TITLES.get(name, f"for research: links by {LAYERS.get(name, name)} only")


def percent(probability: float) -> str:
    """A chance in three cells.

    >>> percent(0), percent(0.07), percent(1)
    ('<1%', ' 7%', '99%')
    """
    return chance_text(probability).rjust(3)
