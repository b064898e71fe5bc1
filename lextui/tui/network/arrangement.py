"""Where the panels lie, in each of the views that `v` pages through."""

from functools import lru_cache

from textual.geometry import Region

from lextui.tui.widgets.panel import View

# The sizes, without the bars, from which the word's facts stand beside the map, and the layers too.
MEDIUM = 110, 29
LARGE = 120, 37
SIDE_WIDTH = 48
BRIEF_SIDE_WIDTH = 30
FACTS_HEIGHT = 8
CHART_HEIGHT = 9


@lru_cache(maxsize=4)
def arrangement(width: int, height: int) -> list[View]:
    """The views for the room between the bars. The first holds the map."""
    whole = Region(0, 0, width, height)
    if width < MEDIUM[0] or height < MEDIUM[1]:
        return _small(whole)
    main, side = whole.split_vertical(-SIDE_WIDTH)
    upper, curve = side.split_horizontal(-CHART_HEIGHT)
    neighbours, facts = upper.split_horizontal(-FACTS_HEIGHT)
    beside = {"neighbours": neighbours, "facts": facts, "curve": curve}
    if width >= LARGE[0] and height >= LARGE[1]:
        drawing, layers = main.split_horizontal(-CHART_HEIGHT)
        return [{"drawing": drawing, "layers": layers} | beside]
    return [{"drawing": main} | beside, {"layers": main} | beside]


def _small(whole: Region) -> list[View]:
    drawing, neighbours = whole.split_vertical(-BRIEF_SIDE_WIDTH)
    facts, curve = whole.split_horizontal(FACTS_HEIGHT)
    return [
        {"drawing": drawing, "neighbours": neighbours},
        {"facts": facts, "curve": curve},
        {"layers": whole},
    ]
