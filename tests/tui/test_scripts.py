"""The screens in wide and right-to-left scripts, and the choice of a language."""

import re

import pytest
from rich.cells import cell_len

from lextui.charset.glosses import GLOSSES
from lextui.lexicon.languages import languages
from lextui.tui.dialogs.languages import languages_matching
from lextui.tui.widgets.lines import length
from tests.tui.driver import explorer

SCORE = re.compile(r"\d\.\d\d")


def texts(ui, panel):
    return ["".join(segment.text for segment in line) for line in ui.app.page.panels[panel].lines]


def starts_of_scores(lines):
    return {cell_len(line[: SCORE.search(line).start()]) for line in lines}


def assert_all_fits(ui, width):
    page = ui.app.page
    shown = [panel for panel in page.panels.values() if panel.display]
    for widget in [*page.bars.values(), *shown]:
        assert max(map(length, widget.lines), default=0) <= widget.size.width, widget
    assert {cell_len(strip.text) for strip in page._compositor.render_strips()} == {width}


@pytest.mark.parametrize(("language", "size"), [("ja", (80, 24)), ("ar-SA", (120, 40))])
async def test_lines_fit_and_columns_start_together(language, size):
    async with explorer(size, language) as ui:
        assert_all_fits(ui, size[0])
        assert set(map(cell_len, texts(ui, "map")[:-1])) == {ui.app.page.map.size.width}
        await ui.press("2")
        for _ in range(7):
            ui.app.page.action_walk()
        await ui.press("down")
        assert_all_fits(ui, size[0])
        assert len(starts_of_scores(texts(ui, "neighbours"))) == 1


@pytest.mark.parametrize(
    ("language", "size"), [("ja", (80, 24)), ("ar-SA", (120, 36)), ("bfi", (200, 55))]
)
async def test_every_view_of_a_child_with_a_plan_fits(language, size):
    async with explorer(size, language) as ui:
        await ui.press("3", "P", "enter")
        assert ui.state.child.plans
        for _ in ui.app.page.views():
            assert_all_fits(ui, size[0])
            await ui.press("v")


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
async def test_every_language_has_its_screens(language):
    keys = ["right", "v", "2", "right", "v", "3", "v", "b"]
    if language in ("he", "ase", "yue", "ko"):
        keys += ["4", "c", "right"]
    async with explorer(language=language) as ui:
        for key in keys:
            await ui.press(key)
            assert_all_fits(ui, 80)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("es", ["es"]),
        ("FR-ca", ["fr-CA"]),
        ("日本", ["ja"]),
        ("francais", ["fr", "fr-CA"]),
        ("irish", ["ga", "en-IE"]),
        ("sign", ["ase", "bfi"]),
    ],
)
def test_a_language_is_found_by_either_name_or_its_code(typed, first):
    assert [language.code for language in languages_matching(typed)][: len(first)] == first


async def test_the_chooser_loads_one_pack_and_the_screens_say_what_it_lacks(monkeypatch):
    monkeypatch.setattr(GLOSSES, "wanted", True)
    async with explorer(language="he") as ui:
        assert "Hebrew has no phonology layer" in ui.notices
        assert re.search(r"◉ \[[a-z ]+\] .* ▶ \[[a-z ]+\]", ui.text)
        with monkeypatch.context() as patch:
            patch.setattr("lextui.lexicon.pack._built_in_pack", None)
            await ui.burst("lbritish sign")
            assert "bfi     British Sign Language" in ui.text
        await ui.press("enter", "2")
        assert ui.state.language == "bfi"
        await ui.press("v")
        assert texts(ui, "facts")
        assert "//" not in ui.text
        await ui.press("v")
        assert "British Sign Language has no phonology layer: it is signed." in ui.text
