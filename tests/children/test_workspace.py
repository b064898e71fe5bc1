import stat
import sys
from dataclasses import replace

import pytest

from lextui.children import edits
from lextui.children.answers import Answer, says
from lextui.children.caseload import Caseload
from lextui.children.journal import Journal
from lextui.children.records import Target
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.importing.sources import read_source
from tests.children.invented import ages, child, plain, visit

FILE = "child,age_months,word,status,zip_code\nAda,18,dog,produces,94305\nBen,20,cat,produces,\n"


def opened(path):
    reading = read_source(path)
    saves_to = path.resolve() if reading.profile_digest else None
    return Workspace(reading.caseload, [str(path)], saves_to, reading.profile_digest)


def state(workspace):
    return plain(workspace.caseload)


@pytest.fixture
def edited(write, english):
    workspace = opened(write(FILE))
    ada = workspace.caseload.get("Ada")
    blank = edits.new_visit(ada, "en", "WG", 21)
    workspace.put(ada := edits.with_visit(ada, None, blank))
    marked = edits.answered(blank, {english.index["cow"]: Answer.UNDERSTANDS})
    workspace.put(ada := edits.with_visit(ada, blank, marked))
    workspace.put(edits.toggle_pin(ada, Target("en", "ball")))
    yield workspace
    workspace.close()


def test_a_profile_keeps_everything_but_the_background(edited, tmp_path, home):
    edited.save(path := tmp_path / "saved.json")
    assert state(opened(path)) == state(edited)
    assert not edited.unsaved
    assert not list((home / "unsaved").iterdir())
    assert "94305" not in path.read_text()
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_new_visit_carries_over_and_undo_takes_all_back(edited, tmp_path, home):
    assert [says(one.answers).sum() for one in edited.caseload.get("Ada").visits] == [1, 1]
    assert [edited.undo() for _ in range(4)] == ["Ada", "Ada", "Ada", None]
    assert state(edited) == state(opened(tmp_path / "file.csv"))
    assert not edited.unsaved
    assert not list((home / "unsaved").iterdir())


def test_a_deleted_visit_comes_back(edited):
    before = state(edited)
    for record in edited.caseload.children:
        edited.put(edits.with_visit(record, record.visits[0], None))
    assert [(one.name, ages(one)) for one in edited.caseload.children] == [("Ada", [21])]
    assert [edited.undo(), edited.undo()] == ["Ben", "Ada"]
    assert state(edited) == before


def test_a_deleted_child_comes_back_to_her_place(edited):
    before = state(edited)
    edited.put(replace(edited.caseload.get("Ada"), visits=()))
    edited.undo()
    assert state(edited) == plain(edited.journal.read()) == before


def test_an_edit_after_undoing_past_a_save_is_unsaved(edited, tmp_path):
    edited.save(tmp_path / "saved.json")
    edited.undo()
    edited.put(child("Cy"))
    assert edited.unsaved


def test_edits_outlive_their_window(edited):
    assert Journal.abandoned() is None
    edited.journal.release()
    with (edited.journal.folder / "edits.jsonl").open("ab") as stream:
        stream.write(b'\n["Ada", {"format": "lext')
    recovered = Workspace.recovered(Journal.abandoned())
    assert state(recovered) == state(edited)
    assert recovered.unsaved


def test_a_second_language_outlives_the_window(edited):
    ben = edits.with_visit(edited.caseload.get("Ben"), None, visit(20, {"Hund": 5}, "de"))
    edited.put(edits.toggle_pin(ben, Target("de", "Ball")))
    assert plain(edited.journal.read()) == state(edited)
    assert edited.caseload.languages == ["en", "de"]


def test_a_damaged_journal_says_so_and_is_kept(edited):
    (edited.journal.folder / "base.json").write_text("{")
    with pytest.raises(LextuiError, match=r"unsaved edits in .* cannot be read"):
        edited.journal.read()
    assert (edited.journal.folder / "edits.jsonl").exists()


def test_an_edit_that_cannot_be_kept_is_not_made(write, home):
    home.write_text("a file in place of the folder")
    workspace = opened(write(FILE))
    with pytest.raises(LextuiError, match="Nothing was changed"):
        workspace.put(child("Cy"))
    assert (workspace.caseload.get("Cy"), workspace.unsaved) == (None, False)


def test_a_file_taken_in_beside_edits_is_in_the_journal(edited, home):
    edited.take_in("more.csv", edited.caseload.replacing("Cy", child("Cy")))
    assert plain(edited.journal.read()) == state(edited)
    assert (edited.unsaved, edited.undo()) == (True, None)
    assert len(list((home / "unsaved").iterdir())) == 1


def test_a_name_is_one_childs(edited):
    ada = edited.caseload.get("Ada")
    edited.put(replace(ada, name="Ada Lee"))
    assert edited.free_name(" ADA ", ada) == "ADA"
    for taken in ("ada", "ada  lee", "Ben"):
        with pytest.raises(LextuiError, match="of that name already"):
            edited.free_name(taken)
    with pytest.raises(LextuiError, match="Give a name"):
        edited.free_name("\t")


def test_nothing_is_overwritten_in_silence(edited, tmp_path):
    with pytest.raises(LextuiError, match="exists already"):
        edited.save(tmp_path / "file.csv")
    with pytest.raises(LextuiError, match="never overwritten"):
        edited.check_not_open(tmp_path / "file.csv")
    edited.save(path := tmp_path / "saved.json")
    other = opened(path)
    other.put(edits.toggle_rejection(other.caseload.get("Ben"), Target("en", "dog")))
    other.save(path)
    with pytest.raises(LextuiError, match="another window"):
        edited.save(path)
    assert state(opened(path)) == state(other)


@pytest.mark.parametrize("name", ["~nobody2/x.json", "x" * 5000, "file.csv/x.json"], ids=len)
def test_a_path_that_cannot_be_written_leaves_the_edits_unsaved(edited, tmp_path, name):
    edited.check_not_open(tmp_path / name)
    with pytest.raises(LextuiError, match="cannot be written"):
        edited.save(tmp_path / name)
    assert edited.unsaved


def test_restored_edits_are_saved_to_the_profile_that_they_were_made_in(tmp_path):
    path = tmp_path / "clinic.json"
    lost = Workspace(Caseload((child("Ada"),)))
    lost.save(path)
    lost.put(child("Bo"))
    lost.journal.release()
    restored = Workspace.recovered(Journal.abandoned())
    restored.save(restored.path)
    assert "Bo" in path.read_text()
