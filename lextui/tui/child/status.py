"""The sentences above the Child screen's panels: where she stands, and how to take that."""

import math
import re

from rich.segment import Segment

from lextui.assessment.overview import Overview
from lextui.assessment.sentences import months_old, size_text, standing_text
from lextui.children.records import Child
from lextui.lexicon.languages import language_names
from lextui.phrases import count
from lextui.tui.child.wording import who
from lextui.tui.state import State
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import NO_BREAK, Line, apart, cut, flowed, length

# With room for a second line always, the panels keep their places from child to child.
LEAST_LINES = 2
LONGEST_NAME = 28
IN_BRACKETS = re.compile(r"\(.*?\)")
INVITATION = "An invented child. Press o to open a file of your own, or n to enter a child."


def heading_lines(overview: Overview | None, state: State, ink: Ink, width: int) -> list[Line]:
    """Wrapped and never cut, with her place in the caseload at the end of the first line."""
    children = state.children
    if overview is None or children is None or overview.child.id not in children.caseload.places:
        return [Line() for _ in range(LEAST_LINES)]
    number = children.caseload.places[overview.child.id] + 1
    place = [Segment(f"{number:,} of {len(children.caseload.children):,}", ink.muted)]
    standing = _standing(state.shown_name(overview.child), overview, ink)
    pieces = [*standing, *_surprise(overview, ink), *_notes(overview, ink)]
    first, *rest = flowed(pieces, width - length(place) - 2)
    if not rest:
        rest = [[Segment(INVITATION, ink.muted)] if children.are_examples else []]
    return [apart(first, place, width, ink.text), *rest]


def _unbroken(text: str) -> str:
    """A range in brackets stays on one line."""
    return IN_BRACKETS.sub(lambda found: found[0].replace(" ", NO_BREAK), text)


def _standing(name: str, overview: Overview, ink: Ink) -> Line:
    now = overview.now
    age = "age not known" if math.isnan(now.age) else months_old(now.age)
    words = size_text(now.size) if now.size else count(now.produces, "word")
    line = [
        Segment(cut(f"Child {name}" if name.isdigit() else name, LONGEST_NAME), ink.bold),
        Segment(f", {age}, says ", ink.text),
        Segment(_unbroken(words), ink.bold),
    ]
    if now.size is None and now.asked is not None:
        line.append(Segment(f" of {now.asked} asked", ink.text))
    if len(overview.child.languages) > 1:
        line.append(Segment(f" in {language_names([overview.language])}", ink.text))
    if standing := standing_text(now):
        joint = ": " if now.percentile else ", "
        line += [Segment(joint, ink.text), Segment(_unbroken(standing), ink.bold)]
    return [*line, Segment(".", ink.text)]


def _surprise(overview: Overview, ink: Ink) -> Line:
    progress = overview.progress
    if not progress or not progress.expected or not (progress.fell_below or progress.rose_above):
        return []
    moved = "fell below" if progress.fell_below else "rose above"
    expected = _unbroken(f"({progress.expected.low} to {progress.expected.high})")
    text = f" {who(overview.child).capitalize()} {moved} the last forecast's range {expected}."
    return [Segment(text, ink.warn if progress.fell_below else ink.good)]


def _notes(overview: Overview, ink: Ink) -> Line:
    now = overview.now
    notes = []
    if now.size and not now.size.is_exact:
        notes.append(f"Estimated from {count(now.asked or 0, 'answer')}.")
    if others := overview.visit.other_words:
        notes.append(f"Also {count(len(others), 'word')} not on the checklist.")
    notes += [overview.visits_note, overview.percentile_note]
    if overview.totals:
        notes.append(overview.totals.sentence)
    if len(overview.child.languages) > 1:
        other = next_language(overview.child, overview.language)
        notes.append(f"Press l for {language_names([other])}.")
    return [Segment(f" {note}", ink.muted) for note in notes if note]


def next_language(child: Child, shown: str) -> str:
    """Round her languages, from the one that is shown."""
    hers = child.languages
    return hers[(hers.index(shown) + 1) % len(hers)]
