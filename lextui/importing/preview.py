"""The top of a file with the mapping over it, for a user to check and correct."""

from dataclasses import dataclass

from lextui.children.ages import parse_number
from lextui.errors import LextuiError, Question
from lextui.importing.options import ReadingOptions
from lextui.importing.propose import Draft, Proposal
from lextui.importing.settings import Setting, answer_texts, settings_of
from lextui.importing.table import Table
from lextui.importing.vocabulary import ROLE_NAMES, is_answer
from lextui.lexicon.labels import plain

ROWS = 5
ROLES_IN_WORDS = {
    "child": "child",
    "form_id": "form's id",
    "visit": "visit",
    "age": "age",
    "born": "birth date",
    "date": "date",
    "sex": "sex",
    "completed": "finished?",
    "total": "own total",
    "word": "word",
    "category": "category",
    "status": "answer",
    "says": "says",
    "understands": "understands",
}
NOT_READ = "not read"


@dataclass(frozen=True)
class Column:
    """One column of the preview."""

    title: str
    read_as: str
    cells: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Preview:
    """Small, so that it can be kept after the file is let go."""

    name: str
    options: ReadingOptions
    """All that the user has said, now or about an earlier file."""
    header_key: str | None
    columns: list[Column]
    """Those that are read come first."""
    settings: list[Setting]
    public: frozenset[str]
    """The texts of the file that name no child: words, answers and known titles."""


class Unsettled(LextuiError):
    """An error in reading one table, with the choices that would settle it, if there are any."""

    def __init__(self, cause: LextuiError, preview: Preview) -> None:
        super().__init__(cause.problem, cause.hint)
        self.choices = cause.choices if isinstance(cause, Question) else []
        self.preview = preview


def preview_of(proposal: Proposal, header_key: str | None) -> Preview:
    """As much as the proposal has settled."""
    draft = proposal.draft
    sheet = draft.sheet
    untitled = Table("long", [""] * sheet.cells.shape[1], sheet)
    table = untitled if draft.table is None else draft.table
    texts = answer_texts(proposal)
    public = {title for title in table.titles if plain(title) in ROLE_NAMES}
    public |= {text for text in texts if is_answer(text) or parse_number(text) >= 0}
    if draft.words:
        public |= {item.written for item in draft.words.items if item.word >= 0}
    return Preview(
        sheet.name,
        proposal.options,
        header_key,
        _columns(draft, table),
        settings_of(proposal, table, texts),
        frozenset(public),
    )


def _columns(draft: Draft, table: Table) -> list[Column]:
    read_as = _read_as(draft, table)
    top = table.body.rows(slice(ROWS))
    columns = [
        Column(title, read_as.get(at, NOT_READ), tuple(top.column(at)))
        for at, title in enumerate(table.titles)
    ]
    return sorted(columns, key=lambda column: column.read_as == NOT_READ)


def _read_as(draft: Draft, table: Table) -> dict[int, str]:
    found = {
        column: in_words
        for role, in_words in ROLES_IN_WORDS.items()
        for column in draft.roles.columns(role)
    }
    found |= {column: f"age in {unit}" for column, unit in draft.times.ages.items()}
    if draft.words and table.is_wide:
        labels = draft.words.names.pack.labels
        words = [labels[one.word] if one.word >= 0 else "other word" for one in draft.words.items]
        found |= dict(zip(draft.words.columns, words, strict=True))
        for column, word in zip(draft.words.understanding, words, strict=False):
            found[column] = f"{word} (u)"
    return found
