import json
import math
from datetime import date

import pytest

from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text, profile_value
from lextui.errors import LextuiError
from lextui.importing.sources import read_source
from tests.children.invented import child, plain, targets, visit

EVERY_ANSWER = {"dog": 5, "cat": 4, "ball": 3, "cow": 2, "pig": 1}
CASELOAD = Caseload(
    (
        child(
            "007",
            visit(18.25, EVERY_ANSWER, form="WG", date=date(2026, 6, 20)),
            visit(21.0, form="list", other_words=("Elmo", "小熊")),
            visit(21.5, {"chat": 5, "pain": 1}, "fr"),
            name='Zoë "Z"',
            sex="female",
            born=date(2024, 12, 12),
            pinned=targets("ball", "apple") + targets("pain", language="fr"),
            rejected=targets("cow"),
        ),
        child("Ben", visit(math.nan)),
    ),
)


def test_every_field_comes_back(write):
    text = profile_text(CASELOAD)
    assert json.loads(text) == profile_value(CASELOAD)
    assert plain(read_source(write(text, "p.json")).caseload) == plain(CASELOAD)


def test_a_profile_without_children_opens(write):
    caseload = read_source(write(profile_text(Caseload()), "p.json")).caseload
    assert (caseload.languages, caseload.children) == ([], ())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 2', '"version": 3', "version is 3.*Update lextui"),
        ('"dog"', '"dgo"', "child 1, visit 1: There is no word 'dgo'"),
        ('"neither"', '"x"', "There is no field 'x'"),
        ('"female"', '"f"', "child 1: There is no sex 'f'"),
        ('"WG"', '"XL"', "no American English form 'XL'"),
        ('"2026-06-20"', '"2026-13-20"', "visit 1: a field is missing or of the wrong kind"),
        ('"en", "form"', '"de", "form"', "no German form 'WG'"),
        ('"fr": [', '"xx": [', "no language 'xx'"),
        ('"fr": [', '"de": [', "child 1: There is no word 'pain'"),
        ('"rejected": {}', '"rejected": []', "child 2: .*for each language"),
        ('["Elmo", "小熊"]', '"Elmo"', "visit 2: .*a list was expected"),
        ('"name": "Ben"', '"name": [[]]', "child 2: .*text was expected"),
        ('"age_months": 18.25, ', "", "missing.*age_months"),
        ("18.25", "true", "a number was expected"),
        ("18.25", "NaN", "not a child's"),
        ("18.25", "1e999", "not a child's"),
        pytest.param("18.25", "9" * 5000, "not a child's", id="huge"),
        pytest.param("18.25", "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_newer_or_damaged_profile_is_refused(write, old, new, message):
    with pytest.raises(LextuiError, match=message):
        read_source(write(profile_text(CASELOAD).replace(old, new, 1), "p.json"))
