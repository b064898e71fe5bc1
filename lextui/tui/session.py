"""What the screens share. It imports nothing slow, because the first frame needs it."""

import shlex
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lextui.simulation.settings import Settings
from lextui.tui.launch import Launch

if TYPE_CHECKING:
    from pathlib import Path

    from lextui.children.caseload import Caseload
    from lextui.children.receipt import Options
    from lextui.children.workspace import Workspace
    from lextui.networks.network import Network


@dataclass
class Session:
    launch: Launch
    language: str
    files: "tuple[Path, Path | None] | None"
    """The user's own network and words file, if one is open."""
    network: "Network | None" = None
    """What Simulate and the Lab run on."""
    whole: "Network | None" = None
    """With every word and every layer."""
    layers: list[str] | None = None
    """None for the network's usual ones."""
    receipt: list[str] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    from_child: bool = False
    workspace: "Workspace | None" = None
    options: "Options | None" = None
    """What the user said about the last file."""
    child: str = ""
    predicted: list[str] = field(default_factory=list)
    """The open child's likeliest next words."""
    device: str = ""
    hide_names: bool = False

    @property
    def visits(self) -> "Caseload | None":
        """The open child's."""
        return self.workspace.record(self.child).visits if self.workspace else None

    def name(self, child: str) -> str:
        """As it may be shown."""
        assert self.workspace
        return (
            f"child {self.workspace.caseload.names.index(child) + 1}" if self.hide_names else child
        )

    def network_arguments(self) -> list[str]:
        arguments = ["--language", self.language]
        if self.files:
            arguments = [
                "--network",
                str(self.files[0]),
                *(["--words", str(self.files[1])] if self.files[1] else []),
            ]
        return arguments if self.layers is None else [*arguments, "--layers", ",".join(self.layers)]

    def child_arguments(self) -> tuple[str, list[str]]:
        """The file that holds the open child as she is now, and the options that read her from it."""
        workspace = self.workspace
        assert workspace
        if self.hide_names:
            return "FILE", ["--child", "NAME"]
        if workspace.unsaved or workspace.path or len(workspace.sources) != 1:
            return str(
                workspace.path
            ) if workspace.path and not workspace.unsaved else "SAVED.json", [
                "--child",
                self.child,
            ]
        options = vars(self.options).items() if self.options else []
        given = [
            part
            for name, value in options
            if value is not None
            for part in (f"--{name}", str(value))
        ]
        return workspace.sources[0], [*given, "--child", self.child]


def command(*arguments: str) -> str:
    return shlex.join(["lextui", *arguments])
