"""Which language and dialect a file is read as."""

import subprocess
import sys

import pytest

from lextui.lexicon.pack import load_pack
from tests.importing.checks import asks, form_words, labels_of, read, refuses, said, seen_in, wide

SPANISH = "agua leche pan perro gato casa"
MEXICAN = "agua leche carro jugo pastel plátano tortilla frijoles chile"


def listed(write, words):
    return write("\n".join(words.split()))


def ticked(write, titles):
    """One child, who says every other word."""
    answers = ["produces" if place % 2 else "" for place in range(len(titles))]
    return write([["subject_id", "age", *titles], ["Ann", 20, *answers]])


def download(*forms):
    """Wordbank's long layout, with one child for each language and form. She says every word."""
    rows = [["data_id", "age", "language", "form", "item_id", "item_definition", "value"]]
    for number, (language, form, size) in enumerate(forms):
        items = [item.split("|")[:2] for item in load_pack(language).forms[form].names[:size]]
        rows += [[number, 20, language, form, *item, "produces"] for item in items]
    return rows


@pytest.mark.parametrize(
    ("language", "form"),
    [("en-AU", "WS"), ("es-PE", "WG"), ("fr-CA", "WG"), ("nb", "WG"), ("nyf", "WG"), ("bfi", "WG")],
)
def test_a_whole_form_is_read_as_its_own_dialect(write, language, form):
    labels = labels_of(form, language)
    reading = read(ticked(write, labels))
    [visit] = seen_in(reading)
    assert (reading.language, visit.said, visit.asked) == (language, set(labels[1::2]), len(labels))


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("dog cat ball milk shoe", "en"),
        (SPANISH, "es"),
        (MEXICAN, "es-MX"),
        ("cane gatto palla latte scarpe mamma acqua", "it"),
        ("hund katt bjørn melk genser bleie", "nb"),
        ("hund katt björn mjölk tröja blöja", "sv"),
    ],
)
def test_a_list_is_read_as_the_dialect_that_has_most_of_it(write, words, language):
    reading = read(listed(write, words))
    assert (reading.language, reading.receipt.matched) == (language, len(words.split()))


def test_one_word_of_another_dialect_does_not_move_a_diary(write):
    reading = read(listed(write, "dog cat ball milk shoe dinosaur"))
    assert (reading.language, reading.records[0].visits[0].other_words) == ("en", ("dinosaur",))
    assert any("use --language en-" in line for line in reading.receipt.assumed)


def test_other_dialects_that_fit_alike_are_a_question(write):
    path = listed(write, "chien chat lait pain pomme")
    assert asks(path, "several languages") == ["--language fr", "--language fr-CA"]


def test_a_dialect_that_is_named_is_obeyed(write):
    reading = read(ticked(write, labels_of("Oxford CDI", "en-GB")), language="English")
    assert (reading.language, reading.receipt.matched) == ("en", 398)
    assert said(listed(write, "dog cat"), language="ASL") == {"DOG", "CAT"}


def test_the_language_that_is_given_must_fit(write):
    refuses(write(wide(language="de")), "are German, not American English", language="en")
    refuses(write(wide()), "are American English, not German", language="de")


def test_a_file_in_two_languages_is_a_question(write):
    path = listed(write, "dog cat shoe milk Hund Katze Schuh Milch")
    assert asks(path, "several languages")[:2] == ["--language en", "--language de"]
    path = ticked(write, labels_of() + labels_of("WSShort", "fi"))
    assert asks(path, "several languages") == ["--language en", "--language fi"]


@pytest.mark.parametrize(("language", "form"), [("he", "WS"), ("ko", "WG"), ("fi", "WSShort")])
def test_a_form_under_english_glosses_is_read_as_its_own_language(write, language, form):
    pairs = zip(load_pack(language).forms[form].glosses, labels_of(form, language), strict=True)
    reading = read(ticked(write, [gloss or label for gloss, label in pairs]))
    assert reading.language == language
    assert seen_in(reading)[0].said == set(labels_of(form, language)[1::2])


def test_so_is_one_under_wordbanks_concepts_which_are_nearly_the_american_labels(write):
    reading = read(ticked(write, [word.concept or word.label for word in form_words("WG", "da")]))
    assert (reading.language, reading.receipt.matched) == ("da", 410)


def test_part_of_a_form_under_glosses_is_a_question(write):
    path = ticked(write, load_pack("he").forms["WS"].glosses[:200])
    assert asks(path, "may be glosses") == ["--language he", "--language en"]


def test_an_english_word_in_a_finnish_diary_is_not_the_finnish_one(write):
    assert said(listed(write, "kissa maito pallo äiti dog")) == {"kissa", "maito", "pallo", "äiti"}


def test_the_english_of_a_bilingual_list_is_not_taken_for_glosses(write):
    glosses = load_pack("de").forms["WS"].glosses[20:60]
    german = labels_of(language="de")[100:125]
    words = said(write([[word] for word in glosses + german]), language="de")
    assert "dog" in glosses
    assert words >= set(german)
    assert "Hund" not in words


def test_a_download_names_its_language_and_form(write):
    reading = read(write(download(("English (Australian)", "WS", 20))))
    [visit] = seen_in(reading)
    assert (reading.language, len(visit.said), visit.asked) == ("en-AU", 20, 558)


def test_a_download_in_two_languages_is_read_one_at_a_time(write):
    path = write(download(("Danish", "WG", 30), ("Norwegian", "WG", 40)))
    assert asks(path, "several languages") == ["--language da", "--language nb"]
    reading = read(path, language="nb")
    assert [len(visit.said) for visit in seen_in(reading)] == [40]
    assert "Left out 30 rows in Danish." in reading.receipt.assumed


def test_a_download_tells_items_of_one_label_apart_by_their_ids(write):
    assert len(said(write(download(("Kiswahili", "WG", 292))))) == 292


def test_a_list_is_of_the_main_form_and_any_other_word_that_it_has(write):
    [visit] = seen_in(read(listed(write, "dog inside")))
    assert (visit.said, visit.asked) == ({"dog", "inside/in"}, 680)
    [visit] = seen_in(read(listed(write, "dog dinosaur"), language="en-GB"))
    assert (visit.said, visit.asked) == ({"dog", "dinosaur"}, 419)


def test_a_small_file_loads_one_pack(write):
    program = (
        "import sys; from lextui.importing.sources import read_source;"
        "from lextui.lexicon.pack import _built_in_pack as packs;"
        "read_source(sys.argv[1]); print(packs.cache_info().currsize)"
    )
    command = [sys.executable, "-c", program, listed(write, MEXICAN)]
    assert subprocess.check_output(command, text=True).strip() == "1"
