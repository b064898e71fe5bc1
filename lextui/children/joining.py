"""Which children of several files are the same child, and which forms the same form."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from lextui.children.caseload import Caseload
from lextui.children.records import Child, Visit, name_key
from lextui.tables.output import printable

# Every lab has a child 1, and every sheet a row 2.
_ONLY_A_NUMBER = re.compile(r"\d{1,3}|(row|column) \d+")


class _Forms:
    """Some visits, among which the copy of a form can be found."""

    def __init__(self, visits: Iterable[Visit]) -> None:
        self._alike: dict[tuple[str, str, bytes], list[Visit]] = {}
        for visit in visits:
            self._alike.setdefault(self._key(visit), []).append(visit)

    @staticmethod
    def _key(visit: Visit) -> tuple[str, str, bytes]:
        # As text, an age that is not known equals itself.
        return visit.language, str(visit.age), visit.answers.tobytes()

    def __contains__(self, visit: Visit) -> bool:
        """A copy may lack the date and the other words, as one in a profile of format 1 does."""
        if not self._alike:
            return False
        return any(
            _agree(visit.date, had.date) and _agree(visit.other_words, had.other_words)
            for had in self._alike.get(self._key(visit), [])
        )


@dataclass(eq=False)
class _Known:
    """One child, and her records from the files so far."""

    id: str
    name: str
    records: list[Child] = field(default_factory=list)

    def forms(self) -> _Forms:
        return _Forms(visit for record in self.records for visit in record.visits)

    def could_be(self, child: Child) -> bool:
        for record in self.records:
            if not (_agree(child.born, record.born) and _agree(child.sex, record.sex)):
                return False
        if not _ONLY_A_NUMBER.fullmatch(child.id):
            return True
        forms = self.forms()
        return any(visit in forms for visit in child.visits)


@dataclass
class Joining:
    """Takes in files of any languages, one by one. A name or code in two of them is one child.

    That does not hold for a short number, unless the files share one of her forms, or for
    children whose birth date or sex differs. Two children of one file always stay two.
    """

    records: list[Child] = field(default_factory=list)
    """All that was taken in, in its order, under the ids that the children now have."""
    merged: list[str] = field(default_factory=list)
    """The children to whom a later file added a visit."""
    apart: list[str] = field(default_factory=list)
    """The new names of the children who had another child's."""
    repeated: list[tuple[str, str]] = field(default_factory=list)
    """The file and the child of each form that an earlier file has too."""
    _known: dict[str, list[_Known]] = field(default_factory=dict)
    """The children of the earlier files, by the `name_key` of their ids and of their names."""

    def add(self, file: str, records: Sequence[Child]) -> None:
        """A file's records, of which several may share an id."""
        who = self._identified(file, Caseload.gathered(records).children)
        had = {id: known.forms() for id, known in who.items() if known.records}
        merged = {}
        for record in records:
            known = who[record.id]
            new = tuple(one for one in record.visits if one not in had.get(record.id, ()))
            self.repeated += [(file, known.name)] * (len(record.visits) - len(new))
            if record.id in had and new:
                merged[record.id] = known.name
            if not known.records:
                for key in {name_key(known.id), name_key(known.name)}:
                    self._known.setdefault(key, []).append(known)
            known.records.append(replace(record, id=known.id, name=known.name, visits=new))
            self.records.append(known.records[-1])
        self.merged += merged.values()

    def _identified(self, file: str, children: Sequence[Child]) -> dict[str, _Known]:
        """Who each child of a file is, by the id that she has there."""
        found: dict[str, _Known] = {}
        claimed: set[_Known] = set()
        in_file = {name for child in children for name in (child.id, child.name)}
        # Of `ann` and `Ann`, an earlier `Ann` is the second, so exact ids choose first.
        for child in sorted(children, key=self._is_new_id):
            known = self._earlier(child, file, claimed) or self._newcomer(child, file, in_file)
            found[child.id] = known
            claimed.add(known)
        return found

    def _going_by(self, name: str) -> list[_Known]:
        return self._known.get(name_key(name), [])

    def _is_new_id(self, child: Child) -> bool:
        return all(known.id != child.id for known in self._going_by(child.id))

    def _earlier(self, child: Child, file: str, claimed: set[_Known]) -> _Known | None:
        """She may have been kept apart before, when this file was last taken in."""
        for id in itertools.takewhile(self._going_by, _variants(child.id, file)):
            namesakes = self._going_by(id)
            meant = [known for known in namesakes if known.id == id] or namesakes
            if len(meant) == 1 and meant[0] not in claimed and meant[0].could_be(child):
                return meant[0]
        return None

    def _newcomer(self, child: Child, file: str, in_file: set[str]) -> _Known:
        """With an id and a name that no other child goes by."""

        def free(name: str) -> str:
            if not self._going_by(name):
                return name
            unused = (one for one in _variants(name, file) if one not in in_file)
            return next(one for one in unused if not self._going_by(one))

        name = free(child.name)
        if name != child.name:
            self.apart.append(name)
        return _Known(free(child.id), name)


def _variants(name: str, file: str) -> Iterator[str]:
    yield name
    yield printable(f"{name} ({file})")
    for number in itertools.count(2):
        yield printable(f"{name} ({file} {number})")


def _agree(one: object, other: object) -> bool:
    """A fact that is not known agrees with any."""
    return not one or not other or one == other
