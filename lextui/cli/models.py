"""lextui evaluate and train"""

from lextui.cli.console import Terminal, needs_extra
from lextui.cli.options import Format, OwnVisits
from lextui.cli.tables import show, show_tables
from lextui.services.requests import EvaluateRequest, TrainRequest


def evaluate(*, path: OwnVisits = None, request: EvaluateRequest, format: Format = "table") -> None:
    """Score a model on children that it has not seen, beside the baselines."""
    from lextui.services import evaluating

    tables = evaluating.evaluate(path, request, Terminal())
    if request.table == "both":
        show_tables(format, tables)
    else:
        show(format, *tables.popitem()[1])


def train(*, path: OwnVisits = None, request: TrainRequest, format: Format = "table") -> None:
    """Train next-word models on repeat visits, and export them as ONNX.

    With Wordbank alone and no --language, every language is trained, and their shared growth.
    """
    with needs_extra("train"):
        from lextui.services import training

    show(format, *training.train(path, request, Terminal()))
