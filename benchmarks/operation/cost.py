"""Server CPU for a small scene beside a bare echo, and what it takes to start the server and the command."""

import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from benchmarks.operation.processes import cpu_seconds, megabytes
from benchmarks.operation.traffic import Connection, encode, small_scene, verdict
from tests.doors.servers import ROOT, WHICHONE, free_port, running, whichone_server

ROUNDS = 9
REQUESTS = 2_000
CLIENTS = 4


def echo_server():
    port = free_port()
    options = f"--bind 127.0.0.1:{port} --threads 64 --keep-alive 75 --no-control-socket".split()
    return running(
        [sys.executable, "-m", "gunicorn", *options, "benchmarks.operation.echo:app"], port, cwd=ROOT
    )


def microseconds(server, path: str, bodies: list[bytes]) -> float:
    def send(share):
        with closing(Connection(server)) as connection:
            assert {connection.ask(path, body)[0] for body in share} == {200}

    [worker] = server.workers()
    before = cpu_seconds(worker)
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(send, (bodies[start::CLIENTS] for start in range(CLIENTS))))
    return (cpu_seconds(worker) - before) / len(bodies) * 1e6


def cold_command_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([*WHICHONE, "describe", ROOT / "examples/candles.json"], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> bool:
    rng = random.Random(0)
    cold = min(cold_command_seconds() for _ in range(ROUNDS))
    began = time.perf_counter()
    with whichone_server() as ours:
        ready = time.perf_counter() - began
        with echo_server() as echo:
            rounds = []
            for _ in range(ROUNDS):
                scenes = [small_scene(rng) for _ in range(REQUESTS)]
                alone = [*map(encode, scenes)]
                batches = [encode({"requests": scenes[at : at + 100]}) for at in range(0, REQUESTS, 100)]
                rounds.append(
                    (
                        microseconds(echo, "/v1/describe", alone),
                        microseconds(ours, "/v1/describe", alone),
                        microseconds(ours, "/v1/describe/batch", batches) / 100,
                    )
                )
        memory = megabytes(ours.workers()[0])
    bare, single, batched = map(statistics.median, zip(*rounds, strict=True))
    return all(
        [
            verdict(
                single <= 1.6 * bare,
                f"a scene: {single:.0f} µs, {single / bare:.2f} times the echo's {bare:.0f}",
            ),
            verdict(
                batched <= 0.4 * single,
                f"in a batch of 100: {batched:.0f} µs, {batched / single:.0%} of that",
            ),
            verdict(ready <= 2, f"the server answers {ready:.2f} s after its start"),
            verdict(memory <= 120, f"a worker has {memory:.0f} MB"),
            verdict(cold <= 0.6, f"whichone describe takes {cold:.2f} s"),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
