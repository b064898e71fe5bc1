import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from lextui.tui.terminal.keyboard import Keyboard

FRAGMENTS = [b"\x1b", b"\x1b[", b"\x1b[<", b"\x1b[M", b"\x1b]", b"\x1b[200~", b"\x1b[48;", b"55296"]
FRAGMENTS += [bytes([byte]) for byte in b"019;:-$uMmtR~\xc3\xff"]


def read(*chunks, encoding="utf-8"):
    keyboard = Keyboard(encoding)
    found = [event for chunk in chunks for event in keyboard.feed(chunk)]
    return found + keyboard.give_up()


def keys(found):
    return [event.key for event in found if isinstance(event, events.Key)]


def one_by_one(data):
    return [bytes([byte]) for byte in data]


def test_every_key_that_textual_knows_is_read_as_textual_reads_it():
    for sequence in ANSI_SEQUENCES_KEYS:
        if sequence.isascii() and sequence.count("\x1b") <= 1 and sequence != "\n":
            parser = XTermParser()
            expected = [*parser.feed(sequence), *parser.feed("")]
            assert keys(read(sequence.encode())) == keys(expected), repr(sequence)


@pytest.mark.parametrize(
    "odd",
    [
        b"\x1b[M#\xc8q",
        b"\x1b[M\x00\x1bq",
        b"\xff\xfe\xc3",
        b"\x1b[0q",
        b"\x1b[1\xe9q",
        b"\x1b[?62;4c",
        b"\x1b[" + b"1;" * 40 + b"q",
        b"\x1b[99999999u",
        b"\x1b[55296u",
        b"\x1b[97;1:3u",
        b"\x1b]11;rgb:q\x07",
        b"\x1bP>|quit\x1b\\",
    ],
)
def test_odd_input_is_no_key_however_it_is_split(odd):
    data = b"a" + odd + b"b"
    assert keys(read(data)) == ["a", "b"]
    assert keys(read(*one_by_one(data))) == ["a", "b"]


def test_an_old_style_report_is_a_click_beyond_column_95():
    found = read(b"\x1b[M \xc8%\x1b[M#\xc8%")
    assert [type(event) for event in found] == [events.MouseDown, events.MouseUp]
    assert {(event.x, event.y, event.button) for event in found} == {(167, 4, 1)}


def test_a_line_feed_is_enter():
    assert keys(read(b"a\n\r")) == ["a", "enter", "enter"]


def test_what_is_cut_short_is_given_up():
    assert keys(read(b"\x1b")) == ["escape"]
    assert read(b"\x1b[M#q") == []
    assert read(b"\x1b[48;9999;9999;0;0t") == []


@pytest.mark.parametrize("end", [b"\x1b[201~", b""])
def test_a_paste_is_text_that_cannot_steer_the_terminal(end):
    [paste] = read(*one_by_one("\x1b[200~Bär\r\x1b[2Jq".encode() + b"\xff" + end))
    assert paste.text == "Bär\r[2Jq"


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_letters_are_read_in_the_terminals_encoding(encoding):
    assert keys(read(*one_by_one("Bär".encode(encoding)), encoding=encoding)) == ["B", "ä", "r"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=3), max_size=12))
def test_keys_work_again_after_any_bytes(chunks):
    keyboard = Keyboard("utf-8")
    for chunk in chunks:
        keyboard.feed(chunk)
    keyboard.give_up()
    assert keys(keyboard.feed(b"q\x1b[C")) == ["q", "right"]
