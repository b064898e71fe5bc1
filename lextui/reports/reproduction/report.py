"""The reproduction's tables as CSV, and report.md, which explains them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from lextui.reports.reproduction import readings, tables
from lextui.reports.reproduction.evidence import CLEARLY_NOT, YES, Studies
from lextui.reports.reproduction.readings import Reading
from lextui.reports.reproduction.verdicts import (
    NOT_IN_THE_PAPER,
    REPRODUCES,
    TOLERANCE,
    Claim,
    Verdict,
)
from lextui.simulation.luck import SHUFFLED_GRIDS
from lextui.simulation.statistics import SIGNIFICANT
from lextui.simulation.sweep_tables import analysis_table
from lextui.tables.output import Listing, printable, private_file, save_table

METHOD = f"""\
**Do we get the paper's figure?** Our figures are means over the seeds. A claim with a number \
*reproduces* if ours is within {TOLERANCE:.0%} of it, and holds *in direction only* if ours has \
the same sign. A claim without one must hold in every network.

**Is it more than luck?** The effect, averaged over the networks, must beat two things at \
p < {SIGNIFICANT}. *Shuffles* are {SHUFFLED_GRIDS} copies of the whole grid with the words \
swapped at random, so that runs which were the same stay the same. *Rewired networks* keep each \
word's category and number of links, and change whom it is linked to: if they do as well, the \
effect does not come from which words are related. A p up to {CLEARLY_NOT} is too close to call. \
luck.csv has each network alone."""
TABLE_1 = (
    "The networks are not the paper's, with or without SWOW. Some settings give the same run, so "
    "the last columns count the different runs among the 110 and the 11."
)
TABLE_2 = (
    "rho is the seeds' mean, and rho low to rho high is how much a single run's varies. p is "
    "against the shuffles. The paper's test, p paper, takes the 17 levels as independent."
)
READINGS = (
    "The paper does not say how ties are broken, or whether an edit distance counts sounds or the "
    "characters that spell them. The form lists its words by category, so taking the first of "
    "tied words keeps a run in one category: that persistence comes from the form, not the "
    "network. Neither reading is lextui's default. Persistence is at μ = 0; matching counts the "
    "settings closer to children's persistence (or burstiness) than chance. The other readings "
    f"have up to {readings.MOST_SEEDS} seeds."
)
SECOND_PAPER = (
    "Does a word's level rise at the fourth of four visits? These scores were measured on "
    "Wordbank's held-out children when the models were trained; `lextui evaluate --sources DIR "
    "--table paper` measures them again. The children are not the paper's, so a higher score is "
    "not a better model. Judge accuracy against the row *never rises*, and F1 against *every "
    "unknown word rises*."
)


@dataclass(frozen=True)
class Reproduction:
    """All that was found."""

    studies: Studies
    claims: list[Claim]
    verdicts: list[Verdict]
    readings: list[Reading]
    second_paper: Listing | None

    @property
    def summary(self) -> str:
        """The count of each answer, as two sentences."""
        theirs = [one for one in self.verdicts if one.verdict != NOT_IN_THE_PAPER]
        reproduced = [one for one in theirs if one.verdict == REPRODUCES]
        both = sum(one.more_than_luck == YES for one in reproduced)
        return (
            f"We get the paper's result for {len(reproduced)} of its {len(theirs)} claims tested "
            f"here. Of those, {both} beat both shuffles and rewired networks."
        )


def association_layers(studies: Studies) -> list[str]:
    """A sentence for each language that says where its associations came from."""
    networks = [study.network for study in studies.values() if study.network.language]
    return [f"Association layer for {one.name}: {tables.associations(one)}." for one in networks]


def write_report(found: Reproduction, figures: Mapping[str, str], out: Path) -> None:
    """Write the CSV files and report.md into a folder. `figures` has the captions by file stem."""
    studies = found.studies
    for code, study in studies.items():
        save_table(out / f"grid_{code}.csv", *analysis_table(study.analysis))
    save_table(out / "tests.csv", *tables.tests(studies))
    save_table(out / "claims.csv", Verdict._fields, found.verdicts)
    save_table(out / "luck.csv", *tables.luck_by_network(found.claims, studies))
    lines = [*_introduction(found), *_claims(found.verdicts)]
    for file, title, text, table in _sections(found):
        save_table(out / file, *table)
        lines += ["", f"## {title}", "", text, "", *_markdown(table)]
    if figures:
        lines += ["", "## Figures"]
    for stem, caption in figures.items():
        links = f"[PDF]({stem}.pdf), [SVG]({stem}.svg)"
        lines += ["", f"![{stem}]({stem}.png)", "", f"{caption} {links}"]
    with private_file(out / "report.md") as stream:
        stream.write("\n".join(lines) + "\n")


def _sections(found: Reproduction) -> Iterator[tuple[str, str, str, Listing]]:
    """Each table's file, title and explanation."""
    yield "table1.csv", "Table 1: the networks", TABLE_1, tables.table_1(found.studies)
    yield "table2.csv", "Table 2: Spearman's rho with k/N", TABLE_2, tables.table_2(found.studies)
    if found.readings:
        table = Listing(Reading._fields, found.readings)
        yield "readings.csv", "Other readings of the method", READINGS, table
    if found.second_paper:
        title = "The second paper's Table 2: predicting a child's words"
        yield "second_paper_table2.csv", title, SECOND_PAPER, found.second_paper


def _introduction(found: Reproduction) -> list[str]:
    sweep = next(iter(found.studies.values())).analysis.sweep
    names = ", ".join(_plain(study.network.name) for study in found.studies.values())
    options = f"--seed {sweep.settings[0].seed} --repeats {len(sweep.orders)}"
    rewired = len(next(iter(found.studies.values())).rewired.measures.explored)
    return [
        "# The spreading-activation paper, reproduced",
        "",
        found.summary,
        "",
        f"Made by `lextui reproduce {options}`, on {names}, with {rewired} rewirings of each "
        "network. No setting was tuned toward the paper.",
        "",
        *(f"- {line}" for line in association_layers(found.studies)),
        "",
        "## How a claim is judged",
        "",
        METHOD,
    ]


def _claims(verdicts: list[Verdict]) -> list[str]:
    columns = ("claim", "do we get the paper's figure?", "is it more than luck?")
    answers = [(one.claim, one.verdict, one.more_than_luck) for one in verdicts]
    lines = ["", "## Claims", "", *_markdown(Listing(columns, answers))]
    for one in verdicts:
        lines += [
            "",
            f"**{one.claim}**",
            "",
            f"- The paper: {one.published}.",
            f"- Ours: {one.ours}.",
            f"- Against luck, {one.luck} (p = {one.p_shuffles} and {one.p_rewired}).",
        ]
    return lines


def _plain(cell: object) -> str:
    """A cell as Markdown that shows just its text."""
    return "" if cell is None else re.sub(r"[\\*|<\[`]", r"\\\g<0>", printable(str(cell)))


def _markdown(table: Listing) -> list[str]:
    titles = [name.replace("_", " ") for name in table.columns]
    rule = ["---"] * len(titles)
    return [f"| {' | '.join(map(_plain, row))} |" for row in (titles, rule, *table.rows)]
