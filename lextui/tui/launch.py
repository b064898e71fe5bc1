"""Starting the explorer, and what it is started with."""

import contextlib
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from lextui.importing.options import ReadingOptions


@dataclass(frozen=True)
class Launch:
    """The choices made on the command line."""

    reading: ReadingOptions = field(default_factory=ReadingOptions)
    """Its language is the network's too."""
    profile: str | None = None
    network: Path | None = None
    words: Path | None = None
    device: str = "auto"
    ascii: bool = False
    theme: str = "dark"
    tour: bool = False


def launch(choices: Launch) -> None:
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
