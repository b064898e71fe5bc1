"""The table of commands."""

from typer import Typer

from lextui.cli.data import data
from lextui.cli.doctor import doctor
from lextui.cli.evaluate import evaluate
from lextui.cli.explore import demo, explore
from lextui.cli.inspect import inspect
from lextui.cli.predict import predict
from lextui.cli.report import report
from lextui.cli.reproduce import reproduce
from lextui.cli.simulate import simulate
from lextui.cli.sweep import sweep
from lextui.cli.train import train

# Typer's tracebacks can print local variables, which could be a child's record.
app = Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.callback(invoke_without_command=True)(explore)
for command in (
    demo,
    simulate,
    sweep,
    reproduce,
    inspect,
    predict,
    report,
    evaluate,
    train,
    doctor,
):
    app.command()(command)
app.add_typer(data, name="data")
