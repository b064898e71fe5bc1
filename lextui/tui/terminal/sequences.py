"""Cut a terminal's bytes into text, pastes and whole escape sequences.

This comes before any decoding, since an old-style mouse report holds bytes that are not text.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

ESCAPE = b"\x1b"
PASTE_START = b"\x1b[200~"
PASTE_END = b"\x1b[201~"
# A string for another program, such as the answer to a question about colours.
STRING = rb"\x1b[\]PX^_][^\x07\x1b]*"
PARAMETERS = rb"[ -?\x7f-\xff]*"
UNFINISHED = re.compile(
    rb"\x1b(?:\[M.{0,2}|\[\[|[\[O]%b)?|%b\x1b?" % (PARAMETERS, STRING), re.DOTALL
)
# rxvt ends some keys with $, which elsewhere is in the middle of a sequence.
RXVT_KEY = re.compile(rb"\x1b\[\d+\$(?!y)")
OLD_MOUSE = re.compile(rb"\x1b\[M(...)", re.DOTALL)
SEQUENCE = re.compile(
    b"|".join(
        [
            rb"\x1b\[\[[A-E]",  # The Linux console's function keys.
            rb"\x1b[\[O]%b[@-~]?" % PARAMETERS,
            rb"%b(?:\x07|\x1b\\)?" % STRING,
            rb"\x1b[^\x1b\x80-\xff]?",  # Escape, or a key with alt.
        ]
    )
)
# An old-style report adds this to each number, and does not say which button was released.
MOUSE_OFFSET = 32
BUTTON_BITS = 0b11
MOTION_OR_WHEEL = 32 | 64


class Kind(Enum):
    """What a piece of input is."""

    TEXT = auto()
    PASTE = auto()
    SEQUENCE = auto()


Piece = tuple[Kind, bytes]


class Splitter:
    """Holds back the start of a sequence until its end has come."""

    def __init__(self) -> None:
        self.unfinished = b""

    @property
    def pasting(self) -> bool:
        """Whether what is held back is the start of a paste."""
        return self.unfinished.startswith(PASTE_START)

    def feed(self, data: bytes) -> Iterator[Piece]:
        """The pieces that these bytes complete."""
        self.unfinished += data
        while self.unfinished and (found := _first_piece(self.unfinished)):
            piece, length = found
            self.unfinished = self.unfinished[length:]
            yield piece

    def give_up(self) -> Piece:
        """What is held back, now that no more of it is expected."""
        kind = Kind.PASTE if self.pasting else Kind.SEQUENCE
        rest = self.unfinished.removeprefix(PASTE_START)
        self.unfinished = b""
        return kind, rest


def _first_piece(data: bytes) -> tuple[Piece, int] | None:
    """The piece that the data starts with and the bytes that it takes up, unless it is cut off."""
    if data.startswith(PASTE_START):
        end = data.find(PASTE_END)
        if end < 0:
            return None
        return (Kind.PASTE, data[len(PASTE_START) : end]), end + len(PASTE_END)
    if UNFINISHED.fullmatch(data):
        return None
    if report := OLD_MOUSE.match(data):
        return (Kind.SEQUENCE, _modern_mouse(report[1])), report.end()
    if sequence := RXVT_KEY.match(data) or SEQUENCE.match(data):
        return (Kind.SEQUENCE, sequence[0]), sequence.end()
    text = data.partition(ESCAPE)[0]
    return (Kind.TEXT, text), len(text)


def _modern_mouse(report: bytes) -> bytes:
    """An old-style report in the SGR style, which is the only one that Textual reads."""
    buttons, column, row = (byte - MOUSE_OFFSET for byte in report)
    no_button = buttons & BUTTON_BITS == BUTTON_BITS
    if no_button and not buttons & MOTION_OR_WHEEL:
        return b"\x1b[<%d;%d;%dm" % (buttons & ~BUTTON_BITS, column, row)
    return b"\x1b[<%d;%d;%dM" % (buttons, column, row)
