"""The option `--coding`: what the user says that the answers mean."""

from lextui.children.answers import Answer
from lextui.errors import LextuiError
from lextui.importing.vocabulary import token

MEANINGS = {
    "says": Answer.SAYS,
    "understands": Answer.UNDERSTANDS,
    "no": Answer.NOT_SAID,
    "skip": Answer.NOT_ASKED,
}
IN_WORDS = {"says": "says", "understands": "only understands", "no": "no", "skip": "not asked"}
PRESETS = {
    "says": "1=says",
    "produces": "1=says",
    "understands": "1=understands",
    "012": "1=understands,2=says",
}
EMPTY = "empty"
_HINT = "Give says, understands, 012, or a list such as 1=says,2=understands,0=no,9=skip."


def codes_given(coding: str | None) -> dict[str, str]:
    """The meaning of each answer that is named, by its token. A later one overrules an earlier.

    >>> codes_given("012,Maybe=skip,empty=no")
    {'1': 'understands', '2': 'says', 'maybe': 'skip', '': 'no'}
    """
    if not coding:
        return {}
    parts = (PRESETS.get(part.lower().replace("/", ""), part) for part in coding.split(","))
    given = {}
    for part in ",".join(parts).split(","):
        text, equals, meaning = map(str.strip, part.rpartition("="))
        meaning = meaning.lower().replace("produces", "says")
        if not equals or meaning not in MEANINGS:
            raise LextuiError(f"--coding {coding!r} cannot be read at {part!r}.", _HINT)
        given["" if text == EMPTY else token(text)] = meaning
    return given


def code(text: str, meaning: str) -> str:
    """One part of the option, for a text as the file has it.

    >>> code("Yes, often", "says"), code("", "no")
    ('Yes. often=says', 'empty=no')
    """
    written = text.upper() if text == EMPTY else text.replace(",", ".")
    return f"{written or EMPTY}={meaning}"
