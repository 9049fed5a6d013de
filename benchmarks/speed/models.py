"""Each speaker model, alone and in the operations that run it many times for one reply."""

from benchmarks.speed import scenes
from benchmarks.speed.cases import CLARIFYING, LABELLING, Case
from benchmarks.speed.doors import library
from benchmarks.speed.tables import duration, heading, table
from benchmarks.speed.timing import race
from whichone.speaker.models import SPEAKERS

SECONDS = 1
CASES = (Case("`describe`, 6 attributes", "describe", scenes.scene, 7), LABELLING, CLARIFYING)


def cells(model: str, seconds: float) -> list[str]:
    runners = {case: library(case.operation, case.bodies(1, model=model)) for case in CASES}
    return [*map(duration, race(runners, seconds).values())]


def report(effort: float) -> None:
    heading("Every model", "In the library. What a door adds is the same for any model.")
    table(
        ["model", *(f"{case.name}, {case.size} {case.unit}" for case in CASES)],
        ([f"`{model}`", *cells(model, SECONDS * effort)] for model in SPEAKERS),
    )
