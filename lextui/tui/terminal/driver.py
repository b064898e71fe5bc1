"""Textual's driver for Linux and macOS, reading and writing through a `Line`."""

from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.drivers.linux_driver import LinuxDriver

from lextui.charset.bidi import fenced
from lextui.tui.terminal.keyboard import Keyboard
from lextui.tui.terminal.line import Line
from lextui.tui.terminal.terse import terse

# Seconds between looks at whether input is to stop.
POLL = 0.1


class LineDriver(LinuxDriver):
    """Textual's own threads die or spin once the terminal has gone. With a `Line` they cannot."""

    line: ClassVar[Line]

    def __init__(self, app: App[Any], **options: Any) -> None:
        self._suspended = False
        self._continued = False
        super().__init__(app, **options)
        self._file = self.line  # type: ignore[assignment]  # It is only written and flushed.

    @property
    def _started(self) -> bool:
        return self._writer_thread is not None and self._writer_thread.is_alive()

    def write(self, data: str) -> None:
        """Queue output, in fewer bytes. Without a writer, the queue would fill and block."""
        if self._started:
            super().write(terse(fenced(data)))

    def start_application_mode(self) -> None:
        """Take the terminal. In the background, Textual stops the process and does not start."""
        self._suspended = False
        while not self._started:
            self._continued = False
            self.line.remember_modes()
            super().start_application_mode()  # type: ignore[no-untyped-call]
            if not (self._started or self._continued):
                self.line.lost()

    def suspend_application_mode(self) -> None:
        """Give the terminal back for a while."""
        super().suspend_application_mode()
        self._suspended = True

    def resume_application_mode(self) -> None:
        """Textual calls this at every SIGCONT, and one comes with each hang-up.

        A second start would leave threads that nothing stops, and raw modes to be restored.
        """
        self._continued = True
        if self._suspended:
            self.start_application_mode()

    def run_input_thread(self) -> None:
        """Turn input into events until told to stop."""
        keyboard = Keyboard(self.line.keyboard_encoding)
        while not self.exit_event.is_set():
            patience = keyboard.patience
            data = self.line.read(POLL if patience is None else patience)
            if data:
                found = keyboard.feed(data)
            elif patience is not None:
                found = keyboard.give_up()
            else:
                continue
            for event in found:
                if isinstance(event, events.CursorPosition):
                    self.line.answered()
                self.process_message(event)
        # Reports that are on their way would land in the shell.
        self.line.read(POLL)


def driver_on(terminal: Line) -> type[Driver]:
    """A class of driver for this terminal. Textual takes a class, and makes the driver itself."""

    class BoundDriver(LineDriver):
        line = terminal

    return BoundDriver
