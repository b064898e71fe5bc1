"""Which of a language's forms a file's words are, and the user's own names for words."""

from collections.abc import Sequence

from lextui.children.records import LIST
from lextui.errors import Choice, unknown
from lextui.importing.options import ReadingOptions
from lextui.lexicon.labels import plain
from lextui.lexicon.names import Names
from lextui.lexicon.pack import Pack
from lextui.phrases import count

# The words of a form and of a file may differ by this share of the form.
SAME_FORM = 0.3


def words_named(pack: Pack, names: Sequence[str]) -> set[int]:
    """Every word that any of the names may stand for."""
    anywhere = Names(pack)
    return {word for name in names for word in anywhere.candidates(name).words}


def named_form(pack: Pack, form: str) -> str:
    """The form that a user means, or `LIST`."""
    for name in (*pack.forms, LIST):
        if name.casefold() == form.casefold():
            return name
    raise unknown(f"{pack.name} form", form, [*pack.forms, LIST])


def choose_form(pack: Pack, names: Sequence[str], options: ReadingOptions) -> Names:
    """The names of the form that the user gave, else of the one that has about these words."""
    if options.form and named_form(pack, options.form) != LIST:
        return Names(pack, named_form(pack, options.form))
    known = words_named(pack, names)
    differences = {
        name: len(known ^ set(form.words.tolist())) / len(form.words)
        for name, form in pack.forms.items()
    }
    closest = min(differences, key=differences.__getitem__)
    return Names(pack, closest if differences[closest] < SAME_FORM else None)


def form_choices(pack: Pack) -> list[Choice]:
    """Each of a language's forms."""
    return [
        Choice("form", name, f"{name}, {count(len(form.words), 'word')}")
        for name, form in pack.forms.items()
    ]


def matches_given(pack: Pack, options: ReadingOptions) -> dict[str, int]:
    """The words that the user gave for names in the file, such as `birdie=bird`, by plain name."""
    lookup = Names(pack)
    given = {}
    for pair in options.match.split(",") if options.match else []:
        name, _, label = map(str.strip, pair.partition("="))
        words = lookup.by_spelling(label, lookup.exact(label).words)
        if len(words) != 1:
            raise unknown(f"{pack.name} word", label, pack.labels)
        given[plain(name)] = words[0]
    return given
