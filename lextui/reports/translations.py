"""The languages of the parents' sheet. A model made the translations, and each sheet says so."""

import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations

from lextui.errors import LextuiError
from lextui.lexicon.languages import all_languages, language_code, without_dialect

CATALOGUES = Path(__file__).parent / "catalogues"
ENGLISH = "en"
# The packs whose readers need another script than their language's code implies.
BY_SCRIPT = {"zh-TW": "zh-Hant", "yue": "zh-Hant"}


@dataclass(frozen=True)
class SheetLanguage:
    """A translation, and the dialect in which dates are written."""

    catalogue: str
    code: str

    @property
    def locale(self) -> Locale:
        """For dates, the names of languages and the direction of writing."""
        return Locale.parse(self.code, sep="-")

    @property
    def is_translated(self) -> bool:
        """Whether it is other than the English original."""
        return self.catalogue != ENGLISH

    def name_of(self, language: str) -> str:
        """What a pack's language is called in this one; or else in English."""
        names = self.locale.languages
        known = names.get(language.replace("-", "_")) or names.get(without_dialect(language))
        return str(known or all_languages()[language].name)


@cache
def sheet_languages() -> tuple[str, ...]:
    """The codes of the translations, after English."""
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def _for_pack(language: str) -> SheetLanguage | None:
    if language in BY_SCRIPT:
        return SheetLanguage(BY_SCRIPT[language], BY_SCRIPT[language])
    catalogue = without_dialect(language)
    return SheetLanguage(catalogue, language) if catalogue in sheet_languages() else None


def default_language(language: str) -> SheetLanguage:
    """That of a child's form, if there is a translation, and else English."""
    return _for_pack(language) or SheetLanguage(ENGLISH, ENGLISH)


def chosen_language(text: str) -> SheetLanguage:
    """The one that a user means by a code or a name.

    >>> [chosen_language(text).code for text in ("Spanish", "Deutsch", "fr_ca")]
    ['es', 'de', 'fr-CA']
    """
    wanted = text.strip().replace("_", "-").casefold()
    for code in sheet_languages():
        locale = Locale.parse(code, sep="-")
        names = (code, locale.english_name, locale.display_name)
        if wanted in [name.casefold() for name in names if name]:
            return SheetLanguage(code, code)
    try:
        found = _for_pack(language_code(text))
    except LextuiError:
        found = None
    if found is None:
        problem = f"The sheet has no translation into {text!r}."
        raise LextuiError(problem, f"Choose from: {', '.join(sheet_languages())}.")
    return found


def translations(catalogue: str) -> NullTranslations:
    """Compiled as they are read, so that no compiled file can be out of date."""
    if catalogue == ENGLISH:
        return NullTranslations()
    compiled = io.BytesIO()
    with (CATALOGUES / f"{catalogue}.po").open("rb") as stream:
        write_mo(compiled, read_po(stream))
    compiled.seek(0)
    return Translations(compiled)
