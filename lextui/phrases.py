"""Small pieces of English for messages."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> count(1, "word"), count(1200, "child", "children")
    ('1 word', '1,200 children')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def some(items: Iterable[str], most: int = 6) -> str:
    """The first few items, and how many more there are.

    >>> some("abcd", 2)
    'a, b and 2 more'
    """
    listed = list(items)
    shown = ", ".join(listed[:most])
    if len(listed) <= most:
        return shown
    return f"{shown} and {len(listed) - most:,} more"


def ordinal(number: int) -> str:
    """A place in an order.

    >>> [ordinal(number) for number in (1, 12, 22, 93, 45)]
    ['1st', '12th', '22nd', '93rd', '45th']
    """
    is_teen = number % 100 in (11, 12, 13)
    ending = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
