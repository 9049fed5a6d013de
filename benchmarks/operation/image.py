"""Builds and runs the image with buildah, which needs no engine. An argument names the base image,
which must be here already: `buildah --storage-driver vfs pull python:3.11-slim`.
"""

import json
import os
import subprocess
import sys

from benchmarks.operation.installation import CANDLES
from benchmarks.operation.traffic import verdict
from tests.doors.servers import ROOT, free_port, running
from whichone import Client

BUILDAH = ["buildah", "--storage-driver", "vfs"]
IMAGE = "whichone-check"
STOP_CHECKS = 30


def buildah(*arguments) -> str:
    return subprocess.run(
        [*BUILDAH, *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()


def check(container: str) -> bool:
    config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]
    port = free_port()
    # The container shares this machine's network, so it is kept to loopback.
    inside = ["run", "--env", f"WHICHONE_PORT={port}", "--env", "WHICHONE_HOST=127.0.0.1", container, "--"]

    def health_check() -> int:
        command = [*BUILDAH, *inside, *config["Healthcheck"]["Test"][1:]]
        return subprocess.run(command, capture_output=True).returncode

    before = health_check()
    with running([*BUILDAH, *inside, *config["Entrypoint"], *config["Cmd"]], port) as server:
        text = Client(server.url).describe(**CANDLES).descriptions[0].text
        during = health_check()
    # buildah itself exits at the signal, before the server inside has finished stopping.
    stopped = any(health_check() != 0 for _ in range(STOP_CHECKS))
    user = buildah(*inside, "id", "-u")
    return all(
        [
            verdict(text == "the grey candle", f"the image says {text!r}"),
            verdict(user != "0", f"as user {user}"),
            verdict(
                before != 0 and during == 0,
                f"its health check gives {before} before it serves, then {during}",
            ),
            verdict(stopped, "it stops when told to"),
        ]
    )


def main(base: str = "docker.io/library/python:3.11-slim") -> bool:
    os.environ.setdefault("BUILDAH_ISOLATION", "chroot")
    buildah("bud", "--format", "docker", "--pull-never", "--build-arg", f"BASE={base}", "--tag", IMAGE, ROOT)
    container = buildah("from", "--pull-never", IMAGE)
    try:
        return check(container)
    finally:
        buildah("rm", container)
        buildah("rmi", IMAGE)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
