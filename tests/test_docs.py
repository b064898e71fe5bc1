import json
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

from lextui.cli.app import app
from lextui.services.languages import list_languages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    found = [
        (page.name, block)
        for page in PAGES
        for block in pattern.findall(page.read_text(encoding="utf-8"))
    ]
    return [
        pytest.param(block, id=name) for name, block in found if not block.startswith("python3 ")
    ]


@pytest.mark.parametrize("block", blocks("sh"))
def test_the_commands_run(block, lextui):
    for line in block.splitlines():
        result = lextui(*shlex.split(line)[1:])
        assert result.status == 0, (line, result.err)


@pytest.mark.parametrize("block", blocks("python"))
def test_the_python_runs(block):
    exec(block, {})


@pytest.mark.parametrize("block", blocks("csv") + blocks("json"))
def test_the_files_are_read(block, lextui):
    visits = json.loads(lextui("inspect", "-", "--format", "json", stdin=block.encode()).out)[
        "visits"
    ]
    counts = {"produces": 1, "understands_only": 1, "asked": 3}
    assert visits == [{"child": "A", "age_months": 18, **counts}]


def test_the_docstring_examples():
    import doctest

    sources = [
        path
        for path in (ROOT / "lextui").rglob("*.py")
        if ">>>" in path.read_text(encoding="utf-8")
    ]
    results = [
        doctest.testmod(import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
        for path in sources
    ]
    assert all(result.attempted and not result.failed for result in results)


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_ci_calls_the_readmes_test_command():
    [line] = [
        line for line in PAGES[0].read_text(encoding="utf-8").splitlines() if "bin/pytest" in line
    ]
    assert line in (ROOT / ".ci" / "run").read_text().splitlines()


def test_the_table_of_languages_is_todays():
    page = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
    for row in list_languages().rows:
        normed = row.percentiles.split(", ")
        forms = ", ".join(f"**{one}**" if one in normed else one for one in row.forms.split(", "))
        cells = [row.name, f"`{row.code}`", row.words, forms, f"{row.filled_in:,}", row.checked]
        assert f"| {' | '.join(map(str, cells))} |" in page


def test_help_groups_the_commands_and_names_no_python_type(lextui):
    assert re.search(r"For therapists.*\n  template ", lextui("--help").out)
    root = get_command(app)
    commands = [[], *([name] for name in root.commands)]
    for command in commands + [["data", name] for name in root.commands["data"].commands]:
        result = lextui(*command, "--help")
        assert "-h, --help" in result.out
        assert not re.search(r"<\w+[>|]|BOOLEAN", result.out), command
