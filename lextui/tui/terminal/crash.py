"""A crash report that says where, and nothing that could be a child's data.

Textual's report prints local variables, and an exception's message may quote a record. So none
of Textual's reports is amended: all that is written to stderr while it runs is thrown away.
"""

import contextlib
import io
import traceback
from collections.abc import Iterator

ADVICE = "lextui has crashed. Unsaved edits are kept, and will be offered at the next start."


class Crash(Exception):
    """The explorer has crashed. The message is safe to show."""

    def __init__(self, cause: BaseException | None) -> None:
        super().__init__(f"{_where(cause)}\n{ADVICE}" if cause else ADVICE)


def _where(error: BaseException) -> str:
    # Textual wraps what a worker raised.
    error = wrapped if isinstance(wrapped := getattr(error, "error", None), Exception) else error
    frames = traceback.format_tb(error.__traceback__)
    return "".join(frames) + type(error).__name__


@contextlib.contextmanager
def reports_withheld() -> Iterator[None]:
    """Drop what Textual, asyncio and dying threads report, and turn an exception into a `Crash`."""
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            yield
    except Exception as error:
        raise Crash(error) from None
