"""The list of languages, which follows what is typed."""

from collections.abc import Iterable

from lextui.lexicon.labels import plain
from lextui.lexicon.languages import Language, all_languages
from lextui.tui.dialogs.choices import Find, Search
from lextui.tui.dialogs.dialog import Field
from lextui.tui.widgets.lines import fit

CODE_WIDTH = 8
NAME_WIDTH = 28


def languages_matching(typed: str) -> list[Language]:
    """Those with every typed word in a name or a code, whatever its case and accents.

    First come those that go by just that text, then those with a word that begins with it.

    >>> [language.code for language in languages_matching("spanish mex")]
    ['es-MX']
    """
    keys = [plain(word) for word in typed.split()]
    found = [
        language
        for language in all_languages().values()
        if all(any(key in plain(name) for name in _names(language)) for key in keys)
    ]
    return sorted(found, key=lambda language: _distance(language, plain(typed))) if keys else found


def _names(language: Language) -> list[str]:
    return list(filter(None, [language.code, language.name, language.own_name, *language.also]))


def _distance(language: Language, key: str) -> tuple[bool, bool]:
    names = _names(language)
    words = [plain(word) for name in names for word in name.split()]
    return key not in map(plain, names), not any(word.startswith(key) for word in words)


class ChooseLanguage(Search[str]):
    """Answers with a language's code."""

    KEYS = Find.KEYS

    def __init__(self, current: str) -> None:
        self._current = current
        self._codes: list[str] = []
        super().__init__("Language", "", Field(placeholder="a name or a code"))

    def rows(self, typed: str) -> Iterable[str]:
        """Each one's code, English name and own name."""
        found = languages_matching(typed)
        self._codes = [language.code for language in found]
        return [
            fit(one.code, CODE_WIDTH) + fit(one.name, NAME_WIDTH) + one.own_name for one in found
        ]

    def first_row(self, typed: str) -> int:
        """The present language, until something is typed."""
        is_listed = not typed and self._current in self._codes
        return self._codes.index(self._current) if is_listed else 0

    def take(self, row: int | None) -> None:
        """Close with that language."""
        if row is not None:
            self.answer(self._codes[row])
