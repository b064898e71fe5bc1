"""Keys that are typed before the explorer, or one of its screens, has loaded."""

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")
from tests.tui.pty_terminal import EXPLORER, RIGHT, Terminal, patched

NEVER_LOADS = """
import threading
import {module} as module
module.{function} = lambda *_: threading.Event().wait()
"""
NO_NETWORK = NEVER_LOADS.format(module="lextui.tui.flows.networks", function="first_network")
NO_CHILDREN = NEVER_LOADS.format(module="lextui.services.opening", function="open_children")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        (RIGHT * 3, "4 of 680"),
        ("g123\r" + RIGHT, "124 of 680"),
        ("2/quack\r", "quack quack"),
        ("3P\r", "do not teach"),
        ("4\r" + RIGHT, "2 of 680"),
    ],
)
def test_keys_typed_before_the_first_frame_take_effect_in_order(keys, shown):
    with Terminal(EXPLORER) as terminal:
        terminal.send(keys)
        terminal.wait_for(shown, patience=30)
        assert terminal.process.poll() is None


def test_a_key_waits_for_the_screen_that_was_just_chosen():
    with Terminal(EXPLORER) as terminal:
        terminal.wait_for("comes next")
        terminal.send(f"3{RIGHT}I")
        terminal.wait_for("Age at this visit")
        terminal.send("30\r")
        terminal.wait_for("Interview: synthetic: typical")


@pytest.mark.parametrize("quit_keys", [f"{RIGHT}q", "P\x03"])
@pytest.mark.parametrize(("code", "shown"), [(NO_NETWORK, "Loading"), (NO_CHILDREN, "Reading")])
def test_quitting_waits_for_no_loading(code, shown, quit_keys):
    with Terminal(patched(code)) as terminal:
        terminal.send("3")
        terminal.wait_for(shown)
        terminal.send(quit_keys)
        assert terminal.status() == 0
        assert terminal.restored
