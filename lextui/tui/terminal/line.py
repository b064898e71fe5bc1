"""The terminal itself, apart from Textual. Not for Windows.

A signal, or the loss of the terminal, ends the process from here, without Textual's shutdown.
That needs the event loop, and the loop may be waiting for a terminal that has stopped reading.
Nothing is lost by it, as edits go to the disk when they are made.
"""

import contextlib
import os
import select
import signal
import termios
import threading
import time
from collections.abc import Iterator
from functools import partial
from typing import Any, NoReturn

from lextui.charset.locales import locale_charset
from lextui.charset.probe import asking, in_background
from lextui.charset.stand_ins import STAND_INS
from lextui.ending import STOP_SIGNALS, after_grace, end_now, status_after
from lextui.tui.terminal.pacing import REQUEST

KEYBOARD = 0
SCREEN = 1
READ_SIZE = 4096
ENTER_SCREEN = "\x1b[?1049h"
LEAVE_SCREEN = "\x1b[?1049l"
# Undoes all that Textual's driver turns on.
RESTORE = "".join(
    [
        "\x18",  # Cancel a sequence that was cut short.
        "\x1b[?2026l",  # Synchronised output.
        "\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l",  # The mouse.
        "\x1b[?1004l\x1b[?2004l",  # Reports of focus and of pastes.
        "\x1b[<u",  # Kitty's keys, which belong to the screen that is left next.
        LEAVE_SCREEN,
        "\x1b[0m\x1b[?7h\x1b[?25h",  # Colours, wrapping and the cursor.
    ]
)
FLUSHES = 20
# In seconds.
FLUSH_INTERVAL = 0.05
PROBE_PATIENCE = 0.4
WRITE_PATIENCE = 0.5
ANSWER_PATIENCE = 1.0
REPORTS_IN_FLIGHT = 0.1


class Line:
    """The explorer's terminal. To Textual's writer it is a file that never fails."""

    def __init__(self) -> None:
        charset = locale_charset()
        self.utf8 = charset.utf8
        self.keyboard_encoding = charset.keyboard
        self.typed_ahead = b""
        self._charset_certain = charset.certain
        self._modes: list[Any] | None = None
        self._unsent: list[str] = []
        self._sending = threading.Lock()
        self._on_own_screen = False
        self._requests = 0
        self._answers = 0
        self._ending = False
        self.remember_modes()

    def remember_modes(self) -> None:
        """Take the terminal's present modes as the ones to restore."""
        with contextlib.suppress(termios.error):
            self._modes = termios.tcgetattr(KEYBOARD)

    def end_on_signals(self) -> None:
        """From now on, SIGHUP and SIGTERM end the process with status 0, and SIGINT with 130."""
        for number in STOP_SIGNALS:
            signal.signal(number, self._signalled)

    def _signalled(self, number: int, _frame: object) -> None:
        if not self._ending:
            self.end(status_after(number) if number == signal.SIGINT else 0)

    @contextlib.contextmanager
    def finding_charset(self) -> Iterator[None]:
        """If the locale leaves `utf8` open, ask the terminal while the block runs."""
        if self._charset_certain:
            yield
            return
        with asking(KEYBOARD, SCREEN, PROBE_PATIENCE) as answer:
            yield
        self.typed_ahead = answer.typed
        if answer.utf8 is not None:
            self.utf8 = answer.utf8

    def read(self, patience: float) -> bytes:
        """What has been typed, or nothing after so many seconds."""
        if typed := self.typed_ahead:
            self.typed_ahead = b""
            return typed
        try:
            if not select.select([KEYBOARD], [], [], patience)[0]:
                return b""
            return os.read(KEYBOARD, READ_SIZE) or self.lost()
        except BlockingIOError:
            return b""
        except OSError:
            self.lost()

    def answered(self) -> None:
        """Count an answer to a request for the cursor's position."""
        self._answers += 1

    def write(self, text: str) -> None:
        """Keep text for the next `flush`."""
        self._unsent.append(text)

    def flush(self) -> None:
        """Send what was written. This waits for as long as the terminal does not read."""
        text = "".join(self._unsent)
        self._unsent.clear()
        with self._sending:
            if self._ending:
                return
            self._requests += text.count(REQUEST)
            self._on_own_screen |= ENTER_SCREEN in text
            self._send(text)
            self._on_own_screen &= LEAVE_SCREEN not in text

    def _send(self, text: str) -> None:
        data = text.encode("utf-8" if self.utf8 else "ascii", STAND_INS)
        while data:
            try:
                data = data[os.write(SCREEN, data) :]
            except BlockingIOError:  # Another program has left the terminal non-blocking.
                select.select([], [SCREEN], [])
            except OSError:
                self.lost()

    def lost(self) -> NoReturn:
        """The terminal has gone, with or without a SIGHUP, so there is nothing to restore."""
        end_now(0)

    def end(self, status: int) -> NoReturn:
        """Restore the terminal as far as it lets us, and end the process. Any thread may."""
        self._ending = True
        after_grace(partial(end_now, status))
        try:
            if not in_background(KEYBOARD):
                self._leave_screen()
                self._restore_modes()
        finally:
            end_now(status)

    def _leave_screen(self) -> None:
        writer_done = self._sending.acquire(timeout=WRITE_PATIENCE)
        if writer_done and not self._on_own_screen:
            return
        # Where the terminal has stopped reading, make room, so that it is restored if it reads
        # again. The frame that the writer is in the middle of may need room several times.
        for _ in range(FLUSHES):
            if writer_done:
                break
            _discard_output()
            writer_done = self._sending.acquire(timeout=FLUSH_INTERVAL)
        if not select.select([], [SCREEN], [], WRITE_PATIENCE)[1]:
            _discard_output()
        _write_without_waiting(RESTORE.encode())

    def _restore_modes(self) -> None:
        if self._modes is None or self._modes == termios.tcgetattr(KEYBOARD):
            return
        # What the terminal is still sending would land in the shell.
        deadline = time.monotonic() + ANSWER_PATIENCE
        time.sleep(REPORTS_IN_FLIGHT)
        while self._answers < self._requests and time.monotonic() < deadline:
            time.sleep(REPORTS_IN_FLIGHT)
        termios.tcflush(KEYBOARD, termios.TCIFLUSH)
        termios.tcsetattr(KEYBOARD, termios.TCSANOW, self._modes)


def _discard_output() -> None:
    termios.tcflush(SCREEN, termios.TCOFLUSH)
    # The flush alone does not wake a writer that waits for room.
    termios.tcflow(SCREEN, termios.TCOOFF)
    termios.tcflow(SCREEN, termios.TCOON)


def _write_without_waiting(data: bytes) -> None:
    blocking = os.get_blocking(SCREEN)
    os.set_blocking(SCREEN, False)
    with contextlib.suppress(OSError):
        os.write(SCREEN, data)
    os.set_blocking(SCREEN, blocking)  # The shell shares this setting.
