"""The export dialog: a screen's data, its picture, and the command line that repeats it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lextui.errors import LextuiError
from lextui.tables.output import Listing, private_file, save_table
from lextui.tables.paths import user_path
from lextui.tui.dialogs.choices import Ask, Choose
from lextui.tui.flows.saving import path_ending
from lextui.tui.jobs import EXPORT
from lextui.tui.prompter import Shell

Writers = dict[tuple[str, str], Callable[[Path], None]]
"""By their title and their file's usual name."""


async def offer_export(
    shell: Shell, screen: str, command: str, data: Listing, others: Writers, picture: str
) -> None:
    """Ask what to write and where, and write it in the background."""
    prompter = shell.prompter
    save_data = partial(save_table, columns=data.columns, rows=data.rows)
    writers: Writers = {
        ("This screen's data, as CSV", f"{screen}.csv"): save_data,
        ("This screen's data, as JSON", f"{screen}.json"): save_data,
        **others,
        ("This screen as a picture, SVG", f"{screen}.svg"): partial(_save_text, picture),
    }
    text = f"The same from the command line:\n{command}"
    kind = await prompter.ask(Choose("Export", {kind: kind[0] for kind in writers}, text))
    usual_name = kind[1]
    path = await prompter.ask(Ask("Export to", path_ending(Path(usual_name).suffix), usual_name))
    shell.store.check_not_open(path)
    target = user_path(path)
    if os.path.exists(target):
        choices = {False: "Keep it", True: "Replace it"}
        if not await prompter.ask(Choose("That file exists", choices)):
            return
    if shell.jobs.busy(EXPORT):
        raise LextuiError("Another export is still being written.", "Try again when it is done.")
    await prompter.wait(shell.jobs.compute(EXPORT, partial(writers[kind], path)))
    where = "" if shell.store.state.hide_names else f" to {os.path.realpath(target)}"
    prompter.say(f"Written{where}.")


def _save_text(text: str, path: Path) -> None:
    with private_file(path) as stream:
        stream.write(text)
