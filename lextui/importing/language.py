"""Which language a file's words are of."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.forms import form_choices, words_named
from lextui.importing.options import ReadingOptions
from lextui.lexicon.languages import all_languages, languages
from lextui.lexicon.names import Names, is_known
from lextui.lexicon.pack import Pack, load_pack
from lextui.lexicon.word_index import OtherLanguage, other_languages_of
from lextui.phrases import count, some

__all__ = ["choose_language", "form_choices", "is_any_word", "known_among"]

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
# With most names, and this many, words of one language, no other needs to be tried.
ENOUGH_TO_TELL = 12
# Fewer names than this are a lab's own choice, and no form.
FEWEST_OF_A_FORM = 100
# Nearly any short text is a word in one of the forty languages that have no pack.
FEWEST_FOREIGN = 4
TEXTS_QUOTED = 3


def known_among(names: Sequence[str]) -> set[int]:
    """The places of the names that are words, in the one language of Wordbank that has the most."""
    known = _most_known(list(dict.fromkeys(names))) if names else set()
    return {place for place, name in enumerate(names) if name in known}


def is_any_word(name: str) -> bool:
    """Whether a name may stand for a word of any supported language, as `drink_2` does."""
    return any(Names(pack).candidates(name).words for pack in _packs())


def _most_known(names: list[str]) -> set[str]:
    best: set[str] = set()
    for pack in _packs():
        best = max(best, {name for name in names if is_known(name, pack)}, key=len)
        if len(best) == len(names) or len(best) > max(ENOUGH_TO_TELL, len(names) / 2):
            return best
    if len(names) < FEWEST_FOREIGN:
        return best
    foreign = max(other_languages_of(names).values(), key=len, default=set())
    if len(foreign) >= FEWEST_FOREIGN and len(foreign) > len(best):
        return {names[place] for place in foreign}
    return best


_codes = cache(languages)


def _packs() -> Iterator[Pack]:
    """One after another, so that an English file loads no other."""
    return map(load_pack, _codes())


@dataclass(frozen=True)
class _Fit:
    """How a file's names fit the pack that is about to be taken."""

    file: str
    names: Sequence[str]
    asked: Collection[int] | None
    pack: Pack
    own: set[int]
    """The places of the names that are the pack's words."""
    is_told: bool

    @property
    def only_shared(self) -> Choice:
        meaning = f"count only the words of the {self.pack.name} checklist"
        return Choice("language", self.pack.code, meaning)


def choose_language(
    file: str, names: Sequence[str], asked: Collection[int] | None, options: ReadingOptions
) -> Pack:
    """The pack that fits clearly best, or the one that the user named if it fits at all.

    `asked` holds the places of the names that a checklist surely asks about; a list has None.
    """
    hits = _hits(names, options.language)
    best = max(hits, key=lambda code: len(hits[code]))
    pack = load_pack(options.language or best)
    fit = _Fit(file, names, asked, pack, hits[pack.code], is_told=bool(options.language))
    if _is_far_better(hits[best], fit.own):
        problem = f"The words in {file} are {load_pack(best).name}, not {pack.name}."
        raise LextuiError(problem, f"Use --language {best}, or leave the option out.")
    _check_unsupported(fit)
    if not fit.own:
        begins = some(map(repr, names), TEXTS_QUOTED)
        problem = f"{file} has no CDI word that lextui knows; it begins with {begins}."
        raise LextuiError(problem, _supported())
    if not fit.is_told:
        _check_rivals(file, hits, best)
    _check_share(fit)
    return pack


def _is_far_better(hits: set[int], others: set[int]) -> bool:
    return len(hits) > 2 * len(others) + FEW


def _hits(names: Sequence[str], wanted: str | None) -> dict[str, set[int]]:
    """For each pack that could matter, the places of its words."""
    codes = [load_pack(wanted).code, *_codes()] if wanted else _codes()
    hits = {}
    for code in dict.fromkeys(codes):
        pack = load_pack(code)
        lookup = Names(pack)
        hits[code] = {
            place
            for place, name in enumerate(names)
            if is_known(name, pack) or lookup.candidates(name).words
        }
        if len(hits[code]) == len(names):
            break
        if len(hits[code]) > max(ENOUGH_TO_TELL, (1 - RIVAL_SHARE) * len(names)):
            break
    return hits


def _supported() -> str:
    return f"It reads {some(pack.name for pack in _packs())}."


@cache
def _glossed() -> set[OtherLanguage]:
    """The languages whose items Wordbank gives in English, as it does those of sign languages."""
    english = load_pack("en").labels
    shared = other_languages_of(english).items()
    return {other for other, places in shared if other.signed or 2 * len(places) > len(english)}


def _check_unsupported(fit: _Fit) -> None:
    least = max(len(fit.own) + FEW, CLEARLY_MORE * len(fit.own))
    if least > len(fit.names):
        return
    # Only its whole form tells a language with English glosses from an English diary.
    is_form = fit.asked is not None and len(fit.own) >= FEWEST_OF_A_FORM
    better = {
        other: len(places)
        for other, places in other_languages_of(fit.names).items()
        if len(places) >= least and (is_form or other not in _glossed())
    }
    if not better:
        return
    other = max(better, key=better.__getitem__)
    problem = f"The words in {fit.file} are {other.name}, which is not supported."
    if len(fit.own) < ENOUGH_IF_TOLD * better[other]:
        raise LextuiError(problem, _supported())
    if not fit.is_told:
        shared = f"{len(fit.own)} of its {better[other]} words are {fit.pack.name} too."
        raise Question(f"{problem} {shared}", [fit.only_shared])


def _is_dialect(code: str, other: str) -> bool:
    return code.partition("-")[0] == other.partition("-")[0]


def _check_rivals(file: str, hits: dict[str, set[int]], best: str) -> None:
    least = max(FEW, RIVAL_SHARE * len(hits[best]))
    rivals = [
        code
        for code, places in hits.items()
        if len(places) == len(hits[best]) or len(places - hits[best]) >= least
        if not _is_far_better(hits[best], places)
        if code == best or not (_is_dialect(code, best) or all_languages()[code].signed)
    ]
    if len(rivals) > 1:
        choices = (
            Choice("language", code, f"{load_pack(code).name}, {count(len(hits[code]), 'word')}")
            for code in rivals
        )
        raise Question(f"The words in {file} could be of several languages.", choices)


def _check_share(fit: _Fit) -> None:
    """Nearly all of a checklist must be the language's words, and a fair part of a list."""
    found = len(fit.own)
    if fit.asked is None:
        total = len(fit.names)
        fits = found >= ENOUGH_OF_A_LIST * total
        fits_if_told = True
    else:
        total = len({*fit.asked, *range(min(fit.own), max(fit.own) + 1)})
        share = max(found / total, _share_of_a_form(fit))
        fits = share >= NEARLY_ALL or total - found <= min(FEW, found - 1)
        fits_if_told = share >= ENOUGH_IF_TOLD or total < FEWEST_OF_A_FORM
    if fits or (fit.is_told and fits_if_told):
        return
    problem = (
        f"Only {found} of the {total} words in {fit.file} are on the {fit.pack.name} checklist, "
        "so its language or dialect may be one that is not supported."
    )
    if fits_if_told:
        raise Question(problem, [fit.only_shared])
    raise LextuiError(problem, _supported())


def _share_of_a_form(fit: _Fit) -> float:
    """Of the form of which the file has the most. Its other items may be gestures or grammar."""
    words = words_named(fit.pack, fit.names)
    forms = (set(form.words.tolist()) for form in fit.pack.forms.values())
    return max(len(words & form) / len(form) for form in forms)
