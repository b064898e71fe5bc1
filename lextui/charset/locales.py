"""What the locale says of the terminal.

The variables are read by name. Python's own view hides what matters here: it takes the C locale,
and any that is not installed, for UTF-8.
"""

import codecs
import os
import sys
from dataclasses import dataclass

PLAIN_LOCALES = ("C", "POSIX")
# What Python puts in LC_CTYPE in place of the C locale (PEP 538).
COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


@dataclass(frozen=True)
class Charset:
    """What a terminal is believed to speak."""

    utf8: bool
    certain: bool
    """If not, the terminal should be asked."""
    keyboard: str = "utf-8"
    """The encoding of what is typed."""


def locale_charset() -> Charset:
    """A locale that names an encoding is believed, and so is LC_ALL=C, which is set on purpose.

    LANG=C, or no locale, is mostly what SSH or a container has left, whatever the terminal.
    """
    if sys.platform == "win32":
        return Charset(utf8=True, certain=True)  # Python writes Unicode to its console.
    if os.environ.get("LC_ALL") in PLAIN_LOCALES:
        return Charset(utf8=False, certain=True)
    name = _locale_name()
    codeset = name.partition("@")[0].partition(".")[2]
    if not codeset:
        return Charset(utf8=not name, certain=False)
    try:
        encoding = codecs.lookup(codeset).name
    except LookupError:
        return Charset(utf8=False, certain=False)
    return Charset(utf8=encoding == "utf-8", certain=True, keyboard=encoding)


def _locale_name() -> str:
    character_type = os.environ.get("LC_CTYPE")
    if sys.flags.utf8_mode and character_type in COERCED_LOCALES:
        character_type = None
    return os.environ.get("LC_ALL") or character_type or os.environ.get("LANG", "")
