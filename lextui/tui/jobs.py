"""Slow work, off the screen's thread."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from lextui.errors import LextuiError

Result = TypeVar("Result")
EXPORT = "export"
"""The one job that quitting waits for."""


class Overtaken(Exception):
    """A newer job of the same name has begun, or this one was cancelled."""


class ImpatientExecutor(ThreadPoolExecutor):
    """For asyncio's threads, so that quitting does not wait for a long job."""

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Never waits."""
        super().shutdown(wait=False, cancel_futures=True)


class Jobs:
    """One job of a name runs at a time, and only the newest waits: a held key builds no queue."""

    def __init__(self, run_worker: Callable[[Callable[[], Awaitable[None]]], object]) -> None:
        """`run_worker` starts one of Textual's workers, and reports its `LextuiError`."""
        self._run_worker = run_worker
        self._turns: dict[str, object] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def compute(self, name: str, work: Callable[[], Result]) -> Awaitable[Result]:
        """The result of the work, or `Overtaken`. The job counts as begun at once."""
        turn = self._turns[name] = object()
        return self._in_turn(name, turn, work)

    def start(
        self,
        name: str,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[LextuiError], object] | None = None,
    ) -> None:
        """The same, for a caller that does not wait. Neither function hears of an overtaken job."""
        turn = self._turns[name] = object()

        async def run() -> None:
            try:
                result = await self._in_turn(name, turn, work)
            except LextuiError as error:
                if failed is None:
                    raise
                failed(error)
            else:
                done(result)

        self._run_worker(run)

    def cancel(self, name: str) -> None:
        """The job's result will be dropped. Its thread cannot be stopped from outside."""
        self._turns.pop(name, None)

    def cancel_all(self) -> None:
        """The same, for every job."""
        self._turns.clear()

    def busy(self, name: str | None = None) -> bool:
        """Whether the job of this name, or any, is still wanted."""
        return name in self._turns if name else bool(self._turns)

    async def until_done(self, name: str) -> None:
        """Wait for the jobs of this name that have begun."""
        async with self._locks[name]:
            pass

    async def _in_turn(self, name: str, turn: object, work: Callable[[], Result]) -> Result:
        async with self._locks[name]:
            self._check(name, turn)
            try:
                return await asyncio.to_thread(work)
            finally:
                self._check(name, turn)
                del self._turns[name]

    def _check(self, name: str, turn: object) -> None:
        if self._turns.get(name) is not turn:
            raise Overtaken
