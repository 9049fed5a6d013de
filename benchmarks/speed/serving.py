"""The server beside a bare echo, and a batch beside single scenes."""

import shutil
import sys
import time

from benchmarks.operation.processes import megabytes
from benchmarks.speed import scenes
from benchmarks.speed.doors import server_cpu
from benchmarks.speed.load import CONNECTIONS, rate_under_load
from benchmarks.speed.tables import duration, figure, heading, table, times
from benchmarks.speed.timing import lower_quartile, race
from tests.doors.servers import ROOT, Server, free_port, running, whichone_server

SECONDS = 10
ROUNDS = 3
BATCH = 100


def echo_server():
    port = free_port()
    options = f"--bind 127.0.0.1:{port} --threads 64 --keep-alive 75 --no-control-socket".split()
    return running(
        [sys.executable, "-m", "gunicorn", *options, "benchmarks.operation.echo:app"], port, cwd=ROOT
    )


def seconds_to_ready() -> float:
    began = time.perf_counter()
    with whichone_server():
        return time.perf_counter() - began


def costs(ours: Server, seconds: float) -> dict[str, float]:
    with echo_server() as echo:
        servers = {"alone": ours, "echo": echo}
        runners = {
            name: server_cpu(s, "describe", scenes.bodies(scenes.small)) for name, s in servers.items()
        }
        runners["batch"] = server_cpu(ours, "describe_batch", scenes.bodies(scenes.batch, BATCH))
        return race(runners, seconds)


def best_rate(server: Server, request_seconds: float, rounds: int) -> str:
    if not shutil.which("wrk"):
        return "skipped: install wrk"
    bodies = scenes.bodies(scenes.small)
    # A worker that never waits needs less for a request than one that does.
    return figure(
        max(rate_under_load(server, "/v1/describe", bodies, 3 / request_seconds) for _ in range(rounds))
    )


def report(effort: float) -> None:
    heading(
        "Over HTTP",
        "One worker, with its log and metrics on, and a scene of three objects on an open connection. The "
        "echo is Flask and pydantic alone under the same gunicorn: it parses the body and sends it back.",
    )
    rounds = max(1, round(ROUNDS * effort))
    ready = lower_quartile([seconds_to_ready() for _ in range(rounds)])
    with whichone_server() as ours:
        found = costs(ours, SECONDS * effort)
        rate = best_rate(ours, found["alone"], rounds)
        memory = megabytes(ours.workers()[0], "VmHWM")
    table(
        ["what", "measured"],
        [
            ["`describe`", f"{duration(found['alone'])}, {times(found['alone'] / found['echo'])} the echo"],
            ["the echo", duration(found["echo"])],
            [f"a scene in a batch of {BATCH}", duration(found["batch"] / BATCH)],
            [f"requests a second from wrk on {CONNECTIONS} connections, wall time", rate],
            ["peak resident memory after all that", f"{memory:.0f} MB"],
            ["from start to first answer, wall time", duration(ready)],
        ],
    )
