"""Which language a file's words are of."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.fits import NEARLY_ALL, Fit, fits_of
from lextui.importing.forms import choose_form
from lextui.importing.options import ReadingOptions
from lextui.lexicon.languages import DEFAULT, all_languages, language_code
from lextui.lexicon.names import Names
from lextui.lexicon.pack import load_pack
from lextui.phrases import count, some

# A diary has many words that no form lists.
ENOUGH_OF_A_LIST = 1 / 3
# A checklist that the user says is in a language may be of another dialect, but no further off.
ENOUGH_IF_TOLD = 0.4
# So few names may be anything.
FEW = 2
# A second language is a rival if it has this share as many words that the first lacks.
RIVAL_SHARE = 0.25
# English names may be glosses if another language's form has this many times as many of them.
CLEARLY_MORE = 1.05
FEWEST_GLOSSES = 20
# Among glosses, this share may be other English titles, or items that have no gloss.
MOST_UNGLOSSED = 0.05
# Fewer names than this are a lab's own choice, and no form.
FEWEST_OF_A_FORM = 100
# Words that fit several dialects are read as these, which have most users' saved profiles.
USUAL_DIALECTS = DEFAULT, "es"
TEXTS_QUOTED = 3
_LISTED = "`lextui data languages` lists the languages that it reads."


class Chosen(NamedTuple):
    """The language and the form, and what the receipt says of that choice."""

    names: Names
    notes: list[str]


@dataclass(frozen=True)
class _Evidence:
    """A file's names, and how they fit each language."""

    file: str
    names: Sequence[str]
    asked: Collection[int] | None
    fits: dict[str, Fit]

    @property
    def by_words(self) -> Fit:
        """The first of the languages that have the most of the names as words."""
        return max(self.fits.values(), key=lambda fit: len(fit.words))

    def question(self, problem: str, fits: Iterable[Fit]) -> Question:
        """With a choice for each of these languages."""
        choices = (
            Choice("language", fit.code, f"{fit.name}, {count(len(fit.found), 'word')}")
            for fit in fits
        )
        return Question(f"The words in {self.file} {problem}.", choices)


def choose_names(
    file: str, names: Sequence[str], asked: Collection[int] | None, options: ReadingOptions
) -> Chosen:
    """The language that fits clearly best, or the one that the user named if it fits at all.

    `asked` holds the places of the names that a checklist surely asks about; a list has None.
    """
    evidence = _Evidence(file, names, asked, fits_of(names))
    if options.language:
        fit = _told(evidence, evidence.fits[language_code(options.language)])
    else:
        fit = _whole_form(evidence) or _most_words(evidence)
        _check_rivals(evidence, fit)
    _check_share(evidence, fit, is_told=bool(options.language))
    lookup = choose_form(load_pack(fit.code), names, options, fit.by_stand_ins)
    return Chosen(lookup, [] if options.language else _about_dialects(evidence, fit))


def _is_far_better(hits: set[int], others: set[int]) -> bool:
    return len(hits) > 2 * len(others) + FEW


def _told(evidence: _Evidence, fit: Fit) -> Fit:
    """English words are not taken for another language's glosses just because that is named."""
    best = evidence.by_words
    is_signed = all_languages()[fit.code].signed
    if fit.by_stand_ins and not is_signed and not _are_stand_ins(evidence, fit):
        fit = Fit(fit.code, fit.words, fit.words, covered=0, misfit=None)
    if _is_far_better(best.words, fit.found) and not _is_second_form(fit, best):
        problem = f"The words in {evidence.file} are {best.name}, not {fit.name}."
        raise LextuiError(problem, f"Use --language {best.code}, or leave the option out.")
    if not fit.found:
        raise _no_words(evidence)
    return fit


def _are_stand_ins(evidence: _Evidence, fit: Fit) -> bool:
    """Not in an English file, whose words the glosses do not all cover, nor in a bilingual one."""
    english = evidence.fits[DEFAULT].words
    most = FEW + MOST_UNGLOSSED * len(fit.named)
    is_english = len(english - fit.named) > most
    is_bilingual = min(len(fit.words - english), len(english - fit.words)) > most
    return len(fit.named) >= FEWEST_GLOSSES and not is_english and not is_bilingual


def _no_words(evidence: _Evidence) -> LextuiError:
    begins = some(map(repr, evidence.names), TEXTS_QUOTED)
    problem = f"{evidence.file} has no CDI word that lextui knows; it begins with {begins}."
    return LextuiError(problem, _LISTED)


def _whole_form(evidence: _Evidence) -> Fit | None:
    """The language of the form that the file is, if it is one."""
    misfits = {fit: fit.misfit for fit in evidence.fits.values() if fit.misfit is not None}
    if not misfits:
        return None
    best = min(misfits, key=misfits.__getitem__)
    by_words = evidence.by_words
    if not best.by_stand_ins and len(best.words) < len(by_words.words) - FEW:
        # A long list of one dialect's words may hold most of another's shorter form.
        return None
    rivals = [fit for fit, misfit in misfits.items() if misfit <= misfits[best] + FEW]
    if best.by_stand_ins and len(by_words.words) + FEW >= len(best.named):
        rivals = list(dict.fromkeys([by_words, *rivals]))
    if len(rivals) > 1:
        raise evidence.question("could be the form of several languages", rivals)
    return best


def _most_words(evidence: _Evidence) -> Fit:
    best = evidence.by_words
    _check_not_glosses(evidence, best)
    if not best.words:
        raise _no_words(evidence)
    for usual in (evidence.fits[code] for code in USUAL_DIALECTS):
        # Every diary has a word or two that only another dialect's form happens to list.
        lacks = len(best.words) - len(usual.words)
        if usual.is_dialect_of(best) and lacks <= min(FEW, len(usual.words) - 1):
            best = usual
    tied = [
        fit
        for fit in evidence.fits.values()
        if len(fit.words) == len(evidence.by_words.words) and fit is not best
        if not (best.code in USUAL_DIALECTS and fit.is_dialect_of(best))
    ]
    if tied:
        raise evidence.question("could be of several languages", [best, *tied])
    return best


def _check_not_glosses(evidence: _Evidence, best: Fit) -> None:
    """Part of a form under English titles, or under codes, does not tell its language for sure."""
    least = max(FEWEST_GLOSSES, CLEARLY_MORE * len(best.words), len(best.words) + FEW + 1)
    if evidence.asked is None:
        least = max(least, len(evidence.names) / CLEARLY_MORE)
    glossed = [
        fit for fit in evidence.fits.values() if fit.by_stand_ins and len(fit.named) >= least
    ]
    if not glossed:
        return
    glossed.sort(key=lambda fit: -len(fit.named))
    likely = [fit for fit in glossed if CLEARLY_MORE * len(fit.named) >= len(glossed[0].named)]
    if len(best.words) >= ENOUGH_IF_TOLD * len(evidence.names):
        likely.append(best)
    raise evidence.question("may be glosses or codes for the words of another form", likely)


def _is_second_form(fit: Fit, best: Fit) -> bool:
    """Whether the file has a whole form of one language beside the words of another."""
    own = fit.words - best.found
    return fit.has_form and 2 * len(own) > len(fit.words)


def _check_rivals(evidence: _Evidence, best: Fit) -> None:
    """A file with many words of a second language is never read as one."""
    least = max(FEW, RIVAL_SHARE * len(best.found))

    def is_rival(fit: Fit) -> bool:
        has_many = len(fit.words - best.found) >= least
        is_near = has_many and not _is_far_better(best.found, fit.words)
        return (is_near and not fit.is_dialect_of(best)) or _is_second_form(fit, best)

    if rivals := list(filter(is_rival, evidence.fits.values())):
        rivals.sort(key=lambda fit: -len(fit.words))
        raise evidence.question("could be of several languages", [best, *rivals])


def _check_share(evidence: _Evidence, fit: Fit, is_told: bool) -> None:
    """Nearly all of a checklist must be the language's words, and a fair part of a list."""
    found = len(fit.found)
    if evidence.asked is None:
        total = len(evidence.names)
        fits = found >= ENOUGH_OF_A_LIST * total
        fits_if_told = True
    else:
        total = len({*evidence.asked, *range(min(fit.found), max(fit.found) + 1)})
        share = max(found / total, fit.covered if fit.misfit is not None else 0)
        fits = share >= NEARLY_ALL or total - found <= min(FEW, found - 1)
        fits_if_told = max(share, fit.covered) >= ENOUGH_IF_TOLD or total < FEWEST_OF_A_FORM
    if fits or (is_told and fits_if_told):
        return
    problem = (
        f"Only {found} of the {total} words in {evidence.file} are on the {fit.name} checklist, "
        "so its language or dialect may be one that is not supported."
    )
    if fits_if_told:
        meaning = f"count only the words of the {fit.name} checklist"
        raise Question(problem, [Choice("language", fit.code, meaning)])
    raise LextuiError(problem, _LISTED)


def _about_dialects(evidence: _Evidence, fit: Fit) -> list[str]:
    best = evidence.by_words
    more = len(best.words) - len(fit.found)
    if fit.misfit is not None or more <= 0:
        return []
    return [
        f"The {best.name} checklist has {count(more, 'word')} more of these. "
        f"If that is the child's, use --language {best.code}."
    ]
