"""What the explorer is started with."""

from dataclasses import dataclass, field
from pathlib import Path

from lextui.importing.options import ReadingOptions


@dataclass(frozen=True)
class Launch:
    """The choices made on the command line."""

    reading: ReadingOptions = field(default_factory=ReadingOptions)
    """Its language is the network's too."""
    profile: str | None = None
    network: Path | None = None
    words: Path | None = None
    device: str = "auto"
    ascii: bool = False
    theme: str = "dark"
    tour: bool = False
