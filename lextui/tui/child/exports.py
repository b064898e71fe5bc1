"""What the Child screen can write out."""

from pathlib import Path

from lextui.assessment.assessing import assess_child
from lextui.children.caseload import Caseload
from lextui.prediction.manifest import DEFAULT
from lextui.services import assessing, predicting
from lextui.services.caseload_plans import plan_table
from lextui.services.listener import Listener
from lextui.services.outlook import LISTED, Outlook
from lextui.services.requests import PredictRequest
from lextui.tables.output import save_table
from lextui.tui.page import Export
from lextui.tui.state import OpenChildren, State, command


def export_of(outlook: Outlook, children: OpenChildren, state: State) -> Export:
    """The list and her plan; in all her languages, her reports and visits; every child's list."""
    choice = outlook.request.choice
    child = outlook.request.child
    alone = Caseload((child,))

    def sheet(path: Path) -> None:
        predicting.report_for(alone, alone.languages, children.receipt, path, choice)

    def report(path: Path) -> None:
        receipt = children.receipt
        predicting.report_for(alone, alone.languages, receipt, path, choice, clinician=True)

    def visits(path: Path) -> None:
        rows = [
            assessing.assessment_row(child.name, language, visit)
            for language in child.languages
            for visit in assess_child(child, language, choice.months)
        ]
        save_table(path, assessing.COLUMNS, rows)

    def plan(path: Path) -> None:
        latest = outlook.overview.outcomes[-1].plan
        save_table(path, *plan_table([(child, latest)], with_language=len(child.languages) > 1))

    def everyone(path: Path) -> None:
        request = PredictRequest(choice, with_settings=True)
        caseload = children.caseload
        found = predicting.predict_for(
            caseload, caseload.languages, children.receipt, request, Listener()
        )
        save_table(path, *found.words)

    file, arguments = state.child_arguments()
    arguments += ["--months", f"{choice.months:g}"]
    if choice.model != DEFAULT:
        arguments += ["--model", choice.model]
    line = command("predict", file, *arguments, "--top", str(LISTED), "--with-settings")
    others = {
        ("A sheet for the parents, HTML", "sheet.html"): sheet,
        ("Every child's next words, as CSV", "next-words.csv"): everyone,
        ("Every child's next words, as JSON", "next-words.json"): everyone,
        ("A report for the clinician, HTML", "report.html"): report,
        ("This child's sizes, percentiles and ranges, as CSV", "visits.csv"): visits,
    }
    if outlook.overview.outcomes:
        others["This child's plan, as CSV", "plan.csv"] = plan
    return Export(line, outlook.listing(), {**others})
