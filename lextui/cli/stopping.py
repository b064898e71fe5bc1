"""Ctrl-C, SIGTERM and SIGHUP end a command quietly and soon."""

import atexit
import contextlib
import signal
import sys
import threading
from collections.abc import Iterator
from functools import partial

from lextui.ending import STOP_SIGNALS, after_grace, end_now, status_after


@contextlib.contextmanager
def stoppable() -> Iterator[None]:
    """A signal unwinds the block, so that it tidies up, and then ends the process."""
    statuses: list[int] = []

    def stop(number: int, _frame: object) -> None:
        if statuses:
            end_now(statuses[0])
        status = status_after(number)
        statuses.append(status)
        # An exception that lands in a finaliser is printed and forgotten, and tidying up may
        # block on a terminal that has stopped reading.
        sys.unraisablehook = lambda _ignored: end_now(status)
        after_grace(partial(end_now, status))
        raise KeyboardInterrupt

    before = {number: signal.signal(number, stop) for number in _heeded()}
    try:
        yield
    finally:
        # Whatever the exception has become: an interrupted import can turn it into another.
        if statuses:
            end_now(statuses[0])
        for number, handler in before.items():
            signal.signal(number, handler)
        if signal.SIGINT in before:
            # Python's own handler would print a traceback from the interpreter's shutdown.
            atexit.register(signal.signal, signal.SIGINT, signal.SIG_DFL)


def _heeded() -> list[signal.Signals]:
    """A signal that is ignored stays so: under nohup a command is meant to outlive its terminal."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
