import signal
import sys

import pytest

from lextui.children.recovery import abandoned

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")
from tests.tui.pty_terminal import RIGHT, Terminal  # noqa: E402

LEXTUI = [sys.executable, "-m", "lextui", "--device", "cpu"]


@pytest.mark.parametrize("how", ["q", signal.SIGHUP, signal.SIGTERM])
def test_leaving_restores_the_terminal(how):
    with Terminal(LEXTUI, LANG="C", LC_ALL="C") as terminal:
        terminal.wait_for("linked by")
        terminal.send(RIGHT * 3)
        terminal.wait_for("4 of 680")
        terminal.send(how) if how == "q" else terminal.process.send_signal(how)
        assert terminal.status() == 0
        terminal.drain(0.1)
        assert termios.tcgetattr(terminal.slave) == terminal.modes
        assert b"\x1b[?1049l" in terminal.output
        assert b"Traceback" not in terminal.output


def test_a_dropped_connection_ends_the_program_and_keeps_the_edit():
    with Terminal([*LEXTUI, "--profile", "example"]) as terminal:
        terminal.wait_for("within 3 months")
        terminal.send("p")
        terminal.wait_for("★")
        terminal.hang_up()
        assert terminal.status() == 0
    [(_, targets)] = abandoned().read()[2].values()
    assert len(targets.pinned) == 1


def test_keys_typed_ahead_reach_the_dialog():
    with Terminal(LEXTUI) as terminal:
        terminal.wait_for("linked by")
        terminal.send("g123\r")
        terminal.wait_for("123 of 680", patience=20)


def test_a_network_that_cannot_be_read_is_an_error_on_the_command_line():
    with Terminal([*LEXTUI, "--network", "missing.csv"]) as terminal:
        assert terminal.status() == 2
        terminal.wait_for("missing.csv cannot be opened")
