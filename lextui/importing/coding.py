"""Step 7: what each text among the answers means. Every one must be accounted for."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import Question
from lextui.importing.cells import AnswerCells
from lextui.importing.codes import IN_WORDS, MEANINGS, code, codes_given
from lextui.importing.empties import empty_forms, empty_means
from lextui.importing.mapping import Coding, Mapping
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.vocabulary import kind_of, token
from lextui.phrases import some

# A lab's own handful of words is ticked for saying. From this many up, it may be an infant form.
FEWEST_OF_A_FORM = 30
ON_THE_FORM = 0.9
# 0/1/2 is not concluded from fewer 2s than this, or than this share of the ticks.
FEWEST_TWOS = 3
LEAST_TWOS = 0.02
# From this age in months, nearly every child who understands words says some.
TALKING_AGE = 16
# The words marked 2 are clearly later ones if they are by this many standard deviations.
CLEARLY_LATER = 0.15
FEWEST_TO_COMPARE = 30
MOST_NAMED = 6


def propose_coding(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Named answers mean what they say. The rest must have one plausible meaning, or be given."""
    assert mapping.visits
    if not mapping.answer_columns:
        return mapping.updated(coding=Coding({}))
    cells = AnswerCells.of(mapping)
    answers = _Answers(mapping, cells, options)
    meanings = answers.meanings()
    empty, gaps = empty_means(cells, meanings, options)
    meanings[""] = empty
    # NA means "no" only in a file that has no other way to say so.
    has_other_no = "" in cells.times or "no" in map(meanings.get, cells.times)
    meanings |= dict.fromkeys(answers.of_kind("missing"), "skip" if has_other_no else "no")
    only_understanding = answers.tick_is_understanding(meanings)
    coding = Coding(
        {text: MEANINGS[one] for text, one in meanings.items()}, gaps, not only_understanding
    )
    visits = empty_forms(mapping, cells, meanings, options)
    return mapping.updated(_described(mapping, cells, meanings, gaps), coding=coding, visits=visits)


def _described(mapping: Mapping, cells: AnswerCells, meanings: dict[str, str], gaps: bool) -> str:
    # With a column for understanding and one for saying, a tick is a yes to either.
    in_words = IN_WORDS | {"says": "yes"} if mapping.two_columns else IN_WORDS
    texts = sorted(text for text in meanings if text in cells.times)
    listed = some((f"{text or 'empty'} = {in_words[meanings[text]]}" for text in texts), 8)
    where = " An empty cell is not asked on a form that writes no out." if gaps else ""
    return f"Coding: {listed}.{where}"


@dataclass(frozen=True, eq=False)
class _Answers:
    mapping: Mapping
    cells: AnswerCells
    options: ReadingOptions

    @cached_property
    def given(self) -> dict[str, str]:
        return codes_given(self.options.coding)

    @cached_property
    def kinds(self) -> Counter[str]:
        """How many cells there are of each kind. What the user gave is of the kind that it means."""
        kinds: Counter[str] = Counter()
        for text, times in self.cells.times.items():
            kinds[self.given.get(token(text)) or kind_of(text)] += times
        return kinds

    def of_kind(self, *kinds: str) -> list[str]:
        """The texts of these kinds that the user has not explained, the commonest first."""
        texts = (text for text, _ in self.cells.times.most_common())
        return [text for text in texts if kind_of(text) in kinds and token(text) not in self.given]

    def meanings(self) -> dict[str, str]:
        """Of every text but the empty one and those like NA."""
        found = {t: self.given[token(t)] for t in self.cells.times if t and token(t) in self.given}
        for kind in ("says", "understands", "no"):
            found |= dict.fromkeys(self.of_kind(kind), kind)
        ticks = self.of_kind("tick")
        symbols = self.of_kind("cross", "mark")
        has_yes = bool(ticks) or bool({"says", "understands"} & set(found.values()))
        if not has_yes and not self.kinds["two"] and len(set(map(token, symbols))) == 1:
            ticks = symbols
        elif has_yes and not (self.kinds["no"] or self.kinds["blank"]):
            found |= dict.fromkeys(self.of_kind("cross"), "no")
        if self.of_kind("two") and not ("says" in found.values() and not ticks):
            self._check_012()
            found |= dict.fromkeys(self.of_kind("two"), "says") | dict.fromkeys(
                ticks, "understands"
            )
        elif ticks:
            found |= dict.fromkeys(ticks, self.given.get("1") or self._tick_means(ticks[0]))
        return found | self._unclear(found)

    def _unclear(self, found: dict[str, str]) -> dict[str, str]:
        texts = [t for t in self.of_kind("unknown", "mark", "cross", "two") if t not in found]
        # Web-CDI's adaptive test writes the word `country` and the address into one column.
        doubtful = list(islice(filterfalse(self.cells.only_apart, texts), MOST_NAMED))
        if doubtful and not self.options.skips_unclear:
            text, *more = doubtful
            others = f" Nor is it for {some(map(repr, more))}." if more else ""
            problem = f"{self.cells.place(text)}: it is not clear what the answer {text!r} means."
            choices = [self.options.also("coding", code(text, m), IN_WORDS[m]) for m in MEANINGS]
            raise Question(problem + others, [*choices, leave_out("every unclear answer")])
        return dict.fromkeys(texts, "skip")

    @cached_property
    def aspect(self) -> str | None:
        """What the titles say that a tick stands for."""
        assert self.mapping.words
        if self.mapping.two_columns:
            return "says"
        titled = [aspect for aspect in ("says", "understands") if aspect in self.mapping.roles]
        return titled[0] if titled else self.mapping.words.aspect

    def _tick_means(self, tick: str) -> str:
        named = {kind for kind in ("says", "understands") if self.kinds[kind]}
        if self.aspect and len(named) < 2:
            return self.aspect
        if named == {"understands"} or (len(named) < 2 and not self._may_ask_understanding()):
            return "says"
        problem = (
            f"In {self.mapping.table.name}, {tick!r} could mean that the child says the word "
            "or understands it."
        )
        meanings = "says", "understands"
        raise Question(
            problem, [self.options.also("coding", m, f"{tick} means {m}") for m in meanings]
        )

    def _may_ask_understanding(self) -> bool:
        assert self.mapping.words
        names = self.mapping.words.names
        if names.form:
            return names.pack.forms[names.form].asks_understanding
        words = self.mapping.words.positions[self.mapping.words.positions >= 0]
        forms = [form for form in names.pack.forms.values() if form.asks_understanding]
        on_one = any(np.isin(words, form.words).mean() > ON_THE_FORM for form in forms)
        return len(words) >= FEWEST_OF_A_FORM and on_one

    def tick_is_understanding(self, meanings: dict[str, str]) -> bool:
        """Whether the file asks about understanding alone."""
        if "says" in {*meanings.values(), *self.given.values()}:
            return False
        return self.aspect == "understands" or self.given.get("1") == "understands"

    def _check_012(self) -> None:
        doubt = self._doubt_about_012()
        if doubt:
            codings = {
                "012": "1 only understands, 2 says",
                "1=says,2=understands": "the reverse",
                "1=says,2=says": "both mean says",
                "1=no,2=says": "1 is no",
                "1=says,2=no": "2 is no",
                "1=says,2=skip": "2 is a slip: not asked",
            }
            place = self.cells.place(self.of_kind("two")[0])
            choices = [self.options.also("coding", *pair) for pair in codings.items()]
            raise Question(f"{place}: it is not clear what the answer 2 means: {doubt}.", choices)

    def _doubt_about_012(self) -> str | None:
        """Why 1 = only understands and 2 = says would be a guess here."""
        assert self.mapping.visits
        ones, twos = self.kinds["tick"], self.kinds["two"]
        if "1" in self.given or self.mapping.two_columns or self.kinds["says"]:
            return "the other answers leave no room for it"
        if twos < max(FEWEST_TWOS, LEAST_TWOS * ones):
            return "there is hardly any 2, so it may be a slip"
        nos = self.kinds["no"] + self.kinds["blank"] + self.kinds["missing"]
        if ones and nos < LEAST_TWOS * (ones + twos):
            return "there is hardly any 0, so 1 or 2 may mean no"
        with_ones = self.cells.by_visit(self.cells.where("tick")) > 0
        with_twos = self.cells.by_visit(self.cells.where("two")) > 0
        talking = ~(self.mapping.visits.age < TALKING_AGE) & (with_ones | with_twos)
        if (talking & ~with_twos).sum() >= max(1, talking.sum() / 2):
            return "half of the children of talking age have no 2"
        if self._twos_are_later():
            return "2 marks later words than 1 does, so 1 may mean says"
        return None

    def _twos_are_later(self) -> bool:
        """Within a child, the words said are earlier ones than the words only understood."""
        lateness = self.cells.lateness
        counts: list[Ints] = []
        means: list[Floats] = []
        for marks in map(self.cells.where, ("tick", "two")):
            counts.append(self.cells.by_visit(marks))
            means.append(self.cells.by_visit(marks * lateness) / np.maximum(counts[-1], 1))
        weight = np.minimum(*counts)
        if weight.sum() < FEWEST_TO_COMPARE:
            return False
        return bool(np.average(means[1] - means[0], weights=weight) > CLEARLY_LATER)
