"""The command line. Each command parses, calls and prints.

What is slow to import is imported inside the command. This file imports nothing before `main`
can catch Ctrl-C.
"""

INTERRUPTED = 130


def main() -> None:
    """Run the command that `sys.argv` names."""
    try:
        from lextui.cli.stopping import stoppable

        with stoppable():
            _run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


def _run() -> None:
    import os
    import sys

    from lextui.cli.app import app
    from lextui.cli.console import BAD_INPUT, note, note_error, prepare_streams
    from lextui.errors import LextuiError

    prepare_streams()
    try:
        app(prog_name="lextui")
    except LextuiError as error:
        note_error(error)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        note(f"Error: {error}")
        sys.exit(BAD_INPUT)
