"""Make the open child's plan, and pin or reject a word."""

from dataclasses import replace
from functools import partial

from lextui.assessment.sentences import months_old
from lextui.assessment.word_filter import WordFilter
from lextui.children import edits
from lextui.children.answers import asked
from lextui.children.cohort import SAME_VISIT_MONTHS
from lextui.children.records import Child, Target
from lextui.errors import LextuiError
from lextui.phrases import count, some
from lextui.services.outlook import Outlook
from lextui.services.planning import PlanChoice, make_plan, toggle_target, unlearned_targets
from lextui.tui.child.editing import UNDO_HINT
from lextui.tui.child.filter_dialog import PlanDialog
from lextui.tui.dialogs.choices import Choose
from lextui.tui.prompter import Shell
from lextui.tui.store import NOBODY

WIDER = "Press P again with a wider filter."
ASK_MORE = "To find more unsaid words, press I, give the age {:g} again, and go on with c."
STALE = "The new words were last asked at {}, so some may be said by now. Press I to ask."
MOST_NAMED = 10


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
    carried = await _targets_to_carry(shell, outlook, child)
    choice = await prompter.ask(PlanDialog(outlook.pack, PlanChoice(months, words=words)))
    choice = replace(choice, carried=carried)
    plan = await shell.jobs.compute("plan", partial(make_plan, child, outlook.model, choice))
    if not plan.pairs:
        problem = "No two words that are known to be unsaid match."
        raise LextuiError(problem, _how_to_get_more(outlook, choice))
    shell.store.put_child(edits.with_plan(child, plan))
    if plan.age - outlook.overview.visit.age >= SAME_VISIT_MONTHS:
        prompter.warn(STALE.format(months_old(outlook.overview.visit.age)))
    if len(plan.pairs) < choice.targets:
        short = f"Only {count(len(plan.pairs), 'pair')} could be matched."
        prompter.warn(f"{short} {_how_to_get_more(outlook, choice)}".strip())


def _how_to_get_more(outlook: Outlook, choice: PlanChoice) -> str:
    overview = outlook.overview
    ways = [WIDER] if choice.words else []
    if overview.now.is_partial:
        ways.append(ASK_MORE.format(overview.child.in_language(overview.language).visits[-1].age))
    return " ".join(ways)


async def _targets_to_carry(shell: Shell, outlook: Outlook, child: Child) -> tuple[str, ...]:
    overview = outlook.overview
    left = [
        one for one in unlearned_targets(child, overview.language) if one not in overview.pinned
    ]
    unsaid = tuple(word for word in left if asked(overview.answers[outlook.pack.index[word]]))
    if not left:
        return ()
    sentences = ["A new plan ends the last one."]
    choices: dict[tuple[str, ...], str] = {(): "Go on, with new words only"}
    if unsaid:
        sentences.append(f"Not learned yet: {some(unsaid, MOST_NAMED)}.")
        choices = {unsaid: f"Keep {count(len(unsaid), 'target')}, and add new words", **choices}
    if unasked := [word for word in left if word not in unsaid]:
        sentences.append(
            f"The last visit did not ask about {some(unasked, MOST_NAMED)}. To count or keep "
            "them, press esc, then I with the same age, then p."
        )
    return await shell.prompter.ask(Choose("The last plan's targets", choices, " ".join(sentences)))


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
        is_new = edits.open_plan(before, language) is None
        where = "a new plan" if is_new else "the plan"
        if is_new and outlook.overview.outcomes:
            where += ", which ends the last and keeps the targets that are still unsaid"
        done = f"{label} is a target in {where}. Its control is {control}: do not teach that."
    elif Target(language, label) in child.pinned:
        done = f"{label} is pinned, but no word is left to be its control."
    elif edits.open_plan(before, language):
        done = f"{label} is taken out of the plan, with its control."
    else:
        done = f"{label} is no longer pinned. Earlier plans stay as they were."
    shell.prompter.say(f"{done} {UNDO_HINT}")


def reject(shell: Shell, outlook: Outlook, word: int) -> None:
    """Rule a word out as a target, or take that back."""
    target = Target(outlook.pack.code, outlook.pack.labels[word])
    shell.store.put_child(edits.toggle_rejection(_open_child(shell), target))
