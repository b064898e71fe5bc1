"""What the Child screen can write out."""

from pathlib import Path

from lextui.children.caseload import Caseload
from lextui.services import predicting
from lextui.services.listener import Listener
from lextui.services.outlook import LISTED, Outlook
from lextui.services.requests import PredictRequest
from lextui.tables.output import save_table
from lextui.tui.page import Export
from lextui.tui.state import OpenChildren, State, command


def export_of(outlook: Outlook, children: OpenChildren, state: State) -> Export:
    """The list; and, in all their languages, her sheet for the parents and every child's list."""
    choice = outlook.request.choice
    alone = Caseload((outlook.request.child,))

    def sheet(path: Path) -> None:
        predicting.report_for(alone, alone.languages, children.receipt, path, choice)

    def everyone(path: Path) -> None:
        request = PredictRequest(choice, with_settings=True)
        caseload = children.caseload
        found = predicting.predict_for(
            caseload, caseload.languages, children.receipt, request, Listener()
        )
        save_table(path, *found.words)

    file, arguments = state.child_arguments()
    arguments += ["--months", f"{choice.months:g}", "--model", choice.model]
    line = command("predict", file, *arguments, "--top", str(LISTED), "--with-settings")
    others = {
        ("A sheet for the parents, HTML", "sheet.html"): sheet,
        ("Every child's next words, as CSV", "next-words.csv"): everyone,
        ("Every child's next words, as JSON", "next-words.json"): everyone,
    }
    return Export(line, outlook.listing(), {**others})
