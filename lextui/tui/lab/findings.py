"""The results of the paper's tests, a line for each test."""

from rich.segment import Segment

from lextui.simulation.findings import Finding, Statistic
from lextui.tui.lab.frame import LabFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, paragraph
from lextui.tui.widgets.panel import Panel

COUNTS = {
    Statistic.LEVELS_AHEAD: "{count} levels ahead of {out_of}",
    # These two follow each other on one line.
    Statistic.SETTINGS_CLOSER: "{count} closer",
    Statistic.SETTINGS_FARTHER: "{count} farther than chance, of {out_of}",
}
# A value below this would show as nothing with two digits, and gets four.
SMALL_VALUE = 0.01
INDENT = "  "
GLOSSARY = "k/N is the delay, so lower is better; a level is a target; mu is exploration."


class FindingsPanel(Panel[LabFrame]):
    """The paper's tests, and a fairer one beside them.

    The paper sets the best of 110 spreading settings against the best of 11 shortest-path ones,
    which luck alone would win. The matched test gives both 11. A negative difference favours
    spreading. Spearman's rho is negative where a higher setting needs a lower k/N. "By luck" is
    what the same grid gives with its words shuffled, and p is how often that does as well.
    """

    TITLE = "Statistics of the paper's rule"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """Each subject, followed by its findings."""
        if isinstance(frame.findings, str):
            return paragraph(frame.findings, width, ink.muted)
        by_subject: dict[str, list[str]] = {}
        for finding in frame.findings:
            by_subject.setdefault(finding.subject, []).append(_phrase(finding) + _luck(finding))
        lines = paragraph(GLOSSARY, width, ink.muted)
        for subject, phrases in by_subject.items():
            lines += _entry(subject, ", ".join(phrases), width, ink)
        return lines


def _phrase(finding: Finding) -> str:
    if finding.statistic in COUNTS:
        return COUNTS[finding.statistic].format(count=f"{finding.value:.3g}", out_of=finding.out_of)
    number = _number(finding.value)
    if finding.statistic is Statistic.VALUE:
        return number
    return f"{finding.statistic.value} {number}"


def _luck(finding: Finding) -> str:
    if finding.p is None or finding.by_luck is None:
        return ""
    return f" (by luck {_number(finding.by_luck)}, p {finding.p:.3f})"


def _number(value: float) -> str:
    return f"{value:z.{4 if abs(value) < SMALL_VALUE else 2}f}"


def _entry(subject: str, text: str, width: int, ink: Ink) -> list[Line]:
    """One line if it fits; otherwise the text is indented under its subject."""
    # `capitalize` would lower the N of k/N.
    head = Segment(f"{subject[0].upper()}{subject[1:]}: ", ink.muted)
    if head.cell_length + len(text) <= width:
        return [[head, Segment(text, ink.text)]]
    wrapped = paragraph(text, width - len(INDENT), ink.text)
    indented = [[Segment(INDENT, ink.text), *line] for line in wrapped]
    return paragraph(head.text, width, ink.muted) + indented
