"""Running the explorer on the user's terminal."""

import contextlib
import sys
from dataclasses import replace

from lextui.tui.launch import Launch


def run_explorer(choices: Launch) -> None:
    """Run the explorer. Raises the `LextuiError` that kept it from starting, or a `Crash`.

    A signal, or the loss of the terminal, ends the process from within.
    """
    line = None
    if sys.platform != "win32":
        from lextui.tui.terminal.line import Line

        line = Line()
        line.end_on_signals()
    # The terminal has time to answer while Textual is imported.
    with line.finding_charset() if line else contextlib.nullcontext():
        from lextui.tui.app import Explorer
    if line and not line.utf8:
        choices = replace(choices, ascii=True)
    if error := Explorer(choices).run_on(line):
        raise error
