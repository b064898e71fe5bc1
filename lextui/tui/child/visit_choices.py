"""How visits and checklists are named and chosen in dialogs."""

import math
from typing import NamedTuple

from lextui.assessment.interview import USUAL_QUESTIONS
from lextui.children.answers import asked
from lextui.children.forms import form_title, forms_of
from lextui.children.records import LIST, PLAN_CHECK, Child, Visit
from lextui.lexicon.languages import language_names
from lextui.lexicon.pack import load_pack
from lextui.phrases import count
from lextui.tui.dialogs.choices import Choose
from lextui.tui.flows.languages import choose_language
from lextui.tui.prompter import Dismissed, Prompter

INTERVIEW = "interview"
"""Offered as if it were a form."""


class Kind(NamedTuple):
    """A checklist. Without a form it stands for a language, and without both for any other."""

    language: str = ""
    form: str = ""


async def choose_checklist(prompter: Prompter, child: Child, language: str) -> Kind:
    """Among the forms of this language at first, from which another language can be chosen."""
    while True:
        earlier = forms_of(child.measured(language))
        current = Kind(language, earlier[-1] or "") if earlier else None
        heading = f"Which checklist, in {language_names([language])}?"
        chosen = await prompter.ask(Choose(heading, _kinds(child, language), current=current))
        if chosen.form:
            return chosen
        other = chosen.language or await choose_language(prompter, language)
        if other is None:
            raise Dismissed
        language = other


def _kinds(child: Child, language: str) -> dict[Kind, str]:
    titles = {}
    for name, form in load_pack(language).forms.items():
        asks = "understands and says" if form.asks_understanding else "says"
        norms = ", no percentile" if form.why_no_norms else ""
        titles[Kind(language, name)] = f"{form_title(name)}: {len(form.words)} words, {asks}{norms}"
    titles[Kind(language, INTERVIEW)] = (
        f"An interview: {USUAL_QUESTIONS} yes-or-no questions, which estimate the whole form"
    )
    titles[Kind(language, LIST)] = "None: a diary or my own list, which gets no percentile"
    for other in child.languages:
        if other != language:
            titles[Kind(other)] = f"One in {language_names([other])}…"
    return titles | {Kind(): "One in another language…"}


def visit_heading(child: Child, visit: Visit) -> str:
    """Her age, and the language if she has several."""
    when = "at an age not known" if math.isnan(visit.age) else f"at {visit.age:g} months"
    return f"{when}, in {language_names([visit.language])}" if len(child.languages) > 1 else when


def _what_was_asked(visit: Visit, form: str | None) -> str:
    if form is None:
        return f"{count(int(asked(visit.answers).sum()), 'word')} asked"
    others = {LIST: "a list of words", PLAN_CHECK: "the plan's words"}
    return others.get(form) or form_title(form)


def visit_titles(child: Child) -> dict[Visit, str]:
    """A line for each of her visits."""
    titles = {}
    for visit, form in zip(child.visits, forms_of(child), strict=True):
        parts = [visit_heading(child, visit), visit.date, _what_was_asked(visit, form)]
        titles[visit] = ", ".join(str(part) for part in parts if part)
    return titles
