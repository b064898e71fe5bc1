"""The one place where the explorer's shared state changes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.simulation.settings import Choosing, Settings
from lextui.tui.state import OpenChildren, OpenNetwork, State

if TYPE_CHECKING:
    from lextui.children.caseload import Caseload
    from lextui.children.records import Child
    from lextui.children.workspace import Workspace
    from lextui.importing.receipt import Receipt

NOBODY = "No child is open. Press o to open a CDI file, or n on the Child screen to enter one."


def _has_input(network: OpenNetwork, settings: Settings) -> bool:
    from lextui.networks.network import INPUT

    return (settings.choosing.predictor or INPUT) in network.chosen.columns


class Store:
    """Screens read `state` and call the methods. A method that raises has changed nothing."""

    def __init__(self, state: State, changed: Callable[[], object]) -> None:
        self._state = state
        self._changed = changed
        self._workspace: Workspace | None = None

    @property
    def state(self) -> State:
        """As it is now."""
        return self._state

    def _set(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
        self._changed()

    def toggle_names(self) -> None:
        """Hide the children's names, or show them again."""
        self._set(hide_names=not self.state.hide_names)

    def show_caption(self, caption: str) -> None:
        """In place of the footer; none brings the footer back."""
        self._set(caption=caption)

    # The network and the simulation.

    def use_network(self, network: OpenNetwork) -> None:
        """The settings that it cannot follow go back to their defaults."""
        settings = self.state.settings
        if settings.start not in network.chosen.index:
            settings = replace(settings, start=None)
        if not network.chosen.has_weights:
            settings = replace(settings, flow=replace(settings.flow, weighted=False))
        if not _has_input(network, settings):
            settings = replace(settings, choosing=Choosing(ties=settings.choosing.ties))
        language = network.choice.language or self.state.language
        self._set(network=network, language=language, settings=settings)

    def use_settings(self, settings: Settings) -> None:
        """For Simulate, and for the Lab's start word, seed and flow."""
        if settings.flow.weighted and self.state.network:
            self.state.network.chosen.check_weights()
        if not settings.choosing.input:
            # The command line that repeats a run refuses a predictor without a weight.
            settings = replace(settings, choosing=replace(settings.choosing, predictor=None))
        self._set(settings=settings)

    def start_from_child(self, wanted: bool) -> None:
        """Whether runs begin with the open child's words."""
        self._set(from_child=wanted)

    # The children.

    def set_opening(self, is_opening: bool) -> None:
        """While a file is on its way, the examples do not take its place."""
        self._set(is_opening=is_opening)

    def use_children(
        self, workspace: "Workspace", receipt: "Receipt", options: ReadingOptions
    ) -> None:
        """In place of the open ones, whose unsaved edits are given up."""
        if self._workspace:
            self._workspace.close()
        self._workspace = workspace
        self._follow_workspace(OpenChildren(workspace.caseload, receipt, options), child_id="")

    def add_children(self, source: str, joined: "Caseload", receipt: "Receipt", first: str) -> None:
        """Go on with the caseload that another file has joined, at the child with this id."""
        self._open().take_in(source, joined)
        self._follow_workspace(OpenChildren(joined, receipt, ReadingOptions()), first)

    def close_children(self) -> None:
        """Give up the caseload, and its unsaved edits."""
        if self._workspace:
            self._workspace.close()
        self._workspace = None
        self._set(children=None, child_id="", predicted=())

    def choose_child(self, id: str) -> None:
        """Show this child."""
        self._set(child_id=id, predicted=())

    def show_language(self, language: str) -> None:
        """For every child who has it."""
        predicted = self.state.predicted_in(language)
        self._set(wanted_language=language, predicted=predicted)

    def put_child(self, child: "Child") -> None:
        """Add or change a child, and show her. One without visits is deleted."""
        self._open().put(child)
        self._follow_workspace(self.state.children, child.id)

    def draft(self, child: "Child") -> None:
        """Keep a record that is still being made on the disk. No screen shows it yet."""
        self._open().draft(child)

    def drop_draft(self, id: str) -> None:
        """Give that record up."""
        self._open().drop_draft(id)

    def undo(self) -> bool:
        """Take back the last edit, if there is one."""
        id = self._workspace.undo() if self._workspace else None
        if id is not None:
            self._follow_workspace(self.state.children, id)
        return id is not None

    def save(self, path: Path) -> None:
        """Write the caseload as a profile."""
        self._open().save(path)
        self._follow_workspace(self.state.children, self.state.child_id)

    def show_prediction(self, device: str, words: Sequence[str]) -> None:
        """For the screens that mark the open child's likeliest words."""
        self._set(device=device, predicted=tuple(words))

    def free_name(self, text: str, child: "Child | None" = None) -> str:
        """The text as a name that no other child has."""
        return self._open().free_name(text, child)

    def check_not_open(self, path: Path) -> None:
        """Refuse to write over a file that the children came from."""
        if self._workspace:
            self._workspace.check_not_open(path)

    def _open(self) -> "Workspace":
        if self._workspace is None:
            raise LextuiError(NOBODY)
        return self._workspace

    def _follow_workspace(self, about: OpenChildren | None, child_id: str) -> None:
        workspace = self._open()
        assert about
        caseload = workspace.caseload
        if child_id not in caseload.places:
            # A deleted child's place goes to the next.
            place = about.caseload.places.get(child_id, 0)
            following = caseload.children[place : place + 1] or caseload.children[-1:]
            child_id = following[0].id if following else ""
        children = replace(
            about,
            caseload=caseload,
            sources=tuple(workspace.sources),
            path=workspace.path,
            unsaved=workspace.unsaved,
        )
        after = replace(self.state, children=children, child_id=child_id)
        predicted = self.state.predicted_in(after.child_language)
        self._set(children=children, child_id=child_id, predicted=predicted)
