"""Every command, screen and Python call, on a small and a large input. Linux only.

python -m tests.benchmarks.interfaces
"""

import os
import tempfile
import time
from pathlib import Path

import lextui
from lextui.cli.tables import show
from tests.benchmarks.inputs import network_file, repeat_visits_file, words_file
from tests.benchmarks.prediction import command, seconds
from tests.benchmarks.terminal import ANY_OUTPUT, LARGE, LEXTUI, LIVE
from tests.tui.pty_terminal import Terminal

SMALL_INPUT = {"forms": 60, "words": 300, "edges": 3000}
LARGE_INPUT = {"forms": 10_000, "words": 12_000, "edges": 400_000}
# A sweep is 121 runs, so it gets a smaller network.
MOST_GRID_WORDS = 2000
MOST_GRID_EDGES = 40_000
STEPS = 50
LANGUAGE = "nb"
# Each step's name, its keys, and the text that shows that it is done.
CHILD_STEPS = [
    ("open the children", "", "file was read"),
    ("close the receipt", "\x1b", "within 3"),
    ("another horizon", "m", "within 4"),
    ("first edit", "p", "★"),
    ("second edit", "x", ANY_OUTPUT),
    ("the caseload", "c", "percentile  "),
]
NETWORK_STEPS = [("open the network", "", LIVE), ("Network", "2", "◉")]
LAB_STEPS = [("open the grid's network", "", LIVE), ("Lab", "4", "of the way")]


def on_the_command_line(folder, caseload, network, words, grid, grid_words):
    """The seconds that each command takes."""
    copy = folder / "copy.graphml"
    large = "--network", network, "--words", words
    small = "--network", grid, "--words", grid_words
    page = "--child", 0, "--out", folder / "page.html"
    commands = {
        "inspect": ("inspect", caseload),
        "assess": ("assess", caseload),
        "predict": ("predict", caseload),
        "plan": ("plan", caseload),
        "report": ("report", caseload, *page),
        "report --clinician": ("report", caseload, "--clinician", *page),
        "compare": ("compare", caseload, "--layers", "meaning"),
        "evaluate": ("evaluate", caseload),
        "simulate": ("simulate", *large, "--steps", STEPS),
        "activate": ("activate", "w1", *large),
        "score": ("score", words, *large),
        "sweep": ("sweep", *small),
        "sweep --stats": ("sweep", *small, "--stats"),
        "data export": ("data", "export", *large, "--out", copy),
        "simulate, from GraphML": ("simulate", "--network", copy, "--steps", STEPS),
    }
    for name, arguments in commands.items():
        yield f"lextui {name}", command(*arguments)[0]


def in_python(folder, caseload, network, words, grid, grid_words):
    """The seconds that each call takes."""
    frame = lextui.read_profiles(caseload)
    calls = {
        "read_profiles": lambda: lextui.read_profiles(caseload),
        "inspect": lambda: lextui.inspect(caseload),
        "assess": lambda: lextui.assess(caseload),
        "predict": lambda: lextui.predict(caseload),
        "predict, from a DataFrame": lambda: lextui.predict(frame),
        "plan": lambda: lextui.plan(caseload),
        "report": lambda: lextui.report(caseload, folder / "page.html", child="0"),
        "compare": lambda: lextui.compare(caseload, layers="meaning"),
        "simulate": lambda: lextui.simulate(network, words=words, steps=STEPS),
        "activate": lambda: lextui.activate("w1", network, words=words),
        "score": lambda: lextui.score(words, network, words=words),
        "sweep": lambda: lextui.sweep(grid, words=grid_words),
    }
    for name, call in calls.items():
        yield f"Python: {name}", seconds(call, repeats=1)


def in_the_explorer(arguments, steps):
    """The seconds from each step's keys until its text is on the screen."""
    with Terminal([*LEXTUI, *map(str, arguments)], LARGE) as terminal:
        for name, keys, text in steps:
            start = time.perf_counter()
            terminal.send(keys)
            yield f"explorer: {name}", terminal.wait_for(text) - start
            terminal.drain(0.3)


def timings(folder, forms, words, edges):
    """Each task's name and seconds, on inputs of this size."""
    caseload = repeat_visits_file(folder / "children.csv", forms // 2, LANGUAGE)
    network = network_file(folder / "edges.csv", words, edges)
    about = words_file(folder / "words.csv", words)
    grid_size = (min(words, MOST_GRID_WORDS), min(edges, MOST_GRID_EDGES))
    grid = network_file(folder / "grid.csv", *grid_size)
    about_grid = words_file(folder / "grid words.csv", grid_size[0])
    yield from on_the_command_line(folder, caseload, network, about, grid, about_grid)
    yield from in_python(folder, caseload, network, about, grid, about_grid)
    yield from in_the_explorer(["--profile", caseload], CHILD_STEPS)
    # In the same home, the explorer would offer to bring back the unsaved edits.
    os.environ["LEXTUI_HOME"] = str(folder / "second")
    yield from in_the_explorer(["--network", network, "--words", about], NETWORK_STEPS)
    yield from in_the_explorer(["--network", grid, "--words", about_grid], LAB_STEPS)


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
