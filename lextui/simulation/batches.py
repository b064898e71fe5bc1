"""Many whole runs, in batches that share the processor's cores."""

import math
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from typing import TypeAlias

import numpy as np

from lextui.arrays import Ints
from lextui.networks.network import Network
from lextui.simulation.growth import STRIDE, Growth
from lextui.simulation.settings import Settings

# Hears the share of the work that is done, and may raise to cancel it.
Report: TypeAlias = Callable[[float], None]

# Runs × words. Threads overlap only inside numpy's loops, so a smaller batch mostly waits for the
# interpreter; a larger one falls out of the processor's cache.
CELLS_IN_A_BATCH = 200_000
MOST_THREADS = 4
SECONDS_BETWEEN_REPORTS = 0.05


def whole_orders(
    network: Network, runs: Sequence[Settings], known: Sequence[int], report: Report
) -> Ints:
    """The order of each run, one a row. Only the calling thread reports."""
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    batches = _batches(len(runs), len(network), threads)
    orders = np.empty((len(runs), len(network)), np.int16)
    lengths = np.zeros(len(batches))
    stopped = threading.Event()

    def fill(number: int) -> None:
        growth = Growth(network, runs[batches[number]], known)
        while growth.length < len(network) and not stopped.is_set():
            growth.advance(growth.length + STRIDE)
            lengths[number] = growth.length
        orders[batches[number]] = growth.order

    pool = ThreadPoolExecutor(threads)
    try:
        pending = {pool.submit(fill, number) for number in range(len(batches))}
        while pending:
            report(float(lengths.mean()) / len(network))
            pending = _still_pending(pending)
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
    return orders


def _batches(runs: int, words: int, threads: int) -> list[slice]:
    """Stretches of equal size; if there are several, as many for each thread."""
    count = math.ceil(runs * words / CELLS_IN_A_BATCH)
    if count > 1:
        count = math.ceil(count / threads) * threads
    size = math.ceil(runs / count)
    return [slice(start, start + size) for start in range(0, runs, size)]


def _still_pending(pending: set[Future[None]]) -> set[Future[None]]:
    """Waits a moment, and raises what a batch has raised."""
    done, rest = wait(pending, SECONDS_BETWEEN_REPORTS, FIRST_EXCEPTION)
    for batch in done:
        batch.result()
    return rest
