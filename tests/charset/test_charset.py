import pytest
from rich.cells import cell_len

from lextui.charset.locales import Charset, locale_charset
from lextui.charset.stand_ins import STAND_INS, in_ascii


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "en_US.UTF-8"}, Charset(utf8=True, certain=True)),
        ({"LANG": "C", "LC_CTYPE": "de_DE.utf8"}, Charset(utf8=True, certain=True)),
        ({"LANG": "de_DE.ISO-8859-15@euro"}, Charset(False, True, keyboard="iso8859-15")),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "C"}, Charset(utf8=False, certain=True)),
        ({"LANG": "POSIX"}, Charset(utf8=False, certain=False)),
        ({"LANG": "en_IN"}, Charset(utf8=False, certain=False)),
        ({"LANG": "en_US.unheard-of"}, Charset(utf8=False, certain=False)),
        ({}, Charset(utf8=True, certain=False)),
    ],
)
def test_what_a_locale_says(variables, expected, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANG", "LC_CTYPE", "LC_ALL"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert locale_charset() == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("niño ▀ α", "nino # a"), ("Fuß ʃu", "Fus Su"), ("Ba\u0308r", "Bar"), ("犬Ａ", "????")],
)
def test_stand_ins_keep_the_width(text, expected):
    assert in_ascii(text) == expected
    assert text.encode("ascii", STAND_INS) == expected.encode()
    assert len(expected) == cell_len(text)
