"""How the Child screen names the child and the model."""

from rich.segment import Segment

from lextui.children.caseload import Caseload
from lextui.children.records import LIST
from lextui.phrases import count
from lextui.prediction.models import DEFAULT, ENSEMBLE, FEEDFORWARD
from lextui.services.outlook import Outlook
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length

ROOM_FOR_MODEL = 90
MODEL_TITLES = {
    DEFAULT: "multiplex T-GCN, the most accurate",
    ENSEMBLE: "the mean of the paper's 13",
    FEEDFORWARD: "the paper's feed-forward baseline",
}


def model_title(name: str) -> str:
    """A model in words."""
    return MODEL_TITLES.get(name, f"the paper's T-GCN on {name}")


def status_line(name: str, outlook: Outlook, caseload: Caseload, ink: Ink, width: int) -> Line:
    """Who she is and how many words she says; and her place in the caseload."""
    child = outlook.request.child
    if child.id not in caseload.places:
        return []
    facts = Segment(f"  {_facts(outlook)}", ink.text)
    place = f"{caseload.places[child.id] + 1:,} of {len(caseload.children):,}"
    if width > ROOM_FOR_MODEL or outlook.model.name != DEFAULT:
        place = f"{outlook.model.name}  {place}"
    right = [Segment(place, ink.muted)]
    fitted = fit(name, width - length([facts, *right]) - 1).rstrip()
    return apart([Segment(fitted, ink.bold), facts], right, width, ink.text)


def _facts(outlook: Outlook) -> str:
    size = outlook.size
    visit = outlook.request.child.visits[-1]
    words = count(size.words, "word")
    if visit.other_words:
        words += f" + {len(visit.other_words)} not on the checklist"
    facts = [f"{size.age:.3g} months", words]
    if size.quantile is not None:
        facts.append(f"percentile {size.percentile}")
    elif visit.form == LIST and not visit.other_words:
        facts.append("no percentile for a list")
    return ", ".join(facts)
