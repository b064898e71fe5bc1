"""Recent files: kept privately, offered first, and never in the way."""

import json
import os
import stat

import pytest

from lextui.tui.flows import recent
from tests.tui.driver import explorer

FORM = "child,age,word,status\nAda,18,dog,produces\nAda,18,cat,no\n"


def test_the_latest_come_first_and_those_that_are_gone_are_skipped(write, home):
    first, second, third = (write(FORM, f"{name}.csv") for name in "abc")
    for name in "abca":
        recent.CHILDREN.add(f"{name}.csv")
    kept = home / "recent" / "children.json"
    assert json.loads(kept.read_text()) == [str(first), str(third), str(second)]
    assert os.name == "nt" or stat.S_IMODE(kept.stat().st_mode) == 0o600
    third.unlink()
    assert recent.CHILDREN.paths() == [str(first), str(second)]


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"a": 1}', b'[3, null, "/\\u0000", "a.csv"]'])
def test_a_damaged_list_is_begun_again(write, home, damage):
    path = write(FORM, "a.csv")
    (home / "recent").mkdir(parents=True)
    (home / "recent" / "children.json").write_bytes(damage)
    assert recent.CHILDREN.paths() == []
    recent.CHILDREN.add(path)
    assert recent.CHILDREN.paths() == [str(path)]


def test_a_folder_that_cannot_be_written_stops_nothing(write, home):
    home.write_text("not a folder")
    recent.CHILDREN.add(write(FORM))
    assert recent.CHILDREN.paths() == []


async def test_files_opened_and_saved_are_offered_hidden_and_cleared(write):
    opened = write(FORM, "Hendriks/Cleo.csv")
    async with explorer(profile=str(opened)) as ui:
        await ui.burst("\x1bsHendriks/Dora\n")
    async with explorer() as ui:
        await ui.burst("o")
        assert ui.text.index("recent  Dora.json") < ui.text.index("recent  Cleo.csv")
        await ui.burst("\x1bho")
        assert "recent  file 1.json" in ui.text
        assert not any(name in ui.text for name in ("Cleo", "Dora", "Hendriks"))
        await ui.burst("\n")
        assert ui.state.children.path.name == "Dora.json"
        await ui.burst("o↓↓\n")
        assert "Open children" in ui.text
        assert "recent" not in ui.text
    assert recent.CHILDREN.paths() == []


async def test_a_network_is_offered_once_it_has_opened(write):
    path = write("source,target\na,b\nb,c\nc,a\n", "net.csv")
    async with explorer() as ui:
        await ui.burst("Omissing.csv\n\n")
        await ui.burst("Onet.csv\n\n")
        await ui.burst("O")
        assert "recent  net.csv" in ui.text
    assert (recent.NETWORKS.paths(), recent.CHILDREN.paths()) == ([str(path)], [])
