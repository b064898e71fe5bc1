"""The Child screen at one moment."""

from dataclasses import dataclass

from lextui.arrays import Floats
from lextui.assessment.outcome import Tally
from lextui.assessment.overview import Overview
from lextui.services.outlook import Outlook


@dataclass(frozen=True, eq=False)
class ChildFrame:
    """One child's outlook, and what the user is looking at in it."""

    outlook: Outlook
    selected: int
    """A row of the list."""
    votes: dict[str, Floats] | None
    """None until the second paper's models have answered."""


@dataclass(frozen=True, eq=False)
class PlanFrame:
    """One child's plans, beside everyone's."""

    overview: Overview
    caseload: Tally
