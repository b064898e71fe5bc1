"""The test by which a column or a row is judged from its texts."""

from collections.abc import Callable, Collection


def mostly(is_so: Callable[[str], bool], texts: Collection[str]) -> bool:
    """Whether it holds of more than half of the texts.

    >>> mostly(str.isdigit, ["1", "2", "a"]), mostly(str.isdigit, ["1", "a"])
    (True, False)
    """
    return 2 * sum(map(is_so, texts)) > len(texts)
