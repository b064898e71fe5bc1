"""The tour: captions, and the explorer's own actions replayed under them."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from textual.timer import Timer

from lextui.tui.store import Store

FIRST_BEAT_SECONDS = 0.05
RESUME_SECONDS = 1


class Scene(NamedTuple):
    """One caption, and what happens while it is shown."""

    seconds: float
    caption: str
    actions: tuple[str, ...] = ()
    """Spread evenly over the scene."""


SCENES = [
    Scene(
        8,
        "The dots are words that toddlers learn. The larger a dot, "
        "the more activation reaches it from the word just learned.",
        ("app.show('simulate')", "panel('map')", "reset_view", "jump(1)"),
    ),
    Scene(
        9,
        "The word with the highest score is learned next, and activation spreads again from there.",
        ("step(1)",) * 6,
    ),
    Scene(
        10,
        "Here is one spreading, tick by tick: first to the neighbours, then to theirs.",
        ("tick(1)",) * 20,
    ),
    Scene(
        9,
        "A second force, exploration, pulls toward the categories that were visited least. "
        "A word's score blends the two.",
        ("reset_view", "score", "score"),
    ),
    Scene(
        9,
        "Played on, the run's words stand over those of real children. A word is marked "
        "if both have learned it by then.",
        ("reset_view", *("step(3)",) * 30),
    ),
    Scene(
        8,
        "The coverage curve shows how many of children's first words the run has found, "
        "against chance.",
        ("panel('coverage')",),
    ),
    Scene(
        10,
        "Network shows what a word is linked to, in which layer, and when children learn it. "
        "You can walk it.",
        ("app.show('network')", "select(1)", "select(1)", "walk", "select(1)", "walk"),
    ),
    Scene(
        10,
        "Child says where a child stands, and lists her likely next words, each with its chance "
        "and a reason. The example children are synthetic.",
        ("app.show('child')", "panel('words')"),
    ),
    Scene(
        9,
        "What if the child learned the top word? Each other word shows how far it moves.",
        ("what_if", "select(0)"),
    ),
    Scene(
        9,
        "The back-test hides the last visit, and shows what the model "
        "and a plain table of norms would have got right.",
        ("reset_view", "panel('back-test')", "select(0)", "select(0)"),
    ),
    Scene(
        11,
        "The Lab runs all 121 settings of the paper. A star is beyond luck.",
        ("panel('words')", "app.show('lab')", "across(1)", "across(1)", "down(-1)"),
    ),
    Scene(
        9,
        "Any run opens in Simulate. Everywhere, ? explains the panel, and e exports it.",
        ("measure", "measure", "open_run", "panel('map')"),
    ),
    Scene(7, "That is the tour. Press o to open a file of your own, or space to play."),
]


class Beat(NamedTuple):
    """One action of a scene, and the wait after it."""

    scene: int
    action: str
    seconds: float


def _beats() -> list[Beat]:
    beats = []
    for number, scene in enumerate(SCENES):
        # A scene without actions still needs a beat, to show its caption.
        actions = scene.actions or ("",)
        beats += [Beat(number, action, scene.seconds / len(actions)) for action in actions]
    return beats


class Tour:
    """Plays the scenes, until they end or a key takes over."""

    def __init__(
        self,
        store: Store,
        set_timer: Callable[[float, Callable[[], Awaitable[None]]], Timer],
        act: Callable[[str], Awaitable[None]],
        ended: Callable[[], None],
    ) -> None:
        self._store = store
        self._set_timer = set_timer
        self._act = act
        self._ended = ended
        self._beats = _beats()
        self._scene = 0
        self._paused = False
        self._timer = set_timer(FIRST_BEAT_SECONDS, self._beat)

    def _caption(self) -> None:
        space = "goes on" if self._paused else "pauses"
        keys = f"{self._scene + 1} of {len(SCENES)} · space {space} · any other key takes over"
        self._store.show_caption(f"{SCENES[self._scene].caption}\n{keys}")

    async def _beat(self) -> None:
        if not self._beats:
            self._end()
            return
        self._scene, action, seconds = self._beats.pop(0)
        self._timer = self._set_timer(seconds, self._beat)
        if action:
            await self._act(action)
        self._caption()

    def takes(self, key: str) -> bool:
        """Whether the key was for the tour. Any other ends it, and does what it always does."""
        if key != "space":
            self._end()
            return key == "escape"
        self._paused = not self._paused
        self._timer.stop()
        if not self._paused:
            self._timer = self._set_timer(RESUME_SECONDS, self._beat)
        self._caption()
        return True

    def _end(self) -> None:
        self._timer.stop()
        self._ended()
        self._store.show_caption("")
