"""Which forms are the same form, and which children the same child."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from lextui.arrays import Bools
from lextui.children.forms import Forms
from lextui.children.profile import Targets
from lextui.children.receipt import Receipt, some
from lextui.tables.output import printable


def duplicates(forms: Forms) -> Bools:
    first: dict[tuple[str, str, bytes], int] = {}
    repeated = {child for child, times in Counter(forms.children).items() if times > 1}
    return np.array(
        [
            child in repeated
            and first.setdefault((child, str(forms.ages[row]), forms.answers[row].tobytes()), row)
            != row
            for row, child in enumerate(forms.children)
        ],
        bool,
    )


def join_forms(parts: dict[str, Forms], receipt: Receipt) -> Forms:
    """The forms of several files. A name or code in two of them is one child, and the receipt says so.

    A short number is two children, since every lab has a child 1, unless the files also share one of her forms.
    """
    known: dict[str, set[tuple[str, bytes]]] = {}
    children, merged, apart = [], {}, {}
    for file, forms in parts.items():
        own: dict[str, set[tuple[str, bytes]]] = {}
        for child, age, answers in zip(forms.children, forms.ages, forms.answers, strict=True):
            own.setdefault(child, set()).add((str(age), answers.tobytes()))
        renamed = {}
        for child in own.keys() & known.keys():
            numbered = child.removeprefix("row ").isdecimal() and (
                len(child) < 4 or child.startswith("row ")
            )
            if numbered and not own[child] & known[child]:
                renamed[child] = printable(f"{child} ({file.strip()})")
                apart[renamed[child]] = child
            elif own[child] - known[child]:
                merged[child] = child
        for child, visits in own.items():
            known.setdefault(renamed.get(child, child), set()).update(visits)
        children += [renamed.get(child, child) for child in forms.children]
    if merged:
        receipt.assumed.append(
            f"Merged as one child, by the same name in several files: {some(sorted(merged), 20)}."
        )
    if apart:
        receipt.assumed.append(
            f"Kept apart, though another file has the same number: {some(sorted(apart))}."
        )
    places = [f"{file}, {place}" for file, forms in parts.items() for place in forms.places]
    every = list(parts.values())
    ages, answers = (
        np.concatenate([one.ages for one in every]),
        np.concatenate([one.answers for one in every]),
    )
    return Forms(every[0].language, children, ages, answers, places)


def join_targets(
    parts: Iterable[tuple[Forms, Mapping[str, Targets]]], joined: Forms
) -> dict[str, Targets]:
    """The parts' targets under the names that `join_forms` gave. On any one word, the earlier part decides."""
    targets: dict[str, Targets] = {}
    names = iter(joined.children)  # Each part takes its own stretch of them.
    for forms, chosen in parts:
        for child, name in dict(zip(forms.children, names, strict=False)).items():
            if child in chosen:
                old, new = targets.get(name, Targets()), chosen[child]
                decided = {*old.pinned, *old.rejected}
                targets[name] = Targets(
                    (*old.pinned, *(word for word in new.pinned if word not in decided)),
                    (*old.rejected, *(word for word in new.rejected if word not in decided)),
                )
    return targets
