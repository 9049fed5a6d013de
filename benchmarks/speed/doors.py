"""Each feature through each door."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice
from random import Random

import whichone
from benchmarks.operation.traffic import Connection
from benchmarks.speed.cases import CASES, SCALES, Case
from benchmarks.speed.tables import duration, heading, table
from benchmarks.speed.timing import Runner, cpu_clock, lower_quartile, race, runner
from tests.doors.servers import WHICHONE, Server, whichone_server
from whichone.operations import OPERATIONS

SECONDS = 4.5
COLD_STARTS = 2
WARM_UP = 100
PREPARED_SCENES = 3
DOORS = ("`Scene`", "library", "server", "client", "command")
PATHS = {operation.name: operation.path for operation in OPERATIONS}


def library(operation: str, bodies: Iterator[bytes]) -> Runner:
    function = getattr(whichone, operation)
    return runner(lambda request: function(**request), map(json.loads, bodies))


def prepared(case: Case, scale: int) -> Runner:
    """A few scenes, each read once and then asked one thing after another."""
    rng = Random(0)
    scenes = [case.make(rng, case.size * scale) for _ in range(PREPARED_SCENES)]
    methods = [getattr(whichone.Scene(**scene), case.operation) for scene in scenes]
    turns = (turn % PREPARED_SCENES for turn in count())
    return runner(
        lambda call: call(), (partial(methods[turn], **case.ask(rng, scenes[turn])) for turn in turns)
    )


def server_cpu(server: Server, operation: str, bodies: Iterator[bytes]) -> Runner:
    """The CPU time of the server's one worker."""
    [worker] = server.workers()

    def post(connection: Connection, body: bytes) -> None:
        status, reply = connection.ask(PATHS[operation], body)
        if status != 200 or b'{"error":' in reply:
            raise RuntimeError(f"{operation} answered {status}: {reply[:300]!r}")

    def run(count: int) -> float:
        with closing(Connection(server)) as connection:
            connection.ask("/health")  # so that connecting is not counted
            return runner(partial(post, connection), bodies, cpu_clock(worker))(count)

    return run


def client_wall(client: whichone.Client, operation: str, bodies: Iterator[bytes]) -> Runner:
    method = getattr(client, operation)
    return runner(lambda request: method(**request), map(json.loads, bodies), time.perf_counter)


def command_wall(operation: str, body: bytes) -> float:
    began = time.perf_counter()
    arguments = [*WHICHONE, operation.removesuffix("_batch"), "-"]
    subprocess.run(arguments, input=body, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def cells(case: Case, server: Server, client: whichone.Client, effort: float) -> list[str]:
    bodies = {scale: case.bodies(scale) for scale in SCALES}
    warm = {"library": library, "server": partial(server_cpu, server), "client": partial(client_wall, client)}
    runners = {
        (door, scale): make(case.operation, bodies[scale]) for door, make in warm.items() for scale in SCALES
    }
    if case.ask:
        runners |= {("`Scene`", scale): prepared(case, scale) for scale in SCALES}
    found = race(runners, SECONDS * effort)
    for scale in SCALES:
        starts = islice(bodies[scale], max(1, round(COLD_STARTS * effort)))
        found["command", scale] = lower_quartile([command_wall(case.operation, body) for body in starts])
    return [
        " → ".join(duration(found[door, scale]) for scale in SCALES if (door, scale) in found)
        for door in DOORS
    ]


def report(effort: float, only: str) -> None:
    heading(
        "Every door",
        "At a usual size → at ten times it. `Scene` is a call on a scene that was read before; every other "
        "door reads a new scene each time. The server's time is its worker's. The client's and the command's "
        "are wall time, the command's from a cold start. Rooms are 3-D, with extents and a viewer.",
    )
    cases = [case for case in CASES if re.search(only, case.name)]
    with whichone_server() as server, whichone.Client(server.url) as client:
        for door in (library, partial(server_cpu, server)):  # or the first row would pay for each new word
            door(CASES[0].operation, CASES[0].bodies(1))(WARM_UP)
        rows = ([case.name, case.sizes(), *cells(case, server, client, effort)] for case in cases)
        table(["call", "size", *DOORS], rows)
