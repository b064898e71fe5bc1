import csv
import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from lextui.cli import main
from lextui.lexicon.pack import load_pack

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own data, or writes outside its folder."""
    monkeypatch.setenv("LEXTUI_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def english():
    return load_pack("en")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the real data is not beside this checkout")
    return folder


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        assert self.status == 0, self.err
        return list(csv.DictReader(io.StringIO(self.out)))


@pytest.fixture
def lextui(monkeypatch, capsys):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["lextui", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Writes text, or rows as CSV, and gives the path."""

    def write(content, name="file.csv", encoding="utf-8", delimiter=","):
        if not isinstance(content, str):
            text = io.StringIO()
            csv.writer(text, delimiter=delimiter).writerows(content)
            content = text.getvalue()
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return write
