"""Runs the tests on the lowest version of each dependency in pyproject.toml. Arguments go to pytest."""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from benchmarks.operation.traffic import verdict
from tests.doors.servers import ROOT

TEST_TOOLS = ["hypothesis", "jsonschema", "pytest", "pytest-xdist"]
# These need a browser or schemathesis, which would pull in newer versions.
LEFT_OUT = ["--ignore=tests/playground", "--ignore=tests/doors/test_fuzzing.py"]


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["fit"]]
    return [re.sub(r">=([\d.]+)", r"==\1", requirement) for requirement in declared]


def main(*arguments: str) -> bool:
    pins = lowest_versions()
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "bin/python")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", ROOT, *pins, *TEST_TOOLS], check=True)
        done = subprocess.run([python, "-m", "pytest", "-q", *LEFT_OUT, *arguments], cwd=ROOT)
    return verdict(done.returncode == 0, " ".join(pins))


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
