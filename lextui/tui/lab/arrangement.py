"""Where the panels lie, in each of the views that `v` pages through."""

from functools import lru_cache

from textual.geometry import Region

from lextui.tui.widgets.panel import View

# From this width, a sentence of the conclusion takes about a line.
WIDE = 120
CONCLUSION_HEIGHT = 3
NARROW_CONCLUSION_HEIGHT = 5
LADDER_HEIGHT = 11
NARROW_LADDER_HEIGHT = 14
GRID_HEIGHT = 20
# Without its legend, and without its axis too.
BRIEF_GRID_HEIGHT = 15
BARE_GRID_HEIGHT = 14
# From this size, without the bars, the comparison stands beside the grids, and the tests under.
HUGE = 190, 45
GRID_WIDTH = 112


@lru_cache(maxsize=4)
def arrangement(width: int, height: int, has_ablation: bool) -> list[View]:
    """The views for the room between the bars. The ablation gets room once it is asked for."""
    whole = Region(0, 0, width, height)
    is_wide = width >= WIDE
    conclusion, rest = whole.split_horizontal(
        CONCLUSION_HEIGHT if is_wide else NARROW_CONCLUSION_HEIGHT
    )
    ladder, lower = rest.split_horizontal(LADDER_HEIGHT if is_wide else NARROW_LADDER_HEIGHT)
    top = {"ladder": ladder, "conclusion": conclusion}
    if width >= HUGE[0] and height >= HUGE[1]:
        return [top | _all_at_once(lower, has_ablation)]
    last_views = [{"tests": whole}, {"ablation": whole}] if has_ablation else [{"tests": whole}]
    if lower.height >= BRIEF_GRID_HEIGHT:
        return [top | {"grid": lower}, _compared(whole, GRID_HEIGHT), *last_views]
    compared = _compared(whole, BARE_GRID_HEIGHT)
    return [top | {"ladder": rest}, {"grid": whole}, compared, *last_views]


def _all_at_once(lower: Region, has_ablation: bool) -> View:
    left, right = lower.split_vertical(GRID_WIDTH)
    grid, tests = left.split_horizontal(GRID_HEIGHT)
    if not has_ablation:
        return {"grid": grid, "comparison": right, "tests": tests}
    comparison, ablation = right.split_horizontal(GRID_HEIGHT)
    return {"grid": grid, "comparison": comparison, "tests": tests, "ablation": ablation}


def _compared(whole: Region, grid_height: int) -> View:
    grid, comparison = whole.split_horizontal(grid_height)
    return {"grid": grid, "comparison": comparison}
