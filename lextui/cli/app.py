"""The table of commands."""

from typer import Typer

from lextui.cli.children import inspect, predict, report, template
from lextui.cli.data import data
from lextui.cli.doctor import doctor
from lextui.cli.explore import demo, explore
from lextui.cli.models import evaluate, train
from lextui.cli.options import with_requests
from lextui.cli.reproduce import reproduce
from lextui.cli.simulation import simulate, sweep
from lextui.cli.studies import activate, compare, score
from lextui.cli.therapy import assess, plan

COMMANDS = (
    *(demo, simulate, sweep, reproduce),
    *(activate, score, compare),
    *(inspect, assess, predict, plan, report, template),
    *(evaluate, train, doctor),
)

# Typer's tracebacks can print local variables, which could be a child's record.
app = Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.callback(invoke_without_command=True)(with_requests(explore))
for command in COMMANDS:
    app.command()(with_requests(command))
app.add_typer(data, name="data")
