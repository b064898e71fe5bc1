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
from lextui.simulation.sweep_tables import sweep_table

SAMPLE = 30
REPEATS = 5
SEEDS = 20


def seconds(work, *arguments, **options):
    """How long a call takes."""
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def spreadpy_diffusion(graph):
    """The mean of a sample. SpreadPy is charged for its ticks alone, not for building models."""
    times = []
    rng = np.random.default_rng(0)
    for number, seed in enumerate(rng.choice(list(graph), SAMPLE)):
        model = BaseSpreading(graph, RETENTIONS[number % len(RETENTIONS)], decay=0, suppress=0)
        model.status[seed] = 1
        with contextlib.redirect_stderr(io.StringIO()):
            times.append(seconds(model.iteration_bunch, TICKS + 1))
    return statistics.mean(times)


def fresh(code):
    """A network that has no diffusion cached."""
    network, _ = open_network(NetworkChoice(code))
    return network


def time_a_run(code):
    """Seconds for one run with the default settings."""
    return seconds(grow, fresh(code), Settings())


def time_the_grid(code, seeds=1):
    """Seconds for the 121 runs of each seed, and their table."""
    return seconds(lambda network: sweep_table(sweep(network, Settings(), seeds)), fresh(code))


def time_the_command(code, seeds=1):
    """Seconds for the grid in a new process, imports and output included."""
    command = [sys.executable, "-m", "lextui", "sweep", "--language", code, "--format", "csv"]
    return seconds(
        subprocess.run, [*command, "--repeats", str(seeds)], capture_output=True, check=True
    )


def rows(code):
    """For each task, our median time beside SpreadPy's for the diffusions that it needs."""
    network = fresh(code)
    diffusion = spreadpy_diffusion(nx.Graph(to_networkx(network)))
    tasks = [
        ("one run", len(network) - 1, time_a_run),
        ("the grid", len(network) * len(RETENTIONS), time_the_grid),
        ("lextui sweep", len(network) * len(RETENTIONS), time_the_command),
    ]
    for task, diffusions, timer in tasks:
        ours = statistics.median(timer(code) for _ in range(REPEATS))
        theirs = diffusion * diffusions
        yield code, task, ours, round(theirs), round(theirs / ours)


def seed_rows(code):
    """The median times of one seed and of many, and their ratio."""
    for task, timer in [("the grid", time_the_grid), ("lextui sweep", time_the_command)]:
        one = statistics.median(timer(code) for _ in range(REPEATS))
        many = statistics.median(timer(code, SEEDS) for _ in range(REPEATS))
        yield code, task, one, many, round(many / one, 1)


if __name__ == "__main__":
    print(f"SpreadPy's time is scaled up from {SAMPLE} diffusions to one a word and retention.")
    codes = sys.argv[1:] or ["en", "de"]
    found = [row for code in codes for row in rows(code)]
    show("table", ("language", "task", "lextui, s", "SpreadPy, s", "times faster"), found)
    found = [row for code in codes for row in seed_rows(code)]
    show("table", ("language", "task", "1 seed, s", f"{SEEDS} seeds, s", "ratio"), found)
