"""The other names that words go by in people's files."""

import re
import string
from collections import defaultdict

from lextui.lexicon.labels import alternatives, plain, unnumbered
from lextui.pipeline.wordbank import Wordbank

MERE_NUMBER = re.compile(r"(item)?\d*")


def word_aliases(wordbank: Wordbank) -> dict[str, str]:
    """Each alias, in plain form, to its word's label.

    They are the labs' column names, the recipe's spoken forms and the recipe's aliases; a later
    one overrides an earlier. No alias is itself the name of a word.
    """
    labels = wordbank.words["label"].tolist()
    own_names = {plain(name) for label in labels for name in (label, *alternatives(label))}
    aliases = _agreed_column_names(wordbank, own_names)
    for label, spoken in wordbank.recipe.spoken.items():
        aliases[plain(spoken)] = label
    for label, others in wordbank.recipe.aliases.items():
        for alias in others:
            aliases[plain(alias)] = label
    return {name: label for name, label in sorted(aliases.items()) if name not in own_names}


def _agreed_column_names(wordbank: Wordbank, own_names: set[str]) -> dict[str, str]:
    """The column names that mean one word in all the studies."""
    labels = wordbank.words["label"].tolist()
    meanings = defaultdict(set)
    for study in wordbank.studies:
        for column, word in study.columns.items():
            name = plain(unnumbered(column.removeprefix(f"{wordbank.recipe.code}_")))
            # One lab's `chicken1` is the animal, and another's the food.
            is_numbered_word = name.rstrip(string.digits) in own_names
            if not is_numbered_word and not MERE_NUMBER.fullmatch(name):
                meanings[name].add(labels[word])
    return {name: words.pop() for name, words in meanings.items() if len(words) == 1}
