"""What the columns of a table, and the attributes of a graph, are called.

Names are compared as `plain` gives them: without case, spaces or punctuation.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from lextui.lexicon.labels import plain

_SOURCES = ("source", "from", "cue", "word1", "node1", "u")
_TARGETS = ("target", "to", "response", "word2", "node2", "v")
_STEMS = ("word", "node", "item", "concept", "term", "vertex", "var", "id")
_ENDINGS = (("1", "2"), ("a", "b"), ("i", "j"), ("x", "y"))

# The two ends of an edge; the first pair that a header holds counts. Matched pairs come before
# mixed ones, because beside `from,to` a column `source` says where the data came from.
ENDS = (
    *zip(_SOURCES, _TARGETS, strict=True),
    *((stem + first, stem + second) for stem in _STEMS for first, second in _ENDINGS),
    *product(("src",), ("dst", "dest", "tgt", "trg")),
    *product(("cue", "word", "stimulus"), ("response", "associate", "association")),
    *product(("word", "node"), ("neighbor", "neighbour")),
    ("prime", "target"),
    ("source", "destination"),
    ("sourceid", "targetid"),
    ("sourceword", "targetword"),
    ("fromid", "toid"),
    ("fromword", "toword"),
    ("ego", "alter"),
    *product(_SOURCES, _TARGETS),
    # What R and pandas call columns that have no names.
    ("v1", "v2"),
    ("x1", "x2"),
    ("0", "1"),
    ("w1", "w2"),
    ("level0", "level1"),
)

# Patterns for the weight, in ranks: a name of one rank wins over those of the later ones.
WEIGHTS = (
    ("weight",),
    ("strength", r"r\d+strength", "fsg", "fas", "forward(association)?strength"),
    (
        "(edge|link)?(weights?|strength|value)|wt?",
        "assoc(iation|iative)?(strength)?",
        "(?!.*dissim).*similarity|(cos|cosine)?sim|cos|cosine|jaccard|lsa|relatedness",
        "cor|corr|correlation|[np]?pmi|prob|probability|proportion|score|rating",
        "count|freq|frequency|cooccurrences?",
        "v3|x3|2",
    ),
)
DISTANCE = ".*distance|dist|dissimilarity|length|cost|levenshtein"
LAYER = ("layer", "kind")
DIRECTION = ("type", "directed", "direction")
# In a list of all pairs, whether the two are linked.
LINKED = ("edge", "link", "linked", "connected", "adjacent", "related")
SUBJECT = ("subj", "subject", "participant")
TIME = ("timeset", "interval", "timeinterval")
ROW_NUMBER = r"|x|1|index|id|key|row|edgeid|unnamed\d+"

LABEL = ("word", "label", "name")
WORDS_FILE = {
    "word": ("word", "label", "node", "name"),
    "id": ("id",),
    "category": ("category",),
    "aoa": ("aoa", "ageofacquisition", "age"),
}

MISSING = ("", "na", "n/a", "nan", "<na>", "none", "null")
TRUTH = {
    **dict.fromkeys(("1", "1.0", "true", "yes"), True),
    **dict.fromkeys(("0", "0.0", "false", "no"), False),
}
IS_DIRECTED = {"directed": True, "undirected": False, "mutual": False}


def find_column(header: Sequence[str], names: Iterable[str]) -> int | None:
    """The place in a header of the first of these names that it holds."""
    titles = [plain(title) for title in header]
    return next((titles.index(name) for name in names if name in titles), None)


def find_ends(header: Sequence[str]) -> tuple[int, int] | None:
    """The places of the source and the target, if a header names both.

    >>> find_ends(["source", "From", "To"])
    (1, 2)
    """
    titles = [plain(title) for title in header]
    for source, target in ENDS:
        if source in titles and target in titles:
            return titles.index(source), titles.index(target)
    return None


@lru_cache(maxsize=1024)
def weight_rank(title: str) -> int | None:
    """0 for `weight`, more for its other names, and None for a title that is not one of them."""
    for rank, patterns in enumerate(WEIGHTS):
        if re.fullmatch("|".join(patterns), plain(title)):
            return rank
    return None


def weight_titles(titles: Iterable[str]) -> list[str]:
    """The titles that have the best claim to be the weight. It is known only if there is one.

    >>> weight_titles(["R123", "N", "R123.Strength"]), weight_titles(["cosine", "count"])
    (['R123.Strength'], ['cosine', 'count'])
    """
    ranked = [(rank, title) for title in titles if (rank := weight_rank(title)) is not None]
    best = min((rank for rank, _ in ranked), default=None)
    return [title for rank, title in ranked if rank == best]


def is_distance(title: str) -> bool:
    """Whether a larger number under this title is a weaker link."""
    return bool(re.fullmatch(DISTANCE, plain(title)))
