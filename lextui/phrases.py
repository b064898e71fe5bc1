"""Small pieces of English for messages."""

from collections.abc import Iterable

ROUNDS_TO_ONE_PERCENT = 0.005
HIGHEST_PERCENT = 99


def count(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> count(1, "word"), count(1200, "child", "children")
    ('1 word', '1,200 children')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def count_with_verb(number: int, noun: str, singular: str, plural: str) -> str:
    """A number with its noun, and whichever form of the verb agrees.

    >>> count_with_verb(1, "word", "has", "have"), count_with_verb(2, "word", "has", "have")
    ('1 word has', '2 words have')
    """
    return f"{count(number, noun)} {singular if number == 1 else plural}"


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


def chance_text(chance: float) -> str:
    """A chance in percent. No word is certain, so it is never 0% or 100%.

    >>> chance_text(0.999), chance_text(0.5), chance_text(0.001)
    ('99%', '50%', '<1%')
    """
    if chance > ROUNDS_TO_ONE_PERCENT:
        return f"{min(round(100 * chance), HIGHEST_PERCENT)}%"
    return "<1%"
