"""What the parents' sheet and the clinician's report share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lextui.arrays import Bools
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.lexicon.languages import all_languages
from lextui.lexicon.pack import Pack
from lextui.prediction.forecast import Forecast, forecast_in_groups
from lextui.prediction.models import Model

TEMPLATES = Path(__file__).parent / "templates"
MOST_CHILDREN = 500
USUAL_WORDS = 10


def environment(*extensions: str) -> Environment:
    """For the templates. It escapes every text that it is given."""
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        extensions=extensions,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def each_language(
    children: Sequence[Child], models: Mapping[str, Model]
) -> list[tuple[Child, Model]]:
    """Each child with the model of each of her languages, if one file can take so many."""
    if len(children) > MOST_CHILDREN:
        problem = f"A report takes up to {MOST_CHILDREN} children."
        raise LextuiError(problem, "Choose one with --child.")
    return [
        (child, model)
        for child in children
        for language, model in models.items()
        if language in child.languages
    ]


def written_in(pack: Pack) -> str:
    """The language of a pack's labels. A sign language's are English glosses."""
    return "en" if all_languages()[pack.code].signed else pack.code


def likeliest(child: Child, model: Model, months: float, top: int, among: Bools) -> Forecast:
    """Her `top` likeliest next words of those given, as `predict` ranks them."""
    language = model.manifest.language
    visits = Cohort.in_language([child], language)
    others = Cohort.in_other_languages([child], language)
    return forecast_in_groups(visits, model, months, [(top, among)], others)
