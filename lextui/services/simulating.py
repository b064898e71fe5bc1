"""Simulate one run, or the paper's grid of runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lextui.errors import LextuiError
from lextui.lexicon.languages import language_names
from lextui.networks.network import INPUT, Network
from lextui.services.listener import Listener
from lextui.services.networks import open_network
from lextui.services.requests import (
    ChildrenChoice,
    GridChoice,
    SimulateRequest,
    StartChoice,
    SweepRequest,
    options_of,
)
from lextui.simulation import sweep as grids
from lextui.simulation.ablation import AblationRow, ablation
from lextui.simulation.findings import Finding, all_findings
from lextui.simulation.from_child import child_words
from lextui.simulation.growth import grow
from lextui.simulation.ladder import REWIRINGS, Ladder
from lextui.simulation.own_scorer import OwnScorer, as_scorer
from lextui.simulation.settings import USUAL_INPUT, Choosing
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep_tables import analysis_table, findings_table, sweep_table
from lextui.simulation.table import COLUMNS, run_rows
from lextui.tables.output import Listing

# A shorter run is over before a progress bar could be read.
FEWEST_STRIDES_SHOWN = 100


def _start(choice: StartChoice, listener: Listener) -> tuple[Network, list[int]]:
    """The network, and the child's words in it. A child's file says which language it is."""
    if choice.profile is None:
        _refuse_options_of_a_file(choice.children)
        network, receipt = open_network(choice.source)
        listener.note(*receipt)
        return network, []
    # Most runs start from no child, and the importer is slow to import.
    from lextui.services.opening import chosen_children, open_children

    reading = open_children(choice.profile, choice.children.reading)
    children = chosen_children(reading, choice.children.child).children
    if not children:
        raise LextuiError("The profile holds no child.")
    child = children[0]
    language, *others = [code for code in child.languages if code in reading.languages]
    built_in = language if choice.source.network is None else None
    network, receipt = open_network(replace(choice.source, language=built_in))
    known = child_words(network, child.in_language(language))
    start = f"Starting from the {len(known)} words that the child {child.name} says"
    start += f" in {language_names([language])}." if len(child.languages) > 1 else "."
    if len(children) > 1:
        start += " Choose another with --child."
    if others:
        start += f" For her {language_names(others[:1])}, use --language {others[0]}."
    listener.note(*reading.receipt.brief(), *receipt, start)
    return network, known


def _refuse_options_of_a_file(choice: ChildrenChoice) -> None:
    for option, value in options_of(choice).items():
        # The language is also the network's.
        if value is not None and option != "language":
            problem = f"--{option.replace('_', '-')} is about a file of children."
            raise LextuiError(problem, "Name that file with --profile.")


def _check_predictor(choosing: Choosing) -> None:
    if choosing.predictor is not None and not choosing.input:
        problem = f"--predictor {choosing.predictor} has no effect while the input has no weight."
        raise LextuiError(problem, f"Give it one, such as --input {USUAL_INPUT}.")


def simulate(request: SimulateRequest, listener: Listener, own: OwnScorer | None = None) -> Listing:
    """The words in the order in which the run learns them; with `own`, by that scorer."""
    _check_predictor(request.settings.choosing)
    network, known = _start(request.begin, listener)

    def shown(strides: range) -> Iterable[int]:
        is_long = len(strides) > FEWEST_STRIDES_SHOWN
        return listener.over(strides, "learning") if is_long else strides

    scorer = as_scorer(network, own) if own else None
    run = grow(network, request.settings, request.steps, known, shown, scorer)
    return Listing(COLUMNS, run_rows(run))


@dataclass(frozen=True, eq=False)
class Grid:
    """The runs of a grid, and their tests against shuffles if those were asked for."""

    sweep: grids.Sweep
    analysis: Analysis | None

    def listing(self) -> Listing:
        """A row for each setting and level."""
        return analysis_table(self.analysis) if self.analysis else sweep_table(self.sweep)

    def findings(self) -> list[Finding]:
        """The results of the paper's tests; none without an analysis."""
        return all_findings(self.analysis) if self.analysis else []


def run_grid(
    network: Network,
    choice: GridChoice,
    stats: bool,
    report: grids.Report,
    known: Sequence[int] = (),
) -> Grid:
    """The paper's grid; with `stats`, beside the shuffles."""
    sweep = grids.sweep(network, choice.base, choice.repeats, known, report)
    return Grid(sweep, Analysis(sweep) if stats else None)


def run_measured_grid(network: Network, choice: GridChoice, report: grids.Report) -> Grid:
    """The grid, beside the shuffles if the network has ages, with nothing slow left to compute."""
    grid = run_grid(network, choice, network.normative is not None, report)
    # These are cached on first use, which must not fall to the thread that draws them.
    _ = grid.sweep.mean
    if grid.analysis:
        _ = grid.analysis.null, grid.analysis.shuffled
    return grid


def ladder_choices(network: Network, choice: GridChoice) -> list[GridChoice]:
    """The paper's rule; then the rule with input, if the network has any."""
    choosing = choice.choosing
    choices = [replace(choice, choosing=Choosing(ties=choosing.ties))]
    if (choosing.predictor or INPUT) in network.columns:
        with_input = replace(choosing, input=choosing.input or USUAL_INPUT)
        choices.append(replace(choice, choosing=with_input))
    return choices


def begin_ladder(found: Sequence[Grid]) -> Ladder | None:
    """From the grids of `ladder_choices`, without rewirings. None for a network without ages."""
    rule, *others = (grid.analysis for grid in found)
    return Ladder(rule, next(iter(others), None)) if rule else None


def part_of(report: grids.Report, number: int, parts: int) -> grids.Report:
    """The report of one of so many equal parts of the work."""
    return lambda share: report((number + share) / parts)


def _whole_ladder(done: Grid, choice: GridChoice, report: grids.Report) -> Ladder | None:
    """`done` is the grid of `choice`, which is not run again."""
    network = done.sweep.network
    parts = REWIRINGS + 1
    found = [
        done if one == choice else run_grid(network, one, True, part_of(report, 0, parts))
        for one in ladder_choices(network, choice)
    ]
    ladder = begin_ladder(found)
    while ladder and not ladder.is_complete:
        ladder = ladder.with_a_rewiring(part_of(report, len(ladder.rewirings) + 1, parts))
    return ladder


def run_ablation(
    network: Network, choice: GridChoice, report: grids.Report, known: Sequence[int] = ()
) -> list[AblationRow]:
    """The grid's means without each layer, and with each alone."""
    return list(ablation(network, choice.base, known, report))


def side_tables(
    findings: Sequence[Finding], rows: Sequence[AblationRow], ladder: Ladder | None = None
) -> dict[str, Listing]:
    """The tables `tests`, `ladder` and `ablation`, each if it has rows."""
    tables = {}
    if findings:
        tables["tests"] = findings_table(findings)
    if ladder:
        tables["ladder"] = ladder.listing()
    if rows:
        tables["ablation"] = Listing(AblationRow._fields, rows)
    return tables


def sweep(request: SweepRequest, listener: Listener) -> dict[str, Listing]:
    """The `grid`, or the `ablation` in its place; with `stats`, also `tests` and `ladder`."""
    _refuse_conflicts(request)
    _check_predictor(request.grid.choosing)
    network, known = _start(request.begin, listener)
    if request.ablation:
        with listener.progress("layers") as report:
            rows = run_ablation(network, request.grid, report, known)
        return side_tables([], rows)
    # One pass over the grid is over before a progress bar could be read.
    watcher = listener if request.grid.repeats > 1 else Listener()
    with watcher.progress("settings") as report:
        grid = run_grid(network, request.grid, request.stats, report, known)
    if not request.stats:
        return {"grid": grid.listing()}
    with listener.progress("rewired networks") as report:
        ladder = _whole_ladder(grid, request.grid, report)
    return {"grid": grid.listing(), **side_tables(grid.findings(), [], ladder)}


def _refuse_conflicts(request: SweepRequest) -> None:
    if request.ablation and (request.stats or request.grid.repeats != 1):
        problem = "--ablation takes neither --stats nor --repeats."
        raise LextuiError(problem, "Run them one at a time.")
    if request.stats and request.begin.profile is not None:
        problem = "The shuffles of --stats start from no words."
        raise LextuiError(problem, "They are no null model for --profile: leave one of them out.")
