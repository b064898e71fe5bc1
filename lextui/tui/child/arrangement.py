"""Where the panels lie, in each of the views that `v` pages through."""

from functools import lru_cache

from textual.geometry import Region

from lextui.tui.widgets.panel import View

# The sizes, without the bars, from which the categories stand beside the list, and the whole plan.
MEDIUM = 110, 29
HUGE = 170, 42
SIDE_WIDTH = 40
CATEGORIES_HEIGHT = 23
LEAST_PLAN_HEIGHT = 8
PAIRS_HEIGHT = 20
VOTES_HEIGHT = 20
BACK_TEST_HEIGHT = 18
GROWTH_SHARE = 0.46
# On a small terminal.
BRIEF_PLAN_WIDTH = 34
BRIEF_GROWTH_HEIGHT = 9
BRIEF_CATEGORIES_HEIGHT = 9


@lru_cache(maxsize=8)
def arrangement(width: int, height: int, has_layers: bool) -> list[View]:
    """The views for the room between the bars. The first holds the list."""
    whole = Region(0, 0, width, height)
    if width >= HUGE[0] and height >= HUGE[1]:
        return _huge(whole, has_layers)
    if width >= MEDIUM[0] and height >= MEDIUM[1]:
        return _medium(whole, has_layers)
    return _small(whole, has_layers)


def _huge(whole: Region, has_layers: bool) -> list[View]:
    words, right = whole.split_vertical(whole.width * 9 // 20)
    growth, lower = right.split_horizontal(-max(CATEGORIES_HEIGHT, whole.height // 2))
    pairs, categories = lower.split_vertical(-SIDE_WIDTH)
    back_test, rest = right.split_horizontal(BACK_TEST_HEIGHT)
    return [
        {"words": words, "growth": growth, "pairs": pairs, "categories": categories},
        {"back-test": back_test, "votes" if has_layers else "growth": rest, "words": words},
    ]


def _medium(whole: Region, has_layers: bool) -> list[View]:
    main, side = whole.split_vertical(-SIDE_WIDTH)
    words, growth = main.split_horizontal(-round(GROWTH_SHARE * whole.height))
    plan_height = max(whole.height - CATEGORIES_HEIGHT, LEAST_PLAN_HEIGHT)
    categories, plan = side.split_horizontal(-plan_height)
    upper_words, pairs = whole.split_horizontal(-PAIRS_HEIGHT)
    back_test, rest = whole.split_horizontal(-VOTES_HEIGHT if has_layers else BACK_TEST_HEIGHT)
    return [
        {"words": words, "growth": growth, "categories": categories, "plan": plan},
        {"pairs": pairs, "words": upper_words},
        {"back-test": back_test, "votes" if has_layers else "words": rest},
    ]


def _small(whole: Region, has_layers: bool) -> list[View]:
    words, lower = whole.split_horizontal(-BRIEF_GROWTH_HEIGHT)
    growth, plan = lower.split_vertical(-BRIEF_PLAN_WIDTH)
    wide_growth, categories = whole.split_horizontal(-BRIEF_CATEGORIES_HEIGHT)
    views = [
        {"words": words, "growth": growth, "plan": plan},
        {"growth": wide_growth, "categories": categories},
        {"pairs": whole},
        {"back-test": whole},
    ]
    return [*views, {"votes": whole}] if has_layers else views
