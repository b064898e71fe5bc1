"""The encoding of a command's output: ASCII for people at a terminal that needs it, else UTF-8."""

import codecs
import io
import os
import sys
from functools import cache
from typing import TextIO

from lextui.charset.locales import locale_charset
from lextui.charset.stand_ins import STAND_INS, in_ascii, refused

# Seconds. It is long, as an answer that came later would land in the shell.
PATIENCE = 1.0
AS_THE_TERMINAL_SAYS = "lextui.as_the_terminal_says"
KEYBOARD = 0
SCREEN = 1


def for_programs(stream: TextIO) -> None:
    """UTF-8 whatever the locale, as the programs that read data expect."""
    _encode(stream, "utf-8", "backslashreplace")


def for_people(stream: TextIO) -> None:
    """What the terminal can show. A file or a pipe gets UTF-8.

    Where the locale leaves it open, the terminal is asked at the first character beyond ASCII, so
    most commands never ask.
    """
    charset = locale_charset()
    if not stream.isatty() or (charset.certain and charset.utf8):
        for_programs(stream)
    else:
        _encode(stream, "ascii", STAND_INS if charset.certain else AS_THE_TERMINAL_SAYS)


def shows_only_ascii(stream: TextIO) -> bool:
    """Whether `for_people` has it write stand-ins. The terminal may be asked."""
    if stream.errors == AS_THE_TERMINAL_SAYS:
        return not _terminal_is_utf8()
    return stream.errors == STAND_INS


def _encode(stream: TextIO, encoding: str, errors: str) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors=errors)


@cache
def _terminal_is_utf8() -> bool:
    guess = locale_charset().utf8
    # In a pipeline the keyboard may be a pager's.
    if sys.platform == "win32" or not (os.isatty(KEYBOARD) and os.isatty(SCREEN)):
        return guess
    from lextui.charset.probe import asking

    with asking(KEYBOARD, SCREEN, PATIENCE) as answer:
        pass
    return guess if answer.utf8 is None else answer.utf8


def _write_as_the_terminal_says(error: UnicodeError) -> tuple[str | bytes, int]:
    text, end = refused(error)
    return text.encode(errors="replace") if _terminal_is_utf8() else in_ascii(text), end


codecs.register_error(AS_THE_TERMINAL_SAYS, _write_as_the_terminal_says)
