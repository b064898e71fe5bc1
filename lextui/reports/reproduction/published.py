"""The values that the paper reports, for setting beside ours."""

from typing import TypeVar

T = TypeVar("T")
LANGUAGES = ("de", "en", "nl", "es")


def _by_language(*values: T) -> dict[str, T]:
    return dict(zip(LANGUAGES, values, strict=True))


WORDS = _by_language(432, 599, 446, 507)
LINKS = _by_language(2812, 8245, 4432, 4441)
# Words sound alike within so many edits.
MOST_EDITS = 2
FIRST_WORD = _by_language("mama", "mommy", "die", "no")
# Spearman's rho, and whether p < 0.05.
TABLE_2 = {
    "retention": _by_language((-0.35, False), (-0.50, True), (-0.56, True), (-0.58, True)),
    "mu": _by_language((0.49, True), (-0.22, False), (0.03, False), (0.25, False)),
}
# Settings significantly closer to children's order than chance.
CLOSER = {
    ("persistence", "spreading"): _by_language(19, 17, 6, 3),
    ("persistence", "shortest-path"): _by_language(1, 1, 3, 0),
    ("burstiness", "spreading"): _by_language(46, 46, 26, 57),
    ("burstiness", "shortest-path"): _by_language(1, 1, 0, 1),
}
# Spreading against shortest paths, over the levels of all four languages.
P_BELOW = 0.01
CLIFFS_D = -0.73
GERMAN_AT_FIRST_LEVEL = {"spreading": 0.148, "shortest-path": 0.153}
# No spreading setting with a higher μ matches children's burstiness.
HIGHEST_MATCHING_MU = 0.5
