"""Where the panels lie, in each of the views that `v` pages through."""

from functools import lru_cache

from textual.geometry import Region

from lextui.tui.widgets.panel import View

# The sizes, without the bars, from which the reasons stand beside the map, and the heatmap too.
MEDIUM = 110, 27
HUGE = 180, 46
SIDE_WIDTH = 40
HEATMAP_WIDTH = 68
CHILDREN_HEIGHT = 9
CHART_HEIGHT = 17
WORDS_HEIGHT = 6
# On a small terminal.
BRIEF_WORDS_HEIGHT = 3
BRIEF_WHY_HEIGHT = 4


@lru_cache(maxsize=4)
def arrangement(width: int, height: int, from_child: bool) -> list[View]:
    """The views for the room between the bars. The first holds the map."""
    whole = Region(0, 0, width, height)
    if width < MEDIUM[0] or height < MEDIUM[1]:
        return _small(whole, from_child)
    upper, words = whole.split_horizontal(-WORDS_HEIGHT)
    main, side = upper.split_vertical(-SIDE_WIDTH)
    last_views = [{"history": upper, "words": words}, {"transitions": whole}]
    if width >= HUGE[0] and height >= HUGE[1]:
        return [_all_at_once(main, side) | {"words": words}, *last_views]
    why, children = side.split_horizontal(-CHILDREN_HEIGHT)
    beside = {"why": why, "children": children, "words": words}
    return [*({name: main} | beside for name in ("map", "heatmap", "coverage")), *last_views]


def _all_at_once(main: Region, side: Region) -> View:
    word_map, middle = main.split_vertical(-HEATMAP_WIDTH)
    heatmap, transitions = middle.split_horizontal(-CHART_HEIGHT)
    reasons, coverage = side.split_horizontal(-CHART_HEIGHT)
    why, children = reasons.split_horizontal(-CHILDREN_HEIGHT)
    return {
        "map": word_map,
        "heatmap": heatmap,
        "why": why,
        "children": children,
        "coverage": coverage,
        "transitions": transitions,
    }


def _small(whole: Region, from_child: bool) -> list[View]:
    """A run from a child has a line more, for her likeliest words."""
    why_height = BRIEF_WHY_HEIGHT + 1 if from_child else BRIEF_WHY_HEIGHT
    upper, brief_words = whole.split_horizontal(-BRIEF_WORDS_HEIGHT)
    word_map, why = upper.split_horizontal(-why_height)
    heatmap, lower_why = whole.split_horizontal(-why_height)
    charts, words = whole.split_horizontal(-WORDS_HEIGHT)
    coverage, children = charts.split_vertical(-SIDE_WIDTH)
    return [
        {"map": word_map, "why": why, "words": brief_words},
        {"heatmap": heatmap, "why": lower_why},
        {"coverage": coverage, "children": children, "words": words},
        {"history": whole},
        {"transitions": whole},
    ]
