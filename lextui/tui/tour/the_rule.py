"""The tour's first half: the question, the paper's answer, and how far that holds."""

from functools import partial

from lextui.importing.options import ReadingOptions
from lextui.simulation.ladder import Input, Ladder, Links, Order, Taken
from lextui.simulation.yardsticks import PAPERS_RULE, WITH_INPUT
from lextui.tui.flows.networks import first_network
from lextui.tui.lab.page import LabPage
from lextui.tui.lab.wording import percent
from lextui.tui.launch import Launch
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.page import SimulatePage
from lextui.tui.tour.stage import Stage

TICKS_SHOWN = 12
WORDS_WATCHED = 6
# Runs are compared after so many words, or after half of a short checklist.
WORDS_COMPARED = 100
ABOUT_LINKS = {
    Links.AHEAD: "That is less, so it matters which words are linked.",
    Links.ALIKE: "That is as good, so nothing here shows that the real links matter.",
    Links.UNCLEAR: "That is too close to show that the real links matter.",
    Links.BEHIND: "That is more, so the real links do not help here.",
}
ABOUT_INPUT = {
    Input.FAR_AHEAD: "Here it explains far more than the links do.",
    Input.AHEAD: "Here it explains more than the links do.",
    Input.ALIKE: "Here it does about as well as the rule.",
    Input.BEHIND: "Here it does worse than the rule.",
    Input.WITHIN_LUCK: "Here that is no better than luck.",
}


def _step(stage: Stage) -> Step:
    page = stage.home.app.screen
    assert isinstance(page, SimulatePage)
    frame = page.frame()
    assert isinstance(frame, Step)
    return frame


async def question(stage: Stage) -> None:
    """On the language's usual network, whatever the user has open."""
    usual = Launch(ReadingOptions(stage.store.state.language))
    stage.store.use_network(await stage.compute(partial(first_network, usual)))
    await stage.show(SimulatePage)
    await stage.tell(
        "Which word does a toddler learn next, and why? To find out, researchers ask parents "
        "to tick the words that their child says on a checklist, the CDI."
    )
    network = _step(stage).network
    alike = "meaning or sound" if "phonology" in network.layers else "meaning"
    await stage.tell(
        f"This is a map of {len(network)} words from the {network.name} checklist, drawn as dots. "
        f"Words that are alike in {alike} are linked."
    )


async def spreading(stage: Stage) -> None:
    """The rule, slowly."""
    await stage.act("tick(1)")
    await stage.tell(
        "One paper's answer: a new word brings others to mind. Watch this activation spread "
        "along the links. The larger a dot, the more has reached it.",
        *["tick(1)"] * (TICKS_SHOWN - 1),
    )
    await stage.act("reset_view")
    await stage.tell(
        "The paper's rule: learn a strongly activated word, with a bonus for kinds of word that "
        "are still rare. Then activation spreads from the new word.",
        *["step(1)"] * WORDS_WATCHED,
    )


async def against_children(stage: Stage) -> None:
    """The rule's first words beside children's, without the input and with it."""
    compared = min(WORDS_COMPARED, len(_step(stage).network) // 2)
    await stage.act("panel('words')")
    await stage.tell(
        "Is that how children do it? At the bottom, the model's words stand over those that "
        "real children learn first, by their parents' checklists.",
        *["step(1)"] * WORDS_WATCHED,
    )
    await stage.act(f"jump({compared})", "panel('coverage')")
    await stage.ready()
    found = {rule.name: rule.words for rule in _step(stage).likeness}
    await stage.tell(
        f"Of children's first {compared} words, the paper's rule has {found[PAPERS_RULE]:g} "
        f"among its own first {compared}. Words picked by chance would have "
        f"{found['chance']:g} on average."
    )
    if WITH_INPUT in found:
        await stage.tell("But the rule knows nothing of what children hear. What if it did?")
        await stage.act("input")
        await stage.ready()
        await stage.tell(
            "Now it also goes by the input: what children hear, and what each word is like. "
            f"It has {found[WITH_INPUT]:g} of the {compared}, "
            f"against {found[PAPERS_RULE]:g} without."
        )


async def luck(stage: Stage) -> None:
    """The Lab's ladder, with the verdicts that it has reached for this language."""
    meanwhile = "One run may be lucky. Please wait while the Lab runs the rule many times over…"
    page = await stage.show(LabPage, meanwhile)
    if page.runner.ladder:
        for caption in _about_ladder(page.runner.ladder):
            await stage.tell(caption)


def _about_ladder(ladder: Ladder) -> list[str]:
    reached = {key: percent(rung.progress) for key, rung in ladder.rungs.items()}
    captions = [
        "One run may be lucky, so the Lab makes many. 0% is chance, 100% children's own order. "
        f"At best the rule gets {reached[Order.RULE, Taken.BEST]}, "
        f"and luck alone {reached[Order.RANDOM, Taken.BEST]}."
    ]
    if links := ladder.links_verdict():
        captions.append(
            "On rewired networks, whose links are shuffled, the same rule gets "
            f"{reached[Order.REWIRED, Taken.BEST]}. {ABOUT_LINKS[links]}"
        )
    if heard := ladder.input_verdict():
        captions.append(
            "The input alone, with no network at all, gets "
            f"{reached[Order.INPUT, Taken.ONCE]}. {ABOUT_INPUT[heard]}"
        )
    return captions
