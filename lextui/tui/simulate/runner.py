"""Keeps a run on the present network and settings, computing it off the screen's thread."""

from functools import partial
from typing import NamedTuple

from lextui.networks.network import Network
from lextui.networks.word_map import WordMap, word_map
from lextui.simulation.growth import STRIDE, Growth, Run
from lextui.simulation.scorers import TABLE_LIMIT
from lextui.simulation.settings import Settings
from lextui.simulation.yardsticks import usual_rules
from lextui.tui.jobs import Jobs
from lextui.tui.simulate.frame import Runs

JOB = "run"


class Wanted(NamedTuple):
    """All that a run and its picture depend on."""

    network: Network
    mapped: Network
    """The same words, with the links that lay out their map."""
    settings: Settings
    known: list[int]


class Growths(NamedTuple):
    """A run in progress, and those of the usual rules, which keep pace with it."""

    own: Growth
    usual: dict[str, Growth]
    word_map: WordMap


class Runner:
    """The run, and the step of it that the user has gone to."""

    def __init__(self, jobs: Jobs) -> None:
        self.runs: Runs | None = None
        self.step = 1
        self.pointed: int | None = None
        """The word under the cursor, once the user has moved it."""
        self._jobs = jobs
        self._wanted: Wanted | None = None
        self._growths: Growths | None = None

    @property
    def run(self) -> Run | None:
        """The user's own, as far as it has come."""
        return self.runs.own if self.runs else None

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
        growths = self._growths
        if self._wanted is None:
            self._begin(wanted, few_steps=True)
        elif wanted != self._wanted or (growths and growths.own.rule.few_steps):
            self._begin(wanted, few_steps=False)
        elif growths and not self.is_busy and self._is_behind(growths.own):
            length = min(self.step + 1, growths.own.length + STRIDE)
            self._jobs.start(JOB, partial(_advanced, growths, length), self._grown)

    def _is_behind(self, growth: Growth) -> bool:
        return growth.length <= min(self.step, len(growth.rule.network) - 1)

    def _begin(self, wanted: Wanted, few_steps: bool) -> None:
        self._wanted = wanted
        self._growths = None
        self._jobs.start(JOB, partial(_begun, wanted, few_steps), self._grown)

    def _grown(self, growths: Growths) -> None:
        last = self.run
        run = growths.own.run()
        usual = {name: growth.run() for name, growth in growths.usual.items()}
        self.runs = Runs(run, usual, growths.word_map)
        self._growths = growths
        if last is None or last.network.words != run.network.words or last.given != run.given:
            self.step = run.given
            self.pointed = None


def _begun(wanted: Wanted, few_steps: bool) -> Growths:
    """The first picture needs one step. A large network is run only as far as it is looked at."""
    network = wanted.network
    own = Growth(network, [wanted.settings], wanted.known, few_steps=few_steps)
    usual = {}
    if network.normative is not None:
        for name, settings in usual_rules(network, wanted.settings).items():
            is_own = settings == wanted.settings
            usual[name] = own if is_own else Growth(network, [settings], wanted.known, few_steps)
    length = own.given + 1 if few_steps or len(network) > TABLE_LIMIT else len(network)
    return _advanced(Growths(own, usual, word_map(wanted.mapped)), length)


def _advanced(growths: Growths, length: int) -> Growths:
    for growth in (growths.own, *growths.usual.values()):
        growth.advance(length)
    return growths
