"""The exports of survey tools."""

import json
import re

import pytest

from tests.importing.checks import asks, bare, counts, earliest, read, refuses, sections, seen

CHILDREN = {"Ann": (18, earliest(45)), "Ben": (27, earliest(390))}
EXPECTED = [(name, age, words) for name, (age, words) in CHILDREN.items()]
SECTIONS = sections()
ITEMS = [(title, label) for title, labels in SECTIONS.items() for label in labels]


def found(path, **options):
    return [(one.child, one.age, one.said) for one in seen(path, **options)]


def ticks(words, no, yes):
    """`{}` in a tick stands for the word."""
    return [yes.format(bare(label)) if label in words else no for _, label in ITEMS]


def joined(words, between):
    return [between.join(bare(one) for one in part if one in words) for part in SECTIONS.values()]


def qualtrics(questions, cells):
    names = ["StartDate", "Status", "Progress", "Finished", "ResponseId", "Q1", "Q2"]
    names += [f"Q{3 + n // 30}_{n % 30 + 1}" for n in range(len(questions))]
    titles = ["Start Date", "Response Type", "Progress", "Finished", "Response ID"]
    titles += ["What is your child's name?", "How old is your child (in months)?", *questions]
    rows = [names, titles, [json.dumps({"ImportId": name}) for name in names]]
    start = ["2024-03-05 10:00:00", "IP Address"]
    for name, (age, words) in CHILDREN.items():
        rows.append([*start, 100, "True", f"R_{name}", name, age, *cells(words)])
    return [*rows, [*start, 20, "False", "R_x", "Cy", 25, *cells(earliest(3))]]


@pytest.mark.parametrize(("no", "yes"), [("", "{}"), ("", "1"), ("No", "Yes")])
def test_qualtrics_with_a_column_a_choice(write, no, yes):
    questions = [f"{title} - Selected Choice - {bare(label)}" for title, label in ITEMS]
    assert found(write(qualtrics(questions, lambda words: ticks(words, no, yes)))) == EXPECTED


def test_qualtrics_with_the_choices_in_one_cell(write):
    questions = [f"{title} (tick all that your child says)" for title in SECTIONS]
    assert found(write(qualtrics(questions, lambda words: joined(words, ",")))) == EXPECTED


def test_qualtrics_numbers_yes_1_and_no_2(write):
    questions = [f"Does your child say - {label}" for _, label in ITEMS]
    path = write(qualtrics(questions, lambda words: ticks(words, "2", "1")))
    asks(path, "1 or 2 may mean no")
    assert found(path, coding="1=says,2=no") == EXPECTED


def test_a_short_qualtrics_survey(write):
    questions = [f"Words - {word}" for word in ("dog", "cat", "ball", "milk")]
    path = write(qualtrics(questions, lambda words: [1, 0, 1, 0]))
    assert counts(path) == [("Ann", 18, 2), ("Ben", 27, 2)]


def code(text):
    return re.sub(r"\W+", "_", text.lower()).strip("_")


def test_redcap_raw_with_events_and_another_form(write):
    items = [f"{code(title)}___{code(bare(label))}" for title, label in ITEMS]
    rows = [["record_id", "redcap_event_name", "dob", "intake_complete", "cdi_date", *items]]
    rows[0].append("word_list_complete")
    for name, (age, words) in CHILDREN.items():
        day = f"{2024 + age // 12}-{age % 12 + 1:02}-01"
        rows.append([name, "intake_arm_1", "2024-01-01", 0, "", *[""] * 680, ""])
        rows.append([name, "visit_1_arm_1", "", "", day, *ticks(words, "0", "1"), 2])
        rows.append([name, "visit_2_arm_1", "", "", "2026-08-01", *ticks((), "0", "1"), 0])
    assert [(name, round(age), words) for name, age, words in found(write(rows))] == EXPECTED


@pytest.mark.parametrize(("no", "yes"), [("Unchecked", "Checked"), ("", "{}")])
def test_redcap_labels(write, no, yes):
    items = [f"{title} (choice={bare(label)})" for title, label in ITEMS]
    rows = [["Record ID", "Complete?", "Age (months)", *items, "Complete?"]]
    for name, (age, words) in CHILDREN.items():
        rows.append([name, "Incomplete", age, *ticks(words, no, yes), "Complete"])
    rows.append(["Cy", "Complete", 20, *ticks(earliest(2), no, yes), "Incomplete"])
    assert found(write(rows)) == EXPECTED


def test_redcap_with_numbered_choices_needs_its_labels(write):
    rows = [["record_id", "age", *(f"animals___{n}" for n in range(1, 44))], [1, 20, *[1] * 43]]
    refuses(write(rows), "with their labels")


@pytest.mark.parametrize(
    ("first", "item", "no", "yes"),
    [
        (["id", "submitdate", "lastpage", "child", "age"], "G01Q{0}[{2}]", "", "Y"),
        (
            ["Response ID", "Date submitted", "Last page", "Child ID", "Age"],
            "{1} [{2}]",
            "No",
            "Yes",
        ),
    ],
)
def test_limesurvey(write, first, item, no, yes):
    items = [item.format(len(title), title, bare(label)) for title, label in ITEMS]
    rows = [first + items]
    for number, (name, (age, words)) in enumerate(CHILDREN.items()):
        rows.append([number, "2024-03-05 10:00:00", 22, name, age, *ticks(words, no, yes)])
    rows.append([9, "", 2, "Cy", 25, *ticks(earliest(3), no, yes)])
    assert found(write(rows)) == EXPECTED


def test_google_forms_grid_with_both_boxes_ticked(write):
    titles = [f"Animals [{word}]" for word in ("dog", "cat", "cow", "pig")]
    rows = [["Timestamp", "Child's first name", "Age in months", *titles]]
    rows.append(["3/5/2024 10:00:00", "Ann", 14, "Understands, Says", "Understands", "", "Says"])
    assert seen(write(rows)) == [("Ann", 14, {"dog", "pig"}, {"cat"}, 4)]


def google_forms(*first):
    questions = [f"Which {title.lower()} does your child say?" for title in SECTIONS]
    rows = [["Timestamp", "Age in months", *first, *questions]]
    for name, (age, words) in CHILDREN.items():
        rows.append(["3/5/2024 10:00:00", age, *(name for _ in first), *joined(words, ", ")])
    return rows


def test_google_forms_checkboxes(write):
    assert found(write(google_forms("Name of child"))) == EXPECTED


def test_responses_without_a_name_are_not_one_childs_diary(write):
    path = write(google_forms())
    asks(path, "names the child")
    assert counts(path, layout="wide") == [("row 2", 18, 45), ("row 3", 27, 390)]


def test_a_question_about_pets_is_not_a_list_of_words_said(write):
    rows = google_forms("Child ID")
    path = write([[*row, pet] for row, pet in zip(rows, ["Pets", "pony", "frog"], strict=True)])
    asks(path, "'Pets'")
    assert found(path, ignore="Pets") == EXPECTED


def test_a_response_with_nothing_ticked(write):
    rows = google_forms("Child ID")
    path = write([*rows, ["3/5/2024 11:00:00", 26, "Cy", *[""] * len(SECTIONS)]])
    asks(path, "row 4: nothing is ticked")
    assert [one.reason for one in read(path, unclear="skip").receipt.skipped] == [
        "the form is blank"
    ]


def test_microsoft_forms(write):
    rows = [["ID", "Start time", "Completion time", "Email", "Name", "Child's name", "Age"]]
    rows[0] += SECTIONS
    for number, (name, (age, words)) in enumerate(CHILDREN.items(), 1):
        lists = [f"{cell};" if cell else "" for cell in joined(words, ";")]
        rows.append([number, "3/15/24 9:58", "3/15/24 10:14", "anonymous", "", name, age, *lists])
    assert found(write(rows, delimiter="\t")) == EXPECTED


def test_a_question_over_its_choices_in_two_rows(write):
    questions = [title if label == SECTIONS[title][0] else "" for title, label in ITEMS]
    rows = [["Respondent ID", "Child's name", "Child's age in months", *questions]]
    rows.append(
        ["", "Open-Ended Response", "Open-Ended Response", *(bare(one) for _, one in ITEMS)]
    )
    for number, (name, (age, words)) in enumerate(CHILDREN.items()):
        rows.append([1140 + number, name, age, *ticks(words, "", "{}")])
    assert found(write(rows)) == EXPECTED
