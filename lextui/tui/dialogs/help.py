"""Help for the focused panel, and the screen's keys."""

import inspect
from typing import Any

from textual.content import Content

from lextui.tui.actions import actions_of
from lextui.tui.dialogs.choices import Read
from lextui.tui.widgets.panel import Panel

HEADING = "bold $primary"


def help_page(screen: str, panel: Panel[Any] | None, receipt: list[str]) -> Read:
    """A panel's docstring is its help. `receipt` says how the network was read."""
    parts: list[str | tuple[str, str]] = []
    if panel:
        paragraphs = (inspect.getdoc(panel) or "").split("\n\n")
        explanation = "\n\n".join(part.replace("\n", " ") for part in paragraphs)
        parts += [(panel.TITLE, HEADING), f"\n{explanation}\n"]
        parts.append(("Tab focuses another panel.\n\n", "$muted"))
    parts.append(("Keys\n", HEADING))
    for action in actions_of(screen):
        parts += [(f"{action.key:>8}  ", "bold"), f"{action.title}\n"]
    if receipt:
        parts += [("\nThe network\n", HEADING), "\n".join(receipt)]
    return Read("Help", Content.assemble(*parts))
