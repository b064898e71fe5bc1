"""The keys of the Child screen."""

from lextui.tui.actions.action import LANGUAGE, ROWS, SIDES, Action, pair

ACTIONS = [
    *pair(SIDES, "child", ("Next child", "Previous child"), "←→ child"),
    *pair(ROWS, "select", ("Next word", "Previous word")),
    Action("a", "edit('add_visit')", "Add a visit", "a add visit"),
    Action("I", "edit('interview')", "Add a visit by a short interview", "I interview"),
    Action("P", "make_plan", "Make a plan of targets and matched controls", "P plan"),
    Action("p", "pin", "Pin this word into the plan, or take it out", "p pin"),
    Action("x", "reject", "Reject this word as a target, or take that back"),
    Action("g", "whole_plan", "Show the whole plan, and the earlier ones"),
    Action("f", "filter", "Filter by word class, category and first sound", "f filter"),
    Action("b", "accuracy", "How accurate? The back-test, and the layers", "b how accurate?"),
    Action("c,slash", "caseload", "List, sort and search the caseload", "c caseload"),
    Action("s,ctrl+s", "save", "Save the caseload", "s save"),
    Action("w,enter", "what_if", "What if the child learned this word", "w what if"),
    Action("escape", "reset_view", "Go back to the list; clear the what-if words and the filter"),
    *pair(("m", "M"), "months", ("One month further ahead", "One month less"), "m months"),
    Action("d", "model", "Choose the model", "d model"),
    Action("n", "edit('new_child')", "Enter a new child", "n new"),
    Action("i", "edit('edit_words')", "Edit a visit's checklist"),
    Action("D", "edit('delete_visit')", "Delete a visit; undo brings it back"),
    Action("r", "edit('edit_record')", "Correct the name, sex, birth date, or a visit's age"),
    Action("X", "edit('delete_child')", "Delete this child; undo brings her back"),
    Action("u,ctrl+z", "undo", "Undo the last edit"),
    Action("S", "save(True)", "Save the caseload under another name"),
    Action("k", "receipt", "Show how the file was read, and correct that"),
    Action("C", "close", "Close the caseload, and show the examples"),
    LANGUAGE._replace(title="Show this child's other language, or choose the language"),
]
