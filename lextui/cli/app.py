"""The table of commands."""

from typer import Typer

from lextui.cli.data import data
from lextui.cli.doctor import doctor
from lextui.cli.evaluate import evaluate
from lextui.cli.inspect import inspect
from lextui.cli.predict import predict
from lextui.cli.train import train

# Typer's tracebacks can print local variables, which could be a child's record.
app = Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})
for command in (inspect, predict, evaluate, train, doctor):
    app.command()(command)
app.add_typer(data, name="data")
