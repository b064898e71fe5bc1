"""lextui, and lextui demo"""

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Context, Exit, Option

from lextui.cli import options
from lextui.cli.console import BAD_INPUT, note, note_error
from lextui.ending import end_now
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.tui.launch import Launch
from lextui.tui.running import run_explorer
from lextui.tui.terminal.crash import Crash

CRASHED = 1

Colors = Annotated[
    Literal["auto", "truecolor", "256", "16", "none"],
    Option(help="SSH does not pass on that a terminal has true colour."),
]
Ascii = Annotated[bool, Option("--ascii", help="Draw with plain ASCII characters.")]
Theme = Annotated[Literal["dark", "light"], Option(help="light suits a projector.")]


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("lextui", version("lextui"))
        raise Exit


def explore(
    context: Context,
    reading: ReadingOptions,
    profile: Annotated[
        str | None, Option(metavar="PATH", help="Open this CDI file, or example.")
    ] = None,
    network: Annotated[Path | None, Option(metavar="FILE", help="Open this network.")] = None,
    words: Annotated[Path | None, Option(metavar="FILE", help="Its words file.")] = None,
    device: options.Device = "auto",
    colors: Colors = "auto",
    ascii: Ascii = False,
    theme: Theme = "dark",
    version: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Explore how toddlers learn words. Without a command, this opens the explorer."""
    if context.invoked_subcommand is None:
        _launch(Launch(reading, profile, network, words, device, ascii, theme), colors)
    elif reading.given() or profile or network or words or device != "auto":
        problem = "Options before the command are the explorer's."
        raise LextuiError(problem, f"Put them after `lextui {context.invoked_subcommand}`.")


def demo(colors: Colors = "auto", ascii: Ascii = False, theme: Theme = "dark") -> None:
    """Take a three-minute tour of the explorer. Space pauses, and any other key ends it."""
    _launch(Launch(ascii=ascii, theme=theme, tour=True), colors)


def _launch(choices: Launch, colors: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        hint = (
            "Over SSH, use `ssh -t`. Without one, try `lextui simulate`, "
            "`lextui predict example` or `lextui --help`."
        )
        raise LextuiError("The explorer needs a terminal.", hint)
    # Textual reads these as it is imported.
    os.environ.setdefault("ESCDELAY", "25")
    if colors == "none":
        os.environ["NO_COLOR"] = "1"
    elif colors != "auto":
        os.environ["TEXTUAL_COLOR_SYSTEM"] = "standard" if colors == "16" else colors
        os.environ.pop("NO_COLOR", None)
    status = 0
    try:
        run_explorer(choices)
    except LextuiError as error:
        note_error(error)
        status = BAD_INPUT
    except Crash as crash:
        note(*str(crash).splitlines())
        status = CRASHED
    # A job, such as the Lab's grid or an export, may still be running.
    end_now(status)
