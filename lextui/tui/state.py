"""What the screens share. It imports nothing slow, because the first frame needs it."""

import re
import shlex
from dataclasses import dataclass, field, replace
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
    wanted_language: str = ""
    """Which language of a child to show, if she has it."""
    is_opening: bool = False
    """Whether a file of children is being read, or asked about."""
    predicted: tuple[str, ...] = ()
    """The open child's likeliest next words, in the language that is shown."""
    device: str = ""
    """Where the model runs, once it has."""
    hide_names: bool = False
    caption: str = ""
    """The tour's, with a last line about its keys."""

    @property
    def child(self) -> "Child | None":
        """The open child."""
        return self.children.caseload.get(self.child_id) if self.children else None

    @property
    def child_language(self) -> str:
        """Which of the open child's languages is shown. Without a child, the network's."""
        hers = self.child.languages if self.child else [self.language]
        return self.wanted_language if self.wanted_language in hers else hers[0]

    def child_in(self, language: str | None) -> "Child | None":
        """The open child in one language: this one if she has it, or else the one that is shown."""
        child = self.child
        if child is None:
            return None
        if language is None or language not in child.languages:
            language = self.child_language
        return child.in_language(language)

    def predicted_in(self, language: str | None) -> tuple[str, ...]:
        """Her likeliest words, unless they are of another language than a network's."""
        return self.predicted if language in (None, self.child_language) else ()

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

    def child_arguments(self, language: str | None = None) -> tuple[str, list[str]]:
        """The file that holds the open child as she is now, and the options that read her.

        Among several languages they name one, chosen as in `child_in`.
        """
        children = self.children
        child = self.child_in(language)
        assert children and child
        file, options = self._child_file(children)
        if len(children.caseload.languages) > 1:
            options = replace(options, language=child.languages[0])
        return file, [*options.arguments(), "--child", "NAME" if self.hide_names else child.name]

    def _child_file(self, children: OpenChildren) -> tuple[str, ReadingOptions]:
        if self.hide_names:
            return "FILE", ReadingOptions()
        if children.path and not children.unsaved:
            return str(children.path), ReadingOptions()
        if children.unsaved or len(children.sources) != 1:
            return "SAVED.json", ReadingOptions()
        return children.sources[0], children.options


def command(*arguments: str) -> str:
    """A command line, quoted for a shell."""
    return shlex.join(["lextui", *arguments])
