"""Picking a file, with the recent ones on offer."""

from lextui.tui.dialogs.picker import CLEAR_RECENT, Picker
from lextui.tui.flows.recent import RecentFiles
from lextui.tui.prompter import Shell


async def pick_file(
    shell: Shell, heading: str, text: str, recent: RecentFiles, folders: bool = False
) -> str:
    """Within a flow: a path. Clearing the recent files leads back to the picker."""
    while True:
        picker = Picker(heading, text, recent.paths(), shell.store.state.hide_names, folders)
        path = await shell.prompter.ask(picker)
        if path != CLEAR_RECENT:
            return path
        recent.clear()
