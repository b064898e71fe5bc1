"""The drawing of `--ascii`."""

from functools import lru_cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from lextui.charset.stand_ins import SYMBOLS


class AsciiFilter(LineFilter):
    """Turns the explorer's own symbols into ASCII, cell for cell. Words keep their letters."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        """The same line, in plain symbols."""
        return [_plain(segment) for segment in segments]


@lru_cache(maxsize=4096)
def _plain(segment: Segment) -> Segment:
    return Segment(segment.text.translate(SYMBOLS), segment.style, segment.control)
