"""The Child screen: its list, the record, and saving."""

import csv
import datetime
import io
import re

import pytest

import lextui as api
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.importing.sources import read_source
from lextui.lexicon.languages import languages
from tests.children.invented import child, visit
from tests.tui.driver import explorer

ADA = "[b]Ada[/b]"


@pytest.fixture
def caseload(write):
    rows = [(ADA, 18, "dog"), (ADA, 21, "dog"), (ADA, 21, "cat"), ("Benedict", 15, "mommy")]
    answered = [(*row, "produces") for row in rows] + [(ADA, 18, "cat", "no")]
    return str(write([("child", "age_months", "word", "status"), *answered], "clinic.csv"))


def prose(ui):
    return " ".join(ui.text.split())


def listed(ui):
    outlook = ui.app.page.outlook
    return [outlook.pack.labels[word] for word, _ in outlook.rows]


async def test_the_list_is_the_commands_and_can_be_questioned(english):
    expected = api.predict("example", months=4, device="cpu").word.tolist()[:10]
    async with explorer(profile="example") as ui:
        await ui.press("m")
        assert listed(ui)[:10] == expected
        assert "CPU" in ui.text
        assert ui.text.count("does not diagnose") == 1
        await ui.press("w")
        assert f"after learning {expected[0]}" in ui.text
        assert expected[0] not in listed(ui)
        await ui.burst("\x1bfanimals\n")
        assert {english.words[english.index[word]].category for word in listed(ui)} == {"animals"}
        await ui.press("escape", "b")
        assert "norms alone: " in ui.text
        assert "too few to judge by" in prose(ui)
        await ui.press("b")
        assert "acts of hand and arm" in ui.text
        assert "Go by the list" in prose(ui)
        await ui.burst("bd↓\n")
        ensemble = api.predict("example", months=4, model="ensemble", device="cpu")
        assert listed(ui)[0] == ensemble.word[0]
        await ui.burst("l" + "↓" * languages().index("de") + "\n")
        assert ui.app.page.outlook.model.name == "multiplex"
        assert ui.state.child.languages == ["de"]


async def test_the_caseload_is_sorted_searched_and_hidden(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.press("escape", "c", "tab", "tab")
        assert ui.text.index("Benedict") < ui.text.rindex(ADA)
        await ui.burst("bene\n")
        assert "Benedict, 15 months" in ui.text
        for key in "hc\x1bke\x1bi\x1brX\x1bo\x1b21c":
            await ui.burst(key)
            assert not re.search(r"Benedict|Ada|clinic\b", ui.text + ui.notices)


async def test_a_child_is_entered_saved_and_reported(tmp_path):
    async with explorer(profile="example") as ui:
        await ui.burst("nDee\n\n20\n\n↓↓\nmummy\nelep↓\nElmo\n\x1b")
        assert "Dee, 20 months, says 3 words: below the 5th percentile" in ui.text
        assert "1 word not on the checklist" in prose(ui)
        await ui.press("down", "down", "p", "down", "x")
        [pinned] = ui.state.child.pinned
        await ui.press("u", "q")
        assert "unsaved edits" in ui.text
        await ui.burst("↓\ne↓↓\n\nq\n\n")
        assert ui.app.leaving
    words = api.read_profiles(tmp_path / "caseload.json").query("status == 'produces'").word
    assert words.tolist() == ["choo choo", "elephant", "mommy"]
    [saved] = read_source(tmp_path / "caseload.json").caseload.children
    assert (saved.pinned, saved.rejected, saved.visits[0].other_words) == ((pinned,), (), ("Elmo",))
    assert f">{pinned.word}</bdi>" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


async def test_a_second_language_is_entered_shown_and_listed(caseload, write):
    german = visit(15, dict.fromkeys(["Hund", "Katze", "Schuh", "Mama"], 5), "de")
    write(profile_text(Caseload((child("Benedict", german),))), "de.json")
    async with explorer(language="en", profile=caseload) as ui:
        await ui.burst("\x1bode.json\n")
        assert "Benedict, 15 months, says 4 words of 4 asked in German" in ui.text
        assert "1 word in American English, 4 words in German: 5 in all, 4 concepts." in prose(ui)
        await ui.burst("xl")
        assert [target.language for target in ui.state.child.rejected] == ["de"]
        assert "says 1 word of 1 asked in American English" in ui.text
        assert ("✗" in ui.text, ui.state.network.chosen.language) == (False, "en")
        await ui.burst("a18\n↓↓↓↓↓↓\n\nMilch\n\x1b")
        assert "5 words in German at 18 months: too far" in prose(ui)
        assert "percentile understates a bilingual child" in prose(ui)
        await ui.burst("uuc")
        rows = [" ".join(line.strip(" │").split()) for line in ui.text.splitlines()]
        assert any(row.endswith("Benedict German 15 4+ – – – –") for row in rows)


async def test_the_record_is_corrected(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.burst("\x1br\nbenedict\n")
        assert "a child of that name already" in ui.text
        await ui.burst("\x1br\nAddie\nr↓\n")
        await ui.press("home", "enter")
        await ui.burst("r↓↓\n2024-01-10\nr↓↓↓\n↓\n2025-06-10\nr↓↓↓↓\n\n1;10\n")
        child = ui.state.child
        assert (child.id, child.name, child.sex) == (ADA, "Addie", "female")
        assert child.born == datetime.date(2024, 1, 10)
        assert [(visit.age, visit.date) for visit in child.visits] == [
            (16.99, datetime.date(2025, 6, 10)),
            (22, None),
        ]
        assert "Addie, 22 months" in ui.text


async def test_a_deleted_child_comes_back_to_her_place(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.burst("\x1bX↓\n")
        assert "Benedict, 15 months" in ui.text
        assert "1 of 1" in ui.text
        await ui.press("u")
        assert [child.name for child in ui.state.children.caseload.children] == [ADA, "Benedict"]
        assert not ui.state.children.unsaved


async def test_an_export_has_its_settings_and_spares_the_imported_file(caseload, tmp_path):
    before = (tmp_path / "clinic.csv").read_bytes()
    async with explorer(profile=caseload) as ui:
        await ui.burst("\x1b")
        await ui.burst("e\nclinic.csv\n")
        assert "never overwritten" in ui.notices
        await ui.burst("e↓↓↓\n\nq")
        assert ui.app.leaving
    written = (tmp_path / "next-words.csv").read_text(encoding="utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(written)))
    assert (len(rows), rows[0]["model"], rows[0]["months"]) == (20, "multiplex", "3")
    assert (tmp_path / "clinic.csv").read_bytes() == before


async def test_a_tick_survives_the_window(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.burst("\x1bi\nzebra\n")
        ui.app.store._workspace.journal.release()
    async with explorer() as ui:
        assert "Restore them" in ui.text
        await ui.press("enter")
        assert f"{ADA}, 21 months, says 3 words" in ui.text
        assert "unsaved" in ui.text


async def test_a_path_that_leads_nowhere_is_an_error_in_every_dialog(caseload):
    async with explorer(profile=caseload) as ui:
        await ui.burst("\x1bo~nobody2/x.csv\n")
        assert "~nobody2/x.csv cannot be opened" in ui.text
        await ui.burst("\x1bO~nobody2/x.csv\n\n")
        assert "~nobody2/x.csv cannot be opened" in ui.notices
        await ui.burst("e\n~nobody2/x.csv\n")
        assert "~nobody2/x.csv cannot be written" in ui.notices
        await ui.burst("s~nobody2/x.json\n")
        assert "cannot be written" in ui.text
