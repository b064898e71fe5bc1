"""Train next-word models on repeat visits. It needs torch."""

from dataclasses import replace

from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.lexicon.folders import languages
from lextui.prediction.card import Card
from lextui.prediction.cases import Split, split
from lextui.prediction.models import DEFAULT
from lextui.prediction.scores import MEASURES
from lextui.services.listener import Listener
from lextui.services.repeat_visits import load_cohort
from lextui.services.requests import TrainRequest
from lextui.tables.output import Listing, make_folder
from lextui.training import train as training
from lextui.training.loop import DEVICE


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
    plan = training.Plan(source, request.seed, progress=listener.over)
    listener.note(
        f"Training on the {DEVICE.type.upper()}: {len(children.seen.names):,} children, "
        f"{len(children.test.names):,} more held out."
    )
    if request.models != "paper":
        cards = _multiplex(children, others, plan, request, listener)
    elif own != "en" or (wanted and others):
        raise LextuiError("The second paper's layers exist for English only.")
    else:
        cards = training.train_paper(children, request.out / own, plan)
    listener.note(
        *(f"{card.language}: {card.caution}" for card in cards if card.caution),
        f"Use it with: lextui predict PATH --model {request.out / own / cards[0].name}",
    )
    return _scores(cards)


def _multiplex(
    children: Split,
    others: list[str],
    plan: training.Plan,
    request: TrainRequest,
    listener: Listener,
) -> list[Card]:
    seen = training.TrainingSet(children.seen)
    fitted = training.fit_calibrated(seen, plan, portable=bool(others))
    folder = request.out / children.seen.language / DEFAULT
    cards = [training.write_multiplex(fitted, seen, children.test, folder, plan)]
    for code in others:
        cohort, _ = load_cohort(None, request.sources, ReadingOptions(code), listener)
        theirs = split(cohort)
        carried = training.carry_over(fitted, training.TrainingSet(theirs.seen), plan)
        folder = request.out / code / DEFAULT
        cards.append(training.write_multiplex(carried, seen, theirs.test, folder, plan))
    return cards


def _scores(cards: list[Card]) -> Listing:
    rows = []
    for card in cards:
        # The paper's models share one baseline, which is listed after the last of them.
        shows_baseline = card.kind != "paper" or card is cards[-1]
        for name, scores in card.scores.items():
            if name == card.name or (name != "test_cases" and shows_baseline):
                title = name if name == card.name else f"{name} (baseline)"
                cases = card.scores["test_cases"]
                rows.append((card.language, title, cases, *map(scores.get, MEASURES)))
    return Listing(("language", "model", "test_cases", *MEASURES), rows)
