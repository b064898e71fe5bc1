"""What the explorer is started with."""

import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Launch:
    language: str | None = None
    profile: str | None = None
    network: Path | None = None
    words: Path | None = None
    device: str = "auto"
    ascii: bool = False
    theme: str = "dark"
    tour: bool = False


def launch(choices: Launch) -> None:
    from lextui.tui.app import Explorer

    app = Explorer(choices)
    error = app.run()
    if error:
        raise error
    if app.return_code:
        sys.exit(app.return_code)
