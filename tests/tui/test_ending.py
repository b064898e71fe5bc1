"""The real program always ends, restores its terminal, and leaves no half-written file."""

import random
import signal
import sys

import pytest

from lextui.children.journal import Journal

pytest.importorskip("termios", reason="needs a pseudo-terminal")
from tests.tui.pty_terminal import EXPLORER, LEXTUI, RIGHT, Terminal, patched

CTRL_C = "\x03"
WAYS = ["close", "close without SIGHUP", "SIGTERM", "SIGTERM when stalled", "Ctrl-C"]
# Says when lextui's own code has begun. Before that a signal is Python's to handle.
ANNOUNCED = """
import os
from lextui.tui.terminal.line import Line
usual = Line.end_on_signals
Line.end_on_signals = lambda line: (usual(line), os.write(1, b"begun"))
"""
# A file that is never finished, by a pool that Python's own exit would wait for.
ENDLESS_WRITE = """
import os, time
from concurrent.futures import ThreadPoolExecutor
def endless(descriptor):
    os.write(1, b"writing")
    ThreadPoolExecutor().submit(time.sleep, 600).result()
os.fsync = endless
"""
# Ctrl-C just as a module is imported.
INTERRUPTED_IMPORT = """
import runpy, signal, sys
wanted = sys.argv.pop(1)
class Interrupt:
    def find_spec(self, name, *_):
        if name == wanted:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupt())
runpy.run_module("lextui", run_name="__main__")
"""


@pytest.mark.parametrize("how", ["q", signal.SIGHUP, signal.SIGTERM])
def test_leaving_restores_the_terminal(how):
    with Terminal(EXPLORER) as terminal:
        terminal.wait_for("comes next")
        # Textual would take the terminal a second time, and then restore it to raw modes.
        terminal.process.send_signal(signal.SIGCONT)
        terminal.send(RIGHT * 3)
        terminal.wait_for("4 of 680")
        if how == "q":
            terminal.send(how)
        else:
            terminal.process.send_signal(how)
        assert terminal.status() == 0
        assert terminal.restored
        assert terminal.output.count(b"\x1b[?1049h") == 1
        assert b"Traceback" not in terminal.output


def test_a_dropped_connection_ends_the_program_and_keeps_the_edit():
    with Terminal([*EXPLORER, "--profile", "example"]) as terminal:
        terminal.wait_for("within 3 months")
        terminal.send("p")
        terminal.wait_for("★")
        terminal.hang_up()
        assert terminal.status() == 0
    child = Journal.abandoned().read().children[0]
    assert len(child.pinned) == 1


def end_at_a_random_moment(way, seed):
    """During start-up, or while the simulation plays, or in the Lab."""
    rng = random.Random(f"{way} {seed}")
    command = patched(ANNOUNCED, "--device", "cpu")
    with Terminal(command, controlling=way != "close without SIGHUP") as terminal:
        terminal.wait_for("begun")
        if keys := rng.choice(["", " +++", "4"]):
            terminal.wait_for("comes next")
            terminal.send(keys)
        terminal.drain(rng.uniform(0, 0.6))
        if way.startswith("close"):
            terminal.hang_up()
            assert terminal.status() == 0
            return
        if way == "Ctrl-C":
            terminal.send(CTRL_C)
            # A signal until the explorer has taken the terminal, and its key for quitting after.
            assert terminal.status() in ((0,) if keys else (0, 130))
        else:
            stalled = way.endswith("stalled")
            if stalled:
                terminal.stall()
            terminal.process.terminate()
            assert terminal.status(reading=not stalled) == 0
        assert terminal.restored
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("way", WAYS)
def test_it_ends_at_a_random_moment(way):
    end_at_a_random_moment(way, seed=0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 33))
@pytest.mark.parametrize("way", WAYS)
def test_it_ends_at_many_random_moments(way, seed):
    end_at_a_random_moment(way, seed)


@pytest.mark.parametrize("how", ["q", "close"])
def test_an_export_in_flight_is_given_up_whole(how, tmp_path):
    with Terminal(patched(ENDLESS_WRITE), controlling=False) as terminal:
        terminal.wait_for("comes next")
        terminal.send("e")
        terminal.wait_for("as CSV")
        terminal.send("\r")
        terminal.wait_for("simulate.csv")
        terminal.send("\r")
        terminal.wait_for("writing")
        assert len(list(tmp_path.glob(".lextui-*"))) == 1
        if how == "q":
            terminal.send(how)
            terminal.wait_for("ends once")
            terminal.send(how)
        else:
            terminal.hang_up()
        assert terminal.status() == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP, signal.SIGTERM])
def test_a_stopped_command_leaves_the_old_file(number, tmp_path, write):
    network = write("a,b\nb,c\n")
    old = write("old", "out.graphml")
    command = patched(ENDLESS_WRITE, "data", "export", "--network", network, "--out", old)
    with Terminal(command) as terminal:
        terminal.wait_for("writing")
        terminal.process.send_signal(number)
        assert terminal.status() == 128 + number
        assert terminal.restored
        assert terminal.output.endswith(b"writing")
    assert set(tmp_path.iterdir()) == {network, old}
    assert old.read_text() == "old"


def test_a_command_ends_though_its_terminal_has_stopped_reading():
    with Terminal([*LEXTUI, "sweep", "--language", "de", "--format", "json"]) as terminal:
        terminal.wait_for("retention")
        terminal.stall()
        terminal.process.terminate()
        assert terminal.status(reading=False) == 128 + signal.SIGTERM


def test_a_command_outlives_a_terminal_that_sends_no_signal(tmp_path, write):
    wait_until_closed = "import os; os.write(1, b'begun'); os.read(0, 1)"
    arguments = ["data", "export", "--network", write("a,b\nb,c\n"), "--out", "out.graphml"]
    code = f"import contextlib\nwith contextlib.suppress(OSError): {wait_until_closed}"
    with Terminal(patched(code, *arguments), controlling=False) as terminal:
        terminal.wait_for("begun")
        terminal.hang_up()
        assert terminal.status() == 0
    assert (tmp_path / "out.graphml").read_text().count("<edge ") == 2


@pytest.mark.parametrize(
    "line", ["lextui.cli", "lextui.errors", "typer", "textual.app", "numpy.linalg simulate"]
)
def test_ctrl_c_at_start_up_is_quiet(line):
    with Terminal([sys.executable, "-c", INTERRUPTED_IMPORT, *line.split()]) as terminal:
        assert terminal.status() == 130
        assert terminal.restored
        assert terminal.output == b""
