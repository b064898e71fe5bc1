import csv
import io

import pytest
from lextui.children.reading import read_profiles

import lextui as api
from tests.tui.driver import explorer

ADA = "[b]Ada[/b]"


@pytest.fixture
def caseload(write):
    rows = [(ADA, 18, "dog"), (ADA, 21, "dog"), (ADA, 21, "cat"), ("Benedict", 15, "mommy")]
    return str(write([("child", "age_months", "word"), *rows], "clinic.csv"))


def listed(ui):
    outlook = ui.app.page.outlook
    return [outlook.pack.labels[word] for word, _ in outlook.rows]


async def test_the_list_is_the_commands_and_can_be_questioned():
    expected = api.predict("example", months=4, device="cpu").word.tolist()[:10]
    async with explorer(profile="example") as ui:
        await ui.press("m")
        assert listed(ui)[:10] == expected
        assert "CPU" in ui.text
        assert ui.text.count("does not diagnose") == 1
        await ui.press("w")
        assert f"after learning {expected[0]}" in ui.text
        assert expected[0] not in listed(ui)
        await ui.press("escape", "f")
        await ui.enter("animals")
        assert {
            ui.app.page.outlook.pack.words[word].category for word, _ in ui.app.page.outlook.rows
        } == {"animals"}
        await ui.press("escape", "v")
        assert "McR Buc" in ui.text
        await ui.press("b")
        assert "norms baseline: " in ui.text
        await ui.press("b", "d", "down", "enter")
        assert (
            listed(ui)[0]
            == api.predict("example", months=4, model="ensemble", device="cpu").word[0]
        )
        await ui.press("l", "down", "enter")
        assert "no repeat visits" in ui.text


async def test_a_file_is_picked_asked_about_and_gets_a_receipt(write):
    write("word,status\ndog,1\ncat,0\ndgo,1\n", "in/Cleo.csv")
    async with explorer() as ui:
        await ui.press("o")
        await ui.enter("in")
        await ui.enter("cl")
        assert "could mean" in ui.text
        await ui.press("enter")
        await ui.enter("1;6")
        assert "Not matched: dgo" in ui.text
        await ui.press("escape")
        assert "Cleo  18 months, 1 word" in ui.text
        assert "Caution" in ui.text


async def test_the_caseload_is_sorted_searched_and_hidden(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.press("escape", "c", "tab", "tab")
        assert ui.text.index("Benedict") < ui.text.rindex(ADA)
        assert "+1" in ui.text
        await ui.enter("bene")
        assert "Benedict  15 months" in ui.text
        for key in ("h", "c", "escape", "k", "e", "escape", "i", "escape", "2", "1", "c"):
            await ui.press(key)
            assert not any(
                private in ui.text + ui.notices for private in ("Benedict", "Ada", "clinic")
            )


async def test_a_child_is_entered_saved_and_reported(tmp_path):
    async with explorer(profile="example") as ui:
        await ui.press("n")
        await ui.enter("Dee")
        await ui.enter("20")
        await ui.press("enter", "ctrl+a", "ctrl+z", "down", "enter")
        await ui.enter("mummy")
        await ui.enter("elep")
        await ui.press("escape", "down", "down", "p", "x")
        pinned = ui.app.session.workspace.targets["Dee"]
        await ui.press("u", "q")
        assert "unsaved edits" in ui.text
        await ui.press("down", "enter", "e", "down", "down", "enter", "enter", "q", "enter")
        await ui.pilot.press("enter")
        assert ui.app.leaving
    saved = read_profiles(tmp_path / "caseload.json")
    assert api.read_profiles(tmp_path / "caseload.json").query(
        "status == 'produces'"
    ).word.tolist() == [
        "choo choo",
        "elephant",
        "mommy",
    ]
    assert (saved.targets["Dee"].pinned, saved.targets["Dee"].rejected) == (pinned.pinned, ())
    assert f"<b>{pinned.pinned[0]}</b> ★" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


async def test_an_export_has_its_settings_and_spares_the_imported_file(caseload, tmp_path):
    before = (tmp_path / "clinic.csv").read_bytes()
    async with explorer(profile=caseload) as ui:
        await ui.press("escape", "e", "enter")
        await ui.enter("clinic.csv")
        assert "never overwritten" in ui.notices
        await ui.press("e", "down", "down", "down", "enter", "enter")
    rows = list(
        csv.DictReader(io.StringIO((tmp_path / "next-words.csv").read_text(encoding="utf-8-sig")))
    )
    assert (len(rows), rows[0]["model"], rows[0]["months"]) == (20, "multiplex", "3")
    assert (tmp_path / "clinic.csv").read_bytes() == before


async def test_a_tick_survives_the_window(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.press("escape", "i", "enter")
        await ui.enter("zebra")
        ui.app.session.workspace._journal.release()
    async with explorer() as ui:
        assert "Restore them" in ui.text
        await ui.press("enter")
        assert f"{ADA}  21 months, 3 words" in ui.text
        assert "unsaved" in ui.text
