"""Requests past each limit, the heaviest within them, and a crowd of large ones, under a 1 GB cap.

An argument picks the cases by a regular expression over their names.
"""

import json
import re
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.operation.processes import cpu_seconds, megabytes
from benchmarks.operation.shapes import DESCRIBE, HEAVIEST, PAST_A_LIMIT, two_valued
from benchmarks.operation.traffic import Connection, encode, health_watched, verdict
from tests.doors.servers import whichone_server
from whichone.contract.limits import BODY_BYTES

CAP = 1 << 30
REFUSAL_SECONDS = 1
WORK_SECONDS = 6
HEALTH_SECONDS = 3
CROWD = 48


def post(server, path: str, body: bytes) -> str:
    """The status, and the code of an error."""
    with closing(Connection(server)) as connection:
        connection.timeout = 40
        try:
            status, reply = connection.ask(path, body)
        except OSError as error:
            return type(error).__name__
    return "200" if status == 200 else f"{status} {json.loads(reply)['code']}"


def check(server, name: str, path: str, body: bytes, wanted: str, most_seconds: float) -> bool:
    """Judged by the worker's CPU time, which other programs on the machine do not lengthen."""
    [worker] = server.workers()
    Path(f"/proc/{worker}/clear_refs").write_text("5")  # Forgets the peak so far.
    before = cpu_seconds(worker)
    with health_watched(server) as waits:
        outcome = post(server, path, body)
    if server.workers() != [worker]:
        return verdict(False, f"{name}: {outcome}, and the worker died")
    seconds = cpu_seconds(worker) - before
    return verdict(
        bool(re.match(wanted, outcome)) and seconds <= most_seconds and max(waits) <= HEALTH_SECONDS,
        f"{name} ({len(body) / 2**20:.1f} MB): {outcome}, {seconds:.2f} s, "
        f"{megabytes(worker, 'VmHWM'):.0f} MB, /health within {max(waits):.2f} s",
    )


def check_crowd(server) -> bool:
    body = encode({"target": 0, "objects": two_valued(10_000, 16)}).ljust(BODY_BYTES)
    began = time.perf_counter()
    with health_watched(server) as waits, ThreadPoolExecutor(CROWD) as pool:
        outcomes = Counter(pool.map(lambda _: post(server, DESCRIBE, body), range(CROWD)))
    return verdict(
        outcomes.keys() <= {"200", "503 busy"} and max(waits) <= HEALTH_SECONDS,
        f"{CROWD} bodies of 16 MB at once: {dict(outcomes)} in {time.perf_counter() - began:.0f} s, "
        f"{megabytes(server.workers()[0], 'VmHWM'):.0f} MB, /health within {max(waits):.2f} s",
    )


def main(pattern: str = "") -> bool:
    cases = [(f"past: {name}", *case, "4", REFUSAL_SECONDS) for name, case in PAST_A_LIMIT.items()]
    cases += [(f"heavy: {name}", *case, "200|422 too_much", WORK_SECONDS) for name, case in HEAVIEST.items()]
    cases = [case for case in cases if re.search(pattern, case[0])]
    results = []
    while cases:
        # A miss may leave the worker busy, so the next case gets a new server.
        with whichone_server(memory_cap=CAP) as server:
            while cases:
                name, path, build, wanted, seconds = cases.pop(0)
                results.append(check(server, name, path, encode(build()), wanted, seconds))
                if not results[-1]:
                    break
    if re.search(pattern, "crowd"):
        with whichone_server(memory_cap=CAP) as server:
            results.append(check_crowd(server))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
