"""The children to train, evaluate and compare on: Wordbank's, a lab's own, or both."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lextui.children.cohort import Cohort
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.options import ReadingOptions
from lextui.lexicon.languages import language_code, language_names
from lextui.pipeline.recipe import load_recipe
from lextui.pipeline.wordbank import Wordbank, read_wordbank
from lextui.services.listener import Listener
from lextui.services.opening import open_children
from lextui.services.predicting import check_predictable
from lextui.tables.paths import user_path

WORDBANK = "Wordbank"


@contextlib.contextmanager
def from_sources() -> Iterator[None]:
    """While the folder of public sources is read, a file that fails is bad input."""
    try:
        yield
    except FileNotFoundError as error:
        problem = f"The sources lack {error.filename or error}."
        raise LextuiError(problem, "`lextui data download` fetches them all.") from error
    except OSError as error:
        raise LextuiError(f"{error.filename} cannot be opened: {error.strerror}.") from error


def load_wordbank(sources: Path, language: str) -> Wordbank:
    """A language's studies, from a folder of the public sources."""
    with from_sources():
        return read_wordbank(user_path(sources), load_recipe(language_code(language)))


def source_of(wordbank: Wordbank) -> str:
    """The studies, as a model's manifest names them."""
    return f"{WORDBANK}: {', '.join(study.name for study in wordbank.studies)}"


def _one_language(languages: list[str]) -> str:
    if len(languages) > 1:
        problem = (
            f"The children's words are {language_names(languages)}, and this takes one language."
        )
        choices = (Choice("language", code, language_names([code])) for code in languages)
        raise Question(problem, choices)
    return languages[0]


def load_cohort(
    path: Any, sources: Path | None, options: ReadingOptions, listener: Listener
) -> tuple[Cohort, str]:
    """The children, and where they come from. `path` may be a DataFrame."""
    parts: dict[str, Cohort] = {}
    language = options.language or "en"
    if path is not None:
        reading = open_children(path, options)
        listener.note(*reading.receipt.brief())
        language = _one_language(reading.languages)
        own = reading.caseload.in_language(language)
        check_predictable(own.children, reading.receipt)
        if own.children:
            parts["a lab's own visits"] = own.cohort()
    if sources:
        wordbank = load_wordbank(sources, language)
        parts[source_of(wordbank)] = wordbank.cohort()
    if not parts:
        hint = (
            "Name your own file of repeat visits, or Wordbank's with --sources DIR "
            "(`lextui data download` fetches it)."
        )
        raise LextuiError("There are no children to work on.", hint)
    return Cohort.joined(list(parts.values())), "; ".join(parts)
