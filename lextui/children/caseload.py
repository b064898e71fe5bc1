"""The children whom a user has open."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lextui.children.cohort import Cohort
from lextui.children.plans import one_a_visit
from lextui.children.records import Child, Target, languages_of, name_key, oldest_first
from lextui.errors import unknown

CHILDREN_AT_ONCE = 1024


@dataclass(frozen=True, eq=False)
class Caseload:
    """Children of any languages, each with an id and a name of her own."""

    children: tuple[Child, ...] = ()

    @classmethod
    def gathered(cls, records: Iterable[Child]) -> "Caseload":
        """Records that share an id become one child."""
        firsts: dict[str, Child] = {}
        repeated: dict[str, list[Child]] = {}
        for record in records:
            first = firsts.setdefault(record.id, record)
            if first is not record:
                repeated.setdefault(record.id, [first]).append(record)
        firsts.update({id: _as_one(parts) for id, parts in repeated.items()})
        return cls(tuple(firsts.values()))

    @cached_property
    def places(self) -> dict[str, int]:
        """Each child's place, by her id."""
        return {child.id: place for place, child in enumerate(self.children)}

    @cached_property
    def languages(self) -> list[str]:
        """In the order in which they first appear."""
        return languages_of(self.children)

    def in_language(self, language: str) -> "Caseload":
        """The children who have a visit in this language, with those visits alone."""
        if self.languages == [language]:
            return self
        narrowed = (child.in_language(language) for child in self.children)
        return Caseload(tuple(child for child in narrowed if child.visits))

    def with_any_of(self, languages: Sequence[str]) -> "Caseload":
        """The children who have a visit in one of these languages, with all their visits."""
        wanted = set(languages)
        if wanted.issuperset(self.languages):
            return self
        return Caseload(tuple(one for one in self.children if wanted.intersection(one.languages)))

    def get(self, id: str) -> Child | None:
        """The child with this id, if there is one."""
        return self.children[self.places[id]] if id in self.places else None

    def find(self, name: str) -> Child:
        """The child whom a user means by a name or an id."""
        for spelled in (str, name_key):
            for field in ("name", "id"):
                for child in self.children:
                    if spelled(getattr(child, field)) == spelled(name):
                        return child
        raise unknown("child", name, (child.name for child in self.children))

    def only(self, name: str | None) -> "Caseload":
        """One child, or with None all."""
        return self if name is None else replace(self, children=(self.find(name),))

    def replacing(self, id: str, child: Child | None, place: int | None = None) -> "Caseload":
        """With another record under this id, or none. A new child goes to `place`, or last."""
        children = list(self.children)
        if id in self.places:
            place = self.places[id]
            del children[place]
        if child:
            children.insert(len(children) if place is None else place, child)
        return replace(self, children=tuple(children))

    def cohort(self) -> Cohort:
        """All the visits as arrays. They must be in one language."""
        return Cohort.of_children(self.children)

    def cohorts(self) -> Iterator[Cohort]:
        """The same, language by language and a thousand children at a time."""
        for language in self.languages:
            yield from map(Cohort.of_children, in_groups(self.in_language(language).children))


def in_groups(children: Sequence[Child]) -> Iterator[Sequence[Child]]:
    """A thousand records at a time, so that the memory for their arrays stays flat."""
    for start in range(0, len(children), CHILDREN_AT_ONCE):
        yield children[start : start + CHILDREN_AT_ONCE]


def _as_one(parts: list[Child]) -> Child:
    """Where the parts disagree, on a fact or on a word as a target, the earlier one decides."""
    is_pinned: dict[Target, bool] = {}
    for part in parts:
        for word in (*part.pinned, *part.rejected):
            is_pinned.setdefault(word, word in part.pinned)
    return replace(
        parts[0],
        visits=oldest_first(visit for part in parts for visit in part.visits),
        sex=next((part.sex for part in parts if part.sex), None),
        born=next((part.born for part in parts if part.born), None),
        pinned=tuple(word for word, pinned in is_pinned.items() if pinned),
        rejected=tuple(word for word, pinned in is_pinned.items() if not pinned),
        plans=one_a_visit(plan for part in parts for plan in part.plans),
    )
