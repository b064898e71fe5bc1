"""Make the open child's plan, and pin or reject a word."""

from functools import partial

from lextui.assessment.word_filter import WordFilter
from lextui.children import edits
from lextui.children.answers import asked
from lextui.children.records import Child, Target
from lextui.errors import LextuiError
from lextui.phrases import count
from lextui.services.outlook import Outlook
from lextui.services.planning import PlanChoice, make_plan, toggle_target
from lextui.tui.child.filter_dialog import PlanDialog
from lextui.tui.dialogs.choices import Choose
from lextui.tui.prompter import Shell
from lextui.tui.store import NOBODY

UNDO = "Press u to undo."
WIDER = "Widen the filter, or add a visit that asks more words."


def _open_child(shell: Shell) -> Child:
    """The list may be an edit behind."""
    if shell.store.state.child is None:
        raise LextuiError(NOBODY)
    return shell.store.state.child


async def draw_plan(shell: Shell, outlook: Outlook, months: float, words: WordFilter) -> None:
    """Ask for the plan's size and words, starting from these months and this filter."""
    prompter = shell.prompter
    child = _open_child(shell)
    if plan := edits.open_plan(child, outlook.pack.code):
        text = (
            f"The plan of {plan.date} has {count(len(plan.pairs), 'target')}, and no visit has "
            "followed it. A new one takes its place, and keeps only its pinned words."
        )
        choices = {False: "Keep it", True: "Replace it"}
        if not await prompter.ask(Choose("There is a plan already", choices, text)):
            return
    choice = await prompter.ask(PlanDialog(outlook.pack, PlanChoice(months, words=words)))
    plan = await shell.jobs.compute("plan", partial(make_plan, child, outlook.model, choice))
    if not plan.pairs:
        raise LextuiError("No two words that are known to be unsaid match.", WIDER)
    shell.store.put_child(edits.with_plan(child, plan))
    if len(plan.pairs) < choice.targets:
        prompter.warn(f"Only {count(len(plan.pairs), 'pair')} could be matched. {WIDER}")


def pin(shell: Shell, outlook: Outlook, word: int) -> None:
    """Put a word into the plan with a matched control, or take it out; and say which."""
    label = outlook.pack.labels[word]
    language = outlook.pack.code
    before = _open_child(shell)
    if not asked(outlook.overview.answers[word]) and Target(language, label) not in before.pinned:
        problem = f"{label} was not asked at the last visit, so it may be said already."
        raise LextuiError(problem, "Ask about it, and press i to enter the answer.")
    child = toggle_target(before, label, outlook.model, outlook.request.choice.months)
    shell.store.put_child(child)
    plan = edits.open_plan(child, language)
    if plan and label in plan.targets:
        control = plan.controls[plan.targets.index(label)]
        where = "the plan" if edits.open_plan(before, language) else "a new plan"
        done = f"{label} is a target in {where}. Its control is {control}: do not teach that."
    elif Target(language, label) in child.pinned:
        done = f"{label} is pinned, but no word is left to be its control."
    elif edits.open_plan(before, language):
        done = f"{label} is taken out of the plan, with its control."
    else:
        done = f"{label} is no longer pinned. Earlier plans stay as they were."
    shell.prompter.say(f"{done} {UNDO}")


def reject(shell: Shell, outlook: Outlook, word: int) -> None:
    """Rule a word out as a target, or take that back."""
    target = Target(outlook.pack.code, outlook.pack.labels[word])
    shell.store.put_child(edits.toggle_rejection(_open_child(shell), target))
