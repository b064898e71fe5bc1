"""Print the share of lines and branches that the tests ran, for each package."""

import io
from pathlib import Path

from coverage import Coverage

coverage = Coverage()
coverage.load()
packages = sorted(path.parent for path in Path("lextui").glob("*/__init__.py"))
patterns = {path.name: f"{path}/**/*" for path in packages}
patterns["top level"] = "lextui/*.py"
patterns["all"] = "lextui/**/*"
print("Coverage of lines and branches, less what the tests run in a terminal of its own")
for name, pattern in patterns.items():
    print(f"{name:12}{coverage.report(include=pattern, file=io.StringIO()):5.0f}%")
