"""The sheet for parents: one self-contained page for each child and language."""

import datetime
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from babel.dates import format_date
from jinja2 import Template
from markupsafe import Markup

from lextui.children.records import Child
from lextui.lexicon.languages import all_languages
from lextui.lexicon.pack import load_pack
from lextui.prediction.models import Model
from lextui.reports.pages import each_language, environment, written_in
from lextui.reports.sheet_words import sheet_words
from lextui.reports.translations import (
    SheetLanguage,
    chosen_language,
    default_language,
    translations,
)
from lextui.tables.output import private_file

# The most words that fit on the page in each of the stylesheet's layouts but the tightest.
LAYOUTS = {"roomy": 14, "close": 33}
TIGHTEST = "tight"


def write_sheets(
    path: Path,
    children: Sequence[Child],
    models: Mapping[str, Model],
    months: float,
    sheet_language: str | None = None,
) -> int:
    """One HTML file, with a page for each child in each of the models' languages that she has.

    It gives the number of pages.
    """
    chosen = None if sheet_language is None else chosen_language(sheet_language)
    pages = []
    languages = []
    for child, model in each_language(children, models):
        language = chosen or default_language(model.manifest.language)
        languages.append(language)
        pages.append(_page(child, model, months, language))
    template = environment().get_template("parents_sheet.html")
    text = template.render(
        pages=pages, language=languages[0], title=children[0].name if len(children) == 1 else ""
    )
    with private_file(path) as stream:
        stream.write(text)
    return len(pages)


@cache
def _template(catalogue: str) -> Template:
    translating = environment("jinja2.ext.i18n")
    # The extension adds this method at run time.
    translating.install_gettext_translations(translations(catalogue))  # type: ignore[attr-defined]
    return translating.get_template("parents_page.html")


def _page(child: Child, model: Model, months: float, language: SheetLanguage) -> Markup:
    pack = load_pack(model.manifest.language)
    words = sheet_words(child, model, months)
    shown = len(words.targets) + len(words.likely)
    text = _template(language.catalogue).render(
        name=child.name,
        date=format_date(datetime.date.today(), "long", language.locale),
        language=language,
        words=words,
        words_language=language.name_of(pack.code) if len(child.languages) > 1 else "",
        written_in=written_in(pack),
        signed=all_languages()[pack.code].signed,
        layout=next((name for name, most in LAYOUTS.items() if shown <= most), TIGHTEST),
    )
    return Markup(text)
