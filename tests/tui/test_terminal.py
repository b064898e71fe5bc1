"""The real program in a pseudo-terminal: what it reads, and what it shows."""

import json

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")
from lextui.charset.probe import QUESTION
from tests.tui.pty_terminal import EXPLORER, LEXTUI, RIGHT, Terminal, patched

# So that a busy machine cannot make the terminal seem mute.
PATIENT = """
from lextui.charset import streams
from lextui.tui.terminal import line
line.PROBE_PATIENCE = streams.PATIENCE = 30
"""
CRASH = """
import os
from lextui.tui.app import Explorer
def crash(app):
    record = os.environ["CHILD"]
    raise KeyError(record)
Explorer.action_hide_names = crash
"""
# Stands for a Textual that has renamed the method which writes its report.
RENAMED = """
from textual.app import App
App._crashed = App._fatal_error
del App._fatal_error
def handle(app, error):
    app._return_code = 1
    app._crashed()
App._handle_exception = handle
"""
LIONS = "source,target\nLöwe,Bär\n"


def test_keys_typed_ahead_reach_the_dialog_and_odd_input_does_nothing():
    with Terminal(EXPLORER) as terminal:
        terminal.wait_for("comes next")
        terminal.send(b"\x1b[M#\xc8q\xff\xfe\x1b[0q\x1b[99999999u\x1b]11;q\x07\x1b[48;0;0;0;0t")
        terminal.send("g123\r")
        terminal.wait_for("123 of 680")
        terminal.send(b"\x1b[M 9!\x1b[M#9!")  # An old-style click on the second tab.
        terminal.wait_for("is linked to")
        terminal.send("q")
        assert terminal.status() == 0
        assert terminal.restored


def test_quitting_the_tour_asks_nothing():
    with Terminal([*LEXTUI, "demo"]) as terminal:
        terminal.wait_for("Which word does a toddler learn next")
        terminal.send("q")
        assert terminal.status() == 0
        assert terminal.restored


def test_a_burst_of_clicks_closes_only_the_palette():
    with Terminal(EXPLORER) as terminal:
        terminal.wait_for("comes next")
        terminal.send("\x10")
        terminal.wait_for("key: ")
        terminal.send("\x1b[<0;2;1M\x1b[<0;2;1m" * 4)
        terminal.wait_for("comes next")
        terminal.send(RIGHT)
        terminal.wait_for("2 of 680")


def test_a_network_that_cannot_be_read_is_an_error_on_the_command_line():
    with Terminal([*EXPLORER, "--network", "missing.csv"]) as terminal:
        assert terminal.status() == 2
        terminal.wait_for("missing.csv cannot be opened")
        assert terminal.restored


@pytest.mark.parametrize("textual", ["", RENAMED], ids=["as it is", "renamed"])
def test_a_crash_shows_no_childs_data(textual):
    with Terminal(patched(textual + CRASH), CHILD="Adalind") as terminal:
        terminal.wait_for("comes next")
        terminal.send("h")
        assert terminal.status() == 1
        terminal.wait_for("lextui has crashed")
        assert terminal.restored
    assert b"Adalind" not in terminal.output
    assert (b"in crash\r\nKeyError\r\n" in terminal.output) == (textual != RENAMED)


@pytest.mark.parametrize(
    ("locale", "encoding", "shown"),
    [
        ({"LC_ALL": "en_US.ISO-8859-1"}, "latin-1", "Lowe"),
        ({"LANG": ""}, "latin-1", "Lowe"),
        ({"LANG": "C"}, "utf-8", "Löwe"),
    ],
)
def test_the_explorer_draws_what_the_terminal_can_show(locale, encoding, shown, write):
    command = patched(PATIENT, "--network", write(LIONS))
    with Terminal(command, encoding=encoding, **locale) as terminal:
        terminal.wait_for("of 2")
        terminal.send(RIGHT + "q")
        assert terminal.status() == 0
        assert terminal.restored
    drawn = terminal.output.replace(QUESTION, b"")
    assert shown.encode() in drawn
    assert drawn.isascii() == shown.isascii()


@pytest.mark.parametrize(
    ("locale", "terminal_is", "shown"),
    [
        ({"LC_ALL": "C"}, {}, "Lowe"),
        ({"LANG": "POSIX"}, {}, "Löwe"),
        ({"LANG": ""}, {"encoding": "latin-1"}, "Lowe"),
        ({"LANG": ""}, {"answers": False}, "Löwe"),
    ],
)
def test_a_table_is_what_the_terminal_can_show(locale, terminal_is, shown, write):
    patience = PATIENT if terminal_is.get("answers", True) else ""
    command = patched(patience, "simulate", "--network", write(LIONS))
    with Terminal(command, **terminal_is, **locale) as terminal:
        assert terminal.status() == 0
        assert terminal.restored
    printed = terminal.output.replace(QUESTION, b"")
    assert shown.encode() in printed
    assert printed.isascii() == shown.isascii()


def test_data_is_utf8_on_any_terminal(write):
    command = [*LEXTUI, "simulate", "--network", write(LIONS), "--format", "json"]
    with Terminal(command, encoding="latin-1", LC_ALL="en_US.ISO-8859-1") as terminal:
        assert terminal.status() == 0
        terminal.wait_for("\n]")
    records = json.loads(terminal.output[terminal.output.index(b"[\r\n") :])
    assert {record["word"] for record in records} == {"Löwe", "Bär"}
