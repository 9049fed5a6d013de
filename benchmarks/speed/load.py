"""What a server does when wrk keeps it busy."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tests.doors.servers import Server

CONNECTIONS = 16
SECONDS = 2


def rate_under_load(server: Server, path: str, bodies: Iterator[bytes], most_a_second: float) -> float:
    supply = round(most_a_second * SECONDS)
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(b"\n".join(islice(bodies, supply)))
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "-s", Path(__file__).with_suffix(".lua")]
        output = subprocess.check_output(["wrk", *options, server.url + path, "--", file.name])
    answered, seconds, faults = json.loads(output.splitlines()[-1])
    if faults or answered > supply:
        raise RuntimeError(f"wrk had {faults} faults in {answered} requests, from {supply} different ones")
    return answered / seconds
