"""Which columns of a wide file hold which words. Here a column's neighbours are evidence too."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz

from lextui.children.columns import ROLE_NAMES
from lextui.children.names import NO_TWIN, Candidates, Names
from lextui.children.receipt import Receipt, count, some
from lextui.lexicon.labels import plain, unnumbered

# How files mark the two columns of a word: understanding, then saying.
MARKS = [("u", "p"), ("u", "s"), ("c", "p"), ("comp", "prod"), ("understands", "produces"), ("understands", "says"),
         ("understand", "say"), ("understand", "talk"), ("understood", "said")]  # fmt: skip
NEAR = 60
FEWEST_FOR_CONTEXT, FEWEST_ADDED = 30, 10


@dataclass(frozen=True)
class Item:
    """One question of the form."""

    written: str
    name: str
    """Without the file's prefix."""
    column: int
    understanding: int | None = None
    """The second column, where there are two."""


def items_of(header: Sequence[str]) -> list[Item]:
    """Pair the columns that belong together, and take off item numbers and any prefix that most columns share."""
    pairs = max(
        (_pairs(header, marks, at_end) for marks in MARKS for at_end in (True, False)), key=len
    )
    if len(pairs) < max(3, len(header) / 8):
        pairs = {}
    paired = {understanding for _, understanding in pairs.values()}
    written_as = {
        column: pairs.get(column, (name, None))
        for column, name in enumerate(header)
        if column not in paired
    }
    items = [(column, written, second) for column, (written, second) in written_as.items()]
    names = [unnumbered(written) for _, written, _ in items]
    for affix in (r"^[^\W_]+[_.:]+\s*(?=.)", r"^[^\W_]+[_.:]+\s*(?=.)", r"(?<=.)[_.][^\W_]+$"):
        found = Counter(match[0] for name in names if (match := re.search(affix, name)))
        for shared, times in found.most_common(1):
            if times >= max(3, len(names) / 3) and plain(shared) != "item":
                names = [
                    unnumbered(
                        n.removeprefix(shared) if affix[0] == "^" else n.removesuffix(shared)
                    )
                    for n in names
                ]
    return [
        Item(written, name, column, second)
        for (column, written, second), name in zip(items, names, strict=True)
    ]


def _pairs(
    header: Sequence[str], marks: tuple[str, str], at_end: bool
) -> dict[int, tuple[str, int]]:
    """For each column about saying, its word as written and the column about understanding it."""
    waiting: dict[str, list[int]] = {}
    saying = []
    for column, name in enumerate(header):
        for mark in marks:
            if (name.lower().endswith if at_end else name.lower().startswith)(mark):
                stem = (name[: -len(mark)] if at_end else name[len(mark) :]).strip("_.:- ")
                if mark == marks[0]:
                    waiting.setdefault(stem, []).append(column)
                else:
                    saying.append((column, stem))
    return {
        column: (stem, waiting[stem].pop(0))
        for column, stem in saying
        if stem and waiting.get(stem)
    }


def match_items(
    items: Sequence[Item], names: Names, receipt: Receipt
) -> tuple[dict[Item, int], dict[Item, str]]:
    """The word of each item that has one, and why each other item among the words has none."""
    found = [names.candidates(item.name) for item in items]
    _drop_strays(items, found, names)
    anchors = np.array(
        [(i, c.words[0]) for i, c in enumerate(found) if len(c.words) == 1 and c.words[0] >= 0], int
    )
    in_order = (
        len(anchors) >= FEWEST_FOR_CONTEXT and np.mean(np.abs(np.diff(anchors[:, 1])) <= NEAR) > 0.8
    )

    def distance(place: int, word: int) -> float:
        """How far on the form the word is from those of the neighbouring columns."""
        if not in_order:
            return 0
        nearby = anchors[max(0, (at := int(np.searchsorted(anchors[:, 0], place))) - 2) : at + 3]
        return float(np.sort(np.abs(nearby[nearby[:, 0] != place, 1] - word))[:2].mean())

    def claim(place: int) -> tuple[int, ...]:
        words = found[place].words
        if len(words) < 2:
            return words
        near = (
            [word for word in words if word != NO_TWIN and distance(place, word) <= NEAR]
            if in_order
            else words
        )
        spelled = names.by_spelling(items[place].name, near or words)
        return (
            (min(spelled, key=lambda word: distance(place, word)),)
            if in_order and near
            else spelled
        )

    claims = {place: claim(place) for place, candidates in enumerate(found) if candidates.words}
    _number_homographs(items, claims, receipt)
    rivals: dict[int, list[int]] = {}
    for place, words in claims.items():
        if len(words) == 1 and words[0] != NO_TWIN:
            rivals.setdefault(words[0], []).append(place)
    place_of = {
        word: min(
            places, key=lambda p: (distance(p, word) > NEAR, found[p].by_alias, distance(p, word))
        )
        if len(places) > 1
        else places[0]
        for word, places in rivals.items()
    }
    word_at = {place: word for word, place in place_of.items()}
    # A few words beyond a whole form are more likely its gestures, such as `chase`, than words added to it.
    beyond = (
        set(place_of) - set(names.pack.forms[names.form].words.tolist()) if names.form else set()
    )
    if len(beyond) < FEWEST_ADDED:
        word_at = {place: word for place, word in word_at.items() if word not in beyond}
    if in_order:
        _fill_gaps(items, names, word_at, claims, receipt)
    other_names = [
        f"{items[p].name} as {names.pack.labels[w]}"
        for p, w in sorted(word_at.items())
        if found[p].by_alias
    ]
    if other_names:
        receipt.assumed.append(
            f"{count(len(other_names), 'word')} matched by another name: {some(other_names, 4)}."
        )
    by_place = [
        items[p].name for p in word_at if len(names.by_spelling(items[p].name, found[p].words)) > 1
    ]
    if by_place and in_order:
        receipt.assumed.append(
            f"Homographs were told apart by their place in the form: {some(by_place, 4)}."
        )

    # The form's first or last words may be among those not matched.
    missing = (
        min(len(names.pack.forms[names.form].words) - len(word_at), FEWEST_ADDED)
        if names.form
        else 0
    )
    first, last = (
        min(word_at, default=0) - max(missing, 0) - 1,
        max(word_at, default=-1) + max(missing, 0) + 1,
    )
    few = len(word_at) < FEWEST_FOR_CONTEXT
    left = {
        items[place]: names.why_not(items[place].name, claims.get(place, ()))
        for place in range(len(items))
        if place not in word_at and plain(items[place].name) not in ROLE_NAMES
        if few
        or first < place < last
        or NO_TWIN in found[place].words
        or len(claims.get(place, ())) > 1
    }
    return {items[place]: word for place, word in sorted(word_at.items())}, left


def _drop_strays(items: Sequence[Item], found: list[Candidates], names: Names) -> None:
    """`child` may be the id, and `country` the address: a word needs other words beside it or before it."""
    is_word = np.pad([bool(candidates.words) for candidates in found], 2)
    on_form = set(names.pack.forms[names.form].words.tolist()) if names.form else set()
    for place, item in enumerate(items):
        before, after = is_word[place : place + 2], is_word[place + 3 : place + 5]
        if plain(item.name) in ROLE_NAMES:
            stray = not (is_word[: place + 2].sum() > 1 and before.any())
        else:
            added = (
                not on_form.isdisjoint(found[place].words)
                and is_word[:place].sum() >= FEWEST_FOR_CONTEXT
            )
            stray = is_word.sum() >= FEWEST_FOR_CONTEXT and not (
                before.any() or after.any() or added
            )
        if stray:
            found[place] = Candidates()


def _number_homographs(
    items: Sequence[Item], claims: dict[int, tuple[int, ...]], receipt: Receipt
) -> None:
    """Where the neighbours do not tell, as many columns as a word has senses are those senses in the form's order."""
    for words, times in Counter(words for words in claims.values() if len(words) > 1).items():
        if times == len(words) and NO_TWIN not in words:
            places = sorted(
                (place for place in claims if claims[place] == words),
                key=lambda p: plain(items[p].name),
            )
            claims.update(
                {place: (word,) for place, word in zip(places, sorted(words), strict=True)}
            )
            listed = " and ".join(items[place].written for place in places)
            receipt.assumed.append(
                f"The columns {listed} are that word's senses in the form's order."
            )


def _fill_gaps(
    items: Sequence[Item],
    names: Names,
    word_at: dict[int, int],
    claims: dict[int, tuple[int, ...]],
    receipt: Receipt,
) -> None:
    """Unknown columns are the words that the form has just there, if they are as many and look like them."""
    order = (
        names.pack.forms[names.form].words.tolist()
        if names.form
        else list(range(len(names.pack.words)))
    )
    rank, places, taken = {word: at for at, word in enumerate(order)}, sorted(word_at), []
    for before, after in itertools.pairwise(places):
        missing = order[rank.get(word_at[before], len(order)) + 1 : rank.get(word_at[after], 0)]
        if len(missing) == after - before - 1:
            for place, word in enumerate(missing, before + 1):
                label = names.pack.labels[word]
                alike = fuzz.WRatio(plain(items[place].name), plain(label)) >= 60
                if alike and place not in claims and word not in word_at.values():
                    word_at[place] = word
                    taken.append(f"{items[place].written} as {label}")
    if taken:
        receipt.assumed.append(
            f"Matched by their place in the form and their likeness: {some(taken, 40)}."
        )
