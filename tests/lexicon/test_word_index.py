import subprocess
import sys

from lextui.lexicon.word_index import OtherLanguage, other_languages_of

ITALIAN = OtherLanguage("Italian", signed=False)


def test_words_are_found_as_a_user_writes_them():
    names = ["child id", "GHIACCIO", "", " maglione*", "ghiaccio", "Sukkertøy"]
    assert other_languages_of(names) == {
        ITALIAN: {1, 3, 4},
        OtherLanguage("Norwegian", signed=False): {5},
    }


def test_a_word_counts_for_every_language_that_has_it():
    assert other_languages_of(["wash hands"]).keys() >= {
        OtherLanguage("American Sign Language", signed=True)
    }
    names = {language.name for language in other_languages_of(["tortuga"])}
    assert names >= {"Mexican Spanish", "European Spanish", "Peruvian Spanish"}


def test_ids_and_the_words_of_pooled_dialects_belong_to_no_other_language():
    assert other_languages_of(["item_31", "i_2_19", "p1_c02_i16", "pushchair", "erwtjes"]) == {}
    assert other_languages_of([]) == {}


def test_looking_words_up_needs_neither_pandas_nor_scipy():
    program = (
        "import sys; from lextui.lexicon.word_index import other_languages_of;"
        "other_languages_of(['cane']); print({'pandas', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
