"""What stands under the caseload: the key to its columns, and how the plans turned out."""

from collections.abc import Sequence

from lextui.assessment.bilingual import UNDERSTATES
from lextui.assessment.outcome import Tally
from lextui.assessment.summaries import Summary
from lextui.phrases import count
from lextui.tui.child.caseload_columns import AT_LEAST, BELOW, ESTIMATED, UNDERSTATED


def key_text(summaries: Sequence[Summary]) -> str:
    """It explains only what these rows show."""
    sizes = [summary.latest.size for summary in summaries]
    compared = [summary for summary in summaries if summary.progress]
    is_any_estimated = any(size and not size.is_exact for size in sizes)
    parts = []
    if compared:
        parts.append("Trend: the percentile's change since the visit before.")
        parts.append(f"{BELOW}: under the range forecast then, as 1 child in 10 is.")
    if is_any_estimated or any(summary.is_pace_estimated for summary in compared):
        parts.append(f"{ESTIMATED}\u00a0estimated.")
    if None in sizes:
        parts.append(f"{AT_LEAST}\u00a0at least.")
    if any(summary.totals for summary in summaries):
        parts.append(f"{UNDERSTATED}\u00a0{UNDERSTATES}")
    return " ".join(parts)


def plans_text(summaries: Sequence[Summary]) -> str:
    """Every child's plans together; nothing if nobody has one."""
    tallies = [summary.tally for summary in summaries if summary.tally]
    if not tallies:
        return ""
    tally = Tally.of_all(tallies)
    if not tally.pairs:
        return f"All plans: {tally.sentence}"
    return (
        f"All plans: {tally.targets_learned:,} of {count(tally.pairs, 'target')} learned "
        f"({tally.targets_expected:,.1f} expected untaught), and {tally.controls_learned:,} of "
        f"{count(tally.pairs, 'matched word')}. {tally.sentence}"
    )
