"""What each language's pack holds, and on what terms."""

from typing import NamedTuple

from lextui.lexicon.folders import MODELS
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import Pack, load_pack
from lextui.phrases import count
from lextui.prediction.checks import how_far_checked
from lextui.prediction.manifest import DEFAULT, read_manifest
from lextui.tables.output import Listing

NON_COMMERCIAL = "NC"


class LanguageRow(NamedTuple):
    """One language. Several names in a cell are parted by commas."""

    code: str
    name: str
    words: int
    """On the main form, which is the first of `forms`."""
    all_words: int
    """On any form."""
    filled_in: int
    """How many of its forms the sample holds. A child may have several."""
    checked: str
    """Whether its predictions were, on children's repeat visits."""
    terms: str
    lacks: str
    """Layers."""
    percentiles: str
    """The forms that have them."""
    forms: str
    why_no_percentiles: str


def list_languages() -> Listing:
    """A row for each language, English first."""
    return Listing(LanguageRow._fields, [_row(load_pack(code)) for code in languages()])


def forms_without_percentiles() -> Listing:
    """The column `why_no_percentiles`, with a row for each form."""
    rows = [
        (code, form, why)
        for code in languages()
        for form, why in _why_no_percentiles(load_pack(code)).items()
    ]
    return Listing(("code", "form", "why"), rows)


def _row(pack: Pack) -> LanguageRow:
    reasons = _why_no_percentiles(pack)
    return LanguageRow(
        code=pack.code,
        name=pack.name,
        words=pack.main_count,
        all_words=len(pack.words),
        filled_in=sum(study["forms"] for study in pack.studies),
        checked=how_far_checked(read_manifest(MODELS / pack.code / DEFAULT, pack)),
        terms=_terms(pack),
        lacks=", ".join(pack.lacks),
        percentiles=", ".join(form for form in pack.forms if form not in reasons),
        forms=", ".join(pack.forms),
        why_no_percentiles="; ".join(f"{form}: {why}" for form, why in reasons.items()),
    )


def _why_no_percentiles(pack: Pack) -> dict[str, str]:
    return {name: form.why_no_norms for name, form in pack.forms.items() if not len(form.ages)}


def _terms(pack: Pack) -> str:
    """One non-commercial study is enough, as a pack's figures pool them all."""
    licences = sorted({study["license"] for study in pack.studies})
    if any(NON_COMMERCIAL in licence for licence in licences):
        return "non-commercial"
    terms = ", ".join(licences)
    if restricted := sum(layer.about.restricted for layer in pack.layers.values()):
        terms += f"; {count(restricted, 'layer')} restricted"
    return terms
