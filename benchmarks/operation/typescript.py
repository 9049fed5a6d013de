"""Makes types from openapi.yaml, compiles examples/typescript with them and runs it. Needs npm."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.operation.traffic import verdict
from tests.doors.servers import ROOT, whichone_server


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder, whichone_server() as server:
        shutil.copy(ROOT / "openapi.yaml", folder)
        example = shutil.copytree(ROOT / "examples/typescript", Path(folder, "examples/typescript"))
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=example, check=True)
        env = os.environ | {"WHICHONE_URL": server.url}
        done = subprocess.run(["npm", "start"], cwd=example, env=env, stdout=subprocess.PIPE, text=True)
    said = done.stdout.splitlines()[-3:]
    passed = done.returncode == 0 and said[::2] == ["the small cap", "resolved a"]
    return verdict(passed, f"the TypeScript example: {said if passed else done.stdout}")


if __name__ == "__main__":
    sys.exit(not main())
