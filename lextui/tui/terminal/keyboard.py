"""A terminal's bytes to Textual's events. No input raises, and what is not understood is dropped.

Textual's parser, left to itself, raises on some sequences and types out the rest as keys, so that
the q which ends `ESC [ 0 q` would quit. Here it is given one whole sequence at a time.
"""

import codecs
import re

from textual import constants, events, messages
from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser
from textual.message import Message

from lextui.tui.terminal.sequences import ESCAPE, Kind, Piece, Splitter

# Seconds of silence after which the rest is no longer expected. A slow link can split anything.
SEQUENCE_PATIENCE = 0.5
PASTE_PATIENCE = 2.0
ALT_KEY_LENGTH = 2
SURROGATE = re.compile("[\ud800-\udfff]")
# Pasted text is drawn, so it must not be able to steer the terminal. Tabs and line ends stay.
CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# The size comes from the kernel, with SIGWINCH. One that came as input could be any number.
SIZES = (events.Resize, messages.InBandWindowResize)


class Keyboard:
    """Reads keys, pastes, the mouse and the terminal's answers."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._splitter = Splitter()
        self._mouse = (0.0, 0.0)

    @property
    def patience(self) -> float | None:
        """If a sequence is unfinished, the seconds of silence after which to call `give_up`."""
        if not self._splitter.unfinished:
            return None
        if self._splitter.unfinished == ESCAPE:
            return constants.ESCAPE_DELAY
        return PASTE_PATIENCE if self._splitter.pasting else SEQUENCE_PATIENCE

    def feed(self, data: bytes) -> list[Message]:
        """The events that these bytes complete."""
        return [event for piece in self._splitter.feed(data) for event in self._events(piece)]

    def give_up(self) -> list[Message]:
        """The events of what is unfinished: the escape key, a paste without its end, or none."""
        return self._events(self._splitter.give_up())

    def _events(self, piece: Piece) -> list[Message]:
        kind, data = piece
        if kind is Kind.TEXT:
            # An enter that was typed before the explorer took the terminal comes as a line feed.
            return self._parse(self._decoder.decode(data).replace("\n", "\r"))
        if kind is Kind.PASTE:
            text = data.decode(self._encoding, errors="ignore")
            return [events.Paste(CONTROLS.sub("", text))]
        if not data.isascii() or len(data) > _MAX_SEQUENCE_SEARCH_THRESHOLD:
            return []
        if ESCAPE in data[1:]:  # The parser would take a string's end for another sequence.
            return []
        return self._parse(data.decode(), force=len(data) <= ALT_KEY_LENGTH)

    def _parse(self, text: str, force: bool = False) -> list[Message]:
        """A new parser each time, so that a sequence which it does not know goes with it.

        With `force`, what could still begin a longer sequence is taken as it stands.
        """
        parser = XTermParser()
        parser.last_x, parser.last_y = self._mouse
        try:
            found = list(parser.feed(text))
            if force and not (found or parser.is_eof):
                found = list(parser.feed(""))
        except (ValueError, ArithmeticError):  # Such as a key whose number is no character.
            return []
        self._mouse = (parser.last_x, parser.last_y)
        return list(filter(_is_sound, found))


def _is_sound(event: Message) -> bool:
    if isinstance(event, events.Key):
        return not SURROGATE.search(event.key + (event.character or ""))
    return not isinstance(event, SIZES)
