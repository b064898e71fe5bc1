from datetime import date

import pytest

from lextui.children.caseload import Caseload
from lextui.children.joining import Joining
from lextui.children.profile import profile_text
from lextui.importing.sources import read_source
from lextui.services.opening import joined
from tests.children.invented import ages, child, targets, visit

HEADER = "child,age_months,word,status\n"


def join(*files):
    joining = Joining()
    for name, records in zip("abc", files, strict=False):
        joining.add(name, records)
    children = Caseload.gathered(joining.records).children
    assert len({one.name for one in children}) == len(children)
    return joining, {one.name: ages(one) for one in children}


@pytest.mark.parametrize("later", ["c17", "C17", "Ada"])
def test_a_renamed_child_is_joined_by_her_id_or_her_name(later):
    joining, found = join([child("c17", visit(18), name="Ada")], [child(later, visit(21))])
    assert found == {"Ada": [18, 21]}
    assert (joining.merged, joining.apart) == (["Ada"], [])


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({"sex": "female"}, {"sex": "male"}, {"Sam": [18], "Sam (b)": [21]}),
        ({"born": date(2025, 1, 1)}, {"born": date(2025, 1, 2)}, {"Sam": [18], "Sam (b)": [21]}),
        ({"sex": "female"}, {"born": date(2025, 1, 2)}, {"Sam": [18, 21]}),
    ],
)
def test_facts_that_differ_keep_children_apart(first, second, expected):
    joining, found = join([child("Sam", visit(18), **first)], [child("Sam", visit(21), **second)])
    assert found == expected
    assert joining.apart == list(expected)[1:]


@pytest.mark.parametrize("id", ["1", "999", "row 2"])
def test_a_short_number_is_two_children_unless_they_share_a_form(id):
    first = [child(id, visit(18))]
    assert join(first, [child(id, visit(21))])[1] == {id: [18], f"{id} (b)": [21]}
    joining, found = join(first, [child(id, visit(18)), child(id, visit(21))])
    assert (found, joining.repeated) == ({id: [18, 21]}, [("b", id)])


def test_a_long_number_is_one_child():
    assert join([child("1000", visit(18))], [child("1000", visit(21))])[1] == {"1000": [18, 21]}


def test_two_children_of_one_file_stay_two():
    both = [child("ann", visit(20)), child("Ann", visit(21))]
    assert join([child("Ann", visit(18))], both)[1] == {"Ann": [18, 21], "ann (b)": [20]}
    assert join(both, [child("Ann", visit(24))])[1] == {"ann": [20], "Ann": [21, 24]}
    assert join(both, [child("ANN", visit(24))])[1] == {"ann": [20], "Ann": [21], "ANN (b)": [24]}
    clashing = [child("1", visit(20)), child("1 (b)", visit(21))]
    assert join([child("1")], clashing)[1] == {"1": [18], "1 (b 2)": [20], "1 (b)": [21]}


def test_a_copy_of_a_form_may_lack_its_date():
    june = child("1", visit(18, date=date(2026, 6, 1), other_words=("Elmo",)))
    assert join([child("1", visit(18))], [june])[1] == {"1": [18]}
    july = child("1", visit(18, date=date(2026, 7, 1)))
    assert join([june], [july])[1] == {"1": [18], "1 (b)": [18]}


def test_loading_a_file_twice_changes_nothing(write):
    first = write(HEADER + "1,18,dog,produces\nAda,18,dog,produces\n", "a.csv")
    second = write(HEADER + "1,20,cat,produces\n", "b.csv")
    caseload = joined(read_source(first).caseload, str(second), read_source(second))
    assert [one.name for one in caseload.children] == ["1", "Ada", "1 (b.csv)"]
    for path in first, second:
        assert joined(caseload, str(path), read_source(path)) is None


def test_a_file_that_adds_only_a_fact_is_new(write):
    path = write(profile_text(Caseload((child("Ada", sex="female"),))), "b.json")
    [ada] = joined(Caseload((child("Ada"),)), str(path), read_source(path)).children
    assert (ada.sex, ages(ada)) == ("female", [18])


def test_a_form_in_another_language_is_hers_and_no_copy():
    joining, found = join([child("Ada", visit(18))], [child("Ada", visit(18, {"Hund": 5}, "de"))])
    assert (found, joining.merged, joining.repeated) == ({"Ada": [18, 18]}, ["Ada"], [])


def test_targets_stay_with_their_child_when_profiles_are_joined(write, tmp_path):
    for file, age, pinned, rejected in ("a", 18, "cat", "dog"), ("b", 21, "dog", "milk"):
        chosen = {"pinned": targets(pinned), "rejected": targets(rejected)}
        children = tuple(child(name, visit(age), **chosen) for name in ("1", "Ada"))
        write(profile_text(Caseload(children)), f"profiles/{file}.json")
    first, second = sorted((tmp_path / "profiles").iterdir())
    added = joined(read_source(first).caseload, str(second), read_source(second))
    for caseload in added, read_source(tmp_path / "profiles").caseload:
        assert {one.name: (one.pinned, one.rejected) for one in caseload.children} == {
            "1": (targets("cat"), targets("dog")),
            "1 (b.json)": (targets("dog"), targets("milk")),
            "Ada": (targets("cat"), targets("dog", "milk")),
        }
