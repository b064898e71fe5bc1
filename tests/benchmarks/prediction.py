"""Reading and predicting, against a bare pandas.read_csv; and the model on each device that works.

python -m tests.benchmarks.prediction
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.cli.tables import show
from lextui.errors import LextuiError
from lextui.importing.sources import read_source
from lextui.prediction import forecast
from lextui.prediction.models import load_model
from tests.benchmarks.inputs import long_file, many_children_file, wide_file

BATCH = 8192


def seconds(work, *arguments, repeats=3):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(*arguments):
    """Seconds, and the most memory in MB."""
    probe = "import atexit, sys; from lextui.cli import main; "
    probe += "peak = lambda: open('/proc/self/status').read().split('VmHWM:')[1].split()[0]; "
    probe += "atexit.register(lambda: print(peak(), file=sys.stderr)); main()"
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", probe, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return time.perf_counter() - start, int(done.stderr.split()[-1]) // 1000


def against_read_csv(folder):
    for coding, codes in {"Web-CDI's words": ("", "produces"), "0 and 1": (0, 1)}.items():
        wide = wide_file(folder / "wide.csv", 10_000, codes)
        bare = seconds(pd.read_csv, wide, repeats=5)
        yield f"pandas.read_csv, 10,000 wide forms in {coding}", bare, "s"
        yield "  reading them", seconds(read_source, wide, repeats=5) / bare, "× read_csv"
        whole = statistics.median(command("predict", wide, "--format", "csv")[0] for _ in range(3))
        yield "  the whole of `lextui predict`", whole / bare, "× read_csv"


def on_each_device(wide):
    cohort = read_source(wide).caseload.cohort()
    child = read_source("example").caseload.only("synthetic: several visits").cohort()
    now = np.arange(BATCH)
    months = np.full(BATCH, 3.0)
    found = {}
    for device in ("cpu", "cuda"):
        try:
            model = load_model("en", device=device)
        except LextuiError as error:
            print(error.problem)
            continue
        visits = model.prepared(cohort)
        found[device] = model.predict(visits, now, months)
        rate = BATCH / seconds(model.predict, visits, now, months)
        yield f"the model on the {model.device}", rate, "children/s"
        one = seconds(forecast.forecast, child, model, 3, 10, repeats=21)
        yield f"one child with reasons, {model.device}", 1000 * one, "ms"
    if len(found) > 1:
        difference = float(np.abs(found["cuda"] - found["cpu"]).max())
        yield "largest difference between the devices", 1e6 * difference, "millionths"


def commands(folder, wide):
    larger = wide_file(folder / "larger.csv", 100_000)
    million = many_children_file(folder / "million.csv", 1_000_000)
    for title, arguments in {
        "inspect, 10,000 wide forms": ("inspect", wide),
        "inspect, 100,000 wide forms": ("inspect", larger),
        "inspect, 700,000 long rows": ("inspect", long_file(folder / "long.csv", 1030)),
        "inspect, 7 million long rows": ("inspect", long_file(folder / "longer.csv", 10_300)),
        "inspect, a million children in a long file": ("inspect", million),
        "predict, 10,000 children": ("predict", wide),
        "predict, 100,000 children": ("predict", larger),
    }.items():
        taken, memory = command(*arguments, "--format", "csv")
        yield title, taken, f"s, {memory:,} MB"


def rows(folder):
    yield from against_read_csv(folder)
    wide = wide_file(folder / "wide.csv", 10_000)
    yield from on_each_device(wide)
    yield from commands(folder, wide)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        show("table", ("task", "figure", "unit"), rows(Path(folder)))
