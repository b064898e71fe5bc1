"""Which keys wait for a screen that is still loading, and which act at once."""

from collections.abc import Callable, Iterable

from textual import events

from lextui.tui.actions import EVERYWHERE, QUIT
from lextui.tui.jobs import Jobs

# The shell's own actions and the help need nothing that loads, but the tour needs the language.
NEVER_WAIT = {
    key
    for action in EVERYWHERE
    if action.call.startswith(("app.", "help")) and action.call != "app.tour"
    for key in action.keys.split(",")
}
# A held arrow key must build no queue.
ARROWS = ("left", "right", "up", "down")
# The jobs that fill an empty screen, and those that replace what a screen shows.
FILLING = ("network", "run", "file", "examples", "forecast")
REPLACING = ("network", "forecast")
SEARCHES = ("slash", "ctrl+p")


def must_wait(key: str, jobs: Jobs, is_painted: bool, frame: Callable[[], object]) -> bool:
    """A screen's frame is a text for as long as it has nothing to show."""
    if not is_painted:
        return True
    if key in NEVER_WAIT:
        return False
    if key not in ARROWS and any(map(jobs.busy, REPLACING)):
        return True
    return any(map(jobs.busy, FILLING)) and isinstance(frame(), str)


def key_of(event: events.Event) -> str:
    """Textual's name for it; none for a paste."""
    return event.key if isinstance(event, events.Key) else ""


def quits_at_once(key: str, waiting: Iterable[str]) -> bool:
    """After a key that may open a dialog, q may be a letter of a word, and takes its turn.

    >>> quits_at_once("q", ["3", "right"]), quits_at_once("q", ["slash"])
    (True, False)
    """
    if key == "q":
        return not any(one in SEARCHES or (len(one) == 1 and one.isalpha()) for one in waiting)
    return key in QUIT.keys.split(",")
