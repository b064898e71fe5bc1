"""How the Child screen names the child and the model, and what it notes about her."""

import math

from rich.cells import cell_len
from rich.segment import Segment

from lextui.assessment.overview import Overview
from lextui.children.caseload import Caseload
from lextui.children.records import LIST, Child
from lextui.lexicon.languages import language_names
from lextui.phrases import count
from lextui.prediction.models import DEFAULT, ENSEMBLE, FEEDFORWARD
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length, paragraph

ROOM_FOR_MODEL = 90
SHORTEST_NAME = 8
MODEL_TITLES = {
    DEFAULT: "multiplex T-GCN, the most accurate",
    ENSEMBLE: "the mean of the paper's 13",
    FEEDFORWARD: "the paper's feed-forward baseline",
}


def model_title(name: str) -> str:
    """A model in words."""
    return MODEL_TITLES.get(name, f"the paper's T-GCN on {name}")


def status_line(
    name: str, overview: Overview, model: str, caseload: Caseload, ink: Ink, width: int
) -> Line:
    """Who she is and how many words she says; and her place in the caseload."""
    child = overview.child
    if child.id not in caseload.places:
        return []
    text = _facts(overview, names_language=len(child.languages) > 1)
    if cell_len(text) > width - SHORTEST_NAME:
        # The corner names the language too, and a figure must never be cut.
        text = _facts(overview, names_language=False)
    facts = Segment(text, ink.text)
    place = f"{caseload.places[child.id] + 1:,} of {len(caseload.children):,}"
    if width > ROOM_FOR_MODEL or model != DEFAULT:
        place = f"{model}  {place}"
    right = [Segment(place, ink.muted)]
    room = max(width - length([facts, *right]) - 1, SHORTEST_NAME)
    return apart([Segment(fit(name, room).rstrip(), ink.bold), facts], right, width, ink.text)


def _facts(overview: Overview, names_language: bool) -> str:
    size = overview.size
    visit = overview.visit
    words = count(size.words, "word")
    if names_language:
        words += f" in {language_names([overview.language])}"
    if visit.other_words:
        words += f" + {len(visit.other_words)} not on the checklist"
    facts = ["age not known" if math.isnan(size.age) else f"{size.age:.3g} months", words]
    if size.quantile is not None:
        facts.append(f"percentile {size.percentile}")
    elif visit.form == LIST and not visit.other_words:
        facts.append("no percentile for a list")
    return "  " + ", ".join(facts)


def next_language(child: Child, shown: str) -> str:
    """Round her languages, from the one that is shown."""
    hers = child.languages
    return hers[(hers.index(shown) + 1) % len(hers)]


def note_lines(overview: Overview, ink: Ink, width: int) -> list[Line]:
    """Under the status line: her languages together, and how to take her percentile or its lack."""
    lines = paragraph(overview.totals.sentence, width, ink.text) if overview.totals else []
    notes = [overview.percentile_note] if overview.percentile_note else []
    if len(overview.child.languages) > 1:
        other = next_language(overview.child, overview.language)
        notes.append(f"Press l for {language_names([other])}.")
    if notes:
        lines += paragraph(" ".join(notes), width, ink.muted)
    return [[Segment(" ", ink.text), *line] for line in lines]
