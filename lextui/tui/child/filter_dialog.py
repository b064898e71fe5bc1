"""The dialogs that choose words by class, category and first sound: for the list, or a plan."""

import re
from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from lextui.assessment.word_filter import WordFilter, first_sound
from lextui.charset.glosses import legible
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack
from lextui.phrases import count
from lextui.prediction.forecast import MONTHS
from lextui.services.planning import PlanChoice
from lextui.tui.dialogs.choices import TickList, matches, number
from lextui.tui.dialogs.dialog import Answer, Dialog, Field
from lextui.tui.theme import WORD_CLASSES

KINDS = ("Word class", "Category", "First sound")
SOUNDS = re.compile(r"/([^/]*)/?")
MOST_TARGETS = 50


def typed_filter(pack: Pack, text: str) -> WordFilter:
    """From names, or parts of them, with commas between, and sounds between slashes."""
    choices = WordFilter.choices(pack)
    names = [*choices.classes, *choices.categories]
    wanted = []
    for part in filter(None, map(str.strip, SOUNDS.sub(",", text).split(","))):
        if not (found := matches(part, names)):
            raise LextuiError(f"No word class or category is called {part!r}.")
        wanted.append(names[found[0]])
    classes = [name for name in wanted if name in choices.classes]
    categories = [name for name in wanted if name not in choices.classes]
    return WordFilter.parsed(pack, classes, categories, SOUNDS.findall(text))


class WordsDialog(Dialog[Answer]):
    """Three lists to tick. What is typed above them ticks them too."""

    KEYS = "tab next · space or click ticks · enter done · esc cancel"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "done", priority=True),
        Binding("down,right", "app.focus_next", show=False),
        Binding("up,left", "app.focus_previous", show=False),
    ]

    def __init__(self, heading: str, pack: Pack, current: WordFilter, text: str) -> None:
        super().__init__(heading, text)
        self._pack = pack
        self._typed = Field(placeholder="such as: verbs, /b m d/")
        self.fields = {"Type or tick words": self._typed}
        self._report = Static(id="report")
        choices = WordFilter.choices(pack)
        examples = _examples(pack)
        titles = (
            {name: name for name in WORD_CLASSES if name in choices.classes},
            {name: name for name in choices.categories},
            {sound: legible(f"/{sound}/ {examples[sound]}") for sound in choices.sounds},
        )
        self._lists = [
            TickList(*((Content(title), name, name in ticked) for name, title in kind.items()))
            for kind, ticked in zip(titles, _kinds(current), strict=True)
        ]
        self._describe()

    def parts(self) -> Iterable[Widget]:
        """The fields, the lists that the language has, and what they let through."""
        for name, field in self.fields.items():
            yield Horizontal(Label(name), field, classes="field")
        kinds = zip(KINDS, self._lists, strict=True)
        columns = [Vertical(Label(name), ticks) for name, ticks in kinds if ticks.option_count]
        yield Horizontal(*columns, id="lists")
        yield self._report

    @property
    def words(self) -> WordFilter:
        """As they are ticked."""
        return WordFilter(*(tuple(ticks.selected) for ticks in self._lists))

    def result(self) -> Answer:
        """What the dialog answers with. A `LextuiError` keeps it open."""
        raise NotImplementedError

    def _describe(self) -> None:
        on_main_form = self.words.passing(self._pack)[: self._pack.main_count]
        passing = count(int(on_main_form.sum()), "word")
        self._report.update(Content(f"{passing} of the checklist: {self.words.text or 'all'}."))

    def on_selection_list_selected_changed(self) -> None:
        """Count anew."""
        self._describe()

    def on_input_changed(self, event: Input.Changed) -> None:
        """Text that cannot be read may be unfinished, so only enter complains of it."""
        if event.input is not self._typed:
            return
        try:
            typed = typed_filter(self._pack, event.value)
        except LextuiError:
            return
        for ticks, names in zip(self._lists, _kinds(typed), strict=True):
            ticks.deselect_all()
            for name in names:
                ticks.select(name)

    def action_done(self) -> None:
        """Close, or say why not."""
        try:
            typed_filter(self._pack, self._typed.value)
            self.answer(self.result())
        except LextuiError as error:
            self._report.update(Content.styled(str(error), "$warning"))


def _examples(pack: Pack) -> dict[str, str]:
    """For each first sound, its shortest word."""
    longest_first = sorted(pack.words, key=lambda word: -len(word.label))
    return {first_sound(word): word.label for word in longest_first}


def _kinds(words: WordFilter) -> tuple[tuple[str, ...], ...]:
    return words.classes, words.categories, words.sounds


class FilterDialog(WordsDialog[WordFilter]):
    """For the list."""

    def __init__(self, pack: Pack, current: WordFilter) -> None:
        text = "A word is listed if it fits one tick in each list that has any."
        super().__init__("Show only", pack, current, text)

    def result(self) -> WordFilter:
        """The ticks."""
        return self.words


class PlanDialog(WordsDialog[PlanChoice]):
    """With the number of targets and the months."""

    def __init__(self, pack: Pack, usual: PlanChoice) -> None:
        text = "The likeliest words that fit are paired, and a draw picks each target."
        super().__init__("Make a plan", pack, usual.words, text)
        self._targets = Field(str(usual.targets))
        self._months = Field(f"{usual.months:g}")
        self.fields = {"Number of targets": self._targets, "Months": self._months, **self.fields}

    def result(self) -> PlanChoice:
        """The fields and the ticks."""
        targets = round(number(1, MOST_TARGETS)(self._targets.value))
        return PlanChoice(number(*MONTHS)(self._months.value), targets, words=self.words)
