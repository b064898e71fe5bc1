"""Data goes to stdout; progress, warnings and receipts go to stderr."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from lextui.charset.streams import for_people, for_programs
from lextui.errors import LextuiError
from lextui.services.listener import Listener
from lextui.tables.output import Listing, printable, write_csv, write_json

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


def show(format: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print a table, aligned or as CSV or JSON."""
    if format != "table":
        for_programs(sys.stdout)
    write = {"csv": write_csv, "json": write_json, "table": _write_aligned}[format]
    write(sys.stdout, columns, rows)


def _write_aligned(stream: Any, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Columns that no terminal cuts. The first rows set their widths, so output can stream."""

    def text(cell: Any) -> str:
        return (
            ""
            if cell is None or cell != cell
            else f"{cell:.3f}"
            if isinstance(cell, float)
            else printable(str(cell))
        )

    rows = iter(rows)
    first = list(islice(rows, 5000))
    widths = [
        max(len(text(cell)) for cell in column) for column in zip(columns, *first, strict=True)
    ]
    numeric = [
        any(isinstance(cell, int | float) for cell in column)
        for column in zip(columns, *first, strict=True)
    ]
    line = "  ".join(
        f"{{:{'>' if right else '<'}{width}}}" for right, width in zip(numeric, widths, strict=True)
    )
    stream.writelines(
        line.format(*map(text, row)).rstrip() + "\n" for row in chain([columns], first, rows)
    )


def show_tables(format: str, tables: dict[str, Listing]) -> None:
    """Several tables. A CSV file can hold only the first, so the others go to stderr."""
    if format != "table":
        for_programs(sys.stdout)
    for number, (name, (columns, rows)) in enumerate(tables.items()):
        if format == "json":
            print(f'{"," if number else "{"}"{name}": ', end="")
            write_json(sys.stdout, columns, rows)
        elif format == "csv" and not number:
            write_csv(sys.stdout, columns, rows)
        else:
            stream = sys.stdout if format == "table" else sys.stderr
            print(f"\n{name.capitalize()}" if number else name.capitalize(), file=stream)
            _write_aligned(stream, columns, rows)
    if format == "json":
        print("}")


class Terminal(Listener):
    """Shows a service's notes at once, and its progress as a bar unless stderr is a pipe or a log."""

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
    try:
        yield
    except ModuleNotFoundError as error:
        hint = f"In lextui's folder, run: pip install '.[{extra}]'"
        raise LextuiError(
            f"This command needs {error.name}, which comes with the extra `{extra}`.", hint
        ) from error
