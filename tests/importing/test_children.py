"""Who the children are, and how old."""

import pytest

from tests.importing.checks import asks, counts, labels_of, read, refuses, seen, wide

WORDS = "dog,cat,ball"


def aged(write, titles, *rows):
    lines = [f"kid{number},{row},1,0,1" for number, row in enumerate(rows)]
    return write("\n".join([f"child,{titles},{WORDS}", *lines]))


@pytest.mark.parametrize(
    ("titles", "cells", "months"),
    [
        ("age", "1;9", 21),
        ("age (y;m)", "2;03.15", 27.49),
        ("Age", "6 month", 6),
        ("Age", "1y 6m", 18),
        ("Age", "78 weeks", 17.94),
        ("age", "548", 18),
        ("age_days", "548", 18),
        ("age_days", "999", 32.82),
        ("Age (weeks)", "78", 17.94),
        ("Alter in Jahren", "1.5", 18),
        ("age_years,age_months", "1,9", 21),
        ("age_years,age_months", "1,21", 21),
        ("age_months,age_days", "18,15", 18.49),
        ("age_months,age_days", "18,548", 18),
        ("mother_age,AgeAtTest", "34,20", 20),
        ("Your age,Your child's age", "34,20", 20),
        ("dob,date", "14/10/2022,20/06/2024", 20.21),
        ("dob,date", "2022-10-04,3 June 2024", 19.98),
        ("age in years,dob,date", "1,2022-10-04,2024-06-03", 19.98),
    ],
)
def test_ages(write, titles, cells, months):
    assert counts(aged(write, titles, cells)) == [("kid0", months, 2)]
    assert counts(write(f"child,{titles},word\na,{cells},dog\n")) == [("a", months, 1)]


@pytest.mark.parametrize(
    ("ages", "unit", "months"),
    [(("1.5", "2"), "years", 18), (("78", "104"), "weeks", 17.94), (("52", "60"), "weeks", 11.96)],
)
def test_a_bare_number_that_is_no_usual_age_in_months(write, ages, unit, months):
    path = aged(write, "age", *ages)
    assert f"--age-unit {unit}" in asks(path, "unit of the ages")
    assert seen(path, age_unit=unit)[0].age == months


def test_one_age_in_years_among_months(write):
    path = aged(write, "age", 18, 22, 2)
    asks(path, "row 4: the age '2' is too young")
    assert [one.age for one in seen(path, unclear="skip")] == [18, 22]


def test_two_columns_of_ages_that_disagree(write):
    path = aged(write, "age at visit,corrected age,age_months", "20,17,", "22,19,")
    assert [one.age for one in seen(path, age_column="corrected age")] == [17, 19]
    asks(aged(write, "test age,corrected age", "20,17"), "different ages")


def test_dates_that_could_be_swapped_are_asked_about(write):
    path = write("child,dob,date,word\na,01/02/2022,03/11/2023,dog\n")
    asks(path, "--dates dmy")
    assert [round(seen(path, dates=order)[0].age) for order in ("dmy", "mdy")] == [21, 14]
    refuses(aged(write, "dob,date", "13/02/2022,03/14/2023"), "both with the day first")


def children(path, **options):
    return [child.id for child in read(path, **options).caseload.children]


def test_one_name_with_two_birth_dates_is_two_children(write):
    rows = "Ann,2024-01-01,18,dog\nAnn,2023-06-01,18,cat\nann,1 Jan 2024,18,cow\n"
    found = counts(write("child,dob,age,word\n" + rows))
    assert found == [("Ann", 18, 2), ("Ann (2)", 18, 1)]


@pytest.mark.parametrize(
    ("titles", "first", "second", "cause"),
    [
        ("study,id", "A,1", "B,1", "more than one 'study'"),
        ("Clinic,Child", "North,Ann", "South,Ann", "more than one 'Clinic'"),
        ("child,sex", "Sam,f", "Sam,m", "a girl's and a boy's"),
        ("Child name,ID", "Ann,k17", "Ann,k23", "could each name the child"),
        ("participant,child_id", "fam1,a", "fam1,b", None),
        ("First name,Last name", "Ann,Lee", "Ann,Day", None),
    ],
)
def test_two_children_under_one_name(write, titles, first, second, cause):
    path = write(f"{titles},age,{WORDS}\n{first},18,1,0,0\n{second},24,1,1,1\n")
    if cause is None:
        assert len(children(path)) == 2
    else:
        apart = asks(path, cause)[0].removeprefix("--id-column ").strip("'")
        assert len(children(path, id_column=apart)) == 2


def test_a_survey_tools_numbers_do_not_split_a_child(write):
    assert children(write(f"id,child,age,{WORDS}\n1,Ann,18,1,0,0\n2,ANN ,24,1,1,1\n")) == ["Ann"]


@pytest.mark.parametrize("no", ["0", ""])
def test_two_forms_under_one_name_and_age(write, no):
    rows = f"Ann,18,mum,dog,1\nAnn,18,mum,cat,{no}\nAnn,18,dad,dog,{no}\nAnn,18,dad,cat,1\n"
    path = write("child,age,reporter,word,says\n" + rows)
    assert "--id-column child,reporter" in asks(path, "both said and not said")


@pytest.mark.parametrize("rows", ["Ann,dog\nAnn,cat\nBen,cow\nBen,pig\n", "A,dog\nB,dog\nA,cow\n"])
def test_names_under_an_unknown_title(write, rows):
    path = write("Who,word\n" + rows)
    assert "--id-column Who" in asks(path, "'Who'")
    assert len(children(path, id_column="Who")) == 2


def test_a_name_and_an_age_that_are_written_once(write):
    rows = "Ann,18,dog,1\n,,cat,0\n,21,dog,1\n,,cat,1\nBen,20,dog,0\n,,cat,1\n"
    expected = [("Ann", 18, 1), ("Ann", 21, 2), ("Ben", 20, 1)]
    assert counts(write("child,age,word,says\n" + rows)) == expected
    rows = "Ann,18,1,0,0\n,21,1,1,0\nBen,20,1,0,0\n,23,1,1,1\n"
    assert children(write(f"child,age,{WORDS}\n{rows}")) == ["Ann", "Ben"]


def test_a_form_without_a_name_is_nobody_elses(write):
    assert children(write(f"child,age,{WORDS}\nAnn,18,1,0,0\n,21,1,1,0\n")) == ["Ann", "row 3"]


def test_a_child_without_an_age_does_not_take_the_one_above(write):
    rows = "Ann,18,dog,1\n,,cat,0\nBen,,dog,0\n,,cat,1\n"
    assert counts(write("child,age,word,says\n" + rows)) == [("Ann", 18, 1)]


def test_a_checklist_must_fit_nearly_whole(write):
    rows = wide()
    rows[0][2::3] = [f"zz{number}x" for number in range(len(labels_of()[::3]))]
    asks(write(rows), "Only 45. of the 680")


def test_a_word_is_never_taken_by_its_place(write):
    rows = wide([(680, 0)])
    rows[0][rows[0].index("deer")] = "dear"
    assert "deer" not in seen(write(rows))[0].said
