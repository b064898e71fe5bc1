"""The export dialog: a screen's data, its picture, and the command line that repeats it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lextui.errors import LextuiError
from lextui.tables.output import private_file, save_table
from lextui.tui.dialogs.choices import Ask, Choose
from lextui.tui.files import path_ending
from lextui.tui.screens.base import Page


def offer_export(page: Page) -> None:
    app, found = page.explorer, page.export()
    if found is None:
        raise LextuiError("There is nothing to export yet.")
    line, table = found
    picture = app.export_screenshot(title="lextui")

    def save_picture(path: Path) -> None:
        with private_file(path) as stream:
            stream.write(picture)

    writers: dict[tuple[str, str], Callable[[Path], None]] = {
        **{
            (f"This screen's data, as {kind.upper()}", f"{page.NAME}.{kind}"): lambda path: (
                save_table(path, *table)
            )
            for kind in ("csv", "json")
        },
        **page.other_exports(),
        ("This screen as a picture, SVG", f"{page.NAME}.svg"): save_picture,
    }

    def write(writer: Callable[[Path], None], path: Path, sure: bool = True) -> None:
        if sure:
            app.jobs.start(
                f"export {path}",
                partial(writer, path),
                lambda _: app.say(f"Written to {path.expanduser().resolve()}."),
            )

    def named(writer: Callable[[Path], None], path: Path) -> None:
        if page.session.workspace:
            page.session.workspace.check_not_open(path)
        if os.path.exists(os.path.expanduser(path)):  # noqa: PTH110, PTH111  Unlike pathlib's, these never raise.
            app.ask(
                Choose(f"{path.name} exists", {False: "Keep it", True: "Replace it"}),
                partial(write, writer, path),
            )
        else:
            write(writer, path)

    def chosen(kind: tuple[str, str]) -> None:
        app.ask(
            Ask("Export to", path_ending(Path(kind[1]).suffix), kind[1]),
            partial(named, writers[kind]),
        )

    app.ask(
        Choose(
            "Export",
            {kind: kind[0] for kind in writers},
            f"The same from the command line:\n{line}",
        ),
        chosen,
    )
