import stat
import sys
from pathlib import Path

import numpy as np
import pytest
from lextui.children.reading import read_profiles
from lextui.children.recovery import abandoned
from lextui.children.standing import standings, summaries

from lextui.children.caseload import Answer, Caseload, says
from lextui.children.profile import Targets
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError


def opened(source):
    return Workspace.opened(str(source), read_profiles(source))


def state(workspace):
    caseload = workspace.caseload
    targets = {name: chosen for name, chosen in workspace.targets.items() if chosen != Targets()}
    return caseload.names, caseload.age.tolist(), caseload.answers.tobytes(), targets


@pytest.fixture
def edited(write, english):
    workspace = opened(
        write(
            "child,age_months,word,status,zip_code\nAda,18,dog,produces,94305\nBen,20,cat,produces,\n"
        )
    )
    workspace.answer(
        "Ada", workspace.add_visit("Ada", 21, "WG"), [english.index["cow"]], Answer.UNDERSTANDS
    )
    workspace.toggle_target("Ada", "ball", "pinned")
    return workspace


def test_a_profile_keeps_everything_but_the_background(edited, tmp_path):
    edited.answer("Ben", 0, [0], Answer.SAYS_ONLY)
    edited.save(path := tmp_path / "saved.json")
    assert state(opened(path)) == state(edited)
    assert not edited.unsaved
    assert "94305" not in path.read_text()
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_profile_of_format_1_opens():
    reading = read_profiles(Path(__file__).with_name("profile-1.json"))
    assert sorted(reading.caseload.answers[0][reading.caseload.answers[0] > 0].tolist()) == [
        1,
        2,
        3,
        4,
        5,
    ]
    assert reading.targets == {"invented": Targets(("ball",), ("cow",))}


def test_a_newer_or_damaged_profile_is_refused(write):
    text = Path(__file__).with_name("profile-1.json").read_text()
    for old, new, message in [
        ('"version": 1', '"version": 2', "Update lextui"),
        ("dog", "dgo", "visit 1: There is no word"),
        ("neither", "x", "unknown"),
    ]:
        with pytest.raises(LextuiError, match=message):
            read_profiles(write(text.replace(old, new), "p.json"))


def test_a_new_visit_carries_over_and_undo_takes_all_back(edited, tmp_path, home):
    assert says(edited.record("Ada").visits.answers).sum(axis=1).tolist() == [1, 1]
    assert [edited.undo() for _ in range(4)] == ["Ada", "Ada", "Ada", None]
    assert state(edited) == state(opened(tmp_path / "file.csv"))
    assert not edited.unsaved
    assert not list((home / "unsaved").iterdir())


def test_a_deleted_visit_comes_back(edited):
    before = state(edited)
    edited.delete_visit("Ada", 0)
    edited.delete_visit("Ben", 0)
    assert state(edited)[:2] == (("Ada",), [21])
    assert [edited.undo(), edited.undo()] == ["Ben", "Ada"]
    assert state(edited) == before


def test_edits_outlive_their_window(edited):
    assert abandoned() is None
    folder = edited._journal.folder
    edited._journal.release()
    with (folder / "edits.jsonl").open("ab") as stream:
        stream.write(b'\n["Ada", {"format": "lext')
    recovered = Workspace.recovered(abandoned())
    assert state(recovered) == state(edited)
    assert recovered.unsaved


def test_nothing_is_overwritten_in_silence(edited, tmp_path):
    with pytest.raises(LextuiError, match="exists already"):
        edited.save(tmp_path / "file.csv")
    with pytest.raises(LextuiError, match="never overwritten"):
        edited.check_not_open(tmp_path / "file.csv")
    edited.save(path := tmp_path / "saved.json")
    other = opened(path)
    other.toggle_target("Ben", "dog", "rejected")
    other.save(path)
    with pytest.raises(LextuiError, match="another window"):
        edited.save(path)
    assert state(opened(path)) == state(other)


def test_loading_a_file_twice_changes_nothing(edited, tmp_path):
    before = state(edited)
    assert not edited.add("file.csv", read_profiles(tmp_path / "file.csv"))
    assert state(edited) == before


def test_percentiles_come_from_the_form_that_was_used(english):
    def standing(form, age, quantile):
        answers, norms = np.zeros((1, 680), np.int8), english.forms[form]
        answers[0, norms.words] = Answer.NOT_SAID
        answers[0, norms.words[: round(norms.sizes[16 - norms.ages[0], quantile])]] = Answer.SAYS
        found = standings(Caseload.of("en", ["a"], np.array([age]), answers), np.array([0]))[0]
        return found.form, found.quantile

    assert standing("WS", 16.5, 9) == ("WS", pytest.approx(0.5, abs=0.01))
    assert standing("WG", 16, 14) == ("WG", pytest.approx(0.75, abs=0.01))
    assert standing("WS", 40, 9) == ("WS", None)
    several, _, late = summaries(read_profiles("example").caseload)
    assert several.change > 0
    assert late.change is None
    assert late.standing.quantile < 0.1


def test_targets_stay_with_their_child_when_profiles_are_joined(tmp_path):
    for file, age, pinned, rejected in ("a", 18, "cat", "dog"), ("b", 21, "dog", "milk"):
        workspace = Workspace.empty("en")
        for name in "1", "Ada":
            workspace.add_visit(name, age, "WS")
            workspace.toggle_target(name, pinned, "pinned")
            workspace.toggle_target(name, rejected, "rejected")
        (tmp_path / "profiles").mkdir(exist_ok=True)
        workspace.save(tmp_path / "profiles" / f"{file}.json")
    added, second = opened(tmp_path / "profiles" / "a.json"), tmp_path / "profiles" / "b.json"
    assert added.add(str(second), read_profiles(second))
    for workspace in added, opened(tmp_path / "profiles"):
        assert workspace.targets == {
            "1": Targets(("cat",), ("dog",)),
            "1 (b.json)": Targets(("dog",), ("milk",)),
            "Ada": Targets(("cat",), ("dog", "milk")),
        }
