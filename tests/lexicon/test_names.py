"""Marks tell words apart, unless a file has none."""

import pytest

import lextui
from lextui.lexicon.names import Names, Usage
from lextui.lexicon.pack import load_pack


def meant(language, name, beside=""):
    pack = load_pack(language)
    names = Names(pack, usage=Usage.of(pack, [name, *beside.split()]))
    return [pack.labels[word] for word in names.by_spelling(name, names.candidates(name).words)]


@pytest.mark.parametrize(
    ("language", "name", "label"),
    [
        ("da", "FAR", "far"),
        ("da", "Får", "får"),
        ("es-MX", "ÉL", "él (pronouns)"),
        ("es-MX", "El", "el (propositions)"),
        ("ja", "あける", "あける（開ける）"),
        ("tr", "kız", "Kız"),
        ("tr", "KIZ", "Kız"),
        ("tr", "ıslak", "Islak"),
        ("tr", "inek", "İnek"),
        ("tr", "INEK", "İnek"),
        ("de", "Baer", "Bär"),
        # Wordbank's labels lack these marks.
        ("es", "león", "leon"),
        ("ru", "мёд", "мед"),
    ],
)
def test_a_name_is_the_word_that_is_spelled_so(language, name, label):
    assert meant(language, name) == [label]


@pytest.mark.parametrize(
    ("language", "name", "beside"),
    [("ja", "かき", ""), ("ru", "чаи", ""), ("de", "Bäll", ""), ("de", "schon", "Bär Käse")],
)
def test_a_name_is_never_another_word_but_for_a_mark(language, name, beside):
    assert meant(language, name, beside) == []


def test_a_file_without_accents_matches_where_one_word_fits():
    assert meant("es", "mama", "niño agua") == ["mamá_mami"]
    assert meant("lv", "pertikis") == ["pērtiķis"]
    assert meant("tr", "kiz") == ["Kız"]
    assert meant("es", "papa", "mama bebe") == ["comida_papa", "papá_papi"]
    assert meant("es", "papa", "mamá bebé") == ["comida_papa"]


def test_a_label_with_a_letter_of_another_script_is_found_as_it_is_spelled():
    assert lextui.inspect(["спасибо", "мама"], language="ru", age=20).produces[0] == 2
