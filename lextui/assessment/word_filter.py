"""Choose words by their class, category and first sound."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools
from lextui.errors import LextuiError, unknown
from lextui.lexicon.categories import describe
from lextui.lexicon.labels import plain
from lextui.lexicon.pack import Pack, Word

Names = str | Sequence[str] | None
# The IPA's own g cannot be told from the letter by eye.
SAME_SOUND = str.maketrans("ɡ", "g")


def first_sound(word: Word) -> str:
    """Its first phoneme, or nothing if it has no transcription."""
    return word.phonemes.partition(" ")[0].translate(SAME_SOUND)


def _traits(word: Word) -> tuple[str, str, str]:
    category = describe(word.category)
    return category.word_class, category.name, first_sound(word)


@dataclass(frozen=True)
class WordFilter:
    """A word passes if it fits each kind that is given, in any one of the ways listed."""

    classes: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    """By the names that are shown."""
    sounds: tuple[str, ...] = ()

    @classmethod
    def choices(cls, pack: Pack) -> "WordFilter":
        """All that some word of the language has."""
        classes, categories, sounds = map(
            dict.fromkeys, zip(*map(_traits, pack.words), strict=True)
        )
        return cls(tuple(classes), tuple(categories), tuple(sorted(filter(None, sounds))))

    @classmethod
    def parsed(cls, pack: Pack, classes: Names, categories: Names, sounds: Names) -> "WordFilter":
        """From lists, or texts with commas. Sounds may be written `/b m d/`."""
        choices = cls.choices(pack)
        first_sounds = " ".join(_listed(sounds)).translate(SAME_SOUND).replace("/", " ").split()
        if first_sounds and not choices.sounds:
            problem = f"{pack.name} has no transcriptions, so words cannot be chosen by sound."
            raise LextuiError(problem, "Choose by class or category.")
        for sound in set(first_sounds) - set(choices.sounds):
            problem = f"No {pack.name} word on the form starts with the sound {sound!r}."
            raise LextuiError(problem, f"Choose from: {' '.join(choices.sounds)}.")
        shown = [describe(name).name for name in _listed(categories)]
        return cls(
            _among("word class", _listed(classes), choices.classes),
            _among("category", shown, choices.categories),
            tuple(first_sounds),
        )

    def __bool__(self) -> bool:
        return bool(self.classes or self.categories or self.sounds)

    def passing(self, pack: Pack) -> Bools:
        """For each word of the language."""
        wanted = (self.classes, self.categories, self.sounds)

        def passes(word: Word) -> bool:
            pairs = zip(_traits(word), wanted, strict=True)
            return all(not listed or trait in listed for trait, listed in pairs)

        return np.array(list(map(passes, pack.words)))

    @property
    def text(self) -> str:
        """In words.

        >>> WordFilter(("verbs",), (), ("b", "m", "d")).text
        'verbs, starting with /b m d/'
        """
        parts = [" or ".join(self.classes), " or ".join(self.categories)]
        if self.sounds:
            parts.append(f"starting with /{' '.join(self.sounds)}/")
        return ", ".join(filter(None, parts))

    def arguments(self) -> list[str]:
        """The command-line options that give it."""
        options = {
            "--word-class": self.classes,
            "--category": self.categories,
            "--starts-with": self.sounds,
        }
        return [
            part for name, names in options.items() if names for part in (name, ",".join(names))
        ]


def _listed(names: Names) -> list[str]:
    text = names if isinstance(names, str) else ",".join(names or [])
    return [name.strip() for name in re.split("[,;]", text) if name.strip()]


def _among(kind: str, names: Iterable[str], choices: Sequence[str]) -> tuple[str, ...]:
    """Case and a missing plural do not matter."""
    spellings = {plain(choice).removesuffix("s"): choice for choice in choices}
    found = []
    for name in names:
        if plain(name).removesuffix("s") not in spellings:
            raise unknown(kind, name, choices)
        found.append(spellings[plain(name).removesuffix("s")])
    return tuple(found)
