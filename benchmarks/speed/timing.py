"""Clocks, and a race in which the things compared take turns."""

import statistics
import time
from collections.abc import Callable, Hashable, Iterator
from itertools import islice

# Makes that many calls and gives the seconds that one took.
Runner = Callable[[int], float]

TURN_SECONDS = 0.03
LEAST_ROUNDS = 3


def cpu_clock(pid: int) -> Callable[[], float]:
    """Another process's CPU time to the nanosecond: /proc counts it in hundredths of a second."""
    clock_id = ~pid << 3 | 2  # as clock_getcpuclockid(3) makes it
    return lambda: time.clock_gettime(clock_id)


def runner(call: Callable, inputs: Iterator, clock: Callable[[], float] = time.process_time) -> Runner:
    """Inputs are made before the clock starts."""

    def run(count: int) -> float:
        ready = list(islice(inputs, count))
        began = clock()
        for each in ready:
            call(each)
        return (clock() - began) / count

    return run


def race(runners: dict[Hashable, Runner], seconds: float) -> dict[Hashable, float]:
    counts = {name: _calls_in_a_turn(run) for name, run in runners.items()}
    turns = {name: [] for name in runners}
    deadline, rounds = time.perf_counter() + seconds, 0
    while rounds < LEAST_ROUNDS or time.perf_counter() < deadline:
        for name, run in runners.items():
            turns[name].append(run(counts[name]))
        rounds += 1
    return {name: statistics.fmean(each) for name, each in turns.items()}


def lower_quartile(values: list[float]) -> float:
    """For repeats of the same work, to which other programs only ever add time."""
    return statistics.quantiles(values, method="inclusive")[0] if len(values) > 1 else values[0]


def _calls_in_a_turn(run: Runner) -> int:
    """This is also the warm-up. A first call loads what is loaded on first use, so it says nothing."""
    run(1)
    count = 1
    while True:
        began = time.perf_counter()
        run(count)
        if time.perf_counter() - began > TURN_SECONDS * 0.7:
            return count
        count *= 2
