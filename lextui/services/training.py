"""Train next-word models on repeat visits. It needs torch."""

from dataclasses import replace
from pathlib import Path

from lextui.errors import LextuiError
from lextui.lexicon.folders import MODELS
from lextui.lexicon.languages import DEFAULT as ENGLISH
from lextui.lexicon.languages import languages
from lextui.pipeline.wordbank import Wordbank
from lextui.prediction.cases import cases, split
from lextui.prediction.checks import check_sentence
from lextui.prediction.manifest import DEFAULT, Manifest
from lextui.prediction.paper_table import store_paper_table
from lextui.prediction.scores import MEASURES
from lextui.services.listener import Listener
from lextui.services.repeat_visits import load_cohort, load_wordbank, source_of
from lextui.services.requests import TrainRequest
from lextui.tables.output import Listing, make_folder
from lextui.training import multiplex
from lextui.training.folds import prepare
from lextui.training.growth import Shared
from lextui.training.loop import DEVICE
from lextui.training.paper_training import train_paper
from lextui.training.plan import Plan
from lextui.training.training_set import TrainingSet

NON_COMMERCIAL = "Some of this language's studies may be used only for non-commercial purposes."


def train(path: str | None, request: TrainRequest, listener: Listener) -> Listing:
    """Write the models, and give their scores on the held-out children.

    Wordbank alone, with no language named, makes every language's model and a new growth half.
    Otherwise one language's model is made, on the growth half that ships.
    """
    is_everything = not (path or request.reading.language or request.models == "paper")
    if request.sources and is_everything:
        return _scores(_every_language(request.sources, request, listener))
    cohort, source = load_cohort(path, request.sources, request.reading, listener)
    # A folder that cannot be made is better found now than after the training.
    folder = make_folder(request.out) / cohort.language
    children = split(cohort)
    plan = Plan(source, request.seed, progress=listener.over)
    listener.note(
        f"Training on the {DEVICE.type.upper()}: {len(children.seen.names):,} children, "
        f"{len(children.test.names):,} more held out."
    )
    if request.models != "paper":
        if not request.sources:
            TrainingSet(children.seen).check_repeat_visits()
        shared = Shared.read(MODELS)
        model = multiplex.fit_language(prepare(children, plan), shared.growth, plan)
        manifests = [multiplex.write_multiplex(model, shared, folder / DEFAULT, plan)]
        listener.note(check_sentence(manifests[0]))
    elif cohort.language == ENGLISH:
        manifests = train_paper(children, folder, plan)
        store_paper_table(cases(children.test), folder)
    else:
        raise LextuiError("The second paper's layers exist for American English only.")
    listener.note(f"Use it with: lextui predict PATH --model {folder / manifests[0].name}")
    return _scores(manifests)


def _every_language(sources: Path, request: TrainRequest, listener: Listener) -> list[Manifest]:
    """The growth half learns from no language that has a non-commercial study."""
    wordbanks = [load_wordbank(sources, code) for code in listener.over(languages(), "reading")]
    out = make_folder(request.out)
    plan = Plan("Wordbank", request.seed, progress=listener.over)
    listener.note(f"Training {len(wordbanks)} languages on the {DEVICE.type.upper()}.")
    prepared = [
        prepare(split(wordbank.cohort()), plan, learns_growth=wordbank.is_commercial)
        for wordbank in listener.over(wordbanks, "vocabularies")
    ]
    shared, models = multiplex.fit_all(prepared, plan)
    shared.save(out)
    manifests = []
    for wordbank, model in zip(listener.over(wordbanks, "writing"), models, strict=True):
        folder = out / wordbank.recipe.code / DEFAULT
        own_plan = replace(plan, source=source_of(wordbank))
        manifest = multiplex.write_multiplex(model, shared, folder, own_plan)
        manifests.append(replace(manifest, caution=_caution(wordbank)))
        manifests[-1].save(folder)
    return manifests


def _caution(wordbank: Wordbank) -> str:
    if not wordbank.is_commercial:
        return NON_COMMERCIAL
    visits = wordbank.cohort().merged()
    repeating = [visits.names[child] for child in visits.child[cases(visits).now]]
    for study in wordbank.studies:
        who = study.correction.atypical
        alike = [one for one in wordbank.studies if one.correction.atypical == who]
        theirs = {child for one in alike for child in one.children}
        if who and 2 * sum(child in theirs for child in repeating) > len(repeating):
            return f"Most of its repeat visits are of {who}, whose pace may differ."
    return ""


def _scores(manifests: list[Manifest]) -> Listing:
    rows = []
    for manifest in manifests:
        if not manifest.scores:
            continue
        titles = {manifest.name: manifest.name}
        # The paper's models share one baseline, which is listed after the last of them.
        if manifest.kind != "paper" or manifest is manifests[-1]:
            titles["norms"] = "norms (baseline)"
        test_cases = manifest.scores["test_cases"]
        for name, title in titles.items():
            scores = map(manifest.scores[name].get, MEASURES)
            rows.append((manifest.language, title, test_cases, *scores))
    return Listing(("language", "model", "test_cases", *MEASURES), rows)
