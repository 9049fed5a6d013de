"""Installs the last commit outside the checkout in each way that a user might, and serves the candles."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import requests

from benchmarks.operation.traffic import verdict
from tests.doors.servers import ROOT, whichone_server
from whichone import Client

CANDLES = json.loads((ROOT / "examples/candles.json").read_bytes())


def run(*command):
    subprocess.run(command, check=True)


def installed(folder: Path, requirement: str) -> list:
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", requirement)
    subprocess.run([folder / "bin/whichone", "--help"], check=True, stdout=subprocess.DEVNULL)
    return [folder / "bin/whichone"]


def serves(way: str, command: list, folder: Path) -> bool:
    with whichone_server(command=command, cwd=folder) as server, Client(server.url) as client:
        texts = [client.describe(**CANDLES, language=code).descriptions[0].text for code in ("en", "nl")]
        texts.append(client.narrate(objects=[{"id": "g", "type": "goblin"}], template="{g} waits.").text)
        texts += client.resolve(objects=[{"id": "g", "type": "goblin"}], text="hit the goblin").referents
        pages = {
            path: requests.get(server.url + path).status_code for path in ("/", "/docs", "/openapi.yaml")
        }
    passed = texts == ["the grey candle", "de grijze kaars", "A goblin waits.", "g"] and {
        *pages.values()
    } == {200}
    return verdict(passed, f"{way}: {texts}, {pages}")


def main() -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        clone = folder / "a clone"
        run("git", "clone", "--quiet", ROOT, clone)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, clone)
        [wheel] = folder.glob("*.whl")
        return all(
            [
                serves("from a wheel", installed(folder / "wheel", str(wheel)), folder),
                serves("from a git URL", installed(folder / "git", f"git+{ROOT.as_uri()}"), folder),
                # The shell takes the "serve" that follows as its $1, which it leaves out.
                serves("by scripts/serve", ["sh", "-c", 'exec "$0"', clone / "scripts/serve"], folder),
            ]
        )


if __name__ == "__main__":
    sys.exit(not main())
