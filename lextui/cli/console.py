"""Data goes to stdout; progress, warnings and receipts go to stderr."""

import contextlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from lextui.errors import LextuiError
from lextui.output import printable, write_csv, write_json

T = TypeVar("T")


def note(*lines: str) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr)


def show(format: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    {"csv": write_csv, "json": write_json, "table": _write_aligned}[format](sys.stdout, columns, rows)


def _write_aligned(stream: Any, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Plain columns that no terminal's width cuts. Their widths are set by the first rows, so that output can stream."""
    from itertools import chain, islice

    def text(cell: Any) -> str:
        return (
            "" if cell is None or cell != cell else f"{cell:.3f}" if isinstance(cell, float) else printable(str(cell))
        )

    rows = iter(rows)
    first = list(islice(rows, 5000))
    widths = [max(len(text(cell)) for cell in column) for column in zip(columns, *first, strict=True)]
    numeric = [any(isinstance(cell, int | float) for cell in column) for column in zip(columns, *first, strict=True)]
    line = "  ".join(f"{{:{'>' if right else '<'}{width}}}" for right, width in zip(numeric, widths, strict=True))
    stream.writelines(line.format(*map(text, row)).rstrip() + "\n" for row in chain([columns], first, rows))


def progress(steps: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    """A bar on a terminal, and nothing in a pipe or a log."""
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import Progress

    def tracked() -> Iterator[T]:
        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            yield from bar.track(steps, total, description=title)

    return tracked()


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        hint = f"In lextui's folder, run: pip install '.[{extra}]'"
        raise LextuiError(f"This command needs {error.name}, which comes with the extra `{extra}`.", hint) from error
