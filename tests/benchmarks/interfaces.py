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
from tests.benchmarks.terminal import LEXTUI
from tests.tui.pty_terminal import Terminal


def in_the_explorer(arguments, steps):
    """The seconds from each step's keys until its text is on the screen."""
    with Terminal([*LEXTUI, *map(str, arguments)], (120, 40)) as terminal:
        for name, keys, text in steps:
            start = time.perf_counter()
            terminal.send(keys)
            yield f"explorer: {name}", terminal.wait_for(text) - start
            terminal.drain(0.3)


def timings(folder, children, words, edges):
    caseload, network = (
        wide_file(folder / "children.csv", children),
        network_file(folder / "edges.csv", words, edges),
    )
    grid = network_file(folder / "grid.csv", min(words, 2000), min(edges, 40_000))
    for arguments in (
        ("inspect", caseload),
        ("predict", caseload),
        ("report", caseload, "--child", 0, "--out", folder / "sheet.html"),
        ("simulate", "--network", network, "--steps", 50),
        ("sweep", "--network", grid),
        ("data", "export", "--network", network, "--out", folder / "copy.graphml"),
    ):
        yield f"lextui {arguments[0]}{' export' * (arguments[0] == 'data')}", command(*arguments)[0]
    yield (
        "lextui simulate, from GraphML",
        command("simulate", "--network", folder / "copy.graphml", "--steps", 50)[0],
    )
    frame = lextui.read_profiles(caseload)
    yield "read_profiles()", seconds(lextui.read_profiles, caseload, repeats=1)
    yield "predict(DataFrame)", seconds(lextui.predict, frame, repeats=1)
    yield "simulate()", seconds(lambda: lextui.simulate(network, steps=50), repeats=1)
    yield "sweep()", seconds(lextui.sweep, grid, repeats=1)
    child = [
        ("open the children", "", "file was read"),
        ("close the receipt", "\x1b", "within 3"),
        ("another horizon", "m", "within 4"),
    ]
    child += [
        ("first edit", "p", "★"),
        ("second edit", "x", "\x1b["),
        ("the caseload", "c", "percentile  "),
    ]
    yield from in_the_explorer(["--profile", caseload], child)
    os.environ["LEXTUI_HOME"] = str(folder / "second")
    yield from in_the_explorer(
        ["--network", network],
        [("open the network", "", "linked by"), ("Network", "2", "those chosen")],
    )
    yield from in_the_explorer(
        ["--network", grid],
        [("open the grid's network", "", "linked by"), ("Lab", "4", "first words")],
    )


if __name__ == "__main__":
    found = []
    for size in (20, 300, 3000), (10_000, 12_000, 400_000):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["LEXTUI_HOME"] = folder
            found.append(dict(timings(Path(folder), *size)))
    show(
        "table",
        ("seconds", "small", "large"),
        [(task, small, found[1][task]) for task, small in found[0].items()],
    )
