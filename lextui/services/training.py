"""Train next-word models on repeat visits. It needs torch."""

from dataclasses import replace

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.lexicon.languages import languages
from lextui.prediction.cases import Split, split
from lextui.prediction.manifest import Manifest
from lextui.prediction.models import DEFAULT
from lextui.prediction.scores import MEASURES
from lextui.services.listener import Listener
from lextui.services.repeat_visits import load_cohort
from lextui.services.requests import TrainRequest
from lextui.tables.output import Listing, make_folder
from lextui.training import multiplex
from lextui.training.loop import DEVICE
from lextui.training.paper_training import train_paper
from lextui.training.plan import Plan
from lextui.training.training_set import TrainingSet


def train(path: str | None, request: TrainRequest, listener: Listener) -> Listing:
    """Write the models, and give their scores on the held-out children.

    Wordbank's English children teach growth to the languages with too few repeat visits.
    """
    wanted = request.reading.language
    reading = request.reading if path else replace(request.reading, language="en")
    cohort, source = load_cohort(path, request.sources, reading, listener)
    # A folder that cannot be made is better found now than after the training.
    request = replace(request, out=make_folder(request.out))
    own = cohort.language
    codes = [wanted] if wanted else languages()
    others = [] if path else [code for code in codes if code != own]
    children = split(cohort)
    plan = Plan(source, request.seed, progress=listener.over)
    listener.note(
        f"Training on the {DEVICE.type.upper()}: {len(children.seen.names):,} children, "
        f"{len(children.test.names):,} more held out."
    )
    if request.models != "paper":
        manifests = _multiplex(children, others, plan, request, listener)
    elif own != "en" or (wanted and others):
        raise LextuiError("The second paper's layers exist for English only.")
    else:
        manifests = train_paper(children, request.out / own, plan)
    for manifest in manifests:
        if manifest.caution:
            listener.note(f"{manifest.language}: {manifest.caution}")
    folder = request.out / own / manifests[0].name
    listener.note(f"Use it with: lextui predict PATH --model {folder}")
    return _scores(manifests)


def _multiplex(
    children: Split,
    others: list[str],
    plan: Plan,
    request: TrainRequest,
    listener: Listener,
) -> list[Manifest]:
    seen = TrainingSet(children.seen)
    fitted = multiplex.fit_calibrated(seen, plan, portable=bool(others))
    folder = request.out / children.seen.language / DEFAULT
    manifests = [multiplex.write_multiplex(fitted, seen, children.test, folder, plan)]
    for code in others:
        cohort, _ = load_cohort(None, request.sources, ReadingOptions(code), listener)
        theirs = split(cohort)
        carried = multiplex.carry_over(fitted, TrainingSet(theirs.seen), plan)
        folder = request.out / code / DEFAULT
        manifests.append(multiplex.write_multiplex(carried, seen, theirs.test, folder, plan))
    return manifests


def _scores(manifests: list[Manifest]) -> Listing:
    rows = []
    for manifest in manifests:
        if not manifest.scores:
            continue
        titles = {manifest.name: manifest.name}
        # The paper's models share one baseline, which is listed after the last of them.
        if manifest.kind != "paper" or manifest is manifests[-1]:
            titles["norms"] = "norms (baseline)"
        cases = manifest.scores["test_cases"]
        for name, title in titles.items():
            scores = map(manifest.scores[name].get, MEASURES)
            rows.append((manifest.language, title, cases, *scores))
    return Listing(("language", "model", "test_cases", *MEASURES), rows)
