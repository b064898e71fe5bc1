"""The words that are pinned or rejected for a child, language by language."""

from collections.abc import Iterable

import numpy as np

from lextui.arrays import Bools
from lextui.children.records import Child, Target
from lextui.lexicon.pack import Pack


def by_language(targets: Iterable[Target]) -> dict[str, list[str]]:
    """The labels of each language, in their order."""
    labels: dict[str, list[str]] = {}
    for language, word in targets:
        labels.setdefault(language, []).append(word)
    return labels


def target_groups(child: Child, pack: Pack) -> list[Bools]:
    """A pack's words that are pinned for a child, those that are neither, and the rejected ones."""
    pinned = np.isin(pack.labels, by_language(child.pinned).get(pack.code, []))
    rejected = np.isin(pack.labels, by_language(child.rejected).get(pack.code, []))
    return [pinned, ~pinned & ~rejected, rejected]
