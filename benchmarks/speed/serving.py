"""The server beside a bare echo, a batch beside single scenes, and two workers beside one."""

import os
import shutil
import sys
import time

from benchmarks.operation.processes import megabytes
from benchmarks.speed import scenes
from benchmarks.speed.doors import server_cpu
from benchmarks.speed.load import CONNECTIONS, under_load
from benchmarks.speed.tables import at_least, at_most, duration, figure, heading, table, times
from benchmarks.speed.timing import lower_quartile, race
from tests.doors.servers import ROOT, Server, free_port, running, wait_until, whichone_server
from whichone.operations import DESCRIBE, DESCRIBE_BATCH

SECONDS = 12
STARTS = LOADS = 3
BATCH = 100
SECOND_WORKER = 1.7
A_WHOLE_CORE = 0.85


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
    same_server = whichone_server(command=[sys.executable, "-m", "benchmarks.speed.echo"], cwd=ROOT)
    with same_server as echo, echo_server() as stock:
        servers = {"alone": ours, "echo": echo, "stock": stock}
        runners = {name: server_cpu(s, DESCRIBE, scenes.bodies(scenes.small)) for name, s in servers.items()}
        runners["batch"] = server_cpu(ours, DESCRIBE_BATCH, scenes.bodies(scenes.batch, BATCH))
        return race(runners, seconds)


def report_workers(one: Server, request_seconds: float, rounds: int) -> None:
    bodies = scenes.bodies(scenes.small)
    loads = {1: [], 2: []}
    with whichone_server(workers=2) as two:
        wait_until(lambda: len(two.workers()) == 2)
        for _ in range(rounds):
            for workers, server in enumerate((one, two), 1):
                # A worker that never waits needs less for a request than one that does.
                loads[workers].append(
                    under_load(server, DESCRIBE.path, bodies, 3 * workers / request_seconds)
                )
    best = {workers: max(each) for workers, each in loads.items()}
    cores = len(os.sched_getaffinity(0))
    ceiling = (cores - best[2].wrk_cores) / best[1].worker_cores
    crowded = best[1].worker_cores < A_WHOLE_CORE
    fair = ceiling >= SECOND_WORKER and not crowded
    gain = at_least(best[2].rate / best[1].rate, SECOND_WORKER if fair else None)
    table(
        ["workers", "requests a second", "beside one", "cores used by workers", "by wrk"],
        (
            [str(workers), figure(rate), gain if workers == 2 else "", f"{theirs:.2f}", f"{wrk:.2f}"]
            for workers, (rate, theirs, wrk) in best.items()
        ),
    )
    print(f"wrk keeps {CONNECTIONS} connections busy; the best of {rounds}, in wall time.")
    if crowded:
        print("Even one worker did not get a whole core, so this says nothing of a second.")
    elif best[2].wrk_cores > cores - 2:
        print(f"wrk has no core of its own here, which leaves room for {times(min(ceiling, 2))} at most.")
    print()


def report(effort: float) -> None:
    heading(
        "Over HTTP",
        "A worker's time for a scene of three objects on an open connection, with our log and metrics on. "
        "The echo is Flask and pydantic alone: it parses the same body and sends it back.",
    )
    ready = lower_quartile([seconds_to_ready() for _ in range(max(1, round(STARTS * effort)))])
    with whichone_server() as ours:
        found = costs(ours, SECONDS * effort)
        alone, batched = found["alone"], found["batch"] / BATCH
        table(
            ["request", "time", "ratio"],
            [
                ["a scene", duration(alone), ""],
                *(
                    [name, duration(found[key]), f"a scene is {at_most(alone / found[key], 1.6)}"]
                    for key, name in (
                        ("echo", "the echo, same server"),
                        ("stock", "the echo, stock gunicorn"),
                    )
                ),
                [
                    f"a scene in a batch of {BATCH}",
                    duration(batched),
                    f"{at_most(batched / alone, 0.4, '{:.0%}'.format)} of one alone",
                ],
            ],
        )
        if shutil.which("wrk"):
            report_workers(ours, alone, max(1, round(LOADS * effort)))
        else:
            print("Two workers beside one is skipped: install wrk.\n")
        memory = megabytes(ours.workers()[0], "VmHWM")
    table(
        ["a worker", "measured"],
        [
            ["peak resident memory after all that", at_most(memory, 120, "{:.0f} MB".format)],
            ["from start to first answer, wall time", at_most(ready, 2, duration)],
        ],
    )
