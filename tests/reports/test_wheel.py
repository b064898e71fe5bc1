import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from lextui.reports.pages import TEMPLATES
from lextui.reports.translations import CATALOGUES

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_catalogues_and_templates_ship(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(build, check=True)
    [wheel] = tmp_path.glob("*.whl")
    files = [*CATALOGUES.iterdir(), *TEMPLATES.iterdir()]
    wanted = {f"lextui/reports/{file.parent.name}/{file.name}" for file in files}
    with zipfile.ZipFile(wheel) as archive:
        assert wanted <= set(archive.namelist())
