"""Which children of several files are the same child, and which forms the same form."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lextui.children.caseload import Caseload
from lextui.children.records import Child, name_key
from lextui.tables.output import printable

# Every lab has a child 1, and every sheet a row 2.
_ONLY_A_NUMBER = re.compile(r"\d{1,3}|(row|column) \d+")


@dataclass
class Joining:
    """Takes in one file after another. A name or code in two of them is one child.

    That does not hold for a short number, unless the files share one of her forms, or for
    children whose birth date or sex differs.
    """

    language: str
    records: list[Child] = field(default_factory=list)
    """All that was taken in, in its order, under the ids that the children now have."""
    merged: list[str] = field(default_factory=list)
    """The children to whom a later file added a visit."""
    apart: list[str] = field(default_factory=list)
    """The new names of the children who had another child's."""
    repeated: list[tuple[str, str]] = field(default_factory=list)
    """The file and the child of each form that an earlier file has too."""
    _known: dict[str, list[Child]] = field(default_factory=dict)

    def add(self, file: str, records: Sequence[Child]) -> None:
        """A file's records, of which several may share an id."""
        children = Caseload.gathered(self.language, records).children
        earlier = {child.id: self._earlier(child, file) for child in children}
        for record in records:
            id, name, known = earlier[record.id]
            had = {visit.fingerprint for part in known for visit in part.visits}
            new = tuple(one for one in record.visits if not had or one.fingerprint not in had)
            self.repeated += [(file, name)] * (len(record.visits) - len(new))
            if known and new and name not in self.merged[-1:]:
                self.merged.append(name)
            joined = replace(record, id=id, name=name, visits=new)
            self.records.append(joined)
            self._known.setdefault(name_key(id), []).append(joined)
            if name_key(name) != name_key(id):
                self._known.setdefault(name_key(name), self._known[name_key(id)])

    def _earlier(self, child: Child, file: str) -> tuple[str, str, list[Child]]:
        """The id and the name that a child gets, and what earlier files hold of her."""
        numbered = (f" ({file} {number})" for number in itertools.count(2))
        for suffix in map(printable, itertools.chain(["", f" ({file})"], numbered)):
            id = child.id + suffix
            known = self._known.get(name_key(id), [])
            if known and _is_same(child, known):
                return known[0].id, known[0].name, list(known)
            if not known:
                break
        name = child.name + suffix
        if name_key(name) in self._known:
            name = printable(f"{child.name} ({id})")
        if name != child.name:
            self.apart.append(name)
        return id, name, []


def _is_same(child: Child, parts: list[Child]) -> bool:
    for fact in ("born", "sex"):
        if len({getattr(one, fact) for one in (child, *parts)} - {None}) > 1:
            return False
    if not _ONLY_A_NUMBER.fullmatch(child.id):
        return True
    had = {visit.fingerprint for part in parts for visit in part.visits}
    return any(visit.fingerprint in had for visit in child.visits)
