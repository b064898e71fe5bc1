"""Help for the focused panel, and the screen's keys."""

import inspect

from textual.content import Content

from lextui.tui.actions import actions_of
from lextui.tui.dialogs.choices import Read
from lextui.tui.screens.base import Page
from lextui.tui.widgets.panel import Panel


def help_page(page: Page) -> Read:
    parts: list[str | tuple[str, str]] = []
    if isinstance(page.focused, Panel):
        explanation = "\n\n".join(
            part.replace("\n", " ") for part in (inspect.getdoc(page.focused) or "").split("\n\n")
        )
        parts += [
            (page.focused.TITLE, "bold $primary"),
            f"\n{explanation}\n",
            ("Tab focuses another panel.\n\n", "$muted"),
        ]
    parts.append(("Keys\n", "bold $primary"))
    for action in actions_of(page.NAME):
        parts += [(f"{action.key:>8}  ", "bold"), f"{action.title}\n"]
    if page.NAME != "child" and page.session.receipt:
        parts += [
            ("\nThe network\n", "bold $primary"),
            "\n".join(map(page.explorer.discreet, page.session.receipt)),
        ]
    return Read("Help", Content.assemble(*parts))
