import datetime
from dataclasses import replace
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup

import lextui as api
from lextui.children import edits
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.children.records import LIST, Child
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.prediction.models import load_model
from lextui.reports.pages import TEMPLATES
from lextui.reports.translations import CATALOGUES, default_language, sheet_languages
from lextui.services.planning import PlanChoice, make_plan
from tests.assessment.test_assess import interviewed, visit
from tests.assessment.test_plan import seen_again
from tests.children.invented import targets


def planned(child, pairs=10):
    model = load_model(child.languages[0])
    return edits.with_plan(child, make_plan(child, model, PlanChoice(targets=pairs)))


def followed(code="en", name="Ada", pairs=10):
    """Since her plan she has learned four targets and a control."""
    child = planned(Child(name, name, (visit(150, 22, code=code),), "female"), pairs)
    [plan] = child.plans
    return seen_again(child, plan.targets[:4] + plan.controls[:1], load_pack(code))


def page(*children, **options):
    Path("p.json").write_text(profile_text(Caseload(children)), encoding="utf-8")
    api.report("p.json", "out.html", **options)
    return BeautifulSoup(Path("out.html").read_text(encoding="utf-8"), "html.parser")


def listed(sheet, kind):
    return [word.text for word in sheet.select(f".{kind} bdi")]


def text_of(report):
    return " ".join(report.body.text.split())


def test_the_sheet_has_the_targets_and_no_control_even_if_pinned():
    child = followed()
    [plan] = child.plans
    sheet = page(replace(child, pinned=targets(*plan.controls[:2], "tractor")))
    assert listed(sheet, "targets") == [*plan.targets[4:], "tractor"]
    assert listed(sheet, "learned") == plan.targets[:4]
    assert not {word.text for word in sheet.select("bdi")} & set(plan.controls)
    assert "%" not in text_of(sheet)


def test_a_new_plan_still_shows_what_the_last_one_brought():
    child = planned(followed())
    sheet = page(child)
    assert listed(sheet, "learned") == child.plans[0].targets[:4]
    assert listed(sheet, "targets") == child.plans[1].targets


def test_without_a_plan_the_likeliest_words_are_not_called_targets():
    child = Child("a", "a", (visit(150, 22),))
    first, *others = listed(page(child), "likely")
    sheet = page(replace(child, rejected=targets(first)))
    assert listed(sheet, "likely")[:-1] == others
    assert "target" not in text_of(sheet).lower()


def test_the_sheet_is_in_the_familys_language():
    child = Child("a", "a", (visit(150, 22, code="he"),))
    assert page(child).section["dir"] == "rtl"
    assert "KI-Modell" in page(child, sheet_language="German").footer.text
    assert page(child, sheet_language="en").footer is None
    with pytest.raises(api.LextuiError, match="no translation"):
        page(child, sheet_language="klingon")
    assert "Signs likely" in text_of(page(Child("a", "a", (visit(50, 20, code="bfi"),))))
    assert all(default_language(code).name_of(code) for code in languages())


@pytest.mark.parametrize("code", sheet_languages()[1:])
def test_every_catalogue_is_complete(code):
    found = extract_from_file("jinja2.ext:babel_extract", TEMPLATES / "parents_page.html")
    with (CATALOGUES / f"{code}.po").open("rb") as stream:
        translated = {one.id for one in read_po(stream) if one.id and one.string and not one.fuzzy}
    assert translated == {message for _, message, *_ in found}


def test_the_report_has_the_outcome_and_the_caseloads_total():
    report = page(followed(), followed(name="<script>"), clinician=True)
    assert "4 of 10 targets and 1 of 10 controls" in text_of(report)
    assert "8 of 20 targets and 2 of 20 controls" in text_of(report)
    assert "below that range" in text_of(report)
    assert "percentile for girls" in text_of(report)
    assert "Fenson" in text_of(report)
    assert "1,375 forms, norming study" in text_of(report)
    assert "Fenson" in text_of(report)
    assert "Hoff" not in text_of(report)
    assert "Stanford" not in text_of(report)
    assert report.script is None


def test_the_report_says_what_each_visit_was():
    asked = interviewed(visit(200, 24)).visit(datetime.date(2025, 3, 4))
    listing = replace(visit(20, 18), form=LIST, other_words=("digger",))
    both = visit(100, 22, code="fi"), visit(80, 22, code="de")
    children = Child("a", "a", (asked,)), Child("b", "b", (listing,)), Child("c", "c", both)
    text = text_of(page(*children, clinician=True))
    assert "2025-03-04 interview or part form 25" in text
    assert "list of words" in text
    assert "digger" in text
    assert "Finnish has no percentiles" in text
    assert "180 in all" in text
