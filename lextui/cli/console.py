"""Progress, warnings and receipts, which go to stderr."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterator
from typing import Any

from lextui.charset.streams import for_people
from lextui.errors import LextuiError
from lextui.services.listener import Listener
from lextui.tables.output import printable

BAD_INPUT = 2


class _Forgiving(io.FileIO):
    """A file that drops what it cannot write."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def prepare_streams() -> None:
    """Write only what the terminal can show. `show` keeps CSV and JSON in UTF-8 all the same."""
    original = sys.__stderr__
    if original and original is sys.stderr and sys.platform != "win32":
        # A command that outlives its terminal goes on without its notes and its progress bar.
        file = _Forgiving(original.fileno(), "w", closefd=False)
        sys.stderr = io.TextIOWrapper(io.BufferedWriter(file), line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if stream:  # Python gives None for one that is closed.
            for_people(stream)


def note(*lines: str) -> None:
    """Tell the user, on stderr."""
    for line in lines:
        print(printable(line), file=sys.stderr)


def note_error(error: LextuiError) -> None:
    """Tell the user of bad input, and what to do about it."""
    note(f"Error: {error.problem}", *filter(None, [error.hint]))


class Terminal(Listener):
    """Shows a service's notes at once, and its progress as a bar if stderr is a terminal."""

    def note(self, *lines: str) -> None:
        """On stderr."""
        note(*lines)

    @contextlib.contextmanager
    def progress(self, title: str) -> Iterator[Callable[[float], None]]:
        """The bar goes when the work is done."""
        if not sys.stderr.isatty():
            yield lambda _share: None
            return
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            task = bar.add_task(title, total=1)
            yield lambda share: bar.update(task, completed=share)


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """While the modules of an extra are imported, a missing one is told with how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        problem = f"This command needs {error.name}, which comes with the extra `{extra}`."
        raise LextuiError(problem, f"In lextui's folder, run: pip install '.[{extra}]'") from error
