"""The private parts of Textual that lextui/tui/terminal leans on, and that no other code may."""

import ast
import inspect
import re
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget

import lextui

PACKAGE = Path(lextui.__file__).parent
TERMINAL = PACKAGE / "tui" / "terminal"
APP_PARTS = {"_batch_count", "_display", "_driver", "_exception", "_exit", "_notifications"}
DRIVER_PARTS = {"_file", "_writer_thread"}
DRIVER_HOOKS = {
    "self.run_input_thread()",
    "self.exit_event.set()",
    "self.resume_application_mode()",
    "self.suspend_application_mode()",
    "WriterThread(self._file)",
}
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows uses Textual's own driver")


def private_parts(*things):
    """The private names of these objects, less those that begin with two underscores."""
    return {name for thing in things for name in dir(thing) if re.match("_[a-z]", name)}


def names_used(path):
    """The attributes and methods in a file, but for those of its classes that extend nothing."""
    parts = ast.parse(path.read_text(encoding="utf-8")).body
    plain = [part for part in parts if isinstance(part, ast.ClassDef) and not part.bases]
    found = [node for part in parts if part not in plain for node in ast.walk(part)]
    for node in (node for part in plain for node in ast.walk(part)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            found.append(node)
    attributes = {node.attr for node in found if isinstance(node, ast.Attribute)}
    functions = (ast.FunctionDef, ast.AsyncFunctionDef)
    return attributes | {node.name for node in found if isinstance(node, functions)}


def test_the_apps_parts_are_there():
    assert private_parts(App()) >= APP_PARTS
    assert list(inspect.signature(App._display).parameters) == ["self", "screen", "renderable"]
    assert names_used(TERMINAL / "app.py") & private_parts(App()) <= APP_PARTS


@posix
def test_the_drivers_parts_are_there():
    from textual.drivers.linux_driver import LinuxDriver

    source = inspect.getsource(LinuxDriver)
    parts = set(re.findall(r"self\.(_[a-z]\w*)", source))
    assert names_used(TERMINAL / "driver.py") & parts == DRIVER_PARTS
    assert [hook for hook in DRIVER_HOOKS if hook not in source] == []


def test_the_parsers_parts_are_there():
    from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser

    assert len("\x1b[<35;1000;1000M") < _MAX_SEQUENCE_SEARCH_THRESHOLD
    assert (XTermParser().last_x, XTermParser().last_y) == (0, 0)


async def test_no_other_code_uses_a_private_part():
    async with App().run_test() as pilot:
        private = private_parts(pilot.app, Screen(), Widget())
    private_import = re.compile(r"(?:from|import) textual(?:\.drivers?\b|.*[. ]_[a-zA-Z])")
    used = {}
    for path in (PACKAGE / "tui").rglob("*.py"):
        if TERMINAL not in path.parents:
            imports = private_import.findall(path.read_text(encoding="utf-8"))
            used[path.name] = (names_used(path) & private) | set(imports)
    assert {name: parts for name, parts in used.items() if parts} == {}
