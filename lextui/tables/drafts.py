"""The unfinished files of this process, so that ending it leaves none behind."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path

_drafts: set[Path] = set()
# Re-entrant, as a signal's handler may interrupt the thread that holds it.
_lock = threading.RLock()
LOCK_PATIENCE = 1.0
NAME_BYTES = 8
OWNER_ONLY = 0o600
# Only Windows has the last, without which it changes line ends.
NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


@contextlib.contextmanager
def draft_in(folder: Path) -> Iterator[tuple[int, Path]]:
    """The descriptor and path of a new private file. Unless it is renamed, it is removed."""
    draft = folder / f".lextui-{os.urandom(NAME_BYTES).hex()}"
    try:
        # It is listed before it exists, so that no moment is left for a signal to miss it.
        with _lock:
            _drafts.add(draft)
            descriptor = os.open(draft, NEW_FILE, OWNER_ONLY)
        yield descriptor, draft
    finally:
        draft.unlink(missing_ok=True)
        _drafts.discard(draft)


def abandon_drafts() -> None:
    """Remove every draft, and let no other thread begin one. The process must end next."""
    _lock.acquire(timeout=LOCK_PATIENCE)
    for draft in _drafts.copy():
        with contextlib.suppress(OSError):
            draft.unlink()
