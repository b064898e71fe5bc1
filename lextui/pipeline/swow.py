"""The association layer, from a user's own download of the Small World of Words."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Pack, Provenance
from lextui.pipeline.swow_files import read_associations

# With a smaller share of the pack's words among its cues, a table is in another language.
LEAST_COVERAGE = 0.25


class _Cues:
    """A table's cues, and the pack's words that each is."""

    def __init__(self, cues: Iterable[str], pack: Pack) -> None:
        self._cues = set(cues)
        self._by_folded_case = {cue.casefold(): cue for cue in sorted(self._cues)}
        self.words_of: dict[str, list[int]] = {}
        for position, word in enumerate(pack.words[: pack.main_count]):
            if cue := self.find(word.spoken):
                self.words_of.setdefault(cue, []).append(position)

    def find(self, text: str) -> str:
        """The cue that is spelled so, or "" if there is none."""
        # German tells `Essen` from `essen`; elsewhere case means nothing.
        if text in self._cues:
            return text
        return self._by_folded_case.get(text.casefold(), "")


def swow_layer(pack: Pack, path: Path) -> Layer:
    """Links from cue to response, among the words whose spoken forms are cues."""
    name, strengths, counted = read_associations(path)
    cues = _Cues(strengths.index.get_level_values("cue"), pack)
    members = sorted(word for words in cues.words_of.values() for word in words)
    if len(members) < LEAST_COVERAGE * pack.main_count:
        raise LextuiError(
            f"Only {len(members)} of the {pack.main_count} {pack.name} words are cues in {name}.",
            "Check that --language is the language of this file.",
        )
    weights = _edge_weights(strengths, cues)
    about = Provenance(
        title="SWOW associations",
        use="simulation",
        source=f"Your own copy of the Small World of Words: {name}, {counted}",
        citation="De Deyne et al., smallworldofwords.org; cite the release that you use",
        terms="CC BY-NC-ND 3.0: not to be passed on",
    )
    return Layer(
        about=about,
        covered=len(members),
        edges=np.array(list(weights), int).reshape(-1, 2),
        weights=np.array(list(weights.values())),
        directed=True,
        members=np.array(members, int),
    )


def _edge_weights(strengths: "pd.Series[float]", cues: _Cues) -> dict[tuple[int, int], float]:
    from_words = strengths[strengths.index.isin(cues.words_of, level="cue")]
    weights: dict[tuple[int, int], float] = defaultdict(float)
    for (cue, response), strength in zip(from_words.index, from_words, strict=True):
        # A response that repeats its cue does not link the cue's homographs to each other.
        if response == cue:
            continue
        for target in cues.words_of.get(cues.find(response), []):
            for source in cues.words_of[cue]:
                if source != target:
                    weights[source, target] += strength
    return weights
