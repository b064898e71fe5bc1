"""Saving the caseload, and not leaving it unsaved by mistake."""

from collections.abc import Callable
from pathlib import Path

from lextui.errors import LextuiError
from lextui.tui.dialogs.choices import Ask, Choose
from lextui.tui.flows import recent
from lextui.tui.prompter import Dismissed, Shell


def path_ending(suffix: str) -> Callable[[str], Path]:
    """For `Ask`: a file's name, with this ending added if it lacks it."""

    def parse(text: str) -> Path:
        if not text or "\0" in text or text.endswith(("/", ".")):
            raise LextuiError("Give the file a name.")
        return Path(text if text.lower().endswith(suffix) else text + suffix)

    return parse


async def save(shell: Shell, rename: bool = False) -> None:
    """To the caseload's own profile, or under a name that is asked for until it works."""
    store = shell.store
    if store.state.children is None:
        return None
    path = None if rename else store.state.children.path
    why = ""
    while True:
        dialog = Ask("Save the caseload as", path_ending(".json"), "caseload.json", why)
        path = path or await shell.prompter.ask(dialog)
        try:
            store.save(path)
        except LextuiError as error:
            why = store.state.redact(str(error), str(path), path.name)
            path = None
        else:
            recent.CHILDREN.add(path)
            return shell.prompter.say(f"Saved as {store.state.children.path}.")


async def settle_edits(shell: Shell) -> None:
    """Return once the open caseload may be given up; otherwise end the flow."""
    children = shell.store.state.children
    if not (children and children.unsaved):
        return
    choices = {"save": "Save them", "stay": "Go back", "discard": "Discard them"}
    choice = await shell.prompter.ask(Choose("There are unsaved edits", choices))
    if choice == "stay":
        raise Dismissed
    if choice == "save":
        await save(shell)
