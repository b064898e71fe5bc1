"""The checklist records exactly what was typed."""

import contextlib

import numpy as np
from textual import events

from lextui.children.answers import Answer
from tests.tui.driver import explorer


@contextlib.asynccontextmanager
async def checklist(form_keys=""):
    async with explorer(profile="example") as ui:
        await ui.burst(f"nDee\n\n20\n{form_keys}\n")
        yield ui


def marked(ui, english, answer=Answer.SAYS):
    answers = ui.state.child.visits[0].answers
    return {english.labels[word] for word in np.flatnonzero(answers == answer)}


async def test_a_burst_ticks_its_words_and_no_others(english):
    async with checklist() as ui:
        await ui.burst("\nmeow\nyum\n\nhot\n")
        assert marked(ui, english) == {"meow", "yum yum", "hot"}
        assert "Says: hot." in ui.text
        await ui.burst("poo\n")
        assert marked(ui, english) == {"meow", "yum yum", "hot"}
        assert ui.state.child.visits[0].other_words == ("poo",)
        assert "Not on the checklist, so kept apart: poo." in ui.text
        await ui.press("ctrl+z")
        await ui.burst("poo↓\n")
        assert marked(ui, english) == {"meow", "yum yum", "hot", "pool"}
        assert ui.state.child.visits[0].other_words == ()


async def test_a_pasted_list_and_a_word_with_two_senses(english):
    async with checklist() as ui:
        ui.app.post_message(events.Paste("- Mummy\r\nball, Elmo\r\n\r\nchicken\r\nfish (food)\r\n"))
        await ui.settle()
        assert marked(ui, english) == {"mommy", "ball", "fish (food)"}
        assert "mommy (for Mummy)" in ui.text
        assert "Which chicken?" in ui.text
        await ui.burst("↓↓\n")
        assert marked(ui, english) == {"mommy", "ball", "fish (food)", "chicken (food)"}
        assert ui.state.child.visits[0].other_words == ("Elmo",)


async def test_understanding_one_word_says_nothing_of_the_others(english):
    async with checklist() as ui:
        await ui.burst("dog\t")
        assert marked(ui, english, Answer.UNDERSTANDS) == {"dog"}
        assert len(marked(ui, english, Answer.NOT_SAID)) == 679


async def test_a_tick_taken_back_on_an_infant_form_is_a_no_to_both(english):
    async with checklist("↓") as ui:
        await ui.press("ctrl+a")
        assert len(marked(ui, english)) == 12
        await ui.burst("↓\n")
        assert "baa baa" in marked(ui, english, Answer.NEITHER)
        assert "Unticked: baa baa." in ui.text
