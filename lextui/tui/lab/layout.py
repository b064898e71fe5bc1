"""Which of the Lab's panels share the screen, at each size of terminal."""

from collections.abc import Sequence
from typing import Any

from lextui.tui.page import LARGE, Page
from lextui.tui.prompter import Shell

# The panels of one view in reading order, each with its height.
View = dict[str, str]

# From this width, a sentence of the conclusion takes about a line.
WIDE = 120
LADDER_ROWS = 11
ROWS_OF_A_NARROW_LADDER = 14
GRID_ROWS = 19
BARE_GRID_ROWS = 14
BARS = 3
# From this size, the comparison stands beside the grids, and the tests under them.
HUGE = 190, 48
GRID_COLUMNS = 112
ABOVE_THE_GRIDS = ("conclusion", "ladder")


def views(width: int, height: int) -> list[View]:
    """The views that `v` goes through."""
    conclusion = 3 if width >= WIDE else 5
    ladder = LADDER_ROWS if width >= WIDE else ROWS_OF_A_NARROW_LADDER
    top = {"conclusion": str(conclusion), "ladder": str(ladder)}
    if is_huge(width, height):
        top |= {"grid": str(GRID_ROWS + 1), "comparison": str(GRID_ROWS + 1)}
        return [top | {"tests": "1fr", "ablation": "1fr"}]
    if height - BARS >= conclusion + ladder + GRID_ROWS - 1:
        compared = {"grid": str(GRID_ROWS + 1), "comparison": "1fr"}
        return [top | {"grid": "1fr"}, compared, {"tests": "1fr"}, {"ablation": "1fr"}]
    compared = {"grid": str(BARE_GRID_ROWS), "comparison": "1fr"}
    alone = [{"tests": "1fr"}, {"ablation": "1fr"}]
    return [top | {"ladder": "1fr"}, {"grid": "1fr"}, compared, *alone]


def is_huge(width: int, height: int) -> bool:
    """Whether every panel fits at once."""
    return width >= HUGE[0] and height >= HUGE[1]


class LabLayout(Page):
    """A page whose views depend on the terminal's size: its first fills one that is `LARGE`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.panels["conclusion"].styles.border_top = ("none", "transparent")
        self.panels["grid"].styles.border_title_style = "bold"

    @property
    def VIEWS(self) -> Sequence[Sequence[str]]:  # type: ignore[override]
        """The names of the panels in each view."""
        return [list(view) for view in views(*self.app.size)]

    def _has_room(self, size: tuple[int, int]) -> bool:
        return super()._has_room(HUGE if size == LARGE else size)

    def _arrange(self) -> None:
        found = views(*self.app.size)
        self.view = min(self.view, len(found) - 1)
        super()._arrange()
        heights = found[self.view]
        columns = 2 if is_huge(*self.app.size) else 1
        rows = [height for name, height in heights.items() if name in ABOVE_THE_GRIDS]
        rows += list(heights.values())[len(rows) :: columns]
        for name, panel in self.panels.items():
            panel.styles.row_span = 1
            panel.styles.column_span = columns if name in ABOVE_THE_GRIDS else 1
        widths = f"{GRID_COLUMNS} 1fr" if columns > 1 else "1fr"
        for body in self.query("#body"):
            body.set_styles(
                f"grid-size: {columns} {len(rows)}; grid-columns: {widths}; "
                f"grid-rows: {' '.join(rows)};"
            )

    def on_mount(self) -> None:
        """The body exists only from now on."""
        self._arrange()

    def show_panel(self, name: str) -> None:
        """The conclusion has no help of its own, so the ladder takes its focus."""
        super().show_panel("ladder" if name == "conclusion" else name)

    def frame_for(self, panel: str, frame: Any) -> Any:
        """While there are no results, only the first panel in view says why."""
        is_first = panel == self.VIEWS[self.view][0]
        return "" if isinstance(frame, str) and not is_first else frame
