"""A run and the whole grid, against SpreadPy on the same network. Needs the extra `bench`.

python -m tests.benchmarks.simulation [LANGUAGE...]
"""

import contextlib
import io
import statistics
import subprocess
import sys
import time

import networkx as nx
import numpy as np
from SpreadPy.Models.models import BaseSpreading

from lextui.cli.tables import show
from lextui.networks.graphs import to_networkx
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice
from lextui.simulation.growth import grow
from lextui.simulation.settings import TICKS, Settings
from lextui.simulation.sweep import RETENTIONS, sweep

SAMPLE, REPEATS = 30, 5


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def spreadpy_diffusion(graph):
    """The mean of a sample. SpreadPy is charged for its ticks alone, not for building models."""
    times, rng = [], np.random.default_rng(0)
    for number, seed in enumerate(rng.choice(list(graph), SAMPLE)):
        model = BaseSpreading(graph, RETENTIONS[number % len(RETENTIONS)], decay=0, suppress=0)
        model.status[seed] = 1
        with contextlib.redirect_stderr(io.StringIO()):
            times.append(seconds(model.iteration_bunch, TICKS + 1))
    return statistics.mean(times)


def rows(code):
    def fresh():
        """A new network has no diffusion cached."""
        return open_network(NetworkChoice(code))[0]

    size, diffusion = len(fresh()), spreadpy_diffusion(nx.Graph(to_networkx(fresh())))
    command = [sys.executable, "-m", "lextui", "sweep", "--language", code, "--format", "csv"]
    for task, diffusions, timed in [
        ("one run", size - 1, lambda: seconds(grow, fresh(), Settings())),
        (
            "the grid",
            size * len(RETENTIONS),
            lambda: seconds(lambda network: sweep(network, Settings()).table(), fresh()),
        ),
        (
            "lextui sweep",
            size * len(RETENTIONS),
            lambda: seconds(subprocess.run, command, capture_output=True, check=True),
        ),
    ]:
        ours = statistics.median(timed() for _ in range(REPEATS))
        yield code, task, ours, round(diffusion * diffusions), round(diffusion * diffusions / ours)


if __name__ == "__main__":
    print(
        f"SpreadPy's time is scaled up from {SAMPLE} diffusions, one for each word and retention."
    )
    found = [row for code in sys.argv[1:] or ["en", "de"] for row in rows(code)]
    show("table", ("language", "task", "lextui, s", "SpreadPy, s", "times faster"), found)
