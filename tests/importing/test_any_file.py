"""Random children in a random layout and coding give the truth, and with a slip that or a question.

LEXTUI_EXAMPLES sets how many files of each sort are tried.
"""

import csv
import io
import os
import random
from dataclasses import dataclass

import pytest

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.reading import read_sheet
from lextui.tables.files import read_text
from tests.importing.checks import Seen, form_words, seen_in

EXAMPLES = int(os.environ.get("LEXTUI_EXAMPLES", 60))
FORMS = [("WS", "en"), ("WS", "en"), ("WG", "en"), ("WS", "de"), ("WS", "es"), ("WG", "nl")]
NAMES = ["Ann", "Ben", "Teddy", "Will", "kid01", "S-7", "1043", "José"]
AGES = {
    "age": str,
    "Age (months)": "{}.0".format,
    "Child's age": lambda months: f"{months // 12};{months % 12}",
    "Age at test": "{} months".format,
}
WRAPPERS = ["{}", "{}", "Talk_{}", "Words [{}]", "Words (choice={})", "cdi___{}"]
# No, only understands, says.
NAMED = [("no", "understands", "produces"), ("", "U", "P"), ("Off", "Understands", "Says")]
TICKS = [("0", "1"), ("", "x"), ("No", "Yes"), ("", "✓"), ("FALSE", "TRUE"), ("NA", "Y")]
MOST_NOT_ASKED = 3
ODD_ANSWERS = ["maybe", "2", "3", "11", "?!", "o", "sometimes", "l"]


@dataclass
class File:
    truth: list[Seen]
    labels: list[str]
    codes: tuple[str, str, str]
    is_plain: bool
    """Whether the coding has one meaning."""
    cells: list[list[str]]
    """For each visit, its name, its age and its answers."""
    age_title: str


def invent(chance):
    form, language = chance.choice(FORMS)
    words = form_words(form, language)
    if chance.random() < 0.6:
        kept = set(chance.sample(range(len(words)), chance.choice([12, 25, 100])))
        words = [word for at, word in enumerate(words) if at in kept]
    if chance.random() < 0.3:
        words = sorted(words, key=lambda word: word.label)
    sort = chance.choice(["named", "ticks", "ticks", "012"])
    no, yes = chance.choice(TICKS)
    codes = {"named": chance.choice(NAMED), "ticks": (no, no, yes), "012": tuple("012")}[sort]
    # A tick may stand for understanding on an infant form, and the Dutch forms all ask for it.
    is_plain = sort == "named" or (sort == "ticks" and form == "WS" and len(words) != 100)
    age_title = chance.choice(list(AGES))
    file = File([], [word.label for word in words], codes, is_plain, [], age_title)
    for name in chance.sample(NAMES, chance.randint(1, 3)):
        order = [word.label for word in sorted(words, key=lambda w: chance.gauss(w.aoa or 25, 0.5))]
        shares = sorted(chance.uniform(0.15, 0.7) for _ in range(chance.randint(1, 2)))
        for age, share in zip((chance.randint(16, 20), 24), shares, strict=False):
            said = set(order[: int(share * len(order))])
            known = set(order[: int((share + 0.2) * len(order))]) if sort != "ticks" else said
            file.truth.append(Seen(name, age, said, known - said, len(order)))
            answers = [codes[(label in said) + (label in known)] for label in file.labels]
            file.cells.append([name, AGES[age_title](age), *answers])
    return file


def wide(file, chance):
    wrapper = chance.choice(WRAPPERS)
    return [["Child ID", file.age_title, *map(wrapper.format, file.labels)], *file.cells]


def across(file, chance):
    titles = [chance.choice(["word", "child"]), file.age_title, *file.labels]
    return [list(row) for row in zip(titles, *file.cells, strict=True)]


def long(file, chance):
    rows = [
        [name, age, label, answer]
        for name, age, *answers in file.cells
        for label, answer in zip(file.labels, answers, strict=True)
    ]
    order = chance.choice(["as it is", "by word", "written once"])
    if order == "by word":
        rows.sort(key=lambda row: row[2])
    if order == "written once":
        rows = [row if row[2] == file.labels[0] else ["", "", *row[2:]] for row in rows]
    return [["child", file.age_title, "word", chance.choice(["status", "Answer", "Q"])], *rows]


def two_columns(file, chance):
    titles = [f"{label}_{aspect}" for label in file.labels for aspect in "up"]
    rows = [["Child ID", file.age_title, *titles]]
    for (name, age, *_), visit in zip(file.cells, file.truth, strict=True):
        lists = visit.said | visit.understood, visit.said
        rows.append([name, age, *(int(one in part) for one in file.labels for part in lists)])
    file.is_plain = True
    return rows


def odd_answer(file, chance):
    """A text of no coding. Read as anything, it would be a guess."""
    odd = [text for text in ODD_ANSWERS if text not in file.codes]
    chance.choice(file.cells)[chance.randrange(len(file.labels)) + 2] = chance.choice(odd)


def other_tick(file, chance):
    """Another typist's mark for a word that is said."""
    row = chance.choice(file.cells)
    marks = ["x", "yes", "says", "✓"] if file.codes[1] != file.codes[0] else ["x", "1", "says"]
    row[row.index(file.codes[2], 2)] = chance.choice(marks)


def other_no(file, chance):
    """Another typist's no. It may leave a few words not asked, which changes no count."""
    row = chance.choice(file.cells)
    row[row.index(file.codes[0], 2)] = chance.choice(["0", "no", "", "NA", "-"])


def age_in_years(file, chance):
    chance.choice(file.cells)[1] = chance.choice(["2", "1.5"])


def name_in_another_case(file, chance):
    row = chance.choice(file.cells)
    row[0] = f" {row[0].upper()} "


def title_above(rows, chance):
    rows[:0] = [["Vocabulary study, spring"], []]


def header_again(rows, chance):
    rows.insert(chance.randint(2, len(rows)), rows[0])


def total_below(rows, chance):
    rows.append(["Total", *(str(chance.randint(0, 3)) for _ in rows[0][1:])])


def one_rows_name_or_age(rows, chance):
    if rows[0][2:3] == ["word"]:
        row = chance.choice([row for row in rows[1:] if row[0]])
        is_written_once = not rows[2][0]
        if not is_written_once:
            row[chance.randrange(2)] = chance.choice(["", "47"])


SLIPS_IN_CELLS = [odd_answer, other_tick, other_no, age_in_years, name_in_another_case]
SLIPS_IN_ROWS = [title_above, header_again, total_below, one_rows_name_or_age]


def outcome(rows, chance):
    """The visits in order, or the question."""
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t")).writerows(rows)
    try:
        reading = read_sheet(read_text("x.csv", text.getvalue().encode()), "x", ReadingOptions())
    except LextuiError as error:
        assert getattr(error, "choices", None), error
        return error
    return in_order(seen_in(reading))


def in_order(visits):
    named = (visit._replace(child=visit.child.casefold()) for visit in visits)
    return sorted(named, key=lambda visit: (visit.child, visit.age or 0))


@pytest.mark.parametrize("seed", range(EXAMPLES))
def test_a_file_without_a_slip_gives_the_truth(seed):
    chance = random.Random(seed)
    file = invent(chance)
    found = outcome(chance.choice([wide, across, long, two_columns])(file, chance), chance)
    if file.is_plain or not isinstance(found, LextuiError):
        assert found == in_order(file.truth)


@pytest.mark.parametrize("seed", range(EXAMPLES))
def test_a_file_with_a_slip_gives_the_truth_or_a_question(seed):
    chance = random.Random(-seed - 1)
    file = invent(chance)
    slip = chance.choice(SLIPS_IN_CELLS + SLIPS_IN_ROWS)
    if slip in SLIPS_IN_CELLS:
        slip(file, chance)
    rows = chance.choice([wide, across, long, two_columns])(file, chance)
    if slip in SLIPS_IN_ROWS:
        slip(rows, chance)
    found = outcome(rows, chance)
    if isinstance(found, LextuiError):
        return
    truth = in_order(file.truth)
    assert [visit[:-1] for visit in found] == [visit[:-1] for visit in truth], slip.__name__
    not_asked = sum(one.asked for one in truth) - sum(one.asked for one in found)
    assert 0 <= not_asked <= (MOST_NOT_ASKED if slip is other_no else 0), slip.__name__
