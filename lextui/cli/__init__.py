"""The command line. Each command parses, calls and prints; what is slow to import is imported inside it."""

import io
import os
import sys

from lextui.errors import LextuiError


def main() -> None:
    from lextui.cli.app import app
    from lextui.cli.console import note

    # Data is UTF-8 whatever the locale, as the programs that read it expect.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="lextui")
    except LextuiError as error:
        note(f"Error: {error.problem}", *filter(None, [error.hint]))
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        note(f"Error: {error}")
        sys.exit(2)
