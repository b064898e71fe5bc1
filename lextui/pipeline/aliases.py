"""The other names that words go by in people's files."""

import re
from collections import defaultdict

from lextui.lexicon.labels import alternatives, plain, unnumbered
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.wordbank import Wordbank


def word_aliases(wordbank: Wordbank, recipe: Recipe) -> dict[str, str]:
    """The recipe's aliases and spoken forms, and each column name on which the labs of the pack's dialect agree.

    Numbered homographs are left out: one lab's `chicken1` is the animal, and another's the food.
    """
    labels = wordbank.words["label"].tolist()
    own = {plain(name) for label in labels for name in (label, *alternatives(label))}
    meanings = defaultdict(set)
    for study in wordbank.studies:
        if wordbank.instruments[study.form].own_dialect:
            for column, word in study.columns.items():
                name = plain(unnumbered(re.sub(f"^{recipe.code}_", "", column)))
                if name.rstrip("0123456789") not in own and not re.fullmatch(r"(item)?\d*", name):
                    meanings[name].add(labels[word])
    aliases = {name: words.pop() for name, words in meanings.items() if len(words) == 1}
    aliases |= {plain(spoken): label for label, spoken in recipe.spoken.items()}
    aliases |= {plain(alias): label for label, others in recipe.aliases.items() for alias in others}
    return {name: label for name, label in sorted(aliases.items()) if name not in own}
