"""Which language and form a file's words are of."""

import re
from collections.abc import Collection, Sequence

from lextui.children.records import LIST
from lextui.errors import Choice, LextuiError, Question, unknown
from lextui.importing.options import ReadingOptions
from lextui.lexicon.folders import languages
from lextui.lexicon.labels import plain
from lextui.lexicon.names import Names, is_known
from lextui.lexicon.pack import Pack, load_pack
from lextui.lexicon.word_index import other_languages_of
from lextui.phrases import count, some

# The share of a checklist's names that must be words of the language, or of a form's words found.
NEARLY_ALL = 0.85
# A diary has many words that no form lists.
ENOUGH_OF_A_LIST = 1 / 3
# A checklist that the user says is in a language may be of another dialect, but no further off.
ENOUGH_IF_TOLD = 0.4
# So few names may be anything.
FEW = 2
# A second language is a rival if it has this share as many words that the first lacks.
RIVAL_SHARE = 0.25
# A language without a pack is named if it has this many times as many of the words.
CLEARLY_MORE = 1.1
# The words of a form and of a file may differ by this share of the form.
SAME_FORM = 0.3
ENOUGH_TO_TELL = 100
FEWEST_FOREIGN = 4


def known_among(names: Sequence[str]) -> set[int]:
    """The places of the names that are words, in the one language of Wordbank that has the most."""
    different = list(dict.fromkeys(names))
    best: set[str] = set()
    for pack in map(load_pack, languages()):
        best = max(best, {name for name in different if is_known(name, pack)}, key=len)
        if len(best) > max(ENOUGH_TO_TELL, len(different) / 2):
            break
    else:
        # Nearly any short text is a word in one of forty languages.
        foreign = max(other_languages_of(different).values(), key=len, default=set())
        if len(foreign) >= max(FEWEST_FOREIGN, len(best) + 1):
            best = {different[place] for place in foreign}
    return {place for place, name in enumerate(names) if name in best}


def choose_language(
    file: str, names: Sequence[str], asked: Collection[int] | None, options: ReadingOptions
) -> Pack:
    """The pack that fits clearly best, or the one that the user named if it fits at all.

    `asked` holds the places of the names that a checklist surely asks about; a list has None.
    """
    hits = _hits(names, options.language)
    best = max(hits, key=lambda code: len(hits[code]))
    pack = load_pack(options.language or best)
    own = hits[pack.code]
    if len(hits[best]) > 2 * len(own) + FEW:
        problem = f"The words in {file} are {load_pack(best).name}, not {pack.name}."
        raise LextuiError(problem, f"Use --language {best}, or leave the option out.")
    _check_unsupported(file, names, pack, own, is_list=asked is None, told=bool(options.language))
    if not own:
        begins = some(map(repr, names), 3)
        problem = f"{file} has no CDI word that lextui knows; it begins with {begins}."
        raise LextuiError(problem, _supported())
    if not options.language:
        _check_rivals(file, hits, best)
    _check_fit(file, names, pack, own, asked, told=bool(options.language))
    return pack


def _hits(names: Sequence[str], wanted: str | None) -> dict[str, set[int]]:
    """For each pack that could matter, the places of its words."""
    hits = {}
    for code in dict.fromkeys([load_pack(wanted).code, *languages()] if wanted else languages()):
        pack = load_pack(code)
        lookup = Names(pack)
        hits[code] = {
            place
            for place, name in enumerate(names)
            if is_known(name, pack) or lookup.candidates(name).words
        }
        if len(hits[code]) > max(ENOUGH_TO_TELL, (1 - RIVAL_SHARE) * len(names)):
            break
    return hits


def _supported() -> str:
    return f"It reads {some(load_pack(code).name for code in languages())}."


def _only_shared(pack: Pack) -> Choice:
    return Choice("language", pack.code, f"count only the words of the {pack.name} checklist")


def _check_unsupported(
    file: str, names: Sequence[str], pack: Pack, own: set[int], is_list: bool, told: bool
) -> None:
    # A sign language's glosses are English words, so only its whole form tells it from English.
    others = {
        other: places
        for other, places in other_languages_of(names).items()
        if not (other.signed and (is_list or len(places) < ENOUGH_TO_TELL))
    }
    other = max(others, key=lambda one: len(others[one]), default=None)
    if other is None or len(others[other]) < max(len(own) + FEW, CLEARLY_MORE * len(own)):
        return
    problem = f"The words in {file} are {other.name}, which is not supported."
    if len(own) < ENOUGH_IF_TOLD * len(others[other]):
        raise LextuiError(problem, _supported())
    if not told:
        shared = f" {len(own)} of its {len(others[other])} words are {pack.name} too."
        raise Question(problem + shared, [_only_shared(pack)])


def _check_rivals(file: str, hits: dict[str, set[int]], best: str) -> None:
    least = max(FEW, RIVAL_SHARE * len(hits[best]))
    rivals = [
        code
        for code, places in hits.items()
        if len(places) == len(hits[best]) or len(places - hits[best]) >= least
    ]
    if len(rivals) > 1:
        choices = (
            Choice("language", code, f"{load_pack(code).name}, {count(len(hits[code]), 'word')}")
            for code in rivals
        )
        raise Question(f"The words in {file} could be of several languages.", choices)


def _check_fit(
    file: str,
    names: Sequence[str],
    pack: Pack,
    own: set[int],
    asked: Collection[int] | None,
    told: bool,
) -> None:
    if asked is None:
        total = len(names)
        fits = told or len(own) >= ENOUGH_OF_A_LIST * total
    else:
        total = len({*asked, *range(min(own), max(own) + 1)})
        words = _words_named(pack, names)
        covered = max(
            len(words & {*form.words.tolist()}) / len(form.words) for form in pack.forms.values()
        )
        share = max(len(own) / total, covered)
        fits = share >= (ENOUGH_IF_TOLD if told else NEARLY_ALL)
        fits |= total - len(own) <= FEW < len(own) or (told and total < ENOUGH_TO_TELL)
    if not fits:
        problem = (
            f"Only {len(own)} of the {total} words in {file} are on the {pack.name} checklist, "
            "so its language or dialect may be one that is not supported."
        )
        if told:
            raise LextuiError(problem, _supported())
        raise Question(problem, [_only_shared(pack)])


def _words_named(pack: Pack, names: Sequence[str]) -> set[int]:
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
    known = _words_named(pack, names)
    differences = {
        name: len(known ^ set(form.words.tolist())) / len(form.words)
        for name, form in pack.forms.items()
    }
    closest = min(differences, key=differences.__getitem__)
    return Names(pack, closest if differences[closest] < SAME_FORM else None)


def item_id(name: str) -> str | None:
    """`item_12`, for the ways in which files write that id."""
    number = re.fullmatch(r"(?:item|i|q|v)?0*(\d{1,4})", plain(name))
    return f"item_{number[1]}" if number else None


def words_by_id(file: str, options: ReadingOptions) -> tuple[Names, dict[str, int]]:
    """The word of each item id. Ids differ between forms, so the user must name the form."""
    problem = f"{file} names its items by id, and ids mean nothing without --language and --form."
    if not options.language:
        raise Question(problem, (Choice("language", c, load_pack(c).name) for c in languages()))
    pack = load_pack(options.language)
    name = named_form(pack, options.form or LIST)
    if name == LIST:
        raise Question(problem, form_choices(pack))
    ids = (names.split("|")[0] for names in pack.forms[name].names)
    return Names(pack, name), dict(zip(ids, pack.forms[name].items.tolist(), strict=True))


def form_choices(pack: Pack) -> list[Choice]:
    """Each of a language's forms."""
    return [
        Choice("form", name, f"{name}, {count(len(form.items), 'word')}")
        for name, form in pack.forms.items()
    ]


def matches_given(pack: Pack, options: ReadingOptions) -> dict[str, int]:
    """The words that the user gave for names in the file, such as `birdie=bird`, by plain name."""
    given = {}
    for pair in options.match.split(",") if options.match else []:
        name, _, label = pair.partition("=")
        lookup = Names(pack)
        words = lookup.by_spelling(label.strip(), lookup.exact(label).words)
        if len(words) != 1:
            raise unknown(f"{pack.name} word", label.strip(), pack.labels)
        given[plain(name)] = words[0]
    return given
