"""A blank checklist, to fill in with any spreadsheet program."""

from lextui.importing.forms import named_form
from lextui.lexicon.pack import load_pack
from lextui.tables.output import Listing

ABOUT_THE_CHILD = "child", "sex", "birth_date", "date", "age_months"
INSTRUCTIONS = (
    "In the first row, give the child's name, and her age or both dates (as 2026-06-20). "
    "Then put an x beside each word that she says."
)


def template_table(language: str, form: str | None = None) -> Listing:
    """One row a word. The child is named in the first row, and a word is ticked with an x."""
    pack = load_pack(language)
    chosen = pack.forms.get(named_form(pack, form or pack.main_form), pack.forms[pack.main_form])
    answers = ["understands", "says"] if chosen.asks_understanding else ["says"]
    before = [""] * len(ABOUT_THE_CHILD)
    after = [""] * len(answers)
    words = (pack.words[word] for word in chosen.words.tolist())
    rows = [[*before, word.category, word.label, *after] for word in words]
    return Listing([*ABOUT_THE_CHILD, "category", "word", *answers], rows)
