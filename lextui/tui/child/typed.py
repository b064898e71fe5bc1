"""What typed or pasted words do to a visit. Nothing is ticked for being like what was typed."""

from dataclasses import dataclass, field

from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.records import Visit
from lextui.importing.pieces import pieces
from lextui.lexicon.names import Names, Usage
from lextui.lexicon.pack import load_pack
from lextui.phrases import some
from lextui.tables.output import printable

MOST_NAMED = 8


def words_named(names: Names, text: str) -> tuple[int, ...]:
    """The words whose name or alias is the text, with or without a sense: one, several or none."""
    found = names.candidates(text) if "(" in text else names.exact(text)
    return names.by_spelling(text, found.words)


@dataclass
class Typed:
    """A text, sorted into the checklist's words and the rest."""

    words: list[int] = field(default_factory=list)
    ticked: list[str] = field(default_factory=list)
    """Each of those words as it is reported."""
    others: list[str] = field(default_factory=list)
    senses: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each of the others that stands for several words, those words."""

    @classmethod
    def of(cls, text: str, names: Names) -> "Typed":
        """Words may stand on lines of their own, or with commas between them."""
        typed = cls()
        listed = list(map(printable, pieces(text.replace("\t", "\n").replace("\r", "\n"))))
        names = Names(names.pack, names.form, Usage.of(names.pack, listed))
        for piece in listed:
            words = words_named(names, piece)
            if len(words) == 1:
                label = names.pack.labels[words[0]]
                typed.words.append(words[0])
                typed.ticked.append(
                    label if label.casefold() == piece.casefold() else f"{label} (for {piece})"
                )
                continue
            typed.others.append(piece)
            if words:
                typed.senses[piece] = words
        return typed

    def applied(self, visit: Visit, answer: Answer) -> Visit:
        """A word that the checklist lacks is kept only if it is said."""
        visit = marked(visit, self.words, answer)
        return edits.with_other_words(visit, add=self.others) if answer == Answer.SAYS else visit

    def report(self, answer: Answer) -> str:
        """What was recorded, in a sentence or three."""
        sentences = [said_of(self.ticked, answer)] if self.ticked else []
        if unknown := [word for word in self.others if word not in self.senses]:
            fate = "kept apart" if answer == Answer.SAYS else "not marked"
            sentences.append(f"Not on the checklist, so {fate}: {some(unknown, MOST_NAMED)}.")
        if self.senses:
            sentences.append(f"Which {some(self.senses)}? Choose with the arrows.")
        return " ".join(sentences)


def marked(visit: Visit, words: list[int], answer: Answer) -> Visit:
    """With these answers. A bare "chicken" that was kept apart goes once its sense is ticked."""
    names = Names(load_pack(visit.language))
    settled = [other for other in visit.other_words if set(words_named(names, other)) & set(words)]
    return edits.with_other_words(edits.answered(visit, dict.fromkeys(words, answer)), drop=settled)


def said_of(labels: list[str], answer: Answer) -> str:
    """What these words were marked as."""
    verb = {Answer.SAYS: "Says", Answer.UNDERSTANDS: "Only understands"}.get(answer, "Unticked")
    return f"{verb}: {some(labels, MOST_NAMED)}."
