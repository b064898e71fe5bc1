"""Keeps a run on the present network and settings, computing it off the screen's thread."""

from functools import partial
from typing import NamedTuple

from lextui.networks.network import Network
from lextui.simulation.growth import STRIDE, Growth, Run
from lextui.simulation.scorers import TABLE_LIMIT
from lextui.simulation.settings import Settings
from lextui.tui.jobs import Jobs

JOB = "run"


class Wanted(NamedTuple):
    """All that a run depends on."""

    network: Network
    settings: Settings
    known: list[int]


class Runner:
    """The run, and the step of it that the user has gone to."""

    def __init__(self, jobs: Jobs) -> None:
        self.run: Run | None = None
        self.step = 1
        self.pointed: int | None = None
        """The word under the cursor, once the user has moved it."""
        self._jobs = jobs
        self._wanted: Wanted | None = None
        self._growth: Growth | None = None

    @property
    def is_busy(self) -> bool:
        """Whether more of a run is being computed."""
        return self._jobs.busy(JOB)

    @property
    def shown(self) -> int:
        """The step asked for, or the furthest that is ready."""
        assert self.run
        done = len(self.run.order)
        return min(self.step, done if done == len(self.run.network) else done - 1)

    @property
    def is_at_end(self) -> bool:
        """Whether the step asked for is the last."""
        return self.run is not None and self.step == len(self.run.network)

    def jump(self, step: int) -> None:
        """Go to a step, or to the nearest that the run has."""
        if self.run:
            self.step = min(max(step, self.run.given), len(self.run.network))

    def move(self, words: int) -> None:
        """Go some steps on, or back."""
        if self.run:
            # On a large network, a held key must not run ahead of the picture.
            reached = self.step if self.run.few_steps else self.shown
            self.jump(reached + words)

    def follow(self, wanted: Wanted) -> None:
        """Start whatever work is missing for this run and the present step."""
        growth = self._growth
        if self._wanted is None:
            self._begin(wanted, few_steps=True)
        elif wanted != self._wanted or (growth and growth.rule.few_steps):
            self._begin(wanted, few_steps=False)
        elif growth and not self.is_busy and self._is_behind(growth):
            length = min(self.step + 1, growth.length + STRIDE)
            self._jobs.start(JOB, partial(_advanced, growth, length), self._grown)

    def _is_behind(self, growth: Growth) -> bool:
        return growth.length <= min(self.step, len(growth.rule.network) - 1)

    def _begin(self, wanted: Wanted, few_steps: bool) -> None:
        self._wanted = wanted
        self._growth = None
        self._jobs.start(JOB, partial(_begun, wanted, few_steps), self._grown)

    def _grown(self, growth: Growth) -> None:
        last = self.run
        run = self.run = growth.run()
        self._growth = growth
        if last is None or last.network.words != run.network.words or last.given != run.given:
            self.step = run.given
            self.pointed = None


def _begun(wanted: Wanted, few_steps: bool) -> Growth:
    """The first picture needs one step. A large network is run only as far as it is looked at."""
    size = len(wanted.network)
    growth = Growth(wanted.network, [wanted.settings], wanted.known, few_steps=few_steps)
    return _advanced(growth, growth.given + 1 if few_steps or size > TABLE_LIMIT else size)


def _advanced(growth: Growth, length: int) -> Growth:
    growth.advance(length)
    return growth
