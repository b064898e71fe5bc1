"""The files in format-1/ were written by lextui 0.1.0, from invented children.

The journal's edits: ann says "cat"; child 7 is deleted; Newt gets a blank WG form; "dog" is pinned
for Zoë; Ada's first visit is deleted, and that is undone; and a last line is cut short.
"""

import json
import math
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.forms import forms_of
from lextui.children.journal import Journal
from lextui.children.workspace import Workspace
from lextui.importing.sources import read_source
from lextui.lexicon.pack import load_pack
from tests.children.invented import answers, child, plain, targets, visit

OLD = Path(__file__).with_name("format-1")
SAVED = Caseload(
    (
        child(
            "Ada",
            visit(18.5, {"dog": 5, "cat": 4, "ball": 3, "cow": 2, "pig": 1}),
            visit(21, {"dog": 5, "cat": 5, "ball": 5, "cow": 3}),
            pinned=targets("ball", "apple"),
            rejected=targets("cow"),
        ),
        child("Zoë", visit(math.nan, {"chicken (food)": 5, "milk": 1})),
        child("ann", visit(16, {"dog": 5, "cat": 1})),
        child("Ann", visit(17, {"dog": 1, "cat": 5}), rejected=targets("milk")),
        child("Twice", visit(20), visit(20)),
        child("7", visit(24, {"duck": 5, "pig": 1})),
    ),
)


@pytest.fixture
def recovered(home):
    shutil.copytree(OLD / "journal", home / "unsaved" / "old")
    workspace = Workspace.recovered(Journal.abandoned())
    yield workspace
    workspace.close()


def test_a_profile_of_format_1_opens_whole():
    assert plain(read_source(OLD / "profile.json").caseload) == plain(SAVED)


def test_it_is_saved_in_its_place_as_format_2(tmp_path):
    path = shutil.copy(OLD / "profile.json", tmp_path / "old.json")
    reading = read_source(path)
    Workspace(reading.caseload, path=path.resolve(), path_digest=reading.profile_digest).save(path)
    assert json.loads(path.read_bytes())["version"] == 2
    assert plain(read_source(path).caseload) == plain(SAVED)


def test_a_journal_of_format_1_opens_whole(recovered, english):
    ada, zoe, _, big_ann, twice, _ = SAVED.children
    # The one word that only WG has was not in the pack then.
    asked = [word for word in english.forms["WG"].words if word < english.main_count]
    blank = {english.labels[word]: Answer.NEITHER for word in asked}
    expected = (
        ada,
        replace(zoe, pinned=targets("dog")),
        child("ann", visit(16, {"dog": 5, "cat": 5})),
        big_ann,
        twice,
        child("Newt", visit(14, blank)),
    )
    assert plain(recovered.caseload) == plain(Caseload(expected))
    assert recovered.unsaved
    assert (len(blank), forms_of(recovered.caseload.get("Newt"))) == (395, ["WG"])


def test_a_visit_on_a_form_that_is_now_another_packs_keeps_its_answers(recovered, english):
    british = [word for word in load_pack("en-GB").labels if word in english.index]
    old = {"age_months": 20, "produces": british[:9], "neither": british[9:]}
    children = [{"name": "Oxa", "pinned": [], "rejected": [], "visits": [old]}]
    profile = {"format": "lextui profile", "version": 1, "language": "en", "children": children}
    with (recovered.journal.folder / "edits.jsonl").open("a") as stream:
        stream.write("\n" + json.dumps(["Oxa", profile]))
    oxa = recovered.journal.read().get("Oxa")
    assert answers(oxa.visits[0]) == dict.fromkeys(british, 2) | dict.fromkeys(british[:9], 5)
    assert forms_of(oxa) == [None]


def test_an_old_journal_is_edited_further_and_recovered_again(recovered):
    recovered.put(replace(recovered.caseload.get("ann"), name="Annie", sex="female"))
    recovered.put(edits.toggle_pin(recovered.caseload.get("Twice"), *targets("cow")))
    recovered.put(replace(recovered.caseload.get("Ada"), visits=()))
    assert recovered.undo() == "Ada"
    recovered.journal.release()
    again = Workspace.recovered(Journal.abandoned())
    assert plain(again.caseload) == plain(recovered.caseload)
    names = [one.name for one in again.caseload.children]
    assert names == ["Ada", "Zoë", "Annie", "Ann", "Twice", "Newt"]
    assert again.caseload.get("Twice").pinned == targets("cow")
    again.close()
