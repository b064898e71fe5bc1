"""Slow work, off the screen's thread. Workers only hand back results."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Thread
from typing import Any, TypeVar

from textual.message import Message

from lextui.errors import LextuiError

T = TypeVar("T")


class Cancelled(Exception):
    """Raised inside a job that has been overtaken."""


@dataclass(eq=False)
class Job:
    name: str
    work: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[LextuiError], None]


@dataclass
class Finished(Message):
    job: Job
    result: Any = None
    error: Exception | None = None


class Jobs:
    """One job of a name runs at a time. A newer one replaces the one that waits, so a held key builds no queue."""

    def __init__(
        self, post: Callable[[Message], object], failed: Callable[[LextuiError], None]
    ) -> None:
        self._post, self._failed = post, failed
        self._running: set[str] = set()
        self._wanted: dict[str, Job] = {}

    def start(
        self,
        name: str,
        work: Callable[[], T],
        done: Callable[[T], None],
        failed: Callable[[LextuiError], None] | None = None,
    ) -> None:
        self._wanted[name] = Job(name, work, done, failed or self._failed)
        self._next(name)

    def cancel(self, name: str) -> None:
        self._wanted.pop(name, None)

    def busy(self, name: str | None = None) -> bool:
        return name in self._wanted if name else bool(self._wanted)

    def _next(self, name: str) -> None:
        if name in self._wanted and name not in self._running:
            self._running.add(name)
            # A daemon, unlike Textual's workers, so that quitting does not wait for a long job.
            Thread(target=self._run, args=[self._wanted[name]], daemon=True).start()

    def _run(self, job: Job) -> None:
        try:
            self._post(Finished(job, job.work()))
        except Exception as error:  # `finish` raises it again on the screen's thread.
            self._post(Finished(job, error=error))

    def finish(self, message: Finished) -> None:
        job, error = message.job, message.error
        self._running.discard(job.name)
        if error and not isinstance(error, LextuiError | Cancelled):
            raise error
        if self._wanted.get(job.name) is not job:
            return self._next(job.name)
        del self._wanted[job.name]
        if isinstance(error, LextuiError):
            job.failed(error)
        elif not error:
            job.done(message.result)
        return None
