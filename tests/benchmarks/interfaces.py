"""Every command, screen and Python call, on a small and a large input. Linux only.

python -m tests.benchmarks.interfaces
"""

import os
import tempfile
import time
from pathlib import Path

import lextui
from lextui.cli.tables import show
from tests.benchmarks.inputs import network_file, wide_file
from tests.benchmarks.prediction import command, seconds
from tests.benchmarks.terminal import ANY_OUTPUT, LARGE, LEXTUI, LIVE
from tests.tui.pty_terminal import Terminal

SMALL_INPUT = {"children": 20, "words": 300, "edges": 3000}
LARGE_INPUT = {"children": 10_000, "words": 12_000, "edges": 400_000}
# A sweep is 121 runs, so it gets a smaller network.
MOST_GRID_WORDS = 2000
MOST_GRID_EDGES = 40_000
STEPS = 50
# Each step's name, its keys, and the text that shows that it is done.
CHILD_STEPS = [
    ("open the children", "", "file was read"),
    ("close the receipt", "\x1b", "within 3"),
    ("another horizon", "m", "within 4"),
    ("first edit", "p", "★"),
    ("second edit", "x", ANY_OUTPUT),
    ("the caseload", "c", "percentile  "),
]
NETWORK_STEPS = [("open the network", "", LIVE), ("Network", "2", "those chosen")]
LAB_STEPS = [("open the grid's network", "", LIVE), ("Lab", "4", "of the way")]


def on_the_command_line(folder, caseload, network, grid):
    """The seconds that each command takes."""
    copy = folder / "copy.graphml"
    commands = {
        "inspect": ("inspect", caseload),
        "predict": ("predict", caseload),
        "report": ("report", caseload, "--child", 0, "--out", folder / "sheet.html"),
        "simulate": ("simulate", "--network", network, "--steps", STEPS),
        "sweep": ("sweep", "--network", grid),
        "data export": ("data", "export", "--network", network, "--out", copy),
        "simulate, from GraphML": ("simulate", "--network", copy, "--steps", STEPS),
    }
    for name, arguments in commands.items():
        yield f"lextui {name}", command(*arguments)[0]


def in_python(caseload, network, grid):
    """The seconds that each call takes."""
    frame = lextui.read_profiles(caseload)
    yield "read_profiles()", seconds(lextui.read_profiles, caseload, repeats=1)
    yield "predict(DataFrame)", seconds(lextui.predict, frame, repeats=1)
    yield "simulate()", seconds(lambda: lextui.simulate(network, steps=STEPS), repeats=1)
    yield "sweep()", seconds(lextui.sweep, grid, repeats=1)


def in_the_explorer(arguments, steps):
    """The seconds from each step's keys until its text is on the screen."""
    with Terminal([*LEXTUI, *map(str, arguments)], LARGE) as terminal:
        for name, keys, text in steps:
            start = time.perf_counter()
            terminal.send(keys)
            yield f"explorer: {name}", terminal.wait_for(text) - start
            terminal.drain(0.3)


def timings(folder, children, words, edges):
    """Each task's name and seconds, on inputs of this size."""
    caseload = wide_file(folder / "children.csv", children)
    network = network_file(folder / "edges.csv", words, edges)
    grid_size = (min(words, MOST_GRID_WORDS), min(edges, MOST_GRID_EDGES))
    grid = network_file(folder / "grid.csv", *grid_size)
    yield from on_the_command_line(folder, caseload, network, grid)
    yield from in_python(caseload, network, grid)
    yield from in_the_explorer(["--profile", caseload], CHILD_STEPS)
    # In the same home, the explorer would offer to bring back the unsaved edits.
    os.environ["LEXTUI_HOME"] = str(folder / "second")
    yield from in_the_explorer(["--network", network], NETWORK_STEPS)
    yield from in_the_explorer(["--network", grid], LAB_STEPS)


def measured(size):
    """The timings by name, from a home folder that holds nothing yet."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LEXTUI_HOME"] = folder
        return dict(timings(Path(folder), **size))


if __name__ == "__main__":
    small = measured(SMALL_INPUT)
    large = measured(LARGE_INPUT)
    rows = [(task, small[task], large[task]) for task in small]
    show("table", ("seconds", "small", "large"), rows)
