"""Ask a terminal whether it is UTF-8: write a letter of two bytes, and see how far its cursor goes.

Not for Windows, which has no termios.
"""

import contextlib
import os
import re
import select
import termios
import time
import tty
from collections.abc import Iterator
from dataclasses import dataclass

# Save the cursor, ask where it is before and after an ä, go back, and erase the letter. Both of
# its bytes are printable in the older encodings, and no UTF-8 terminal draws it wide.
QUESTION = "\x1b7\x1b[6nä\x1b[6n\x1b8\x1b[K".encode()
POSITION = re.compile(rb"\x1b\[\d+;(\d{1,5})R")
POSITIONS_ASKED = 2
UTF8_BY_CELLS_MOVED = {1: True, 2: False}
READ_SIZE = 1024


@dataclass
class Reply:
    """What came back from the terminal."""

    utf8: bool | None = None
    """None if it could not be asked, or did not say."""
    typed: bytes = b""
    """Keys that came in between."""


def in_background(descriptor: int) -> bool:
    """Whether the terminal is another job's just now, so that to touch it would stop this one."""
    try:
        return os.tcgetpgrp(descriptor) != os.getpgrp()
    except OSError:
        return False


@contextlib.contextmanager
def asking(keyboard: int, screen: int, patience: float) -> Iterator[Reply]:
    """Ask as the block begins. The answer is filled in as it ends, so the two can overlap."""
    answer = Reply()
    deadline = time.monotonic() + patience
    with contextlib.ExitStack() as afterwards:
        with contextlib.suppress(OSError, termios.error):
            if not in_background(keyboard):
                modes = termios.tcgetattr(keyboard)
                afterwards.callback(_set_modes, keyboard, modes)
                tty.setcbreak(keyboard, termios.TCSANOW)
                # What was typed ahead may be the shell's next command, and must not be read.
                if not _readable(keyboard, 0):
                    afterwards.callback(_listen, keyboard, deadline, answer)
                    os.write(screen, QUESTION)
        yield answer


def _set_modes(keyboard: int, modes: list[int | list[bytes | int]]) -> None:
    with contextlib.suppress(termios.error):
        termios.tcsetattr(keyboard, termios.TCSANOW, modes)


def _readable(keyboard: int, seconds: float) -> bool:
    return bool(select.select([keyboard], [], [], max(seconds, 0))[0])


def _listen(keyboard: int, deadline: float, answer: Reply) -> None:
    heard = b""
    columns: list[bytes] = []
    with contextlib.suppress(OSError):
        while len(columns) < POSITIONS_ASKED and _readable(keyboard, deadline - time.monotonic()):
            more = os.read(keyboard, READ_SIZE)
            heard += more
            columns = POSITION.findall(heard)
            if not more or time.monotonic() > deadline:
                break
    answer.typed = POSITION.sub(b"", heard)
    if len(columns) == POSITIONS_ASKED:
        before, after = map(int, columns)
        answer.utf8 = UTF8_BY_CELLS_MOVED.get(after - before)
