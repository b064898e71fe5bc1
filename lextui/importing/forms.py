"""Which of a language's forms a file's words are, and the user's own names for words."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from lextui.children.records import LIST
from lextui.errors import Choice, unknown
from lextui.importing.options import ReadingOptions
from lextui.lexicon.labels import plain
from lextui.lexicon.name_tables import label_names
from lextui.lexicon.names import English, Names, Usage
from lextui.lexicon.pack import Pack
from lextui.lexicon.spelling import letters_of, spelling
from lextui.phrases import count

# The words of a form and of a file may differ by this share of the form.
SAME_FORM = 0.3
FAR = 1.6


def named_form(pack: Pack, form: str) -> str:
    """The form that a user means, or `LIST`: `ws short` is WSShort, and `Oxford` the Oxford CDI."""
    for name in (*pack.forms, LIST):
        if plain(form) in (plain(name), plain(name.removesuffix(" CDI"))):
            return name
    raise unknown(f"{pack.name} form", form, [*pack.forms, LIST])


def choose_form(
    pack: Pack, names: Sequence[str], options: ReadingOptions, by_stand_ins: bool
) -> Names:
    """The names of the form that the user gave, else of the one that has about these words.

    `by_stand_ins` says that the file has glosses or codes in place of the words.
    """
    usage = Usage.of(pack, names)
    # A sign language's own labels are stand-ins too.
    is_english = by_stand_ins and 2 * len(usage.labelled) < len(names)
    ways: list[English | None] = list(get_args(English)) if is_english else [None]
    told = named_form(pack, options.form or LIST)
    forms = _of_likely_size(pack, names)
    if told == LIST and forms:
        lookups = [Names(pack, form, usage, way) for form in forms for way in ways]
        closest, difference = _closest(lookups, names)
        if difference < SAME_FORM:
            return closest
    lookups = [Names(pack, None if told == LIST else told, usage, way) for way in ways]
    if not is_english:
        return lookups[0]
    return max(lookups, key=lambda lookup: _match(lookup, names).clear)


def _of_likely_size(pack: Pack, names: Sequence[str]) -> list[str]:
    """The forms that are neither far longer than the file nor far shorter. The rest cost time."""
    surely_words = len(label_names(pack).keys() & map(letters_of, names))
    sizes = {name: len(form.words) for name, form in pack.forms.items()}
    return [name for name, size in sizes.items() if surely_words / FAR < size < FAR * len(names)]


class _Match(NamedTuple):
    """The words that some names may stand for, and how many of the names have just one."""

    words: set[int]
    clear: int


def _match(lookup: Names, names: Sequence[str]) -> _Match:
    found: set[int] = set()
    clear = 0
    for name in names:
        words = lookup.candidates(name).words
        found.update([word for word in words if word in lookup.form_order] or words)
        clear += len(words) == 1
    return _Match(found, clear)


def _closest(lookups: list[Names], names: Sequence[str]) -> tuple[Names, float]:
    """With the words that only the form or only the file has, as a share of the form."""
    matches = {lookup: _match(lookup, names) for lookup in lookups}
    # A short form does not know a longer one's glosses, so the file may have more than it finds.
    in_file = max(len(match.words) for match in matches.values())

    def difference(lookup: Names) -> float:
        shared = len(matches[lookup].words & lookup.form_order.keys())
        return (len(lookup.form_order) + in_file - 2 * shared) / len(lookup.form_order)

    closest = min(lookups, key=lambda lookup: (difference(lookup), -matches[lookup].clear))
    return closest, difference(closest)


def form_choices(pack: Pack) -> list[Choice]:
    """Each of a language's forms."""
    return [
        Choice("form", name, f"{name}, {count(len(form.words), 'word')}")
        for name, form in pack.forms.items()
    ]


def matches_given(pack: Pack, options: ReadingOptions) -> dict[str, int]:
    """The words that the user gave for names in the file, such as `birdie=bird`, by spelling."""
    lookup = Names(pack)
    given = {}
    for pair in options.match.split(",") if options.match else []:
        name, _, label = map(str.strip, pair.partition("="))
        words = lookup.by_spelling(label, lookup.exact(label).words)
        if label not in pack.index and len(words) != 1:
            raise unknown(f"{pack.name} word", label, pack.labels)
        given[spelling(name)] = pack.index[label] if label in pack.index else words[0]
    return given
