"""What the screens share. It imports nothing slow, because the first frame needs it."""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from lextui.importing.options import ReadingOptions
from lextui.services.requests import NetworkChoice
from lextui.simulation.settings import Settings
from lextui.tables.output import printable

if TYPE_CHECKING:
    from lextui.children.caseload import Caseload
    from lextui.children.records import Child
    from lextui.importing.receipt import Receipt
    from lextui.networks.network import Network

EXAMPLE = "example"
HIDDEN = "…"


@dataclass(frozen=True, eq=False)
class OpenNetwork:
    """A language's network, or the user's own."""

    choice: NetworkChoice
    chosen: "Network"
    """What Simulate and the Lab run on."""
    whole: "Network"
    """With every word and every layer."""
    receipt: list[str]

    def arguments(self) -> list[str]:
        """The command-line options that open it."""
        layers = None if self.choice.layers is None else ",".join(self.choice.layers)
        options = {
            "--language": self.choice.language,
            "--network": self.choice.network,
            "--words": self.choice.words,
            "--layers": layers,
        }
        return [str(part) for pair in options.items() if pair[1] is not None for part in pair]


@dataclass(frozen=True, eq=False)
class OpenChildren:
    """The caseload as it is now, and where it came from."""

    caseload: "Caseload"
    receipt: "Receipt"
    """Of the last file."""
    options: ReadingOptions
    """What the user said about that file."""
    sources: tuple[str, ...] = ()
    path: Path | None = None
    """The profile that saving writes to."""
    unsaved: bool = False

    @property
    def are_examples(self) -> bool:
        """Whether these are the synthetic children."""
        return self.sources == (EXAMPLE,)


@dataclass(frozen=True)
class State:
    """Only the `Store` makes a new one."""

    language: str = "en"
    wanted_device: str = "auto"
    network: OpenNetwork | None = None
    settings: Settings = field(default_factory=Settings)
    from_child: bool = False
    """Whether the simulation starts from the open child's words."""
    children: OpenChildren | None = None
    child_id: str = ""
    is_opening: bool = False
    """Whether a file of children is being read, or asked about."""
    predicted: tuple[str, ...] = ()
    """The open child's likeliest next words."""
    device: str = ""
    """Where the model runs, once it has."""
    hide_names: bool = False
    caption: str = ""
    """The tour's, with a last line about its keys."""

    @property
    def child(self) -> "Child | None":
        """The open child."""
        return self.children.caseload.get(self.child_id) if self.children else None

    def shown_name(self, child: "Child") -> str:
        """Her name, or her number while names are hidden."""
        if not self.hide_names:
            return child.name
        place = self.children.caseload.places.get(child.id) if self.children else None
        return "the child" if place is None else f"child {place + 1}"

    def redact(self, text: str, *private: str) -> str:
        """Printable, and while names are hidden without those, their files' or `private`."""
        if not self.hide_names:
            return printable(text)
        names = set(private)
        if self.children:
            files = (*self.children.sources, str(self.children.path or ""))
            names.update(part for file in files for part in (file, Path(file).name))
            children = self.children.caseload.children
            names.update(name for child in children for name in (child.name, child.id))
        for name in sorted((name for name in names if name and name in text), key=len)[::-1]:
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", HIDDEN, text)
        return printable(text)

    def child_arguments(self) -> tuple[str, list[str]]:
        """The file that holds the open child as she is now, and the options that read her."""
        children = self.children
        assert children and self.child
        if self.hide_names:
            return "FILE", ["--child", "NAME"]
        chosen = ["--child", self.child.name]
        if children.path and not children.unsaved:
            return str(children.path), chosen
        if children.unsaved or len(children.sources) != 1:
            return "SAVED.json", chosen
        return children.sources[0], [*children.options.arguments(), *chosen]


def command(*arguments: str) -> str:
    """A command line, quoted for a shell."""
    return shlex.join(["lextui", *arguments])
