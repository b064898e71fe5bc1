"""The real program in a pseudo-terminal, beside an empty Textual app and harlequin. Linux only.

python -m tests.benchmarks.terminal PATH_TO_HARLEQUIN
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lextui.cli.tables import show
from tests.benchmarks.inputs import network_file
from tests.tui.pty_terminal import RIGHT, Terminal

LEXTUI = [str(Path(sys.executable).with_name("lextui"))]
EMPTY = """
from textual.app import App
from textual.widgets import Label

class Empty(App):
    keys = 0
    def compose(self):
        yield Label("ready")
    def on_key(self):
        self.keys += 1
        self.query_one(Label).update(f"key {self.keys}")

Empty().run()
"""
EMPTY_APP = [sys.executable, "-c", EMPTY]
# Texts that show that a program is ready for keys.
LIVE = "comes next"
EMPTY_LIVE = "ready"
ANY_OUTPUT = "\x1b["

STARTS = 9
STEPS = 150
WORDS = 680
SMALL = (80, 24)
LARGE = (120, 40)
IDLE_SECONDS = 5
PRESSES_A_SECOND = 30
HELD_PRESSES = 150
SLOW_LINK_BITS = 256_000
# In seconds. It keeps the presses out of step with the program's own timers.
JITTER = 0.02


class Stepping(NamedTuple):
    """For each press of →, the seconds until the last byte of the repaint, and its bytes."""

    delays: list[float]
    sizes: list[int]
    megabytes: int


def start_up(command, *texts):
    """The seconds from the start until each text is on the screen."""
    with Terminal(command) as terminal:
        return [terminal.wait_for(text) - terminal.started for text in texts]


def stepping(command, ready, size, steps=STEPS, quiet=0.06):
    """Press → again and again, with `quiet` seconds for each repaint to end."""
    delays = []
    sizes = []
    rng = np.random.default_rng(0)
    with Terminal(command, size) as terminal:
        terminal.wait_for(ready)
        terminal.drain(0.5)
        for _ in range(steps):
            before = len(terminal.output)
            start = time.perf_counter()
            terminal.send(RIGHT)
            terminal.wait_for(ANY_OUTPUT)
            terminal.drain(quiet + JITTER * rng.random())
            delays.append(terminal.last_byte - start)
            sizes.append(len(terminal.output) - before)
        return Stepping(delays, sizes, terminal.memory())


def idle(command, ready):
    """The bytes sent while no key is pressed, and the percentage of a core that is used."""
    with Terminal(command) as terminal:
        terminal.wait_for(ready)
        terminal.drain(1)
        sent_before = len(terminal.output)
        used_before = terminal.processor_time()
        terminal.drain(IDLE_SECONDS)
        used = terminal.processor_time() - used_before
        return len(terminal.output) - sent_before, 100 * used / IDLE_SECONDS


def held_key(bits_a_second):
    """The frames shown while → is held, and how long the screen changes after its release."""
    with Terminal(LEXTUI, bits_a_second=bits_a_second) as terminal:
        terminal.wait_for(LIVE)
        terminal.drain(2)
        before = terminal.frames
        for _ in range(HELD_PRESSES):
            terminal.send(RIGHT)
            terminal.drain(1 / PRESSES_A_SECOND)
        released = time.perf_counter()
        terminal.drain(8)
        assert f"{HELD_PRESSES + 1} of {WORDS}".encode() in terminal.output
        return terminal.frames - before, terminal.last_byte - released


def start_up_rows(harlequin):
    """The programs take turns, so that a change in the machine's load meets them all."""
    starts = []
    for _ in range(STARTS):
        ours = start_up(LEXTUI, "Simulate", LIVE)
        starts.append(ours + start_up(EMPTY_APP, EMPTY_LIVE) + start_up([harlequin], "Query"))
    first, live, bare, peer = map(statistics.median, zip(*starts, strict=True))
    against_peer = f"{first / peer:.2f}× harlequin's {peer:.3f}"
    against_bare = f"{first / bare:.2f}× the empty app's {bare:.3f}"
    yield "first frame, s", first, f"{against_peer}; {against_bare}"
    yield "map drawn and keys live, s", live, f"{live / peer:.2f}× harlequin's first frame"


def repaint_row():
    ours = 1000 * np.quantile(stepping(LEXTUI, LIVE, LARGE).delays, 0.95)
    theirs = 1000 * np.quantile(stepping(EMPTY_APP, EMPTY_LIVE, LARGE).delays, 0.95)
    against = f"{ours / theirs:.2f}× the empty app's {theirs:.1f}"
    return "key to repaint, 95th percentile, 120×40, ms", ours, against


def bytes_row():
    sizes = stepping(LEXTUI, LIVE, SMALL, steps=WORDS - 1).sizes
    return "bytes for a step, 80×24, most", max(sizes), f"median {statistics.median(sizes):.0f}"


def idle_row():
    sent, ours = idle(LEXTUI, LIVE)
    _, theirs = idle(EMPTY_APP, EMPTY_LIVE)
    against = f"{ours:.1f}% of a core; the empty app {theirs:.1f}%"
    return "bytes in five idle seconds", sent, against


def held_key_row():
    frames, lag = held_key(SLOW_LINK_BITS)
    against = f"{frames} frames for {HELD_PRESSES} presses"
    return "lag after a held key at 256 kbit/s, s", lag, against


def large_network_row(folder):
    network = network_file(folder / "large.csv", 12_000, 400_000)
    found = stepping([*LEXTUI, "--network", str(network)], LIVE, LARGE, steps=40, quiet=0.3)
    delay = 1000 * statistics.median(found.delays)
    return "key to repaint, 12,000 words, median, ms", delay, f"{found.megabytes} MB at most"


def rows(harlequin, folder):
    """Each measure's name, lextui's figure, and what to compare it with."""
    yield from start_up_rows(harlequin)
    yield repaint_row()
    yield bytes_row()
    yield idle_row()
    yield held_key_row()
    yield large_network_row(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LEXTUI_HOME"] = os.environ["HOME"] = folder
        show("table", ("measure", "lextui", "against"), rows(sys.argv[1], Path(folder)))
