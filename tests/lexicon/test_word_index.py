import pytest

from lextui.lexicon.folders import PACKS
from lextui.lexicon.languages import all_languages
from lextui.lexicon.pack import load_pack
from lextui.lexicon.word_index import FILE_NAME, Kind, indexed_forms, look_up, save_word_index


def languages_of(name, kind=Kind.WORD):
    return {indexed_forms()[place].language for place in look_up([name])[:, kind, 0].nonzero()[0]}


def test_words_are_found_as_a_user_writes_them():
    assert languages_of("GHIACCIO") == languages_of(" maglione*") == {"it"}
    assert languages_of("child id") == languages_of("") == set()
    assert look_up([]).shape == (len(indexed_forms()), len(Kind), 0)


def test_a_mark_tells_languages_apart_and_may_be_left_out():
    assert languages_of("björn") == {"sv"}
    assert languages_of("bjørn") == {"da", "nb"}
    assert languages_of("bjorn") == {"da", "nb", "sv"}


def test_glosses_signs_codes_and_ids_are_no_words():
    assert languages_of("butterfly") == {"en", "en-AU", "en-GB", "en-IE"}
    assert languages_of("butterfly", Kind.STAND_IN) >= {"ase", "fi", "he", "ar-SA"}
    assert languages_of("p1_c02_i26") == languages_of("item_31") == set()
    assert languages_of("p1_c02_i26", Kind.STAND_IN) == {"he"}
    assert "de" in languages_of("item_31", Kind.ID)


def test_every_language_is_in_it():
    assert {form.language for form in indexed_forms()} == set(all_languages())


@pytest.mark.slow
def test_it_is_the_index_of_the_shipped_packs(tmp_path):
    signed = [code for code, language in all_languages().items() if language.signed]
    save_word_index(map(load_pack, all_languages()), signed, tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == (PACKS / FILE_NAME).read_bytes()
