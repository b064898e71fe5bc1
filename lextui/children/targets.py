"""The words that are pinned or rejected for a child, and those that she says."""

from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from lextui.arrays import Bools
from lextui.children.answers import says
from lextui.children.edits import last_known
from lextui.children.records import Child, Target, Visit
from lextui.lexicon.pack import Pack, load_pack


def by_language(targets: Iterable[Target]) -> dict[str, list[str]]:
    """The labels of each language, in their order."""
    labels: dict[str, list[str]] = {}
    for language, word in targets:
        labels.setdefault(language, []).append(word)
    return labels


def said_words(visits: Sequence[Visit]) -> set[str]:
    """The words that were said when these visits, all in one language, last asked them."""
    if not visits:
        return set()
    labels = load_pack(visits[0].language).labels
    return set(compress(labels, says(last_known(visits, len(labels)))))


def target_groups(child: Child, pack: Pack) -> list[Bools]:
    """A pack's words that are pinned for a child, those that are neither, and the rejected ones."""
    pinned, rejected = (_marked(words, pack) for words in (child.pinned, child.rejected))
    return [pinned, ~pinned & ~rejected, rejected]


def _marked(targets: Iterable[Target], pack: Pack) -> Bools:
    marked = np.zeros(len(pack.words), bool)
    marked[[pack.index[word] for word in by_language(targets).get(pack.code, [])]] = True
    return marked
