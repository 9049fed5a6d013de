"""Each operation and model through each door, at the usual size and at ten times it."""

import json
import statistics
import subprocess
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple

import whichone
from benchmarks.operation.traffic import Connection
from benchmarks.speed import scenes
from benchmarks.speed.tables import at_most, duration, figure, heading, table
from benchmarks.speed.timing import Runner, cpu_clock, lower_quartile, race, runner
from tests.doors.servers import WHICHONE, Server, whichone_server
from whichone.operations import CLARIFY, DESCRIBE, DESCRIBE_BATCH, LABEL, REALISE, RESOLVE, Operation
from whichone.speakers import SPEAKERS

SECONDS = 1.2
COLD_STARTS = 2
WARM_UP = 500
SCALES = (1, 10)
DOORS = ("library", "server", "client", "command")


class Case(NamedTuple):
    name: str
    operation: Operation
    make: Callable[..., dict]
    size: int
    unit: str = "objects"
    model: str | None = None

    def bodies(self, scale: int) -> Iterator[bytes]:
        return scenes.bodies(self.make, self.size * scale, **({"model": self.model} if self.model else {}))

    def sizes(self) -> str:
        return f"{' → '.join(f'{self.size * scale:,}' for scale in SCALES)} {self.unit}"

    def growth(self, usual: float, larger: float) -> str:
        return at_most(larger / usual, 20 if self.operation is LABEL else 12)


LABELLING = Case("label", LABEL, scenes.room, 100)
CLARIFYING = Case("clarify", CLARIFY, scenes.vague_reference, 20)
CASES = [
    *(Case(f"describe, `{model}`", DESCRIBE, scenes.scene, 7, model=model) for model in SPEAKERS),
    Case("describe, 16 attributes", DESCRIBE, lambda rng, size: scenes.scene(rng, size, 16), 1000),
    Case("describe/batch", DESCRIBE_BATCH, scenes.batch, 100, "scenes"),
    LABELLING,
    Case("realise", REALISE, scenes.phrase, 3, "adjectives"),
    Case("resolve", RESOLVE, scenes.reference, 20),
    Case("resolve, 350 mentions", RESOLVE, scenes.nickname, 20),
    Case("resolve, 20 objects", RESOLVE, lambda rng, size: scenes.nickname(rng, 20, size), 150, "mentions"),
    CLARIFYING,
]


def library(operation: Operation, bodies: Iterator[bytes]) -> Runner:
    function = getattr(whichone, operation.name)
    return runner(lambda request: function(**request), map(json.loads, bodies))


def server_cpu(server: Server, operation: Operation, bodies: Iterator[bytes]) -> Runner:
    """The CPU time of the server's one worker."""
    [worker] = server.workers()

    def post(connection: Connection, body: bytes) -> None:
        status, reply = connection.ask(operation.path, body)
        if status != 200 or b'{"error":' in reply:
            raise RuntimeError(f"{operation.path} answered {status}: {reply[:300]!r}")

    def run(count: int) -> float:
        with closing(Connection(server)) as connection:
            connection.ask("/health")  # so that connecting is not counted
            return runner(partial(post, connection), bodies, cpu_clock(worker))(count)

    return run


def client_wall(client: whichone.Client, operation: Operation, bodies: Iterator[bytes]) -> Runner:
    return runner(partial(client.call, operation), map(json.loads, bodies), time.perf_counter)


def command(operation: Operation, bodies: Iterator[bytes], clock=time.perf_counter) -> Runner:
    arguments = [*WHICHONE, operation.name.removesuffix("_batch"), "-"]
    return runner(
        lambda body: subprocess.run(arguments, input=body, stdout=subprocess.DEVNULL, check=True),
        bodies,
        clock,
    )


def peak_bytes(operation: Operation, body: bytes) -> int:
    """What one library call allocates at most, NumPy's arrays and the reply included."""
    request = json.loads(body)
    tracemalloc.start()
    operation.call(request)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def measure(case: Case, server: Server, client: whichone.Client, effort: float) -> dict[str, list[float]]:
    bodies = {scale: case.bodies(scale) for scale in SCALES}
    warm = {"library": library, "server": partial(server_cpu, server), "client": partial(client_wall, client)}
    found = race(
        {
            (door, scale): make(case.operation, bodies[scale])
            for door, make in warm.items()
            for scale in SCALES
        },
        SECONDS * effort,
    )
    starts = [
        {scale: command(case.operation, bodies[scale])(1) for scale in SCALES}
        for _ in range(max(1, round(COLD_STARTS * effort)))
    ]
    for scale in SCALES:
        found["command", scale] = lower_quartile([each[scale] for each in starts])
        # Tracing makes a call several times as slow.
        traced = islice(bodies[scale], 5 if found["library", scale] < 0.01 else 1)
        found["memory", scale] = statistics.median(peak_bytes(case.operation, body) for body in traced)
    return {column: [found[column, scale] for scale in SCALES] for column in (*DOORS, "memory")}


def report(effort: float) -> None:
    heading(
        "Every door",
        "At the usual size → at ten times it. The server's time is its worker's; the client's and the "
        "command's are wall time, the command's from a cold start. Memory is the most that a library call "
        "allocates. `describe` has six attributes, and the other scenes are rooms with positions.",
    )
    with whichone_server() as server, whichone.Client(server.url) as client:
        for door in (library, partial(server_cpu, server)):  # or the first row would pay for each new word
            door(DESCRIBE, CASES[0].bodies(1))(WARM_UP)
        found = {case: measure(case, server, client, effort) for case in CASES}
    table(
        ["operation", "size", *DOORS, "memory, kB"],
        (
            [
                case.name,
                case.sizes(),
                *(" → ".join(map(duration, each[door])) for door in DOORS),
                " → ".join(figure(size / 1000) for size in each["memory"]),
            ]
            for case, each in found.items()
        ),
    )
    table(
        ["growth at ten times the size", *DOORS, "memory"],
        ([case.name, *(case.growth(*pair) for pair in each.values())] for case, each in found.items()),
    )
