"""The interview, where a child stands, and her plan."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import pandas as pd

from lextui.api.arguments import Children, ReadingArguments, as_source, frame_of, request_of
from lextui.api.checks import checked
from lextui.assessment import interview
from lextui.services.listener import Listener
from lextui.services.requests import AssessRequest, ForecastChoice, PlanRequest


class Interview(interview.Interview):
    """Ask `next_word()`, record it with `answer(word, says)`, and read `estimate()` at any time.

    Twenty-five answers give a good estimate. `undo()` takes the last one back.
    """

    @checked
    def __init__(self, language: str, age_months: float | str, sex: str | None = None) -> None:
        super().__init__(language, age_months, sex)

    @checked
    def answer(self, word: str, says: bool) -> None:
        """Record whether she says a word. A second answer for it replaces the first."""
        super().answer(word, says)

    def to_frame(self, child: str = "child") -> pd.DataFrame:
        """The answers as `child, age_months, word, status`, for `assess`, `predict` and `plan`."""
        statuses = ["produces" if said else "no" for said in self.answers.values()]
        columns = {"word": list(self.answers), "status": statuses}
        return pd.DataFrame({"child": child, "age_months": self.age, **columns})


@checked
def assess(
    path: Children,
    *,
    months: float = AssessRequest.months,
    child: str | None = None,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """Each visit's size, percentile and range ahead, as `lextui assess` prints them.

    `path` is what `read_profiles` takes, with its options. `attrs["receipt"]` holds the notes.
    """
    request = request_of(AssessRequest(), locals())
    from lextui.services import assessing

    listener = Listener()
    table = assessing.assess_file(as_source(path), request, listener)
    return frame_of(table, receipt=listener.notes)


@checked
def plan(
    path: Children,
    *,
    months: float = ForecastChoice.months,
    targets: int = PlanRequest.targets,
    seed: int = PlanRequest.seed,
    word_class: str | Sequence[str] | None = None,
    category: str | Sequence[str] | None = None,
    starts_with: str | Sequence[str] | None = None,
    save: str | Path | None = None,
    outcome: bool = False,
    model: str | Path = ForecastChoice.model,
    device: str = ForecastChoice.device,
    child: str | None = None,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """Targets and their matched controls, as `lextui plan` prints them.

    Args:
        path: What `read_profiles` takes, with its options.
        targets: How many pairs for each child.
        seed: Seeds the draw of which word in each pair is the target.
        word_class: Only words of these classes, such as `verbs`.
        category: Only words of these categories.
        starts_with: Only words that start with one of these sounds.
        save: Keep the children with their plans in this profile, a `.json` file.
        outcome: In place of a new plan, how the profile's plans turned out.
    """
    given = locals() | {"model": str(model), "save": Path(save) if save else None}
    request = request_of(PlanRequest(), given)
    from lextui.services import caseload_plans

    listener = Listener()
    return frame_of(caseload_plans.plan(as_source(path), request, listener), receipt=listener.notes)
