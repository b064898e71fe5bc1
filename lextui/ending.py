"""Ending the process, whatever its threads are doing."""

import os
import signal
import threading
from collections.abc import Callable
from typing import NoReturn

from lextui.tables.drafts import abandon_drafts

STOP_SIGNALS = [
    number for number in signal.Signals if number.name in ("SIGHUP", "SIGINT", "SIGTERM")
]
# Seconds for which an orderly end may try.
GRACE = 3.0


def status_after(number: int) -> int:
    """The exit status by which a shell knows that this signal ended a program."""
    return 128 + number


def end_now(status: int) -> NoReturn:
    """End, leaving no half-written file.

    Python's own exit would wait for every pool's work, and for a terminal to take what is buffered.
    """
    abandon_drafts()
    os._exit(status)


def after_grace(end: Callable[[], object]) -> None:
    """Call `end` from another thread, if the process is still there after `GRACE` seconds."""
    timer = threading.Timer(GRACE, end)
    timer.daemon = True
    timer.start()
