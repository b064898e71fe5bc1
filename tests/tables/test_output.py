import io
import json
import math
from pathlib import Path

import pytest

from lextui.errors import LextuiError
from lextui.tables.output import (
    Listing,
    from_spreadsheet,
    printable,
    private_file,
    save_table,
    write_json_object,
)
from lextui.tables.paths import user_path


def test_no_text_runs_as_a_formula(tmp_path):
    save_table(path := tmp_path / "x.csv", ["name", "change"], [["=1+1", -2], ["Zoë", None]])
    assert path.read_bytes() == "\ufeffname,change\n'=1+1,-2\nZoë,\n".encode()
    assert [from_spreadsheet(text) for text in ("'=1+1", "'t is")] == ["=1+1", "'t is"]


def test_json_has_null_for_what_is_not_defined():
    members = {"some": Listing(["a"], [[math.nan], [1]]), "none": Listing(["a"], []), "n": [2]}
    write_json_object(stream := io.StringIO(), members)
    assert json.loads(stream.getvalue()) == {"some": [{"a": None}, {"a": 1}], "none": [], "n": [2]}


def test_text_cannot_steer_a_terminal():
    assert printable("a\x1b[31m\tb\u202e") == "a\ufffd[31m b\ufffd"


def test_a_file_is_written_whole_or_not_at_all(write, tmp_path):
    path = write("before")
    with pytest.raises(KeyError), private_file(path) as stream:
        stream.write("half")
        raise KeyError
    assert [(one.name, one.read_text()) for one in tmp_path.iterdir()] == [("file.csv", "before")]


def test_paths_as_users_type_them():
    assert user_path("~/x.csv") == Path.home() / "x.csv"
    with pytest.raises(LextuiError, match="NUL"):
        user_path("a\0b")
