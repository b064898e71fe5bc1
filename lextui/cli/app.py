"""The table of commands."""

from typer import Typer

from lextui.cli.children import inspect, predict, report, template
from lextui.cli.data import data
from lextui.cli.doctor import doctor
from lextui.cli.explore import demo, explore
from lextui.cli.help import PlainCommand, PlainGroup
from lextui.cli.models import evaluate, train
from lextui.cli.options import with_requests
from lextui.cli.reproduce import reproduce
from lextui.cli.simulation import simulate, sweep
from lextui.cli.studies import activate, compare, score
from lextui.cli.therapy import assess, plan

COMMANDS = {
    "To see what it does": (demo,),
    "For therapists: a child's words": (template, inspect, assess, predict, plan, report),
    "For researchers: the simulation": (simulate, activate, score, sweep, compare, reproduce),
    "For researchers: the next-word models": (evaluate, train),
    "Setting up": (doctor,),
}

app = Typer(
    cls=PlainGroup,
    # Typer's tracebacks can print local variables, which could be a child's record.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(with_requests(explore))
for heading, commands in COMMANDS.items():
    for command in commands:
        app.command(cls=PlainCommand, rich_help_panel=heading)(with_requests(command))
app.add_typer(data, name="data", cls=PlainGroup, rich_help_panel="Setting up")
