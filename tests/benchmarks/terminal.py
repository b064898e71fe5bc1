"""The real program in a pseudo-terminal, beside an empty Textual app and harlequin. Linux only.

python -m tests.benchmarks.terminal PATH_TO_HARLEQUIN
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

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
STARTS, STEPS = 9, 150


def start_up(command, *texts):
    with Terminal(command) as terminal:
        return [terminal.wait_for(text) - terminal.started for text in texts]


def stepping(command, ready, size, steps=STEPS, quiet=0.06):
    """For each press of →, the seconds until the last byte of the repaint, and its bytes."""
    delays, sizes, rng = [], [], np.random.default_rng(0)
    with Terminal(command, size) as terminal:
        terminal.wait_for(ready)
        terminal.drain(0.5)
        for _ in range(steps):
            before, start = len(terminal.output), time.perf_counter()
            terminal.send(RIGHT)
            terminal.wait_for("\x1b[")
            terminal.drain(quiet + 0.02 * rng.random())
            delays.append(terminal.last_byte - start)
            sizes.append(len(terminal.output) - before)
        return delays, sizes, terminal.memory()


def idle(command, ready):
    with Terminal(command) as terminal:
        terminal.wait_for(ready)
        terminal.drain(1)
        before, used = len(terminal.output), terminal.processor_time()
        terminal.drain(5)
        return len(terminal.output) - before, 100 * (terminal.processor_time() - used) / 5


def held_key(bits_a_second):
    """Hold → for five seconds at 30 presses a second. The frames shown, and how long the screen changes after."""
    with Terminal(LEXTUI, bits_a_second=bits_a_second) as terminal:
        terminal.wait_for("linked by")
        terminal.drain(2)
        before = terminal.frames
        for _ in range(150):
            terminal.send(RIGHT)
            terminal.drain(1 / 30)
        released = time.perf_counter()
        terminal.drain(8)
        assert b"151 of 680" in terminal.output
        return terminal.frames - before, terminal.last_byte - released


def rows(harlequin, folder):
    empty = [sys.executable, "-c", EMPTY]
    starts = [
        [
            *start_up(LEXTUI, "Simulate", "linked by"),
            *start_up(empty, "ready"),
            *start_up([harlequin], "Query"),
        ]
        for _ in range(STARTS)
    ]
    first, live, bare, peer = map(statistics.median, zip(*starts, strict=True))
    yield (
        "first frame, s",
        first,
        f"{first / peer:.2f}× harlequin's {peer:.3f}; {first / bare:.2f}× the empty app's {bare:.3f}",
    )
    yield "heatmap drawn and keys live, s", live, f"{live / peer:.2f}× harlequin's first frame"
    ours, theirs = (
        1000 * np.quantile(stepping(*one, (120, 40))[0], 0.95)
        for one in ((LEXTUI, "linked by"), (empty, "ready"))
    )
    yield (
        "key to repaint, 95th percentile, 120×40, ms",
        ours,
        f"{ours / theirs:.2f}× the empty app's {theirs:.1f}",
    )
    sizes = stepping(LEXTUI, "linked by", (80, 24), 679)[1]
    yield "bytes for a step, 80×24, most", max(sizes), f"median {statistics.median(sizes):.0f}"
    (sent, processor), (_, theirs) = idle(LEXTUI, "linked by"), idle(empty, "ready")
    yield (
        "bytes in five idle seconds",
        sent,
        f"{processor:.1f}% of a core; the empty app {theirs:.1f}%",
    )
    frames, lag = held_key(256_000)
    yield "lag after a held key at 256 kbit/s, s", lag, f"{frames} frames for 150 presses"
    large = network_file(folder / "large.csv", 12_000, 400_000)
    delays, _, memory = stepping(
        [*LEXTUI, "--network", str(large)], "linked by", (120, 40), 40, quiet=0.3
    )
    yield (
        "key to repaint, 12,000 words, median, ms",
        1000 * statistics.median(delays),
        f"{memory} MB at most",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LEXTUI_HOME"] = os.environ["HOME"] = folder
        show("table", ("measure", "lextui", "against"), rows(sys.argv[1], Path(folder)))
