"""Which words a family is shown."""

from itertools import compress
from typing import NamedTuple

from lextui.children.edits import open_plan
from lextui.children.records import Child
from lextui.children.targets import said_words, target_groups
from lextui.lexicon.pack import load_pack
from lextui.prediction.models import Model
from lextui.reports.pages import USUAL_WORDS, likeliest


class SheetWords(NamedTuple):
    """Labels. None is a control of her latest plan: one that is practised is no control."""

    targets: list[str]
    """Her latest plan's and her pinned ones, unless she says them."""
    likely: list[str]
    """Only for a child without a plan."""
    learned: list[str]
    """Targets that she has come to say."""


def sheet_words(child: Child, model: Model, months: float) -> SheetWords:
    """In the model's language."""
    pack = load_pack(model.manifest.language)
    visits = child.in_language(pack.code).visits
    said = said_words(visits)
    said_before = said_words([visit for visit in visits if visit.age < visits[-1].age] or visits)
    is_pinned, is_undecided, is_rejected = target_groups(child, pack)
    pinned = list(compress(pack.labels, is_pinned))
    rejected = set(compress(pack.labels, is_rejected))
    plans = [plan for plan in child.plans if plan.language == pack.code]
    planned = plans[-1].targets if plans else []
    controls = set(plans[-1].controls if plans else [])

    unwanted = said | rejected | controls
    targets = [word for word in dict.fromkeys(planned + pinned) if word not in unwanted]

    # A new plan is often made at the very visit that shows how the one before turned out.
    followed = plans[:-1] if open_plan(child, pack.code) else plans
    practised = followed[-1].targets if followed else []
    practised += [word for word in pinned if word not in said_before]
    learned = [word for word in dict.fromkeys(practised) if word in said - controls]

    room = USUAL_WORDS - len(targets)
    if plans or room <= 0:
        return SheetWords(targets, [], learned)
    [likely] = likeliest(child, model, months, room, is_undecided).listed
    return SheetWords(targets, [pack.labels[word] for word in likely], learned)
