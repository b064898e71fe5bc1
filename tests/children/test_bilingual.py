"""A child with several languages: her totals, and the commands on mixed input."""

import json
import math
import re

import pytest

import lextui as api
from lextui.assessment.bilingual import totals
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.children.records import Child
from lextui.lexicon.pack import load_pack
from tests.assessment.test_assess import interviewed
from tests.assessment.test_assess import visit as whole
from tests.children.invented import child, targets, visit

HEADER = "child,age_months,word,status\n"


def saying(language, words, age=20):
    return visit(age, dict.fromkeys(words.split(), 5), language)


def totals_of(*visits):
    return totals([child("Ada", *visits)]).get("Ada")


@pytest.fixture
def clinic(write, tmp_path):
    """Ada has English and German, Ben English alone, and Cy German alone."""

    def rows(name, age, said, unsaid):
        statuses = dict.fromkeys(said.split(), "produces") | dict.fromkeys(unsaid.split(), "no")
        return "".join(f"{name},{age},{word},{status}\n" for word, status in statuses.items())

    english = rows("Ada", 20, "dog milk shoe", "cat") + rows("Ben", 18, "dog", "stroller diaper")
    german = rows("Ada", 20.5, "Hund Katze", "Milch") + rows("Cy", 22, "Schuh", "Vogel Pferd")
    write(HEADER + english, "clinic/a.csv")
    write(HEADER + german, "clinic/b.csv")
    return tmp_path / "clinic"


@pytest.mark.parametrize(
    ("english", "german", "expected"),
    [
        ("dog milk", "Hund Katze", (4, 3)),
        ("noodles spaghetti", "Nudeln", (3, 2)),
    ],
)
def test_a_concept_counts_as_often_as_in_the_language_with_most_words_for_it(
    english, german, expected
):
    found = totals_of(saying("en", english), saying("de", german))
    assert (found.words, found.concepts) == expected


def test_words_without_a_concept_count_by_themselves():
    def unglossed(code):
        labels = [word.label for word in load_pack(code).words if not word.concept]
        return visit(20, dict.fromkeys(labels[:2], 5), code)

    found = totals_of(unglossed("nl"), unglossed("fr"))
    assert (found.words, found.concepts) == (4, 4)


@pytest.mark.parametrize(
    ("age", "ending"),
    [
        (19.1, "1 word in German: 3 in all, 2 concepts."),
        (19.2, "1 word in German at 19.2 months: too far apart in age to add up."),
        (math.nan, "1 word in German: not added up, as an age is missing."),
    ],
)
def test_only_the_latest_forms_are_added_and_only_if_close_in_age(age, ending):
    visits = saying("en", "cat", 14), saying("en", "dog milk", 18.1), saying("de", "Hund", age)
    assert totals_of(*visits).sentence.endswith(ending)


def test_two_dialects_are_one_language():
    dialects = saying("en", "dog cat", 19.5), saying("en-GB", "dog cat pig")
    assert totals_of(*dialects) is None
    assert totals_of(*dialects, saying("de", "Hund")).words == 4


def test_inspect_gives_each_language_and_the_totals(clinic, lextui):
    result = lextui("inspect", clinic, "--format", "csv")
    assert list(result.rows[0])[-2:] == ["asked", "language"]
    found = [(row["child"], row["produces"], row["language"]) for row in result.rows]
    assert found == [("Ada", "3", "en"), ("Ben", "1", "en"), ("Ada", "2", "de"), ("Cy", "1", "de")]
    assert "3 words in American English, 2 words in German" in result.err
    narrowed = json.loads(lextui("inspect", clinic, "--language", "de", "--format", "json").out)
    assert [row["child"] for row in narrowed["visits"]] == ["Ada", "Cy"]
    assert (narrowed["language"], list(narrowed["visits"][0])[-1]) == ("de", "asked")
    assert [(row["total"], row["concepts"]) for row in narrowed["bilingual"]] == [(5, 4)]


def test_a_table_of_several_languages_is_read_back(clinic):
    table = api.read_profiles(clinic)
    assert (table.attrs["language"], table.attrs["languages"]) == (None, ["en", "de"])
    assert api.inspect(table).equals(api.inspect(clinic))
    assert api.inspect(table[table.language == "de"]).produces.tolist() == [2, 1]


def test_each_language_is_predicted_with_its_own_model(clinic):
    both = api.predict(clinic, top=1, device="cpu")
    found = list(zip(both.child, both.language, strict=True))
    assert found == [("Ada", "en"), ("Ada", "de"), ("Ben", "en"), ("Cy", "de")]
    german = api.predict(clinic, top=1, device="cpu", language="German")
    assert both[both.language == "de"].iloc[:, :-1].values.tolist() == german.values.tolist()
    assert both.attrs["data_version"]["de"] == german.attrs["data_version"]
    assert f"German: {german.attrs['cautions'][0]}" in both.attrs["cautions"]


def test_a_sheet_for_each_language_has_its_own_pins_and_the_totals(write, lextui, tmp_path):
    visits = saying("en", "dog milk"), saying("nl", "hond(je)")
    ada = child("Ada", *visits, pinned=targets("bed", language="nl"))
    lextui("report", write(profile_text(Caseload((ada,))), "p.json"), "--out", "sheet.html")
    english, dutch = (tmp_path / "sheet.html").read_text(encoding="utf-8").split("<section")[1:]
    assert '<bdi lang="nl">bed</bdi>' in dutch
    assert 'lang="nl"' not in english
    lextui("report", "p.json", "--clinician", "--out", "report.html")
    assert "3 in all, 2 concepts" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_an_interview_is_not_added_to_a_whole_form():
    ada = Child("Ada", "Ada", (interviewed(whole(200, 24)).visit(), whole(90, 24, code="de")))
    found = totals([ada])["Ada"]
    assert (found.words, found.concepts) == (None, None)
    assert re.match(r"About (19|20|21)\d words in American English, 90 words in", found.sentence)
    assert "not added up" in found.sentence


def test_a_run_starts_from_one_language(clinic):
    notes = api.simulate(profile=clinic, steps=2).attrs["receipt"][-1]
    assert "3 words that the child Ada says in American English" in notes
    assert api.simulate("de", profile=clinic, child="Cy", steps=2).word[0] == "Schuh"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("evaluate",), "--language en (American English); --language de (German)"),
        (("predict", "--language", "de", "--child", "Ben"), "Ben has no form in German"),
        (("predict", "--language", "he"), "are American English and German, not Hebrew"),
        (("predict", "--model", "visual"), "choose one with --language"),
    ],
)
def test_what_needs_one_language_says_so(clinic, lextui, arguments, message):
    result = lextui(arguments[0], clinic, *arguments[1:])
    assert result.status == 2
    assert message in " ".join(result.err.split())
