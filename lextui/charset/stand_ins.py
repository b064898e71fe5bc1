"""ASCII in place of other characters, cell for cell, so that columns stay aligned."""

import codecs
import unicodedata
from functools import lru_cache


def _table(characters: str, stand_ins: str) -> dict[int, str]:
    return dict(zip(map(ord, characters), stand_ins, strict=True))


BRAILLE = range(0x2801, 0x2900)
# lextui's own symbols, as a table for `str.translate`.
SYMBOLS = (
    _table("·░▒▓█•●○◆▸▶‖✓✔☑✗★", ".+*%#oOo@>>|vvvx*")
    | _table("→←↑↓↔–−…×≤²\ufffd", "><^v=--~x<2?")
    | _table("─│┃━╭╮╰╯┌┐└┘├┤", "-||-++++++++++")
    | _table("▁▂▃▄▅▆▇▀▏▎▍▌▋▊▉▔▕▐", "___==###||||###-||")
    | _table("αδγεμρσΔ", "adgemrsD")
    | _table("◉■□▪", "@#o:")
    | dict.fromkeys(BRAILLE, ".")
)
# Letters that are not a plain one with an accent. Sounds are written as in X-SAMPA.
LETTERS = _table("ßæœøłđıÆŒØŁĐ’¡¿", "saooldiAOOLD'!?") | _table(
    "ɑɔəɛɝɪʃʊʌʒŋθðɡː", "AO@E3ISUVZNTDg:"
)
# The `errors` of an encoder that writes stand-ins.
STAND_INS = "lextui.stand_ins"


@lru_cache(maxsize=4096)
def _stand_in(character: str) -> str:
    from rich.cells import cell_len

    if known := SYMBOLS.get(ord(character)) or LETTERS.get(ord(character)):
        return known
    bare = unicodedata.normalize("NFKD", character)[0]
    width = cell_len(character)
    return bare if bare.isascii() and width == 1 else "?" * width


def in_ascii(text: str) -> str:
    """Text of the same width, in ASCII.

    >>> in_ascii("Löwe → 犬")
    'Lowe > ??'
    """
    return "".join(one if one.isascii() else _stand_in(one) for one in text)


def refused(error: UnicodeError) -> tuple[str, int]:
    """The text that an encoder could not write, and the place at which it is to go on."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return error.object[error.start : error.end], error.end


def _write_stand_ins(error: UnicodeError) -> tuple[str, int]:
    text, end = refused(error)
    return in_ascii(text), end


codecs.register_error(STAND_INS, _write_stand_ins)
