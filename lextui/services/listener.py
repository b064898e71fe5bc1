"""How a service tells its caller what it is doing."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from typing import TypeVar

Step = TypeVar("Step")


class Listener:
    """Keeps the notes and ignores the progress. An interface overrides what it shows at once."""

    def __init__(self) -> None:
        self.notes: list[str] = []

    def note(self, *lines: str) -> None:
        """Sentences that belong beside the result: receipts, assumptions and cautions."""
        self.notes += lines

    @contextlib.contextmanager
    def progress(self, title: str) -> Iterator[Callable[[float], None]]:
        """For the length of one piece of work, a function that is told the share that is done."""
        yield lambda _share: None

    def over(self, steps: Iterable[Step], title: str, total: int | None = None) -> Iterator[Step]:
        """The steps, with their progress told."""
        total = total or length_hint(steps)
        if total <= 1:
            yield from steps
            return
        with self.progress(title) as report:
            for done, step in enumerate(steps, 1):
                yield step
                report(done / total)
