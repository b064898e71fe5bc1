"""The keys of the Child screen."""

from lextui.tui.actions.action import LANGUAGE, ROWS, SIDES, Action, pair

ACTIONS = [
    *pair(SIDES, "child", ("Next child", "Previous child"), "←→ child"),
    *pair(ROWS, "select", ("Next word", "Previous word")),
    Action("c,slash", "caseload", "List, sort and search the caseload", "c caseload"),
    Action("w,enter", "what_if", "What if the child learned this word", "w what if"),
    Action("escape", "reset_view", "Clear the what-if words and the filter"),
    Action("f", "filter", "Filter by category, word class or first sound", "f filter"),
    *pair(("m", "M"), "months", ("One month further ahead", "One month less"), "m months"),
    Action("d", "model", "Choose the model", "d model"),
    Action("b", "back_test", "Back-test: hide the last visit and predict it"),
    Action("p", "target(True)", "Pin this word as a target, or unpin it", "p pin"),
    Action("x", "target(False)", "Reject this word as a target, or take that back"),
    Action("n", "edit('new_child')", "Enter a new child", "n new"),
    Action("a", "edit('add_visit')", "Add a visit"),
    Action("i", "edit('edit_words')", "Edit a visit's checklist"),
    Action("D", "edit('delete_visit')", "Delete a visit; undo brings it back"),
    Action("r", "edit('edit_record')", "Correct the name, sex, birth date, or a visit's age"),
    Action("X", "edit('delete_child')", "Delete this child; undo brings her back"),
    Action("u,ctrl+z", "undo", "Undo the last edit"),
    Action("s,ctrl+s", "save", "Save the caseload", "s save"),
    Action("S", "save(True)", "Save the caseload under another name"),
    Action("k", "receipt", "Show how the file was read, and correct that"),
    Action("C", "close", "Close the caseload, and show the examples"),
    LANGUAGE._replace(title="Show this child's other language, or choose the language"),
]
