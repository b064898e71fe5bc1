"""How screens talk to the user: notices, and flows that show one dialog after another."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from lextui.tui.jobs import Jobs
from lextui.tui.store import Store

if TYPE_CHECKING:
    from lextui.tui.dialogs.dialog import Dialog

Answer = TypeVar("Answer")
Flow = Callable[[], Awaitable[None]]


class Dismissed(Exception):
    """The user has left a dialog without answering, which ends the flow."""


class Prompter:
    """A flow is an async function. Keys that are typed ahead wait while one is between dialogs."""

    def __init__(
        self,
        run_worker: Callable[[Flow], object],
        push_screen: Callable[["Dialog[Any]"], Awaitable[object]],
        notify: Callable[[str, bool], object],
    ) -> None:
        self._run_worker = run_worker
        self._push_screen = push_screen
        self._notify = notify
        self._between_dialogs = 0

    @property
    def is_busy(self) -> bool:
        """Whether a flow is about to show a dialog or to end."""
        return self._between_dialogs > 0

    def say(self, message: str) -> None:
        """A notice that goes at the next key."""
        self._notify(message, False)

    def warn(self, message: str) -> None:
        """The same, for something that went wrong."""
        self._notify(message, True)

    def begin(self, flow: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        """Run a flow. A `LextuiError` ends it with a notice."""

        async def run() -> None:
            try:
                await flow(*arguments)
            except Dismissed:
                pass
            finally:
                self._between_dialogs -= 1

        self._between_dialogs += 1
        self._run_worker(run)

    def show(self, dialog: "Dialog[Answer]", answered: Callable[[Answer], object]) -> None:
        """A flow of one dialog. `answered` is not called if it is dismissed."""

        async def flow() -> None:
            answered(await self.ask(dialog))

        self.begin(flow)

    async def ask(self, dialog: "Dialog[Answer]") -> Answer:
        """Within a flow: the dialog's answer, or `Dismissed`."""
        answer: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()

        def answered(value: Answer | None) -> None:
            self._between_dialogs += 1
            answer.set_result(value)

        dialog.answered = answered
        await self._push_screen(dialog)
        self._between_dialogs -= 1
        if (value := await answer) is None:
            raise Dismissed
        return value

    async def wait(self, slow: Awaitable[Answer]) -> Answer:
        """Within a flow: a job's result. Meanwhile the keys work as usual."""
        self._between_dialogs -= 1
        try:
            return await slow
        finally:
            self._between_dialogs += 1


@dataclass(frozen=True)
class Shell:
    """All that a screen or a flow may use of the explorer."""

    store: Store
    jobs: Jobs
    prompter: Prompter
