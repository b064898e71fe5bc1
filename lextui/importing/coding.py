"""What each text among the answers means. Every one must be accounted for."""

from itertools import islice

import numpy as np

from lextui.errors import Choice, Question
from lextui.importing.cells import AnswerCells
from lextui.importing.codes import IN_WORDS, MEANINGS, code, codes_given
from lextui.importing.empties import empty_means, missing_means
from lextui.importing.mapping import Coding, Outline, Words
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.twos import check_012
from lextui.importing.vocabulary import is_answer, kind_of, looks_like, token
from lextui.phrases import some

Meanings = dict[str, str]
"""For each text, one of the keys of `MEANINGS`."""

# A lab's own handful of words is ticked for saying. From this many up, it may be an infant form.
FEWEST_OF_A_FORM = 30
ON_THE_FORM = 0.9
MOST_NAMED = 6
MOST_DESCRIBED = 8
_YES = {"says", "understands"}


def propose_coding(cells: AnswerCells, options: ReadingOptions) -> Coding:
    """Named answers mean what they say. The rest must have one plausible meaning, or be given."""
    given = codes_given(options.coding)
    meanings = {text: kind_of(text) for text in cells.of_kind("says", "understands", "no")}
    meanings |= {text: given[token(text)] for text in cells.frequency if token(text) in given}
    meanings = _marks(cells, meanings, options) | meanings
    meanings |= _unclear(cells, meanings, options)
    meanings[""], gaps = empty_means(cells, meanings, options)
    meanings = missing_means(cells, meanings, options) | meanings
    says_is_known = "says" in {*meanings.values(), *given.values()}
    only_understanding = "understands" in (_aspect(cells.outline), given.get("1"))
    return Coding(
        {text: MEANINGS[meaning] for text, meaning in meanings.items()},
        gaps_where_no_is_written=gaps,
        records_saying=says_is_known or not only_understanding,
        notes=_described(cells, meanings, gaps),
    )


def _marks(cells: AnswerCells, known: Meanings, options: ReadingOptions) -> Meanings:
    """Ticks, crosses and 2s, which get their meaning from the rest of the file."""

    def open_texts(*kinds: str) -> list[str]:
        return [text for text in cells.of_kind(*kinds) if text not in known]

    ticks = open_texts("tick")
    twos = open_texts("two")
    if twos and (ticks or "says" not in known.values()):
        check_012(cells, known, options)
        ones = [text for text in ticks if token(text) == "1"]
        return dict.fromkeys(ones, "understands") | dict.fromkeys(twos, "says")
    meanings = {}
    symbols = open_texts("cross", "mark")
    has_yes = bool(ticks) or bool(_YES & set(known.values()))
    if not has_yes and len(set(map(token, symbols))) == 1:
        ticks = symbols
    elif "" not in cells.frequency and "no" not in known.values() and _are_symbols(ticks):
        meanings = dict.fromkeys(open_texts("cross"), "no")
    if ticks:
        meanings |= dict.fromkeys(ticks, _tick_means(cells.outline, ticks[0], known, options))
    return meanings


def _are_symbols(ticks: list[str]) -> bool:
    """Beside ✓ a cross is a no. Beside `yes` it may be another's tick."""
    return bool(ticks) and not any(character.isalnum() for tick in ticks for character in tick)


def _aspect(outline: Outline) -> str | None:
    """What the titles say that a tick stands for."""
    if outline.two_columns:
        return "says"
    titled = [aspect for aspect in _YES if aspect in outline.roles]
    return titled[0] if titled else outline.words.aspect


def _tick_means(outline: Outline, tick: str, known: Meanings, options: ReadingOptions) -> str:
    if given := codes_given(options.coding).get("1"):
        return given
    table = outline.table
    column = outline.roles.first("status")
    if column is not None and looks_like("denial", table.titles[column]):
        reverse = f"{code(tick, 'no')},0=says,no=says,false=says,empty=says"
        raise Question(
            f"In {table.name}, {tick!r} under {table.quoted(column)} may mean that a word is not "
            "said.",
            [
                options.also("coding", reverse, "the other words are said"),
                options.also("coding", "says", f"{tick!r} means says"),
            ],
        )
    named = _YES & set(known.values())
    aspect = _aspect(outline)
    if aspect and (named != _YES or outline.two_columns):
        return aspect
    if named == {"understands"} or not (named == _YES or _may_ask_understanding(outline.words)):
        return "says"
    raise Question(
        f"In {table.name}, {tick!r} could mean that the child says the word or understands it.",
        (options.also("coding", one, f"{tick!r} means {one}") for one in ("says", "understands")),
    )


def _may_ask_understanding(words: Words) -> bool:
    forms = words.names.pack.forms
    if words.names.form:
        return forms[words.names.form].asks_understanding
    matched = words.positions[words.positions >= 0]
    return len(matched) >= FEWEST_OF_A_FORM and any(
        np.isin(matched, form.words).mean() > ON_THE_FORM
        for form in forms.values()
        if form.asks_understanding
    )


def _unclear(cells: AnswerCells, known: Meanings, options: ReadingOptions) -> Meanings:
    """The texts that are left, which are not asked if the user says so, and else a question."""
    kinds = "unknown", "mark", "cross", "two", "tick"
    texts = [text for text in cells.of_kind(*kinds) if text not in known]
    if not options.skips_unclear:
        # Web-CDI's adaptive test writes the word `country` and the address into one column.
        apart = set(cells.outline.words.apart)
        doubtful = (text for text in texts if not apart.issuperset(cells.columns_with(text)))
        if named := list(islice(doubtful, MOST_NAMED)):
            raise _what_it_means(cells, named, options)
    return dict.fromkeys(texts, "skip")


def _what_it_means(cells: AnswerCells, texts: list[str], options: ReadingOptions) -> Question:
    text, *more = texts
    problem = f"{cells.place(text)}: it is not clear what the answer {text!r} means."
    if more:
        problem += f" Nor is it for {some(map(repr, more))}."
    choices = [options.also("coding", code(text, one), IN_WORDS[one]) for one in MEANINGS]
    return Question(problem, [*choices, *_other_ways(cells, text, options)])


def _other_ways(cells: AnswerCells, text: str, options: ReadingOptions) -> list[Choice]:
    table = cells.outline.table
    column, *others = cells.columns_with(text)
    choices = []
    if any(map(is_answer, cells.frequency)):
        choices.append(leave_out("every unclear answer"))
    if not others and not table.holds_answers(column):
        meaning = f"{table.quoted(column)} holds no answers"
        choices.append(options.also("ignore", table.title(column), meaning))
    return choices


def _described(cells: AnswerCells, meanings: Meanings, gaps: bool) -> tuple[str, ...]:
    is_plain = all(meanings[text] == text for text in cells.frequency)
    if is_plain and not cells.outline.two_columns:
        return ()
    # With a column for understanding and one for saying, a tick is a yes to either.
    in_words = IN_WORDS | {"says": "yes"} if cells.outline.two_columns else IN_WORDS
    parts = (f"{text or 'empty'} = {in_words[meanings[text]]}" for text in sorted(cells.frequency))
    where = " An empty cell is not asked on a form that writes no out." if gaps else ""
    return (f"Coding: {some(parts, MOST_DESCRIBED)}.{where}",)
