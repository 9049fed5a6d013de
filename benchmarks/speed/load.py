"""What a server does when wrk keeps it busy."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.timing import children_cpu, cpu_clock
from tests.doors.servers import Server

CONNECTIONS = 16
SECONDS = 2


class Load(NamedTuple):
    rate: float
    worker_cores: float
    wrk_cores: float


def under_load(server: Server, path: str, bodies: Iterator[bytes], most_a_second: float) -> Load:
    clocks = [*map(cpu_clock, server.workers())]
    supply = round(most_a_second * SECONDS)
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(b"\n".join(islice(bodies, supply)))
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "-s", Path(__file__).with_suffix(".lua")]
        workers, wrk = sum(clock() for clock in clocks), children_cpu()
        output = subprocess.check_output(["wrk", *options, server.url + path, "--", file.name])
        workers, wrk = sum(clock() for clock in clocks) - workers, children_cpu() - wrk
    answered, seconds, faults = json.loads(output.splitlines()[-1])
    if faults or answered > supply:
        raise RuntimeError(f"wrk had {faults} faults in {answered} requests, from {supply} different ones")
    return Load(answered / seconds, workers / seconds, wrk / seconds)
