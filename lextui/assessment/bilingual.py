"""A child's languages together: the words of each, their total, and the concepts in any."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress

from lextui.assessment.assessing import assess
from lextui.children.answers import says
from lextui.children.caseload import in_groups
from lextui.children.cohort import Cohort
from lextui.children.records import Child, languages_of
from lextui.lexicon.languages import all_languages, without_dialect
from lextui.lexicon.pack import load_pack
from lextui.phrases import count

# A toddler can gain fifty words in a month, so forms further apart show no one vocabulary.
MOST_MONTHS_APART = 1
# With fewer words asked, and no whole form, the ticks are only a sample of her words.
FEWEST_TO_ADD = 200
UNDERSTATES = "One language's percentile understates a bilingual child."
SIZE_UNDERSTATES = "One language understates a bilingual child."
# So that 19.1 - 18.1 is one month, and not a hair more.
_AGE_DECIMALS = 6


@dataclass(frozen=True)
class Part:
    """One language at the child's latest visit in it."""

    language: str
    age: float
    words: int
    is_estimate: bool = False
    """Whether it is her size from an interview, and not a count."""

    @property
    def name(self) -> str:
        """Of the language."""
        return all_languages()[self.language].name


@dataclass(frozen=True)
class Totals:
    """A bilingual child's vocabulary. Both sums are None if her forms cannot be added up."""

    parts: tuple[Part, ...]
    words: int | None
    concepts: int | None

    @property
    def why_not_added(self) -> str:
        """Empty if they are."""
        if self.words is not None:
            return ""
        if any(math.isnan(part.age) for part in self.parts):
            return "not added up, as an age is missing"
        if any(part.is_estimate for part in self.parts):
            return "not added up, as an interview asks too few words"
        return "too far apart in age to add up"

    @property
    def each_language(self) -> str:
        """The words of each, with the ages where those keep them from being added."""
        texts = []
        for part in self.parts:
            text = f"{count(part.words, 'word')} in {part.name}"
            if part.is_estimate:
                text = f"about {text}"
            if self.words is None and len({one.age for one in self.parts}) > 1 and part.age > 0:
                text += f" at {part.age:.3g} months"
            texts.append(text)
        return ", ".join(texts)

    @property
    def sentence(self) -> str:
        """All of it in words."""
        if self.words is None or self.concepts is None:
            each = self.each_language
            return f"{each[0].upper()}{each[1:]}: {self.why_not_added}."
        return f"{self.each_language}: {self.words:,} in all, {count(self.concepts, 'concept')}."


def is_bilingual(child: Child) -> bool:
    """Whether she has forms in several languages. Two dialects of one are one language."""
    return len(child.visits) > 1 and len(set(map(without_dialect, child.languages))) > 1


def totals(children: Sequence[Child]) -> dict[str, Totals]:
    """For each of these children who is bilingual, by her id."""
    found: dict[str, Totals] = {}
    for group in in_groups(list(filter(is_bilingual, children))):
        latest: dict[str, dict[Part, Counter[str]]] = {child.id: {} for child in group}
        for id, part, concepts in _latest_visits(group):
            latest[id][part] = concepts
        found |= {id: _added(parts) for id, parts in latest.items()}
    return found


def _latest_visits(children: Sequence[Child]) -> Iterator[tuple[str, Part, Counter[str]]]:
    """For each child and language: her id, the count, and how many words she has for a concept."""
    for language in sorted(languages_of(children), key=list(all_languages()).index):
        theirs = [child for child in children if language in child.languages]
        visits = Cohort.measured(theirs, language)
        latest = visits.visits(visits.last)
        for child, visit, said in zip(theirs, assess(latest), says(latest.answers), strict=True):
            concepts = Counter(compress(_concepts(language), said.tolist()))
            part = Part(language, visit.age, concepts.total())
            if visit.size and not visit.form and (visit.asked or 0) < FEWEST_TO_ADD:
                part = Part(language, visit.age, visit.size.size, is_estimate=True)
            yield child.id, part, concepts


@cache
def _concepts(language: str) -> list[str]:
    """For each word. One that has no concept gets one that no other word has."""
    words = load_pack(language).words
    return [word.concept or f"{language}: {word.label}" for word in words]


def _added(concepts: dict[Part, Counter[str]]) -> Totals:
    """Concepts = the sum over concepts c of the most words that one language has for c.

    So `dog` and `Hund` count once, and `noodles`, `spaghetti` and `Nudeln` twice. The figure is
    never below one language's own count, nor above the total.
    """
    parts = _latest_of_each_language(concepts)
    ages = [part.age for part in parts]
    if any(map(math.isnan, ages)) or any(part.is_estimate for part in parts):
        return Totals(parts, None, None)
    if round(max(ages) - min(ages), _AGE_DECIMALS) > MOST_MONTHS_APART:
        return Totals(parts, None, None)
    in_any: Counter[str] = Counter()
    for part in parts:
        in_any |= concepts[part]
    return Totals(parts, sum(part.words for part in parts), in_any.total())


def _latest_of_each_language(parts: Iterable[Part]) -> tuple[Part, ...]:
    """Two dialects' forms ask the same words, which must not be counted twice."""
    latest: dict[str, Part] = {}
    for part in parts:
        language = without_dialect(part.language)
        if language not in latest or part.age > latest[language].age:
            latest[language] = part
    return tuple(latest.values())
